"""Saving a file that the user names: at that path, or as a download where paths are not the user's own."""

import os
from base64 import b64encode
from collections.abc import Callable, Sequence
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from .forms import FormScreen
from .jobs import Job, described
from .menus import ChoiceDialog
from .screen import Host
from .views import Field

Writer = Callable[[Path], Sequence[str]]
"""It writes a file, and gives any warnings."""


class SaveDialog(FormScreen):
    """Its first field is the file's name. It stays open after writing, to show what happened."""

    name, is_dialog, verb = "save", True, "Save"

    def __init__(self, app: Host, title: str, fields: list[Field], writer: Callable[..., Writer]) -> None:
        """`writer` takes the values of the other fields."""
        super().__init__(app, title, fields)
        self._writer, self._is_writing = writer, False

    def _accept(self) -> None:
        if self._is_writing or not (name := self.values[0].strip()):
            return
        # Path's own methods raise on an unknown ~user, and on a name that is too long.
        path = Path(os.path.expanduser(name) if self.app.uses_paths else PureWindowsPath(name).name)  # noqa: PTH111
        if self.app.uses_paths and os.path.isfile(path):  # noqa: PTH113
            options = "Keep it, and choose another name", f"Replace {path.name}"
            self.app.open(ChoiceDialog(self.app, "That file exists", options, lambda yes: yes and self._write(path)))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        write, app = self._writer(*self.values[1:]), self.app

        def work() -> list[str]:
            if app.uses_paths:
                return [f"Saved {path.absolute()}", *(f"Warning: {warning}" for warning in write(path))]
            with TemporaryDirectory() as folder:
                warnings = write(made := Path(folder, path))
                app.emit({"kind": "download", "text": path.name, "base64": b64encode(made.read_bytes()).decode()})
            return [f"Saved {path}", *(f"Warning: {warning}" for warning in warnings)]

        self._is_writing, self.note, self.problem = True, f"Writing {path}…", ""
        app.run(Job(work, self._written))  # the app's own job, which closing the dialog does not stop

    def _written(self, outcome: list[str] | Exception) -> None:
        self._is_writing, self.note = False, ""
        if isinstance(outcome, Exception):
            self.problem = f"Not saved: {described(outcome)}"
        else:
            self.note = "\n".join(outcome)
        if self.is_closed:
            self.app.tell(self.problem or self.note)
