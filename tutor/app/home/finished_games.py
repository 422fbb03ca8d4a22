"""The solved games, to choose one for a review."""

import time
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Footer, OptionList, Static

from ...draw.scene import Scene
from ...play.game import Game
from ...play.words import clock
from ...store.shelf import Saved
from ...story.plurals import counted
from ...story.titles import title_of
from ..widgets.board_view import BoardView
from ..widgets.context import tutor_app
from .menu_screen import Keys, MenuScreen

MOST_LISTED = 60


class FinishedGamesScreen(MenuScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "review", "Review", key_display="enter"),
        Binding("question_mark", "help", "Help"),
        Binding("escape", "app.pop_screen", "Menu"),
    ]
    KEYS: ClassVar[Keys] = (("↑ ↓ Enter", "review a game"), ("Esc", "back to the menu"))

    def __init__(self, saves: list[Saved[Game]]) -> None:
        super().__init__()
        self._saves = saves
        self._list = OptionList(*map(_line, saves), markup=False)
        self._preview, self._about = BoardView(Scene(saves[0].item.board)), Static(id="goal", markup=False)

    def compose(self) -> ComposeResult:
        yield Static("looptutor · finished games", classes="title-bar")
        yield Horizontal(Vertical(self._list, id="menu"), Vertical(self._preview, self._about))
        yield Footer()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        game = self._saves[event.option_index].item
        self._preview.show(Scene(game.board, [fact for fact in game.facts if 0 < fact < game.board.size]))
        self._about.update(f"{counted(game.played, 'move')} in {clock(game.seconds)}, {counted(game.hints, 'hint')}.")

    def on_option_list_option_selected(self) -> None:
        self.action_review()

    def action_review(self) -> None:
        if self.is_active and self._list.highlighted is not None:
            tutor_app(self).review(self._saves[self._list.highlighted].item)


def _line(saved: Saved[Game]) -> str:
    day = time.strftime("%d %b", time.localtime(min(max(saved.at, 0), time.time())))
    return f" {day}  {title_of(saved.item.puzzle):<18}{clock(saved.item.seconds):>6}"
