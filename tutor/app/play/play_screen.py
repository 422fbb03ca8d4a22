"""The play screen: the player's board, and as much help as they ask for."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import ClassVar, Literal, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Footer, OptionList, Static

from ....puzzles.facts import Fact, is_mark, place_of
from ....puzzles.formats import to_url
from ....rules.core.rule import ROUTINE, Rule
from ....solver.limits.deadline import OutOfTimeError
from ...coach.coach import Coach
from ...coach.play_advice import (
    CoachReply,
    Query,
    about_place,
    available_steps,
    move_made,
    next_hint,
    remark,
    why_marked,
)
from ...play.board_aids import player_scene
from ...play.game import Game, Move
from ...play.words import commands, resting_page, title
from ..widgets.context import tutor_app
from ..widgets.play_board import PlayBoard
from ..widgets.themes import WIDTH_CLASSES
from .coach_thread import CoachThread
from .play_help import PlayHelp
from .play_panel import PlayPanel

T = TypeVar("T")
_THINKING = remark("Thinking…", "You can play on meanwhile.")
_LONGEST_TICK = 5.0
"""A longer gap between ticks means that the computer slept."""
_PAUSE = 0.25
"""The coach's thread takes turns with the drawing, so it looks at the player's moves only when they pause."""


class PlayScreen(Screen[None]):
    CSS_PATH = "play.tcss"
    AUTO_FOCUS = "PlayBoard"
    HORIZONTAL_BREAKPOINTS = WIDTH_CLASSES
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h", "hint", "Hint"),
        Binding("u,ctrl+z", "undo", "Undo"),
        Binding("r,ctrl+y", "redo", "Redo"),
        Binding("tab", "walk", show=False),
        Binding("question_mark", "help", "Help"),
        Binding("escape", "leave", "Back"),
        *(
            Binding(key, action, show=False)
            for key, action in {
                **{"b": "turn(-1)", "f": "skip", "R": "rewind", "l": "list", "e": "ask", "y": "why"},
                **{"t": "trial", "T": "discard", "n": "notes", "o": "auto_crosses", "k": "copy_link"},
                **{"pageup": "read(-4)", "pagedown": "read(4)"},
            }.items()
        ),
    ]

    class Answered(Message):
        def __init__(self, follow_up: Callable[[], None]) -> None:
            super().__init__()
            self.follow_up = follow_up

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self._title = Static(classes="title-bar", markup=False)
        self._board, self._panel = PlayBoard(player_scene(game)), PlayPanel()
        self._advice: CoachReply | None = None
        self._page = self._question = 0
        self._credited: set[Fact] = set(game.facts)
        """Marks that earn no more credit: made before, or given away."""
        self._uncredited: list[Callable[[Coach], Rule | None]] = []
        self._pause: Timer | None = None
        self._unsaved = False
        self._last_tick = monotonic()

    def compose(self) -> ComposeResult:
        yield self._title
        yield Horizontal(self._board, self._panel)
        yield Footer()

    def on_mount(self) -> None:
        app = tutor_app(self)
        self._coach_thread = CoachThread(self.game.puzzle, app.rules, app.timeout, app.warn)
        self.set_interval(1, self._tick)
        self._show()

    def on_unmount(self) -> None:
        self._coach_thread.close()
        self._unsaved |= bool(self.game.facts)  # for the clock
        self._save()

    def on_play_screen_answered(self, message: Answered) -> None:
        message.follow_up()

    def on_play_board_edited(self, edit: PlayBoard.Edited) -> None:
        before = self.game.facts
        if (move := self.game.play(edit.add, edit.remove, edit.joined)) and self.game.trial is None:
            for fact in set(move.add) - self._credited:
                self._credited.add(fact)
                self._uncredited.append(partial(Coach.technique, facts_before=before, fact=fact))
        self._changed()
        if self._pause:
            self._pause.stop()
        self._pause = self.set_timer(_PAUSE, self._name_techniques)
        if self.game.solved:
            self._name_techniques()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if self._advice and event.option_index < len(self._advice.choices):
            self._ask(self._advice.choices[event.option_index][1], counts=False)

    def action_hint(self) -> None:
        advice = self._advice
        if advice is _THINKING:
            return
        if advice and self._page + 1 < len(advice.pages):
            self.action_turn(1)
        elif advice and (hint := advice.hint):
            known = list(self.game.facts)
            self.game.play([fact for step in (*hint.before, hint.step) for fact in step.finds])
            self._changed(None if self.game.solved else move_made(known, hint))
        elif not (advice and advice.rewind):
            self._ask(partial(next_hint, self.game.move_numbers()))

    def action_turn(self, pages: int) -> None:
        if self._advice:
            self._page = min(max(self._page + pages, 0), len(self._advice.pages) - 1)
            self._show()

    def action_skip(self) -> None:
        if self._advice and self._advice.pages[self._page].in_what_if:
            self.action_turn(len(self._advice.pages))

    def action_list(self) -> None:
        self._ask(partial(available_steps, self.game.move_numbers()))

    def action_ask(self) -> None:
        self._ask(partial(about_place, self.game.move_numbers(), self._board.cursor))

    def action_why(self) -> None:
        self._ask(partial(why_marked, self.game.move_numbers(), self._board.cursor), counts=False)

    def action_rewind(self) -> None:
        if not (self._advice and (rewind := self._advice.rewind)):
            return
        if rewind.move:
            self.game.rewind(rewind.move - 1)
            self._changed(remark("Rewound", f"This is the board before move {rewind.move}. Redo brings it back."))
        else:
            self.game.play(remove=rewind.wrong)
            self._changed(remark("Corrected", "The wrong marks are gone. Undo brings them back."))

    def action_undo(self) -> None:
        self._travelled(self.game.undo())

    def action_redo(self) -> None:
        self._travelled(self.game.redo())

    def action_trial(self) -> None:
        (self.game.begin_trial if self.game.trial is None else self.game.keep_trial)()
        self._changed()

    def action_discard(self) -> None:
        self.game.discard_trial()
        self._changed()

    def action_notes(self) -> None:
        self._board.takes_notes = not self._board.takes_notes
        self._advise(None)

    def action_auto_crosses(self) -> None:
        self.game.auto_crosses = not self.game.auto_crosses
        self._changed()

    def action_copy_link(self) -> None:
        link = to_url(self.game.puzzle)
        self.app.copy_to_clipboard(link)
        self._advise(remark("Link copied", f"If your terminal refuses the clipboard, select it here:\n\n{link}"))

    def action_read(self, down: int) -> None:
        self._panel.reading.scroll_relative(y=down, animate=False, immediate=True)

    def action_help(self) -> None:
        self.app.push_screen(PlayHelp(self.game.board.genre))

    def action_walk(self) -> None:
        facts = [fact for fact in self.game.facts if is_mark(self.game.board, fact)]
        self._await(lambda coach: set(facts).difference(coach.mistakes(facts)), self._walk_from)

    def action_leave(self) -> None:
        if self._advice:
            self._advise(None)
        else:
            self._save()  # before the menu lists the games
            self.app.pop_screen()

    def _walk_from(self, start: set[Fact]) -> None:
        from ..learn.walk_screen import WalkScreen  # the two screens lead to each other

        self._advise(None)
        self.app.push_screen(WalkScreen([self.game.puzzle], tutor_app(self).rules, start))

    def _consult(self, job: Callable[[Coach], T], then: Callable[[T | Exception], None], asked: bool) -> None:
        self._coach_thread.submit(job, lambda outcome: self.post_message(self.Answered(partial(then, outcome))), asked)

    def _await(self, job: Callable[[Coach], T], then: Callable[[T], None]) -> None:
        """Say that the coach is thinking. Its answer is dropped if the player has moved on by then."""
        self._advise(_THINKING)
        question = self._question

        def arrived(outcome: T | Exception) -> None:
            if question != self._question:
                return
            if isinstance(outcome, OutOfTimeError):
                self._advise(remark("No hint", "The time limit was reached before a step was found."))
            elif isinstance(outcome, Exception):
                self._advise(remark("The coach failed", f"{type(outcome).__name__}: {outcome}"))
            else:
                then(outcome)

        self._consult(job, arrived, asked=True)

    def _ask(self, question: Query, counts: bool = True) -> None:
        def answered(advice: CoachReply) -> None:
            hint = advice.hint
            is_repeat = hint is not None and self._credited.issuperset(hint.marks)
            self.game.hints += counts and advice.is_help and not is_repeat
            if hint and not is_repeat:
                self._credited.update(hint.marks)
                self._credit("hinted", hint.step.rule)
            self._changed(advice)

        if not (counts and self.game.solved):
            self._await(question, answered)

    def _name_techniques(self) -> None:
        for technique in self._uncredited:
            self._consult(technique, partial(self._credit, "unaided"), asked=False)
        self._uncredited.clear()

    def _credit(self, outcome: Literal["unaided", "hinted"], rule: Rule | Exception | None) -> None:
        if isinstance(rule, Rule) and (outcome == "hinted" or rule.effort != ROUTINE):
            self.game.techniques[outcome][rule.id] += 1
            tutor_app(self).store.record(rule.id, outcome)
            if self.game.solved and not self._advice:
                self._changed()

    def _travelled(self, move: Move | None) -> None:
        self._changed()
        if move:
            self._board.move_cursor(place_of(self.game.board, (*move.add, *move.remove)[0]))

    def _changed(self, advice: CoachReply | None = None) -> None:
        if self.game.solved:
            self.game.keep_trial()
        self._advise(advice)
        self._unsaved = True
        self.call_after_refresh(self._save)  # the board need not wait for the disk

    def _save(self) -> None:
        if self._unsaved:
            self._unsaved = False
            tutor_app(self).store.save_game(self.game)

    def _advise(self, advice: CoachReply | None) -> None:
        self._advice, self._page = advice, 0
        self._question += 1
        self._show()

    def _tick(self) -> None:
        now = monotonic()
        if self.is_active and not self.game.solved:
            self.game.seconds += min(now - self._last_tick, _LONGEST_TICK)
            self._title.update(title(self.game, self._board.takes_notes), layout=False)
        self._last_tick = now

    def _show(self) -> None:
        game, advice, notes = self.game, self._advice, self._board.takes_notes
        page = advice.pages[self._page] if advice else resting_page(game, notes, tutor_app(self).rules)
        choices = [label for label, _ in advice.choices] if advice and page is advice.pages[-1] else []
        self._title.update(title(game, notes), layout=False)
        self._board.show(player_scene(game, page.scene))
        self._panel.show(page, choices, commands(game, notes, advice, self._page))
        self.set_focus(self._panel.choices if choices else self._board)
