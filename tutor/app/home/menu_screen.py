"""The frame that the home screens share, and its list of keys."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.screen import Screen
from textual.widgets import Static

from ..widgets.dialogs import Dialog
from ..widgets.themes import WIDTH_CLASSES

Keys = Sequence[tuple[str, str]]
"""Each key, and what it does."""

_EVERYWHERE: Keys = (("Ctrl+T", "light or dark theme"), ("Ctrl+G", "ASCII or Unicode"), ("q", "quit"))


class KeysDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,space,enter", "dismiss")]

    def __init__(self, keys: Keys, note: str = "") -> None:
        super().__init__()
        self._keys, self._note = (*keys, *_EVERYWHERE), note

    def compose(self) -> ComposeResult:
        lines = [Text.assemble((f"{key:<10}", "bold"), meaning) for key, meaning in self._keys]
        if self._note:
            lines.append(Text(f"\n{self._note}"))
        yield self.panel("Keys", "Esc closes", Static(Text("\n").join(lines)))


class MenuScreen(Screen[None]):
    """A screen whose `?` lists its `KEYS`."""

    HORIZONTAL_BREAKPOINTS = WIDTH_CLASSES
    KEYS: ClassVar[Keys] = ()

    def help_note(self) -> str:
        return ""

    def action_help(self) -> None:
        self.app.push_screen(KeysDialog(self.KEYS, self.help_note()))
