"""Choosing what to edit: an empty board, or a saved draft."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList

from ....puzzles.genres import GENRES
from ....puzzles.puzzle import Puzzle, parse_size
from ...edit.manuscript import Manuscript
from ...story.plurals import counted
from ...story.titles import title_bar, title_of
from ..widgets.context import tutor_app
from ..widgets.dialogs import ChoiceDialog, Dialog, FormDialog


class DraftsDialog(Dialog[Manuscript]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("delete", "discard")]

    def __init__(self, drafts: list[Manuscript]) -> None:
        super().__init__()
        self._drafts = drafts
        self._list = OptionList(
            *(f"A new {genre.name}" for genre in GENRES.values()), *map(_line, drafts), markup=False
        )

    def compose(self) -> ComposeResult:
        yield self.panel("Set a puzzle", "Enter opens · Delete discards · Esc cancels", self._list)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_index >= len(GENRES):
            self.dismiss(self._drafts[event.option_index - len(GENRES)])
            return
        genre, made = list(GENRES)[event.option_index], list[Manuscript]()

        def accept(typed: list[str]) -> None:
            made.append(Manuscript(Puzzle.from_clues(genre, *parse_size(typed[0]), {})))

        def closed(_: None) -> None:
            if made:
                self.dismiss(made[0])

        self.app.push_screen(FormDialog("Its size", {"Rows x columns": "8x8"}, accept), closed)

    def action_discard(self) -> None:
        index = (self._list.highlighted or 0) - len(GENRES)

        def answered(choice: int | None) -> None:
            if choice == 1:
                tutor_app(self).store.discard_draft(self._drafts.pop(index))
                self._list.remove_option_at_index(index + len(GENRES))

        if index >= 0:
            self.app.push_screen(ChoiceDialog("Discard this draft?", ("Keep it", "Discard it")), answered)


def _line(draft: Manuscript) -> str:
    return title_bar(draft.title[:30], title_of(draft.puzzle), counted(len(draft.puzzle.clues), "clue"))
