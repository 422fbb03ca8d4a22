"""The frame that the home screens share, and small panels that open over them."""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen, Screen
from textual.widget import Widget
from textual.widgets import OptionList, Static

Result = TypeVar("Result")
Keys = Sequence[tuple[str, str]]
"""Each key, and what it does."""

_EVERYWHERE: Keys = (("Ctrl+T", "light or dark theme"), ("Ctrl+G", "ASCII or Unicode"), ("q", "quit"))


class Dialog(ModalScreen[Result | None]):
    """Dismissed with None by Escape."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "dismiss"), Binding("q", "app.quit")]

    def panel(self, title: str, keys: str, *children: Widget) -> VerticalScroll:
        scrolls_by_keys = not any(child.can_focus for child in children)
        panel = VerticalScroll(*children, classes="dialog", can_focus=scrolls_by_keys)
        panel.border_title, panel.border_subtitle = title, keys
        return panel


class KeysDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,space,enter", "dismiss")]

    def __init__(self, keys: Keys, note: str = "") -> None:
        super().__init__()
        self._keys, self._note = (*keys, *_EVERYWHERE), note

    def compose(self) -> ComposeResult:
        lines = [Text.assemble((f"{key:<10}", "bold"), meaning) for key, meaning in self._keys]
        note = [Text(f"\n{self._note}")] * bool(self._note)
        yield self.panel("Keys", "Esc closes", Static(Text("\n").join(lines + note)))


class Choice(Dialog[int]):
    """Dismissed with the index of the option chosen."""

    def __init__(self, question: str, options: Sequence[str]) -> None:
        super().__init__()
        self._question, self._options = question, options

    def compose(self) -> ComposeResult:
        yield self.panel(self._question, "Enter chooses · Esc cancels", OptionList(*self._options, markup=False))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)


class MenuScreen(Screen[None]):
    """A screen whose `?` lists its `KEYS`."""

    HORIZONTAL_BREAKPOINTS = [(0, "-tight"), (96, "-roomy")]  # noqa: RUF012
    KEYS: ClassVar[Keys] = ()

    def help_note(self) -> str:
        return ""

    def action_help(self) -> None:
        self.app.push_screen(KeysDialog(self.KEYS, self.help_note()))
