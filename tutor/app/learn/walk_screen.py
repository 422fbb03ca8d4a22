"""The screen of a walk."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget

from ....puzzles.board import Board
from ...draw.scene import Scene
from ...edit.manuscript import Manuscript
from ...learn.walk import WalkController, WalkView
from ...play.game import Game
from ..widgets.board_view import BoardView
from ..widgets.context import tutor_app
from ..widgets.page_screen import PageScreen
from ..widgets.step_list import StepList
from .export_dialog import ExportDialog
from .guess_screen import GuessExit, GuessScreen


class WalkScreen(PageScreen[WalkView, None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,right", "forward", "Next"),
        Binding("left,backspace", "back", "Back"),
        Binding("down", "skip", show=False),
        Binding("up", "previous_step", show=False),
        Binding("home", "start", show=False),
        Binding("end", "finish", show=False),
        Binding("n", "puzzle(1)", "Puzzle", key_display="n/p"),
        Binding("p", "puzzle(-1)", show=False),
        Binding("shift+left,h", "pan(-8, 0)", show=False),
        Binding("shift+right,l", "pan(8, 0)", show=False),
        Binding("shift+up,k", "pan(0, -4)", show=False),
        Binding("shift+down,j", "pan(0, 4)", show=False),
        Binding("y", "why", "Why?"),
        Binding("g", "guess_first", "Guess"),
        Binding("e", "export", "Export"),
        Binding("E", "edit", show=False),
        Binding("tab", "play", "Play"),
        Binding("question_mark", "legend", "Help"),
        Binding("escape", "app.pop_screen", "Close"),
    ]
    KEYS = """\
space →  next move       ↓  skip a what-if    Home End   first, last
←        back            ↑  previous step     n p        other puzzles
h j k l  pan the board   g  guess first       PgUp PgDn  scroll the text
Tab      play from here  q  quit              Esc        close the walk
e        export a worked example   v  this page as a picture   E  edit it
y        why? Opens a step's links, one page each
"""

    def __init__(self, walk: WalkController, from_game: bool = False) -> None:
        super().__init__(walk, BoardView(Scene(Board(walk.puzzles[0]))))
        self.walk, self._from_game = walk, from_game
        self._steps = StepList()

    def under_the_words(self) -> Iterable[Widget]:
        yield self._steps

    def draw(self, view: WalkView) -> None:
        self.show_page(view.page, view.title)
        self.refresh_bindings()
        self._steps.show(view.labels, view.entry)
        if view.guess:
            self.app.push_screen(GuessScreen(view.guess), self._guess_closed)

    def on_step_list_chosen(self, message: StepList.Chosen) -> None:
        self.act(self.walk.go_to, message.index)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "why":
            return bool(self.walk.view.page.links)
        return action != "puzzle" or len(self.walk.puzzles) > 1

    def action_forward(self) -> None:
        self.act(self.walk.forward)

    def action_back(self) -> None:
        self.act(self.walk.back)

    def action_why(self) -> None:
        self.act(self.walk.why)

    def action_skip(self) -> None:
        self.act(self.walk.skip)

    def action_previous_step(self) -> None:
        self.act(self.walk.previous_step)

    def action_start(self) -> None:
        self.act(self.walk.go_to, 0)

    def action_finish(self) -> None:
        self.act(self.walk.finish)

    def action_guess_first(self) -> None:
        self.act(self.walk.toggle_guessing)

    def action_puzzle(self, change: int) -> None:
        self._board.scroll_to(0, 0, animate=False, immediate=True)
        self.act(self.walk.change_puzzle, change)

    def action_pan(self, right: int, down: int) -> None:
        self._board.scroll_relative(right, down, animate=False, immediate=True)

    def action_edit(self) -> None:
        tutor_app(self).edit(Manuscript(self._board.scene.board.puzzle))

    def action_export(self) -> None:
        if self.walk.script:
            self.app.push_screen(ExportDialog(self.walk.script.explanation))
        else:
            self.notify("There are no steps to export yet.", markup=False)

    def action_play(self) -> None:
        """Play on from the marks now shown, or go back to the game that this walk has not moved on from."""
        handover = self.walk.hand_over()
        if self._from_game and handover.is_the_start:
            self.app.pop_screen()
        else:
            tutor_app(self).play(Game(handover.puzzle, handover.marks))

    def _guess_closed(self, how: GuessExit | None) -> None:
        if how == "play":
            self.action_play()
        elif how == "stop":
            self.act(self.walk.toggle_guessing)
        elif how == "show":
            self.act(self.walk.show_next)
        else:
            self.catch_up()
