"""Going through a review: a summary, each moment that matters, and what to practise. Any move can be replayed."""

from collections.abc import Iterable
from functools import partial

from ....puzzles.facts import is_mark
from ...draw.scene import Scene
from ...learn.credit import Help
from ...learn.drills import Drill
from ...play.game import Game
from ...review.findings import Episode, Review, review_of
from ...review.retry import Retry
from ...review.telling import (
    action_words,
    episode_scene,
    label,
    moments,
    share_of,
    tally,
    time_lines,
    what_happened,
)
from ...story.ideas import labelled_name
from ...story.pages import Page, Piece, page
from ...story.titles import clock, title_of
from ..boards import BoardScreen
from ..jobs import described
from ..screen import Command, Host
from ..views import View
from .question import QuestionScreen, QuestionText

_TIMES_LISTED = 4


class ReviewScreen(BoardScreen):
    """An entry is the summary, an episode or the ending. A replay leaves the entries, and going on returns to them."""

    name, about = "review", "A leap is a correct move that no technique supported yet."

    def __init__(self, app: Host, game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.review: Review | None = None
        self._entry = self._page = 0
        self._action: int | None = None
        """The entry of the timeline that is being replayed."""
        self._pages: list[Page] = []
        self.page = page(self._final_scene, "Review", "Going over your moves…")
        familiar = app.course(game.puzzle.genre).up_to(game.lesson) if game.lesson else None
        self._start(partial(review_of, game, app.rules, familiar), self._arrived)

    @property
    def title(self) -> list[str]:
        part = f"Moment {self._entry} of {len(self.review.episodes)}" if self.review and self.episode else ""
        return ["Review", title_of(self.game.puzzle), part]

    @property
    def episode(self) -> Episode | None:
        episodes = self.review.episodes if self.review and self._action is None else ()
        return episodes[self._entry - 1] if 0 < self._entry <= len(episodes) else None

    def view(self) -> View:
        if not (review := self.review) or not review.actions:
            return super().view()
        return {
            **super().view(),
            "timeline": {"now": share_of(review, self._action_on_show), "moments": moments(review)},
        }

    def commands(self) -> Iterable[Command]:
        review, episode, genre = self.review, self.episode, self.game.puzzle.genre
        is_last = review and self._action is None and self._entry > len(review.episodes)
        yield Command("go-on", "Your next step" if is_last else self.page.onward or "Go on", self.forward, "side")
        yield Command("replay-back", "Move before", partial(self.replay, -1), "main")
        yield Command("replay", "Next move", partial(self.replay, 1), "main")
        yield Command("previous-step", "The moment before", partial(self.jump, -1))
        yield Command("skip", "Next moment", partial(self.jump, 1), "main")
        yield Command("first", "The summary", partial(self.jump, -self._entry))
        yield Command("last", "What to practise", partial(self.jump, len(self.game.journal) + 1))
        if episode and episode.easiest:
            yield Command("retry", "Try it again", self.try_again, "quiet" if self._page else "side")
        rule = episode and (episode.rule or (episode.easiest and episode.easiest.step.rule))
        if rule and rule.kind != "search":
            rank = "side" if self._page else "quiet"
            yield Command("lesson", "Open its lesson", partial(self.app.teach, rule, genre), rank)
        for number, rule in enumerate(review.to_practise if review else (), 1):
            practise = partial(self.app.practise, genre, rule)
            yield Command(f"practise-{number}", f"Practise {rule.name}", practise, "side" if is_last else "quiet")
        yield Command("close", "Close", self.close, "main")

    def forward(self) -> None:
        if self.review is None:
            if not self.is_busy:
                self.app.follow_path(self.game.puzzle.genre)
        elif self._action is not None:
            self._go(1 + sum(episode.action <= self._action for episode in self.review.episodes))
        elif self._page + 1 < len(self._pages):
            self._page += 1
            self._show()
        elif self._entry <= len(self.review.episodes):
            self._go(self._entry + 1)
        else:
            self.app.follow_path(self.game.puzzle.genre)

    def jump(self, entries: int) -> None:
        """Back or on, past the pages of an episode."""
        if self.review:
            self._go(min(max(self._entry + entries, 0), len(self.review.episodes) + 1))

    def replay(self, moves: int) -> None:
        if self.review and self.review.actions:
            at = self._action_on_show if self._entry or self._action is not None else -1
            self._action = min(max(at + moves, 0), len(self.review.actions) - 1)
            self._entry = sum(episode.action < self._action for episode in self.review.episodes)
            self._show()

    def try_again(self) -> None:
        if (episode := self.episode) and episode.easiest and self.review:
            question = Retry(episode.easiest.board, episode.before, episode.easiest, self.app.rules)
            text = QuestionText([label(self.review, episode)], "Try again", "Find a move that can be proved here.")
            exits = [Command("close", "Back", self._show, "main")]
            self.app.open(QuestionScreen(self.app, question, text, _unscored, exits))

    def _arrived(self, review: Review | Exception) -> None:
        if isinstance(review, Exception):
            self.page = page(self._final_scene, "The game could not be reviewed", described(review))
            return
        self.review, ledger = review, self.app.store.progress()
        for episode in review.of_kind("mistake") + review.of_kind("pause"):
            if episode.rule:  # a hint was recorded when it was taken
                event = Drill.at(episode.rule, self.game.board, episode.before).event("missed", is_own=True)
                if not ledger.has(event):
                    self.app.store.record(event)
        self._go(0)

    @property
    def _final_scene(self) -> Scene:
        return Scene(self.game.board, [fact for fact in self.game.facts if fact > 0 and is_mark(self.game.board, fact)])

    @property
    def _action_on_show(self) -> int:
        assert self.review
        if self._action is not None:
            return self._action
        return self.episode.action if self.episode else len(self.review.actions) - 1 if self._entry else 0

    def _go(self, entry: int) -> None:
        assert self.review
        self._entry, self._page, self._action = entry, 0, None
        if episode := self.episode:
            self._pages = _episode_pages(self.review, episode)
        else:
            self._pages = [self._ending(self.review) if entry else self._summary(self.review)]
        self._show()

    def _show(self) -> None:
        assert self.review
        self.page = self._pages[self._page] if self._action is None else _replayed(self.review, self._action)

    def _summary(self, review: Review) -> Page:
        times: list[Piece] = [("plain", "\n".join(time_lines(review, _TIMES_LISTED)))]
        if review.time_spent:
            times.insert(0, ("aside", "Where the time went\n"))
        shown = page(self._final_scene, "Review", tally(review), times)
        return shown._replace(onward="The first moment" if review.episodes else "Go on")

    def _ending(self, review: Review) -> Page:
        rules = review.to_practise
        if not rules and review.own_share < 0.5:
            return page(
                self._final_scene, "Solved with help", "The tutor drew most of this one. Try the next yourself."
            )
        if not rules and review.episodes:
            return page(self._final_scene, "Solved", "Routine moves were enough at each of those moments.")
        if not rules:
            return page(self._final_scene, "Well played", "There is nothing here to go back to.")
        why = "These would have helped most." if any(episode.rule for episode in review.episodes) else ""
        named: list[Piece] = [("strong", "\n".join(map(labelled_name, rules)))]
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
    action, board = review.actions[index], review.game.board
    at = action.happening.at
    scene = Scene(board, action.facts, new=[fact for fact in action.happening.add if fact in action.facts])
    heading = f"Move {action.number} of {review.moves}" + ("" if at is None else f", at {clock(at)}")
    return page(scene, heading, action_words(review, action))._replace(onward="The next moment")
