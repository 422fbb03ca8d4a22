"""Screens of rows to choose from."""

from collections.abc import Callable, Iterable, Sequence

from ..draw.scene import Scene
from ..draw.scene_data import scene_data
from ..story.pages import Page
from .screen import Command, Host, Screen
from .views import Row, View, words_of


class MenuScreen(Screen):
    shape = "menu"
    verb = "Choose"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.rows: list[Row] = []
        self.selected = 0

    def view(self) -> View:
        return {"rows": self.rows, "selected": self.selected}

    def commands(self) -> Iterable[Command]:
        yield Command("choose", self.verb, self.choose, "main")
        yield Command("select", "", self.select)
        yield from super().commands()

    def select(self, index: int) -> bool:
        if is_choice := 0 <= index < len(self.rows) and self.rows[index].get("kind") != "heading":
            self.selected = index
        return is_choice

    def choose(self, index: int | None = None) -> None:
        if self.select(self.selected if index is None else index):
            self._chosen()

    def _chosen(self) -> None:
        raise NotImplementedError


class ChoiceDialog(MenuScreen):
    name, is_dialog = "choice", True

    def __init__(self, app: Host, question: str, options: Sequence[str], then: Callable[[int], object]) -> None:
        super().__init__(app)
        self._question, self._then = question, then
        self.rows = [{"label": option} for option in options]

    def view(self) -> View:
        return {**super().view(), "title": [self._question]}

    def _chosen(self) -> None:
        self.close()
        self._then(self.selected)


def ask_to_discard(app: Host, what: str, discard: Callable[[], None]) -> None:
    app.open(ChoiceDialog(app, f"Discard this {what}?", ("Keep it", "Discard it"), lambda yes: yes and discard()))


def preview(scene: Scene, about: str | Page) -> View:
    """The picture beside a menu or a form, and its words."""
    shown = Page("", [("plain", about)]) if isinstance(about, str) else about
    return {"pictures": [{"caption": "", "scene": scene_data(scene)}], "words": words_of(shown)}
