"""Opening a link, a grid, a file or a picture, to play, walk through or edit."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import Input, Static

from ....puzzles.errors import PuzzleError
from ....puzzles.formats import Entry
from ...play.opening import Candidates, candidates_in, clipboard_candidates
from ...story.titles import title_of
from ..widgets.background import in_background
from ..widgets.context import Way, tutor_app
from ..widgets.dialogs import ChoiceDialog, Dialog

_LONGEST_SHOWN = 4096
_WAYS: dict[str, Way] = {"Play it": "play", "Walk through its solution": "walk", "Edit it": "edit"}


class GridPasted(Message):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class _Source(Input):
    def on_paste(self, event: events.Paste) -> None:
        """The box holds one line, but a grid has many. A very long line would make the box slow."""
        if len(event.text) > _LONGEST_SHOWN or len(event.text.strip().splitlines()) > 1:
            event.prevent_default().stop()
            self.post_message(GridPasted(event.text))


class OpenDialog(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+v", "clipboard", priority=True)]

    def __init__(self, pasted: str = "", from_clipboard: bool = False) -> None:
        super().__init__()
        self._pasted, self._from_clipboard = pasted, from_clipboard
        self._problem = Static(id="problem", markup=False)
        self._is_reading = False

    def compose(self) -> ComposeResult:
        prompt = Static(
            "Paste a link or a grid, drop a screenshot or another file here, or type its path. "
            "With the box empty, Enter opens a picture on the clipboard."
        )
        source = _Source(placeholder="https://puzz.link/p?…", id="source")
        yield self.panel("Open a puzzle", "Enter opens · Esc cancels", prompt, source, self._problem)

    def on_mount(self) -> None:
        if self._pasted or self._from_clipboard:
            self._open(self._pasted)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._open(event.value)

    def on_grid_pasted(self, event: GridPasted) -> None:
        self._open(event.text)

    def action_clipboard(self) -> None:
        self._open("")

    def _open(self, text: str) -> None:
        if self.is_active and not self._is_reading:
            self._is_reading = True
            self._problem.update(Text("Reading…", "dim"))
            in_background(self, partial(candidates_in, text) if text.strip() else clipboard_candidates, self._choose)

    def _choose(self, candidates: Candidates | Exception) -> None:
        self._is_reading = False
        self._problem.update(str(candidates) if isinstance(candidates, Exception) else "")
        if isinstance(candidates, Exception):
            return
        if len(candidates.entries) == 1:
            self._chosen(candidates, 0)
        else:
            self.app.push_screen(
                ChoiceDialog(candidates.question, candidates.labels), partial(self._chosen, candidates)
            )

    def _chosen(self, candidates: Candidates, index: int | None) -> None:
        if index is None:
            return
        try:
            entry = candidates.chosen(index)
        except PuzzleError as error:
            self._problem.update(str(error))
            return
        if entry.doubts is None:
            self._ask_how(entry)
        else:
            tutor_app(self).confirm(entry, self._ask_how)

    def _ask_how(self, entry: Entry) -> None:
        def chosen(index: int | None) -> None:
            if index is not None:
                app = tutor_app(self)
                for warning in entry.warnings:
                    app.warn(warning)
                self.dismiss()
                app.open(entry, list(_WAYS.values())[index])

        self.app.push_screen(ChoiceDialog(title_of(entry.required_puzzle), list(_WAYS)), chosen)
