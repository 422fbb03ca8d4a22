"""Screens of fields to fill in."""

from collections.abc import Callable, Iterable, Mapping

from ...puzzles.errors import PuzzleError
from .screen import Command, Host, Screen
from .views import Field, View


class FormScreen(Screen):
    shape = "form"
    verb = "Go on"

    def __init__(self, app: Host, title: str, fields: list[Field]) -> None:
        super().__init__(app)
        self._title, self.fields = title, fields
        self.note = self.problem = ""

    @property
    def values(self) -> list[str]:
        return [field["value"] for field in self.fields]

    def view(self) -> View:
        return {"title": [self._title], "fields": list(self.fields), "note": self.note, "problem": self.problem}

    def commands(self) -> Iterable[Command]:
        yield Command("submit", self.verb, self.submit, "main")
        yield Command("set", "", self.set)
        yield from super().commands()

    def set(self, index: int, value: str) -> None:
        if value in self.fields[index].get("options", [value]):
            self.fields[index] = {**self.fields[index], "value": value}

    def submit(self) -> None:
        try:
            self._accept()
        except PuzzleError as error:
            self.problem = str(error)

    def _accept(self) -> None:
        """A `PuzzleError` keeps the form open."""
        raise NotImplementedError


class TextDialog(FormScreen):
    name, is_dialog = "text", True

    def __init__(self, app: Host, title: str, fields: Mapping[str, str], accept: Callable[..., object]) -> None:
        super().__init__(app, title, [{"label": label, "value": value} for label, value in fields.items()])
        self._then = accept

    def _accept(self) -> None:
        self._then(*self.values)
        self.close()
