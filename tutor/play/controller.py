"""Playing: the player's board, and as much help as they ask for."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from ...puzzles.board import Place
from ...puzzles.facts import Fact, is_mark, place_of
from ...puzzles.formats import to_url
from ...rules.core.registry import Registry
from ...rules.core.rule import Rule
from ...solver.limits.deadline import OutOfTimeError
from ..coach.coach import Coach
from ..coach.play_advice import (
    CoachReply,
    Query,
    about_place,
    available_steps,
    move_made,
    next_hint,
    remark,
    why_marked,
)
from ..control.controller import Controller
from ..draw.scene import Scene
from ..learn.credit import Credit, GameCredit, Recorder
from ..story.pages import Page
from .board_aids import player_scene
from .game import Game, Move
from .words import KeyOffer, key_offers, resting_page, title

T = TypeVar("T")
_THINKING = remark("Thinking…", "You can play on meanwhile.")
_LONGEST_TICK = 5.0
"""A longer gap between ticks means that the computer slept."""


class PlayView(NamedTuple):
    scene: Scene
    page: Page
    choices: Sequence[str]
    keys: Sequence[KeyOffer]
    takes_notes: bool
    cursor: Place | None = None
    """Where the cursor should go, after an undo or a redo."""
    walk_from: frozenset[Fact] | None = None
    """The marks from which to open a walk."""


class PlayController(Controller[PlayView]):
    def __init__(
        self,
        game: Game,
        rules: Registry,
        record: Recorder,
        save: Callable[[Game], None],
        warn: Callable[[str], None],
    ) -> None:
        """`warn` is called once for each rule that the coach drops."""
        super().__init__()
        self.game, self._rules, self._record, self._save, self._warn = game, rules, record, save, warn
        self._coach: Coach | Exception | None = None
        self._credit = GameCredit(game.facts, self._keep_credit)
        self._claims: list[Callable[[Coach], Rule | None]] = []
        self._reply: CoachReply | None = None
        self._page = 0
        self._replies = 0
        """How often the reply has changed, which tells a late answer that the player has moved on."""
        self._takes_notes = self._unsaved = False
        self._show()
        self._start(partial(Coach, game.puzzle, rules), self._coach_arrived)

    @property
    def title(self) -> str:
        """Apart from the view, as the clock changes it every second."""
        return title(self.game, self._takes_notes)

    def edit(self, add: Iterable[Fact], remove: Iterable[Fact] = (), joined: bool = False) -> None:
        before = self.game.facts
        if move := self.game.play(add, remove, joined):
            for fact in self._credit.claim(move.add, in_trial=self.game.trial is not None):
                self._claims.append(partial(Coach.technique, facts_before=before, fact=fact))
        self._changed()
        if self.game.solved:
            self.credit_moves()

    def credit_moves(self) -> None:
        """Name the techniques behind the moves so far. That takes turns with drawing, so it waits for a pause."""
        for technique in self._claims:
            self._consult(technique, self._technique_named, chore=True)
        self._claims.clear()

    def undo(self) -> None:
        self._travelled(self.game.undo())

    def redo(self) -> None:
        self._travelled(self.game.redo())

    def toggle_trial(self) -> None:
        if self.game.trial is None:
            self.game.begin_trial()
        else:
            self.game.keep_trial()
        self._changed()

    def discard_trial(self) -> None:
        self.game.discard_trial()
        self._changed()

    def toggle_notes(self) -> None:
        self._takes_notes = not self._takes_notes
        self._advise(None)

    def toggle_auto_crosses(self) -> None:
        self.game.auto_crosses = not self.game.auto_crosses
        self._changed()

    def hint(self) -> None:
        """The next page, or after the last the move, or else a new hint."""
        reply = self._reply
        if reply is _THINKING:
            return
        if reply and self._page + 1 < len(reply.pages):
            self.turn(1)
        elif reply and (hint := reply.hint):
            known = list(self.game.facts)
            self.game.play([fact for step in (*hint.before, hint.step) for fact in step.finds])
            self._changed(None if self.game.solved else move_made(known, hint))
        elif not (reply and reply.rewind):
            self._ask(partial(next_hint, self.game.move_numbers()))

    def turn(self, pages: int) -> None:
        if self._reply:
            self._page = min(max(self._page + pages, 0), len(self._reply.pages) - 1)
            self._show()

    def skip_what_if(self) -> None:
        if self._reply and self._reply.pages[self._page].in_what_if:
            self.turn(len(self._reply.pages))

    def list_steps(self) -> None:
        self._ask(partial(available_steps, self.game.move_numbers()))

    def ask_about(self, place: Place) -> None:
        self._ask(partial(about_place, self.game.move_numbers(), place))

    def ask_why(self, place: Place) -> None:
        self._ask(partial(why_marked, self.game.move_numbers(), place), counts=False)

    def choose(self, index: int) -> None:
        if self._reply and index < len(self._reply.choices):
            self._ask(self._reply.choices[index][1], counts=False)

    def rewind(self) -> None:
        if not (self._reply and (rewind := self._reply.rewind)):
            return
        if rewind.move:
            self.game.rewind(rewind.move - 1)
            self._changed(remark("Rewound", f"This is the board before move {rewind.move}. Redo brings it back."))
        else:
            self.game.play(remove=rewind.wrong)
            self._changed(remark("Corrected", "The wrong marks are gone. Undo brings them back."))

    def close_advice(self) -> bool:
        """Whether there was any to close."""
        if self._reply is None:
            return False
        self._advise(None)
        return True

    def share(self) -> str:
        """Show the puzzle's link, and return it for the clipboard."""
        link = to_url(self.game.puzzle)
        self._advise(remark("Link copied", f"If your terminal refuses the clipboard, select it here:\n\n{link}"))
        return link

    def walk(self) -> None:
        """Open a walk from the marks that are right."""
        marks = [fact for fact in self.game.facts if is_mark(self.game.board, fact)]
        self._await(lambda coach: frozenset(marks).difference(coach.mistakes(marks)), self._open_walk)

    def tick(self, seconds: float) -> None:
        if not self.game.solved:
            self.game.seconds += min(seconds, _LONGEST_TICK)

    def save(self) -> None:
        """Save the game, if it has changed."""
        if self._unsaved:
            self._unsaved = False
            self._save(self.game)

    def close(self) -> None:
        if self.game.facts:
            self._unsaved = True  # for the clock
        self.save()

    def _coach_arrived(self, coach: Coach | Exception) -> None:
        self._coach = coach

    def _consult(self, query: Callable[[Coach], T], then: Callable[[T | Exception], None], chore: bool = False) -> None:
        def work() -> T | Exception:
            assert self._coach is not None, "making the coach is the first job"
            return query(self._coach) if isinstance(self._coach, Coach) else self._coach

        def done(result: T | Exception) -> None:
            while isinstance(self._coach, Coach) and self._coach.warnings:
                self._warn(self._coach.warnings.pop(0))
            then(result)

        self._start(work, done, chore)

    def _await(self, query: Callable[[Coach], T], then: Callable[[T], None]) -> None:
        """Say that the coach is thinking. Its answer is dropped if the player has moved on by then."""
        self._advise(_THINKING)
        asked_at = self._replies

        def arrived(result: T | Exception) -> None:
            if asked_at != self._replies:
                return
            if isinstance(result, OutOfTimeError):
                self._advise(remark("No hint", "The time limit was reached before a step was found."))
            elif isinstance(result, Exception):
                self._advise(remark("The coach failed", f"{type(result).__name__}: {result}"))
            else:
                then(result)

        self._consult(query, arrived)

    def _ask(self, query: Query, counts: bool = True) -> None:
        """`counts` is whether help in reply adds to the hints taken."""

        def answered(reply: CoachReply) -> None:
            is_news = reply.hint is None or self._credit.hinted(reply.hint.step.rule, reply.hint.marks)
            if counts and reply.is_help and is_news:
                self.game.hints += 1
            self._changed(reply)

        if not (counts and self.game.solved):
            self._await(query, answered)

    def _technique_named(self, rule: Rule | Exception | None) -> None:
        if isinstance(rule, Rule) and self._credit.found(rule) and self.game.solved and not self._reply:
            self._changed()  # the summary lists it

    def _keep_credit(self, rule_id: str, credit: Credit) -> None:
        self.game.techniques[credit][rule_id] += 1
        self._record(rule_id, credit)

    def _open_walk(self, marks: frozenset[Fact]) -> None:
        self._advise(None)
        self.view = self.view._replace(walk_from=marks)

    def _travelled(self, move: Move | None) -> None:
        self._changed()
        if move:
            self.view = self.view._replace(cursor=place_of(self.game.board, (*move.add, *move.remove)[0]))

    def _changed(self, reply: CoachReply | None = None) -> None:
        if self.game.solved:
            self.game.keep_trial()
        self._unsaved = True
        self._advise(reply)

    def _advise(self, reply: CoachReply | None) -> None:
        self._reply, self._page = reply, 0
        self._replies += 1
        self._show()

    def _show(self) -> None:
        game, reply, notes = self.game, self._reply, self._takes_notes
        page = reply.pages[self._page] if reply else resting_page(game, notes, self._rules)
        choices = [label for label, _ in reply.choices] if reply and page is reply.pages[-1] else []
        keys = key_offers(game, notes, reply, self._page)
        self.view = PlayView(player_scene(game, page.scene), page, choices, keys, notes)
