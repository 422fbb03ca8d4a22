"""The editor."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from ....puzzles.formats import to_url
from ....rules.core.rule import Band
from ...draw.glyphs import ASCII, UNICODE
from ...draw.palettes import ON_PAPER
from ...edit.clues import EditView
from ...edit.controller import EditController
from ...play.game import Game
from ...play.words import KeyOffer
from ...story.draft_story import BAND_KEY
from ..widgets.context import tutor_app
from ..widgets.dialogs import ChoiceDialog, FormDialog
from ..widgets.key_list import key_list
from .clue_screen import ClueScreen

_BANDS = [band for band in Band if band < Band.EXTREME]
_COMMANDS = (
    KeyOffer("m", "Symmetry", "symmetry"),
    KeyOffer("z", "Resize", "resize"),
    KeyOffer("t", "Title and author", "name"),
)


class EditScreen(ClueScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h", "suggest", "Suggest"),
        Binding("f", "finish", "Finish"),
        Binding("u,ctrl+z", "undo", "Undo"),
        Binding("tab", "test", "Test"),
        Binding("e", "export", "Export"),
        Binding("k", "copy_link", show=False),
        *(Binding(offer.key, offer.action, show=False) for offer in _COMMANDS),
        Binding("question_mark", "legend", "Help"),
        Binding("escape", "leave", "Back"),
    ]
    KEYS = """\
click, space  the next clue   right-click, Delete  erase   u r  undo, redo
h  suggest a clue      f  finish it to a band     Tab  play it, or walk it
m  symmetry            z  resize                  t    title and author
e  export to a file    k  copy its link           PgUp PgDn  scroll the text
Here a mark's look says which techniques find it, the marked area is still
open, and a clue in brackets is spare. The draft is saved after each change.
"""

    def __init__(self, editing: EditController) -> None:
        super().__init__(editing)
        self.editing = editing

    def under_the_words(self) -> Iterable[Widget]:
        across = (ASCII if tutor_app(self).ascii_only else UNICODE).across
        easy, medium, harder, other = (
            Text(f"{across[role - 1] * 2} {name:<7}", ON_PAPER.of(role)) for role, name in BAND_KEY.items()
        )
        yield Static(
            Text.assemble(easy, " ", medium, "\n", harder, " ", other, "\n", key_list(_COMMANDS)), id="commands"
        )

    def draw(self, view: EditView) -> None:
        super().draw(view)
        self.call_after_refresh(self.editing.save)

    def on_unmount(self) -> None:
        self.editing.close()

    def action_symmetry(self) -> None:
        self.act(self.editing.next_symmetry)

    def action_suggest(self) -> None:
        self.act(self.editing.suggest)

    def action_finish(self) -> None:
        def chosen(index: int | None) -> None:
            if index is not None:
                self.act(self.editing.finish, _BANDS[index])

        self.app.push_screen(ChoiceDialog("Keep my clues, and finish it as", list(map(str, _BANDS))), chosen)

    def action_test(self) -> None:
        def chosen(index: int | None) -> None:
            app, puzzle = tutor_app(self), self.editing.manuscript.puzzle
            if index == 0:
                app.play(Game(puzzle), is_a_test=True)
            elif index == 1:
                app.walk([puzzle])

        self.app.push_screen(ChoiceDialog("Test it", ("Solve it myself", "Walk through its solution")), chosen)

    def action_name(self) -> None:
        fields = {"Title": self.editing.manuscript.title, "Author": self.editing.manuscript.author}
        self.app.push_screen(
            FormDialog("Title and author", fields, lambda typed: self.act(self.editing.name, typed[0], typed[1]))
        )

    def action_export(self) -> None:
        puzzle = self.editing.manuscript.puzzle
        fields = {"A picture (.svg .png .pdf), or .json for the other commands": f"{puzzle.genre}.json"}
        self.app.push_screen(FormDialog("Export", fields, self._export))

    def action_copy_link(self) -> None:
        self.app.copy_to_clipboard(link := to_url(self.editing.manuscript.puzzle))
        self.notify(link, title="Link copied", markup=False)

    def action_leave(self) -> None:
        if self.editing.stop():
            self.catch_up()
        else:
            self.editing.save()  # before the menu lists the drafts
            self.dismiss()

    def _export(self, typed: list[str]) -> None:
        from ...export.draft_file import export_draft

        self.notify(f"Saved {export_draft(self.editing.manuscript, typed[0])}", markup=False)
