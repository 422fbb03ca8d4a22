"""Checking and finishing a draft."""

import json
from functools import cache
from itertools import product
from random import Random

import pytest
from brute_force import every_loop

from looptutor.puzzles import Answer, Board, Puzzle, is_solution
from looptutor.puzzles.facts import to_mark
from looptutor.puzzles.formats import read_puzzle
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.puzzles.marks import Mark
from looptutor.puzzles.theme import Theme
from looptutor.rules import Band, built_in_rules
from looptutor.solver import check, grade, solve
from looptutor.solver.drafts.clue_changes import without_clue
from looptutor.solver.drafts.finishing import finished, suggested_clues

SIZES = {"slitherlink": (3, 3), "masyu": (4, 4), "yajilin": (4, 4)}
OPEN_MASYU = "mashu/8/8/i0619000309910000c200i"


@cache
def loop_answers(genre, rows, cols, blocked):
    genre, cells = GENRES[genre], set(product(range(1, rows + 1), range(1, cols + 1)))
    found = []
    for lines in every_loop(*genre.lattice.points(rows, cols)):
        if blocked.isdisjoint(visited := set().union(*lines)):
            found.append(Answer(lines, frozenset(cells - visited - blocked if "shaded" in genre.mark_kinds else ())))
    return found


@cache
def all_answers(puzzle):
    genre = GENRES[puzzle.genre]
    blocked = frozenset(cell for cell, token in puzzle.clues.items() if genre.blocks(token))
    answers = loop_answers(puzzle.genre, puzzle.rows, puzzle.cols, blocked)
    for cell in puzzle.clues:  # quicker than the whole check, which few then need
        answers = [answer for answer in answers if genre.satisfied(puzzle, cell, answer)]
    return [answer for answer in answers if is_solution(puzzle, answer)]


def small_draft(genre, rng):
    """Some true clues of a random answer, and now and then a false one."""
    empty = Puzzle.from_clues(genre, *SIZES[genre], {})
    cells = rng.sample(list(product(range(1, empty.rows + 1), range(1, empty.cols + 1))), 9)
    blocked = dict.fromkeys(cells[: rng.randint(1, 3)] if genre == "yajilin" else (), "?")
    answer = rng.choice(all_answers(empty.with_clues(blocked)) or all_answers(empty))
    clues = {
        c: rng.choice(true) for c in cells[: rng.choice((2, 4, 9, 9))] if (true := GENRES[genre].true_clues(c, answer))
    }
    if rng.random() < 0.15:
        clues[cells[0]] = rng.choice(GENRES[genre].possible_clues(empty, cells[0]))
    return empty.with_clues(blocked | clues)


@pytest.mark.parametrize("cap", [1000, 2])
@pytest.mark.parametrize("genre", GENRES)
def test_check_agrees_with_brute_force(genre, cap):
    rng, verdicts = Random(genre), set()
    for _ in range(7 if genre == "yajilin" and cap > 2 else 14):
        puzzle = small_draft(genre, rng)
        while "unique" not in verdicts and len(all_answers(puzzle)) != 1:
            puzzle = small_draft(genre, rng)
        board, answers, found = Board(puzzle), all_answers(puzzle), check(puzzle, cap=cap)
        verdicts.add(found.verdict.status)
        assert (found.solutions, found.capped, found.complete) == (min(len(answers), cap), len(answers) > cap, True)
        truths = [
            {mark if mark in answer.marks() else opposite(mark) for mark in positive(board)} for answer in answers
        ]
        assert set(found.forced) == (set.intersection(*truths) if truths else set())
        cells = [c for c in map(board.spot, board.cells) if puzzle.clues.get(c, "?") == "?" and len(answers) > 1]
        tokens = {"slitherlink": "01234", "masyu": "wb", "yajilin": ["?", *map("".join, product("012", "nesw"))]}[genre]
        fixes = {(c, t) for c in cells for t in tokens if len(all_answers(puzzle.with_clues({c: t}))) == 1}
        assert {fix[:2] for fix in found.fixes} == fixes
        fewer = {c: without_clue(puzzle, c) for c in puzzle.clues if len(answers) == 1}
        spare = {c for c, other in fewer.items() if other != puzzle and len(all_answers(other)) == 1}
        assert {each.cell for each in found.spare} == spare
    assert verdicts >= {"many", "unique"}


def positive(board):
    return [to_mark(board, place) for place in board.markable]


def opposite(mark):
    return Mark({"line": "cross", "shaded": "clear"}[mark.kind], mark.spots)


@pytest.mark.parametrize("genre", GENRES)
def test_the_bands_are_the_grades(genre):
    puzzle = next(p for p, band in library() if (p.genre, band) == (genre, "hard"))
    found = check(puzzle)
    assert found.reach.band == Band.HARD and len(found.reach.up_to(Band.MEDIUM)) < len(found.reach.bands)
    assert all(each.band == grade(without_clue(puzzle, each.cell)).band for each in found.spare[:4])
    needed = next(cell for cell in puzzle.clues if cell not in {each.cell for each in found.spare})
    assert (needed, puzzle.clues[needed], Band.HARD) in check(without_clue(puzzle, needed)).fixes


def test_a_technique_that_can_be_bypassed_and_one_that_cannot():
    puzzle = read_puzzle("mashu/5/5/if06943ai")
    assert check(puzzle, bypass="whites-on-border").bypass[1:] == (True, Band.EASY, True)
    assert not check(
        puzzle, bypass="white-pearl-axis", rules=built_in_rules().up_to(Band.EASY).without("whites-on-border")
    ).bypass.is_possible
    assert not check(puzzle, bypass="cut-parity").bypass.is_used


def test_the_command_says_how_open_a_draft_is(run, tmp_path):
    status, text, _ = run("check", OPEN_MASYU, "--cap", 150, "-o", tmp_path / "draft.png")
    assert status == 1 and "at least 150 solutions, which differ on 88 of its 112 edges" in " ".join(text.split())
    assert (tmp_path / "draft.png").read_bytes().startswith(b"\x89PNG")
    record = json.loads(run("check", OPEN_MASYU, "--cap", 5, "--format", "json")[1])
    assert (record["solutions"], record["capped"], len(record["forced"]), record["complete"]) == (5, True, 24, True)
    assert "no loop satisfies the 0" in run("check", "3 0\n0 -")[1]


@pytest.mark.parametrize("command", ["solve", "explain", "hint", "grade", "grade --format csv", "print -o x.pdf"])
def test_every_other_command_says_so_too_and_points_to_check(run, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, *said = run(*command.split(), OPEN_MASYU)
    said = " ".join(" ".join(said).split())
    assert status == 1 and "88 of its 112 edges" in said and "looptutor check" in said and "Suppose" not in said


def test_a_time_limit_cuts_the_lists_short_and_says_so():
    assert not check(read_puzzle(OPEN_MASYU), timeout=1e-9).complete


@pytest.mark.parametrize("band", [Band.EASY, Band.MEDIUM])
@pytest.mark.parametrize(("genre", "own"), [("slitherlink", "3"), ("masyu", "b"), ("yajilin", "0e")])
def test_finishing_keeps_the_setters_clues_and_their_symmetry(genre, own, band):
    def orbit(cell):
        return sorted({cell, (7 - cell[0], 7 - cell[1])}) if band == Band.EASY else [cell]

    clues = dict.fromkeys(orbit((2, 2)), own)
    result = finished(Puzzle.from_clues(genre, 6, 6, clues), band, orbit, built_in_rules(), Random(1))
    assert result.puzzle.clues.items() >= clues.items() and grade(result.puzzle).band == result.band == band
    assert all(twin in result.puzzle.clues for cell in result.puzzle.clues for twin in orbit(cell))


@pytest.mark.parametrize("genre", GENRES)
def test_a_suggested_clue_leaves_a_solution(genre):
    empty = Puzzle.from_clues(genre, 6, 6, {})
    clues = suggested_clues(empty, lambda cell: [cell], built_in_rules(), Random(2))
    assert len(clues) == 1 and solve(empty.with_clues(clues)).answers


@pytest.mark.parametrize("genre", GENRES)
def test_the_repairs_agree_with_brute_force(genre):
    rng, tokens = Random(genre), {"slitherlink": "01234-", "masyu": "wb-", "yajilin": "?-"}[genre]
    puzzle = next(draft for draft in iter(lambda: small_draft(genre, rng), None) if not all_answers(draft))
    cells = product(range(1, puzzle.rows + 1), range(1, puzzle.cols + 1))
    counts = {(c, t): len(all_answers(puzzle.with_clues({c: t}))) for c in cells for t in tokens}
    found = {(each.cell, each.clue or "-"): each.is_unique for each in check(puzzle).repairs}
    assert {key: found[key] for key in found.keys() & counts.keys()} == {key: n == 1 for key, n in counts.items() if n}
    assert found and all(all_answers(puzzle.with_clues({cell: token})) for cell, token in found)


def test_the_command_lists_the_repairs(run):
    assert "Any one of these changes repairs it" in run("check", "3 0 -\n- - -\n- - 2")[1]
    repairs = json.loads(run("check", "3 0 -\n- - -\n- - 2", "--format", "json")[1])["repairs"]
    assert {"cell": "r1c2", "clue": None, "unique": False} in repairs


@pytest.mark.parametrize(("genre", "values"), [("slitherlink", "13"), ("masyu", "w"), ("yajilin", "01")])
def test_finishing_keeps_to_the_theme(genre, values):
    theme = Theme(frozenset(values), frozenset({(3, 3), (3, 4), (4, 3)}))
    empty = Puzzle.from_clues(genre, 6, 6, {})
    puzzle = finished(empty, Band.EASY, lambda cell: [cell], built_in_rules(), Random(1), theme).puzzle
    assert {token[0] for token in puzzle.clues.values()} <= set(values) and theme.empty.isdisjoint(puzzle.clues)
    assert solve(puzzle).status == "unique"


def test_blocked_cells_get_their_values_before_any_arrow_is_added():
    model = next(p for p, band in library() if (p.genre, p.rows, band) == ("yajilin", 6, "easy"))
    blocked = model.with_clues(dict.fromkeys(model.clues, "?"))
    assert suggested_clues(blocked, lambda cell: [cell], built_in_rules(), Random(1)).keys() <= model.clues.keys()
    clues = finished(blocked, Band.EASY, lambda cell: [cell], built_in_rules(), Random(1)).puzzle.clues
    assert clues.keys() == model.clues.keys() or "?" not in clues.values()


def test_a_suggested_arrow_turns_with_its_place():
    def orbit(cell):
        return sorted({cell, (7 - cell[0], 7 - cell[1])})

    clues = suggested_clues(Puzzle.from_clues("yajilin", 6, 6, {}), orbit, built_in_rules(), Random(1))
    assert {token[-1] for token in clues.values()} in ({"n", "s"}, {"e", "w"})


def test_a_pearl_among_words_is_named_as_light_ink_would_reverse_its_sign(run):
    *_, changes = run("check", "mashu/5/5/if0694000")[1].partition("can go")
    assert "white at r1c4, black at r1c5" in changes and not {*"○●"} & {*changes}
