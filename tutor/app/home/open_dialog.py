"""Opening a link, a grid or a file, to play, walk through or edit."""

from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.widgets import Input, Static

from ....puzzles.errors import PuzzleError
from ....puzzles.formats import Entry
from ...edit.manuscript import Manuscript
from ...play.game import Game
from ...play.opening import Candidates, candidates_in
from ...story.titles import title_of
from ..widgets.context import tutor_app
from ..widgets.dialogs import ChoiceDialog, Dialog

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
            entry = await self._chosen_entry(candidates_in(text))
        except PuzzleError as error:
            self._problem.update(str(error))
            return
        if entry is None or entry.puzzle is None:
            return
        way = await self.app.push_screen_wait(
            ChoiceDialog(title_of(entry.puzzle), ("Play it", "Walk through its solution", "Edit it"))
        )
        if way is None:
            return
        app = tutor_app(self)
        for warning in entry.warnings:
            self.app.notify(warning, severity="warning", markup=False)
        self.dismiss()
        if way == 0:
            app.play(Game(entry.puzzle, entry.marks))
        elif way == 1:
            app.walk([entry.puzzle])
        else:
            app.edit(Manuscript(entry.puzzle, entry.title, entry.author))

    async def _chosen_entry(self, candidates: Candidates) -> Entry | None:
        """None if the player backs out of the question."""
        if len(candidates.entries) == 1:
            return candidates.chosen(0)
        index = await self.app.push_screen_wait(ChoiceDialog(candidates.question, candidates.labels))
        return None if index is None else candidates.chosen(index)
