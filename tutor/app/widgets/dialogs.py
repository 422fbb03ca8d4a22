"""Small panels that open over a screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, OptionList, Static

from ....puzzles.errors import PuzzleError

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    """Dismissed with None by Escape."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss"), Binding("q", "app.quit")]

    def panel(self, title: str, keys: str, *children: Widget) -> VerticalScroll:
        scrolls_by_keys = not any(child.can_focus for child in children)
        panel = VerticalScroll(*children, classes="dialog", can_focus=scrolls_by_keys)
        panel.border_title, panel.border_subtitle = title, keys
        return panel


class ChoiceDialog(Dialog[int]):
    """Dismissed with the index of the option chosen."""

    def __init__(self, question: str, options: Sequence[str]) -> None:
        super().__init__()
        self._question, self._options = question, options

    def compose(self) -> ComposeResult:
        yield self.panel(self._question, "Enter chooses · Esc cancels", OptionList(*self._options, markup=False))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)


class FormDialog(Dialog[None]):
    """A few lines to type. `accept` takes them, and may raise `PuzzleError` to keep the dialog open."""

    def __init__(self, title: str, fields: Mapping[str, str], accept: Callable[[list[str]], None]) -> None:
        super().__init__()
        self._title, self._labels, self._accept = title, list(fields), accept
        self._inputs = [Input(value) for value in fields.values()]
        self._problem = Static(id="problem", markup=False)

    def compose(self) -> ComposeResult:
        rows = (
            widget for label, box in zip(self._labels, self._inputs, strict=True) for widget in (Static(label), box)
        )
        yield self.panel(self._title, "Enter goes on · Esc cancels", *rows, self._problem)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.input is not self._inputs[-1]:
            self._inputs[self._inputs.index(event.input) + 1].focus()
            return
        try:
            self._accept([box.value for box in self._inputs])
        except PuzzleError as error:
            self._problem.update(str(error))
        else:
            self.dismiss()
