"""Opening a link, a grid, a file or a picture, to play, walk through or edit."""

from base64 import b64decode
from collections.abc import Callable, Iterable
from functools import partial

from ....puzzles.errors import PuzzleError
from ....puzzles.formats import Entry
from ...play.opening import Candidates, candidates_in, clipboard_content, named_content
from ...store.backup import is_backup
from ...story.titles import title_of
from ..forms import FormScreen
from ..jobs import described
from ..menus import ChoiceDialog
from ..screen import Command, Host, Way

_WAYS: dict[str, Way] = {"Play it": "play", "Walk through its solution": "walk", "Edit it": "edit"}


class OpenDialog(FormScreen):
    name, is_dialog, verb = "open", True, "Open"

    def __init__(self, app: Host) -> None:
        label = "Paste a link or a grid, or drop a screenshot or another file here."
        if app.uses_paths:
            label += " Or type its path, or leave the box empty for a picture on the clipboard."
        super().__init__(app, "Open a puzzle", [{"label": label, "value": ""}])

    def commands(self) -> Iterable[Command]:
        yield from super().commands()
        yield Command("paste", "", self._open_text)
        yield Command("file", "", self._open_file)
        if self.app.uses_paths:
            yield Command("clipboard", "Open a picture on the clipboard", partial(self._read, clipboard_content))

    def _accept(self) -> None:
        self._open_text(self.values[0])

    def _open_text(self, text: str) -> None:
        if not self.app.uses_paths:
            self._read(lambda: text)
        else:  # some terminals paste a picture as no text
            self._read(partial(named_content, text) if text.strip() else clipboard_content)

    def _open_file(self, base64: str) -> None:
        self._read(partial(b64decode, base64))

    def _read(self, content: Callable[[], str | bytes], page: int | None = None) -> None:
        if not self.is_busy:
            self.note, self.problem = "Reading…", ""
            self._start(lambda: read if is_backup(read := content()) else candidates_in(read, page), self._offer)

    def _offer(self, found: Candidates | str | bytes | Exception) -> None:
        self.note = ""
        if isinstance(found, Exception):
            self.problem = described(found)
        elif isinstance(found, str | bytes):
            self._restore(found)
        elif found.booklet:
            self.app.open(
                ChoiceDialog(self.app, found.question, found.labels, lambda n: self._read(lambda: found.booklet, n + 1))
            )
        elif len(found.entries) == 1:
            self._confirm(found.entries[0])
        else:
            dialog = ChoiceDialog(self.app, found.question, found.labels, lambda n: self._confirm(found.entries[n]))
            dialog.select(next(index for index, entry in enumerate(found.entries) if entry.puzzle))
            self.app.open(dialog)

    def _restore(self, backup: str | bytes) -> None:
        try:
            count = self.app.store.restore(backup)
        except PuzzleError as error:
            self.problem = str(error)
        else:
            self.app.tell("The backup's games and progress are added." if count else "That backup has nothing new.")
            self.close()

    def _confirm(self, entry: Entry) -> None:
        from ..edit.mending import MendScreen

        if entry.error:
            self.problem = entry.error
        elif entry.doubts is None:
            self.app.open(ChoiceDialog(self.app, title_of(entry.required_puzzle), [*_WAYS], partial(self._go, entry)))
        else:
            self.app.open(MendScreen(self.app, entry, self._confirm))

    def _go(self, entry: Entry, index: int) -> None:
        for warning in entry.warnings:
            self.app.warn(warning)
        self.close()
        self.app.open_entry(entry, _WAYS[[*_WAYS][index]])
