"""Whole visits to the app, by commands alone."""

import json
from base64 import b64decode, b64encode

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule
from learning import Tutor, sit_through, solution

from looptutor.puzzles.formats import read_puzzle, to_url
from looptutor.solver import solve
from looptutor.tutor.play import opening
from looptutor.tutor.play.game import Game
from looptutor.tutor.store.storage import MemoryStorage
from looptutor.tutor.store.store import Store

URL = "https://puzz.link/p?mashu/5/5/if06943ai"
PUZZLES = read_puzzle(URL), read_puzzle("3 3\n1 -", "slitherlink")


def opened(tutor, url=URL):
    return tutor.use("paste", url).choose("Play it")


def listed_games(tutor):
    return [label for label in tutor.labels if "×" in label]


def test_from_the_first_launch_to_a_lessons_puzzle_and_on():
    tutor = Tutor().choose("New here?").use("tab", 1).use("go-on")
    while "show" in tutor.offers:
        tutor.use("show")
    tutor.use("go-on")
    while tutor.view["screen"] == "lesson":
        assert "pearl" in tutor.title and sit_through(tutor)
        assert tutor.offers["forward"] == "Your next step"
        tutor.use("forward")
    assert (tutor.stack, tutor.heading, tutor.scene.board.genre.id) == (["home", "play"], "Your turn", "masyu")
    marks = tutor.use("hint").use("hint").use("hint").use("hint").top.game.facts

    tutor = Tutor(storage=tutor.store.storage, now=tutor.now).ready()
    game = tutor.choose("Next: A puzzle").top.game
    assert game.facts == marks
    tutor.mark(*(fact for fact in solution(game) if fact not in marks)).use("look-back").use("last").use("go-on")
    assert tutor.stack == ["home", "lesson"]
    assert not listed_games(tutor.use("close"))


def test_a_game_by_hints_is_reviewed_and_comes_back_as_practice():
    tutor = opened(Tutor())
    while "review" not in tutor.offers:
        tutor.use("hint")
    assert tutor.heading == "Solved!" and "With a hint" in tutor.text
    summary = tutor.use("review").text
    assert tutor.use("skip").heading.startswith("Hint at")
    assert tutor.use("last").use("practise-1").stack == ["home", "play", "review", "lesson"]
    tutor.use("close").use("close").use("close")
    assert not listed_games(tutor)
    assert tutor.use("finished").labels == ["Masyu 5×5"] and tutor.use("choose").text == summary


def test_resuming_does_not_duplicate_a_game():
    tutor = opened(Tutor())
    first, second, third, *rest = solution(tutor.top.game)
    tutor.mark(first)
    for fact in (second, third):
        tutor.use("close").use("continue").mark(fact)
    assert listed_games(tutor.use("close")) == ["Continue Masyu 5×5"]
    assert opened(tutor).top.game.facts == {first, second, third}
    assert not listed_games(tutor.mark(*rest).use("close"))


def test_playing_on_from_the_same_step_of_a_walk_resumes_that_game():
    tutor = Tutor().use("sample-2")
    game = tutor.use("play").use("draw", 0, 1, 1).top.game
    assert tutor.use("close").use("play").top.game is game
    assert tutor.use("close").use("skip").use("play").top.game is not game


def test_a_draft_is_finished_tested_and_downloaded():
    tutor = Tutor().use("drafts").choose("A new Masyu").submit("5x5").use("type", "b").use("finish").choose("easy")
    puzzle = tutor.use("name").submit("Mine", "Me").scene.board.puzzle
    tutor.use("test").choose("Solve it myself").use("hint")
    assert tutor.mark(*solution(tutor.top.game)).ready().heading == "Solved!"
    assert tutor.use("close").use("export").submit("mine.json").view["note"] == "Saved mine.json"
    [download] = tutor.take_effects()
    assert json.loads(b64decode(download["base64"])) == {"url": to_url(puzzle), "title": "Mine", "author": "Me"}
    assert [name.partition("/")[0] for name in tutor.store.storage.contents] == ["drafts"]
    assert tutor.use("close").use("close").use("drafts").labels[-1] == "Mine · Masyu 5×5"
    assert "Mine" in tutor.use("close").use("file", download["base64"]).choose("Edit it").title


@pytest.mark.parametrize(("way", "screen"), [("Play", "play"), ("Walk", "walk"), ("Edit", "edit")])
def test_a_file_is_opened_after_a_slip(way, screen):
    tutor = Tutor().use("open").submit("nonsense")
    assert tutor.view["problem"]
    tutor.use("file", b64encode(f"{to_url(PUZZLES[1])}\n{URL}".encode("utf-16")).decode()).choose("line 2").choose(way)
    assert (tutor.stack, tutor.scene.board.puzzle) == (["home", screen], PUZZLES[0])


def test_text_names_a_file_only_where_the_front_end_uses_paths(tmp_path, monkeypatch):
    (path := tmp_path / "puzzle.txt").write_text(URL)
    assert Tutor(uses_paths=True).use("paste", str(path)).title == "Masyu 5×5"
    monkeypatch.setattr(opening, "load", pytest.fail)
    for tutor in (Tutor().use("paste", str(path)), Tutor().use("open").submit(path.as_uri()), Tutor().use("paste", "")):
        assert tutor.view["problem"] and "clipboard" not in tutor.offers


@pytest.mark.parametrize("name", ["{}/steps.txt", "../steps.txt", "~/steps.txt", r"C:\mine\steps.txt", "steps.txt"])
def test_without_paths_saving_gives_a_download(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (old := tmp_path / "steps.txt").write_text("old")
    tutor = Tutor().use("paste", URL).choose("Walk").use("export").submit(name.format(tmp_path))
    [download] = tutor.take_effects()
    assert (download["kind"], download["text"], tutor.view["note"]) == ("download", "steps.txt", "Saved steps.txt")
    assert b"Masyu" in b64decode(download["base64"])
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "old")


LOOPS = {puzzle: sorted(Game(puzzle, solve(puzzle).answers[0].marks()).facts) for puzzle in PUZZLES}
at_home = precondition(lambda self: self.puzzle is None)
with_a_game_listed = precondition(lambda self: self.puzzle is None and self.unfinished)
in_a_game = precondition(lambda self: self.puzzle is not None)


class Visits(RuleBasedStateMachine):
    """The model: a puzzle has one unfinished game at most, and each solved game is kept once."""

    def __init__(self):
        super().__init__()
        self.unfinished, self.finished, self.puzzle = {}, [], None
        self.tutor = Tutor().ready()

    def begin(self, puzzle):
        self.puzzle, self.facts, self.is_finished = puzzle, self.unfinished.get(puzzle, frozenset()), False
        self.is_changed = False

    def saved(self):
        if self.is_finished:
            self.finished.pop()
        self.unfinished.pop(self.puzzle, None)
        self.is_changed, self.is_finished = False, self.facts == set(LOOPS[self.puzzle])
        if self.is_finished:
            self.finished.append(self.puzzle)
        else:
            self.unfinished[self.puzzle] = self.facts

    def left(self):
        if self.puzzle and (self.is_changed or self.facts):
            self.saved()
        self.puzzle = None

    def toggle(self, facts):
        self.tutor.mark(*facts)
        self.facts, self.is_changed = self.facts.symmetric_difference(facts), self.is_changed or bool(facts)

    @at_home
    @rule(puzzle=st.sampled_from(PUZZLES))
    def play(self, puzzle):
        opened(self.tutor, to_url(puzzle))
        self.begin(puzzle)

    @with_a_game_listed
    @rule()
    def resume(self):
        self.tutor.use("continue")
        self.begin([*self.unfinished][-1])

    @with_a_game_listed
    @rule()
    def discard(self):
        self.tutor.use("select", 1).use("discard").choose("Discard it")
        self.unfinished.popitem()

    @in_a_game
    @rule(index=st.integers(0, 2), is_saved=st.booleans())
    def move(self, index, is_saved):
        self.toggle([LOOPS[self.puzzle][index]])
        if is_saved:
            self.tutor.save()
            self.saved()

    @in_a_game
    @rule()
    def solve(self):
        self.toggle([fact for fact in LOOPS[self.puzzle] if fact not in self.facts])
        self.tutor.ready()
        self.saved()

    @in_a_game
    @rule()
    def leave(self):
        self.tutor.use("close")
        self.left()

    @rule(is_killed=st.booleans())
    def reopen(self, is_killed):
        if not is_killed:
            self.tutor.quit()
            self.left()
        self.tutor, self.puzzle = Tutor(storage=self.tutor.store.storage, now=self.tutor.now).ready(), None

    @invariant()
    def the_store_and_the_screen_agree_with_the_model(self):
        contents = self.tutor.store.storage.contents
        store = Store(MemoryStorage(contents), pytest.fail)
        assert [(game.puzzle, game.facts) for game in store.games()] == [*self.unfinished.items()][::-1]
        assert [saved.item.puzzle for saved in store.finished(99)] == self.finished[::-1]
        assert sum(not name.startswith("progress") for name in contents) == len(self.unfinished) + len(self.finished)
        if self.puzzle:
            assert set(self.tutor.scene.roles) == self.facts
        else:
            assert len(listed_games(self.tutor)) == len(self.unfinished)


TestVisits = Visits.TestCase
TestVisits.settings = settings(max_examples=30, stateful_step_count=25)
