"""Saving a file that the user names: at that path, or as a download where paths are not the user's own."""

import os
from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from ...rules.wording.words import listing
from ..safe_write import replacing
from .forms import FormScreen
from .jobs import Job, described
from .menus import ChoiceDialog
from .screen import Command, Host
from .views import Field

Writer = Callable[[Path], Sequence[str]]
"""It writes a file, and gives any warnings."""
_NEEDS = {".pdf": "reportlab", ".png": "PIL", ".txt": "rich"}
"""Libraries that the static site goes without."""


class SaveDialog(FormScreen):
    """Its first field is the file's name. It stays open after writing, to show what happened."""

    name, is_dialog, verb = "save", True, "Save"

    def __init__(
        self, app: Host, title: str, stem: str, suffixes: Sequence[str], writer: Callable[..., Writer], *others: Field
    ) -> None:
        """`writer` takes the values of the other fields."""
        self._suffixes = [each for each in suffixes if _can_write(each, app.uses_paths)]
        self._endings = listing(self._suffixes, "or")
        super().__init__(
            app, title, [{"label": f"File name, ending in {self._endings}", "value": stem + self._suffixes[0]}, *others]
        )
        self._writer, self._is_writing = writer, False

    def commands(self) -> Iterable[Command]:
        return (each._replace(label="Close") if each.id == "close" else each for each in super().commands())

    def _accept(self) -> None:
        if self._is_writing or not (name := self.values[0].strip()):
            return
        # Path's own methods raise on an unknown ~user, and on a name that is too long.
        path = Path(os.path.expanduser(name) if self.app.uses_paths else PureWindowsPath(name).name)  # noqa: PTH111
        if not (self.app.uses_paths or path.suffix.lower() in self._suffixes):
            self.problem = f"End the name in {self._endings}."
        elif self.app.uses_paths and os.path.isfile(path):  # noqa: PTH113
            options = "Keep it, and choose another name", f"Replace {path.name}"
            self.app.open(ChoiceDialog(self.app, "That file exists", options, lambda yes: yes and self._write(path)))
        else:
            self._write(path)

    def _write(self, path: Path) -> None:
        write, app, uses_paths = self._writer(*self.values[1:]), self.app, self.app.uses_paths

        def work() -> list[str]:
            if uses_paths:
                return [f"Saved {path.absolute()}", *(f"Warning: {warning}" for warning in write(path))]
            with TemporaryDirectory() as folder:
                warnings = write(made := Path(folder, path.name))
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


def backup_dialog(app: Host) -> SaveDialog:
    def writer() -> Writer:
        content = app.store.backup()

        def write(path: Path) -> list[str]:
            with replacing(path) as stream:
                stream.write(content)
            return []

        return write

    dialog = SaveDialog(app, "Back up", "looptutor-backup", [".json"], writer)
    dialog.note = "To bring it to another device, open the file there as you would a puzzle."
    return dialog


def _can_write(suffix: str, uses_paths: bool) -> bool:
    """Markdown has a folder of pictures, so is no download."""
    return uses_paths or (suffix != ".md" and (suffix not in _NEEDS or find_spec(_NEEDS[suffix]) is not None))
