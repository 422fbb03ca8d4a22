"""Small panels that open over a screen."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import OptionList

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
