"""Going through a review: a summary, each moment that matters, and what to practise. Any move can be replayed."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ...puzzles.facts import is_mark
from ...rules.core.registry import Registry
from ...rules.core.rule import Rule
from ..control.controller import Controller
from ..draw.scene import Scene
from ..learn.credit import Help, Recorder
from ..learn.drills import Drill
from ..learn.ledger import Ledger
from ..learn.question import QuestionController, QuestionText
from ..play.game import Game
from ..play.words import KeyOffer, clock
from ..story.ideas import labelled_name
from ..story.pages import Page, Piece, page
from ..story.titles import title_bar, title_of
from .findings import Episode, Review, review_of
from .retry import Retry
from .telling import (
    TIMELINE_KEY,
    beat_words,
    column_of,
    episode_scene,
    label,
    tally,
    time_lines,
    timeline,
    what_happened,
)

_WIDTH, _TIMES_LISTED = 30, 4


class ReviewView(NamedTuple):
    title: str
    page: Page
    keys: Sequence[KeyOffer] = ()
    timeline: str = ""
    """Its signs, and under them a pointer."""
    retry: QuestionController | None = None
    is_over: bool = False


class ReviewController(Controller[ReviewView]):
    """An entry is the summary, an episode or the ending. A replay leaves the entries, and Enter returns to them."""

    def __init__(self, game: Game, rules: Registry | None, record: Recorder, progress: Callable[[], Ledger]) -> None:
        super().__init__()
        self.game, self._rules, self._record, self._progress = game, rules, record, progress
        self.review: Review | None = None
        self._entry = self._page = 0
        self._beat: int | None = None
        """The entry of the timeline that is being replayed."""
        self._pages: list[Page] = []
        self._title = title_bar("Review", title_of(game.puzzle))
        self.view = ReviewView(self._title, page(self._final_scene, "Review", "Going over your moves…"))
        self._start(partial(review_of, game, rules), self._arrived)

    @property
    def episode(self) -> Episode | None:
        episodes = self.review.episodes if self.review and self._beat is None else ()
        return episodes[self._entry - 1] if 0 < self._entry <= len(episodes) else None

    @property
    def lesson_on_offer(self) -> Rule | None:
        episode = self.episode
        rule = episode and (episode.rule or (episode.easiest and episode.easiest.step.rule))
        return rule if rule and rule.kind != "search" else None

    def practice_on_offer(self, index: int) -> Rule | None:
        rules = self.review.to_practise if self.review else []
        return rules[index] if index < len(rules) else None

    def forward(self) -> None:
        if self.review is None:
            self.view = self.view._replace(is_over=not self.is_busy)
        elif self._beat is not None:
            self._go(1 + sum(episode.beat <= self._beat for episode in self.review.episodes))
        elif self._page + 1 < len(self._pages):
            self._page += 1
            self._show()
        elif self._entry <= len(self.review.episodes):
            self._go(self._entry + 1)
        else:
            self.view = self.view._replace(is_over=True)

    def jump(self, entries: int) -> None:
        """Back or on, past the pages of an episode."""
        if self.review:
            self._go(min(max(self._entry + entries, 0), len(self.review.episodes) + 1))

    def replay(self, moves: int) -> None:
        if self.review and self.review.beats:
            at = self._beat_on_show if self._entry or self._beat is not None else -1
            self._beat = min(max(at + moves, 0), len(self.review.beats) - 1)
            self._entry = sum(episode.beat < self._beat for episode in self.review.episodes)
            self._show()

    def try_again(self) -> None:
        if (episode := self.episode) and episode.easiest and self.review:
            question = Retry(episode.easiest.board, episode.before, episode.easiest, self._rules)
            text = QuestionText(label(self.review, episode), "Try again", "Find a move that can be proved here.")
            self.view = self.view._replace(retry=QuestionController(question, text, self._rules, _unscored))

    def retried(self) -> None:
        self._show()

    def _arrived(self, review: Review | Exception) -> None:
        if isinstance(review, Exception):
            failed = page(self._final_scene, "The game could not be reviewed", f"{type(review).__name__}: {review}")
            self.view = ReviewView(self._title, failed, [KeyOffer("enter", "Go on", "forward")])
            return
        self.review, ledger = review, self._progress()
        for episode in review.of_kind("mistake") + review.of_kind("pause"):
            if episode.rule:  # a hint was recorded when it was taken
                event = Drill.at(episode.rule, self.game.board, episode.before).event("missed", is_own=True)
                if not ledger.has(event):
                    self._record(event)
        self._go(0)

    @property
    def _final_scene(self) -> Scene:
        return Scene(self.game.board, [fact for fact in self.game.facts if fact > 0 and is_mark(self.game.board, fact)])

    @property
    def _beat_on_show(self) -> int:
        assert self.review
        if self._beat is not None:
            return self._beat
        return self.episode.beat if self.episode else len(self.review.beats) - 1 if self._entry else 0

    def _go(self, entry: int) -> None:
        assert self.review
        self._entry, self._page, self._beat = entry, 0, None
        if episode := self.episode:
            self._pages = _episode_pages(self.review, episode)
        else:
            self._pages = [self._ending(self.review) if entry else self._summary(self.review)]
        self._show()

    def _show(self) -> None:
        review = self.review
        assert review
        shown = self._pages[self._page] if self._beat is None else _replayed(review, self._beat)
        pointer = " " * column_of(review, self._beat_on_show, _WIDTH) + "^" if review.beats else ""
        part = f"Moment {self._entry} of {len(review.episodes)}" if self.episode else ""
        line = f"{timeline(review, _WIDTH)}\n{pointer}" if review.beats else ""
        self.view = ReviewView(title_bar(self._title, part), shown, self._keys(review, shown), line)

    def _keys(self, review: Review, shown: Page) -> list[KeyOffer]:
        episode, is_last = self.episode, self._beat is None and self._entry > len(review.episodes)
        keys = [KeyOffer("enter", "Your next step" if is_last else shown.onward or "Go on", "forward")]
        if episode and episode.easiest and self._page == 0:
            keys.append(KeyOffer("t", "Try it again", "try_again"))
        if self.lesson_on_offer and self._page:
            keys.append(KeyOffer("L", "Open its lesson", "lesson"))
        if is_last:
            keys += (
                KeyOffer(str(n + 1), rule.name[:24], f"practise({n})") for n, rule in enumerate(review.to_practise)
            )
        return keys

    def _summary(self, review: Review) -> Page:
        times: list[Piece] = [("plain", "\n".join(time_lines(review, _TIMES_LISTED)))]
        if review.time_spent:
            times.insert(0, ("aside", "Where the time went\n"))
        key = TIMELINE_KEY.replace("hint  ", "hint\n") if review.episodes else ""
        shown = page(
            self._final_scene, "Review", tally(review), times, ("aside", "← → replay the moves."), ("aside", key)
        )
        return shown._replace(onward="The first moment" if review.episodes else "Go on")

    def _ending(self, review: Review) -> Page:
        rules = review.to_practise
        if not rules:
            return page(self._final_scene, "Well played", "There is nothing here to go back to.")
        why = "These would have helped most." if any(episode.rule for episode in review.episodes) else ""
        named: list[Piece] = [("strong", "\n".join(f"{n}  {labelled_name(rule)}" for n, rule in enumerate(rules, 1)))]
        return page(self._final_scene, "To practise", why or "This was the hardest idea in the game.", named)


def _unscored(_: Help) -> None:
    """The review has shown too much for an answer to earn credit."""


def _episode_pages(review: Review, episode: Episode) -> list[Page]:
    first = page(episode_scene(review, episode), label(review, episode), what_happened(review, episode))
    pages = [first._replace(onward="Why it fails" if episode.refutation else "The easiest step there")]
    if episode.refutation:
        pages += episode.refutation.pages(episode.before, "Why it fails")
        pages[-1] = pages[-1]._replace(onward="The easiest step there")
    if hint := episode.easiest:
        pages += hint.pages(episode.before, f"Easiest: {hint.step.rule.name}")
    return pages


def _replayed(review: Review, index: int) -> Page:
    beat, board = review.beats[index], review.game.board
    at = beat.happening.at
    scene = Scene(board, beat.facts, new=[fact for fact in beat.happening.add if fact in beat.facts])
    heading = title_bar(f"Move {beat.number} of {review.moves}", "" if at is None else clock(at))
    return page(scene, heading, beat_words(review, beat))._replace(onward="The next moment")
