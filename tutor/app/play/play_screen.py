"""The play screen."""

from time import monotonic
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.timer import Timer
from textual.widgets import Footer, OptionList

from ...edit.manuscript import Manuscript
from ...play.controller import PlayController, PlayView
from ..widgets.context import tutor_app
from ..widgets.controlled_screen import ControlledScreen
from ..widgets.open_picture import open_picture
from ..widgets.play_board import PlayBoard
from ..widgets.title_bar import TitleBar
from .play_help import PlayHelp
from .play_panel import PlayPanel

_PAUSE = 0.25
"""Seconds without a move that count as a pause."""


class PlayScreen(ControlledScreen[PlayView, None]):
    CSS_PATH = "play.tcss"
    AUTO_FOCUS = "PlayBoard"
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
                **{"b": "turn(-1)", "f": "fill", "R": "rewind", "l": "list", "e": "ask", "y": "why"},
                **{"t": "trial", "T": "discard", "n": "notes", "o": "auto_crosses", "k": "copy_link"},
                **{
                    "v": "picture",
                    "E": "edit",
                    "H": "hint_to_line",
                    "F": "choose_fill",
                    "g": "check",
                    "X": "remove_mistakes",
                },
                **{"Z": "restart", "plus": "nest", "m": "more", "L": "lesson", "enter": "review"},
            }.items()
        ),
        Binding("pageup", "read(-4)", show=False, priority=True),
        Binding("pagedown", "read(4)", show=False, priority=True),
    ]

    def __init__(self, play: PlayController) -> None:
        super().__init__(play)
        self.play = play
        self._title = TitleBar()
        self._board, self._panel = PlayBoard(play.view.scene), PlayPanel()
        self._pause: Timer | None = None
        self._last_tick = monotonic()

    def compose(self) -> ComposeResult:
        yield self._title
        yield Horizontal(self._board, self._panel)
        yield Footer()

    def draw(self, view: PlayView) -> None:
        self._title.show(self.play.title)
        self._board.takes_notes = view.takes_notes
        self._board.show(view.scene)
        self._panel.show(view.page, view.choices, view.keys)
        self.set_focus(self._panel.choices if view.choices else self._board)
        if view.cursor is not None:
            self._board.move_cursor(view.cursor)
        if view.walk_from is not None:
            tutor_app(self).walk([self.play.game.puzzle], view.walk_from, from_game=True)
        # The board need not wait for the disk. The screen learns that it has changed only after the first call.
        self._board.call_after_refresh(self.call_after_refresh, self.play.save)

    def on_mount(self) -> None:
        self.set_interval(1, self._tick)

    def on_unmount(self) -> None:
        self.play.close()

    def on_play_board_edited(self, edit: PlayBoard.Edited) -> None:
        self.act(self.play.edit, edit.add, edit.remove, edit.joined)
        if self._pause:
            self._pause.stop()
        self._pause = self.set_timer(_PAUSE, lambda: self.act(self.play.credit_moves))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.act(self.play.choose, event.option_index)

    def action_hint(self) -> None:
        self.act(self.play.hint)

    def action_turn(self, pages: int) -> None:
        self.act(self.play.turn, pages)

    def action_fill(self) -> None:
        self.act(self.play.fill_routine)

    def action_choose_fill(self) -> None:
        self.act(self.play.choose_fill)

    def action_hint_to_line(self) -> None:
        self.act(self.play.hint_to_line)

    def action_check(self) -> None:
        self.act(self.play.check)

    def action_remove_mistakes(self) -> None:
        self.act(self.play.remove_mistakes)

    def action_restart(self) -> None:
        self.act(self.play.restart)

    def action_nest(self) -> None:
        self.act(self.play.nest_trial)

    def action_more(self) -> None:
        self.act(self.play.toggle_more_keys)

    def action_lesson(self) -> None:
        if rule := self.play.lesson_on_offer:
            tutor_app(self).teach(rule, self.play.game.puzzle.genre)

    def action_review(self) -> None:
        if self.play.game.solved:
            self.play.save()
            tutor_app(self).review(self.play.game)

    def action_list(self) -> None:
        self.act(self.play.list_steps)

    def action_ask(self) -> None:
        self.act(self.play.ask_about, self._board.cursor)

    def action_why(self) -> None:
        self.act(self.play.ask_why, self._board.cursor)

    def action_rewind(self) -> None:
        self.act(self.play.rewind)

    def action_undo(self) -> None:
        self.act(self.play.undo)

    def action_redo(self) -> None:
        self.act(self.play.redo)

    def action_trial(self) -> None:
        self.act(self.play.toggle_trial)

    def action_discard(self) -> None:
        self.act(self.play.discard_trial)

    def action_notes(self) -> None:
        self.act(self.play.toggle_notes)

    def action_auto_crosses(self) -> None:
        self.act(self.play.toggle_auto_crosses)

    def action_walk(self) -> None:
        self.act(self.play.walk)

    def action_copy_link(self) -> None:
        self.app.copy_to_clipboard(self.play.share())
        self.catch_up()

    def action_read(self, down: int) -> None:
        choices = self._panel.choices
        if choices.highlighted is not None and self._panel.reading.max_scroll_y == 0:
            choices.highlighted = min(max(choices.highlighted + 2 * down, 0), choices.option_count - 1)
        else:
            self._panel.reading.scroll_relative(y=down, animate=False, immediate=True)

    def action_picture(self) -> None:
        open_picture(self, self.play.view.page, self.play.view.scene)

    def action_edit(self) -> None:
        tutor_app(self).edit(Manuscript(self.play.game.puzzle))

    def action_help(self) -> None:
        self.app.push_screen(PlayHelp(self.play.game.board.genre))

    def action_leave(self) -> None:
        if self.play.close_advice():
            self.catch_up()
        else:
            self.play.save()  # before the menu lists the games
            self.app.pop_screen()

    def _tick(self) -> None:
        now = monotonic()
        if self.is_active:
            self.play.tick(now - self._last_tick)
            self._title.show(self.play.title)
        self._last_tick = now
