"""The dialog that saves a walk as a worked example."""

import os
from functools import partial
from pathlib import Path
from typing import ClassVar, cast

from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Input, OptionList, Static

from ....puzzles.errors import PuzzleError
from ....solver.explanation import Explanation
from ...export.document import Detail, DocumentStyle
from ...export.saving import export
from ..widgets.background import in_background
from ..widgets.dialogs import ChoiceDialog, Dialog

_DETAILS: dict[Detail, str] = {
    "key": "Key: only the turning points",
    "normal": "Normal: routine moves folded in",
    "full": "Full: every step",
}


class ExportDialog(Dialog[None]):
    """Stays open after writing, to show what happened."""

    DEFAULT_CSS = """
    ExportDialog OptionList { height: auto; border: none; margin: 1 0; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("up", "detail(-1)"), Binding("down", "detail(1)")]

    def __init__(self, explanation: Explanation) -> None:
        super().__init__()
        self._explanation, self._writing = explanation, False
        puzzle = explanation.board.puzzle
        self._file = Input(f"{puzzle.genre}-{puzzle.rows}x{puzzle.cols}.pdf")
        self._details = OptionList(*_DETAILS.values(), markup=False)
        self._details.can_focus = False  # the arrows reach it while the name is being typed
        self._status = Static(id="export-status", markup=False)

    def compose(self) -> ComposeResult:
        prompt = Static("File name, ending in .pdf, .html, .md or .txt")
        keys = "Up/Down detail · Enter saves · Esc closes"
        yield self.panel("Export a worked example", keys, prompt, self._file, self._details, self._status)

    def on_mount(self) -> None:
        self._details.highlighted = list(_DETAILS).index(DocumentStyle().detail)

    def action_detail(self, change: int) -> None:
        self._details.highlighted = ((self._details.highlighted or 0) + change) % len(_DETAILS)

    def on_input_submitted(self) -> None:
        # Path's own methods raise on an unknown ~user, and on a name that is too long.
        name = os.path.expanduser(self._file.value.strip())  # noqa: PTH111
        if self._writing or not name:
            return
        path = Path(name)
        if os.path.isfile(name):  # noqa: PTH113
            question = ChoiceDialog(
                "That file already exists", ["Keep it, and choose another name", f"Replace {path.name}"]
            )
            self.app.push_screen(question, lambda replace: self._write(path) if replace else None)
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        self._writing = True
        self._status.update(f"Writing {path}…")
        style = DocumentStyle(detail=list(_DETAILS)[self._details.highlighted or 0])
        app = cast("App[None]", self.app)
        # On the app, so that a failure is still reported if the dialog has been closed.
        in_background(app, partial(export, self._explanation, path, style), partial(self._written, app, path))

    def _written(self, app: App[None], path: Path, outcome: list[str] | Exception) -> None:
        self._writing = False
        if isinstance(outcome, Exception):
            kind = "" if isinstance(outcome, PuzzleError) else f"{type(outcome).__name__}: "
            message = f"Not saved: {kind}{outcome}"
        else:
            message = "\n".join([f"Saved {path.absolute()}", *(f"Warning: {warning}" for warning in outcome)])
        if self in app.screen_stack:
            self._status.update(message)
        else:
            app.notify(message, markup=False)
