"""Opening a link, a grid or a file, to play or to walk through."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.widgets import Input, Static

from ....puzzles.errors import PuzzleError
from ....puzzles.formats import Entry, read_entries
from ....puzzles.formats.sources import load
from ....puzzles.genres import GENRES
from ...play.game import Game
from ...story.titles import title_of
from ..widgets.context import tutor_app
from ..widgets.dialogs import ChoiceDialog, Dialog

_MOST_LISTED = 500
_LONGEST_SHOWN = 4096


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
    def __init__(self, pasted: str = "") -> None:
        super().__init__()
        self._pasted = pasted
        self._problem = Static(id="problem", markup=False)

    def compose(self) -> ComposeResult:
        prompt = Static("Paste a link, a game ID or a grid, or type the path of a file.")
        source = _Source(placeholder="https://puzz.link/p?…", id="source")
        yield self.panel("Open a puzzle", "Enter opens · Esc cancels", prompt, source, self._problem)

    def on_mount(self) -> None:
        if self._pasted:
            self._open(self._pasted)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._open(event.value)

    def on_grid_pasted(self, event: GridPasted) -> None:
        self._open(event.text)

    def _open(self, text: str) -> None:
        self._problem.update("")
        self.run_worker(self._ask_and_open(text), exclusive=True)

    async def _ask_and_open(self, text: str) -> None:
        try:
            entry = await self._chosen_entry(_content(text))
        except PuzzleError as error:
            self._problem.update(str(error))
            return
        if entry is None or entry.puzzle is None:
            return
        way = await self.app.push_screen_wait(
            ChoiceDialog(title_of(entry.puzzle), ("Play it", "Walk through its solution"))
        )
        if way is None:
            return
        app = tutor_app(self)
        for warning in entry.warnings:
            app.notify(warning, severity="warning", markup=False)
        self.dismiss()
        if way == 0:
            app.play(Game(entry.puzzle, entry.marks))
        else:
            app.walk([entry.puzzle])

    async def _chosen_entry(self, content: str | bytes) -> Entry | None:
        """None if the player backs out of a question."""
        entries = list(islice(read_entries(content), _MOST_LISTED))
        if not any(entry.puzzle for entry in entries):
            readings = [entry for genre in GENRES if (entry := next(read_entries(content, genre))).puzzle]
            if len(readings) < 2:
                raise PuzzleError(entries[0].error)
            names = [GENRES[entry.puzzle.genre].name for entry in readings if entry.puzzle]
            index = await self.app.push_screen_wait(ChoiceDialog("Which genre is this grid?", names))
            return None if index is None else readings[index]
        if len(entries) == 1:
            return entries[0]
        labels = [f"line {e.line}: {title_of(e.puzzle) if e.puzzle else 'unreadable'}" for e in entries]
        question = f"Which of the first {_MOST_LISTED} puzzles?" if len(entries) == _MOST_LISTED else "Which puzzle?"
        index = await self.app.push_screen_wait(ChoiceDialog(question, labels))
        if index is not None and entries[index].error:
            raise PuzzleError(entries[index].error)
        return None if index is None else entries[index]


def _content(text: str) -> str | bytes:
    """The file that `text` names, or else the text itself."""
    name = text.strip().strip("'\"")  # terminals quote the path of a dropped file
    if not name or "\n" in name or "\r" in name:
        return text
    with suppress(OSError, RuntimeError):  # text that cannot be a path
        path = Path(name).expanduser()
        if path.exists() and not path.is_file():  # a pipe would hang the app
            raise PuzzleError(f"{name} is not a file")
    file_name, content = load(name)
    return content if file_name else text
