"""Playing: the player's board, and as much help as they ask for."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from ...puzzles.board import Place
from ...puzzles.facts import Fact, is_mark, place_of
from ...puzzles.formats import to_url
from ...puzzles.search.deadline import OutOfTimeError
from ...rules.core.registry import Registry
from ...rules.core.rule import Rule
from ..coach.coach import Coach
from ..coach.hints import Hint
from ..coach.move_reasons import MoveReason
from ..coach.play_advice import (
    CoachReply,
    Query,
    about_place,
    available_steps,
    check_only,
    filled_in,
    how_far_to_fill,
    move_made,
    next_hint,
    remark,
    way_to_a_line,
    why_marked,
)
from ..control.controller import Controller
from ..draw.scene import Scene
from ..learn.credit import Event, GameCredit, Recorder
from ..learn.drills import Drill
from ..story.pages import Page, with_links_open
from ..story.plurals import counted
from .board_aids import player_scene
from .game import Game, Move
from .words import KeyOffer, advice_keys, lesson_offered, resting_keys, resting_page, title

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
        familiar: Container[str] | None = None,
    ) -> None:
        """`warn` is called once for each rule that the coach drops. Hints keep to `familiar` techniques if they can."""
        super().__init__()
        self.game, self._rules, self._record, self._save, self._warn = game, rules, record, save, warn
        self._coach: Coach | Exception | None = None
        self._credit = GameCredit(game.facts)
        self._claims: list[Callable[[Coach], MoveReason | None]] = []
        self._reply: CoachReply | None = None
        self._page = 0
        self._is_to_line = False
        self._replies = 0
        """How often the reply has changed, which tells a late answer that the player has moved on."""
        self._takes_notes = self._shows_more_keys = self._unsaved = False
        self._was_solved = game.solved
        self._show()
        self._start(partial(Coach, game.puzzle, rules, familiar), self._coach_arrived)

    @property
    def title(self) -> str:
        """Apart from the view, as the clock changes it every second."""
        return title(self.game, self._takes_notes)

    def edit(self, add: Iterable[Fact], remove: Iterable[Fact] = (), joined: bool = False) -> None:
        before = self.game.facts
        if (move := self.game.play(add, remove, joined)) and not self.game.trials:
            for fact in self._credit.claim(move.add):
                self._claims.append(partial(Coach.reason_for, facts_before=before, move=fact))
        self._changed()
        if self.game.solved:
            self.credit_moves()

    def credit_moves(self) -> None:
        """Name the techniques behind the moves so far. That takes turns with drawing, so it waits for a pause."""
        for claim in self._claims:
            self._consult(claim, self._explained, chore=True)
        self._claims.clear()

    def undo(self) -> None:
        self._travelled(self.game.undo())

    def redo(self) -> None:
        self._travelled(self.game.redo())

    def toggle_trial(self) -> None:
        """Begin one, or keep the innermost."""
        if self.game.trials:
            self.game.keep_trial()
        else:
            self.game.begin_trial()
        self._changed()

    def nest_trial(self) -> None:
        self.game.begin_trial()
        self._changed()

    def restart(self) -> None:
        self.game.restart()
        self._changed(remark("Restarted", "Undo brings your marks back."))

    def toggle_more_keys(self) -> None:
        self._shows_more_keys = not self._shows_more_keys
        self._advise(None)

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
        elif reply and (hints := reply.hints):
            known = list(self.game.facts)
            self.game.play([fact for hint in hints for fact in hint.finds], doing="given")
            self._changed(None if self.game.solved else move_made(known, hints))
        elif not (reply and reply.rewind):
            self._ask(partial(next_hint, self.game.move_numbers()))

    def hint_to_line(self) -> None:
        if self._reply and self._reply.hints and self._is_to_line:
            self.hint()
        else:
            self._ask(partial(way_to_a_line, self.game.move_numbers()))
            self._is_to_line = True

    def check(self) -> None:
        self._ask(partial(check_only, self.game.move_numbers()), counts=False)

    def remove_mistakes(self) -> None:
        self._await(partial(Coach.mistakes, facts=list(self.game.move_numbers())), self._remove)

    def fill_routine(self) -> None:
        """Inside a what-if, the same key skips to its conclusion."""
        if self._reply and self._reply.pages[self._page].in_what_if:
            self.turn(len(self._reply.pages))
        else:
            self._ask(partial(filled_in, self.game.move_numbers(), None))

    def choose_fill(self) -> None:
        if not self.game.solved:
            self._advise(how_far_to_fill(self.game.move_numbers()))

    @property
    def lesson_on_offer(self) -> Rule | None:
        return lesson_offered(self._reply, self._page)

    def turn(self, pages: int) -> None:
        if self._reply:
            self._page = min(max(self._page + pages, 0), len(self._reply.pages) - 1)
            self._show()

    def list_steps(self) -> None:
        self._ask(partial(available_steps, self.game.move_numbers()))

    def ask_about(self, place: Place) -> None:
        self._ask(partial(about_place, self.game.move_numbers(), place))

    def ask_why(self, place: Place) -> None:
        """On the gist of a step, the same key opens its links."""
        if self._reply and self._reply.pages[self._page].links:
            self._reply = replace(self._reply, pages=with_links_open(self._reply.pages, self._page))
            self._show()
            return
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
            self._remove(rewind.wrong)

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
        """Open a walk from the marks. It says so if it has to leave out wrong ones."""
        self._advise(None)
        self.view = self.view._replace(walk_from=frozenset(f for f in self.game.facts if is_mark(self.game.board, f)))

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
            is_news = sum(map(self._count_hint, reply.hints)) or not reply.hints
            if (counts or reply.fills) and reply.is_help and is_news:
                self.game.hints += 1
            self._credit.give_away(reply.fills)
            self.game.play(reply.fills, doing="filled")
            self._changed(None if reply.fills and self.game.solved else reply)

        self._is_to_line = False
        if not (counts and self.game.solved):
            self._await(query, answered)

    def _count_hint(self, hint: Hint) -> bool:
        """Whether it gave anything away. If so its position is kept, to be practised."""
        game, rule = self.game, hint.step.rule
        if is_news := self._credit.give_away(hint.marks):
            game.note("hint", hint.marks)
            game.techniques["hinted"][rule.id] += 1
            self._record(Drill.at(rule, game.board, game.facts).event("hinted", is_own=True))
        return is_news

    def _explained(self, reason: MoveReason | Exception | None) -> None:
        for rule in self._credit.found(reason) if isinstance(reason, MoveReason) else ():
            self.game.techniques["unaided"][rule.id] += 1
            self._record(Event(rule.id, "unaided", self.game.puzzle.genre))
            if self.game.solved and not self._reply:
                self._changed()  # the summary lists it

    def _remove(self, wrong: Sequence[Fact]) -> None:
        if self.game.play(remove=wrong, doing="undo"):
            self._changed(remark("Corrected", f"That removed {counted(len(wrong), 'wrong mark')}. Undo goes back."))
        else:
            self._advise(remark("All correct", "Nothing on the board is wrong so far."))

    def _travelled(self, move: Move | None) -> None:
        self._changed()
        if move:
            self.view = self.view._replace(cursor=place_of(self.game.board, (*move.add, *move.remove)[0]))

    def _changed(self, reply: CoachReply | None = None) -> None:
        if self.game.solved:
            while self.game.trials:
                self.game.keep_trial()
            if self.game.lesson and not self._was_solved:
                self._record(Event(self.game.lesson, "played", self.game.puzzle.genre))
            self._was_solved = True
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
        keys = advice_keys(reply, self._page) if reply else resting_keys(game, notes, self._shows_more_keys)
        self.view = PlayView(player_scene(game, page.scene), page, choices, keys, notes)
