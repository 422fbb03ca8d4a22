"""The help screen: a screen's keys, and what the marks on the board mean."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from ....puzzles.genres.genre import Genre
from ...draw.glyphs import ASCII, UNICODE
from ...draw.palettes import ON_PAPER
from ...draw.scene import Role
from .context import tutor_app

_MEANINGS = {
    Role.KNOWN: "found earlier",
    Role.EVIDENCE: "the evidence for this step",
    Role.NEW: "new in this step",
    Role.SUPPOSED: "supposed, in a what-if",
}


def legend(genre: Genre, ascii_only: bool, keys: str) -> Text:
    glyphs = ASCII if ascii_only else UNICODE
    text = Text.assemble(("Keys\n", "bold"), keys, ("\nMarks\n", "bold"))
    has_shading = "shaded" in genre.mark_kinds
    text.append("line  no line  shaded  on loop\n" if has_shading else "line  no line\n")
    for role, meaning in _MEANINGS.items():
        cells = f"{glyphs.shaded[role - 1]:<11}{glyphs.clear[role - 1]:<6}" if has_shading else ""
        marks = f"{glyphs.across[role - 1] * 4}     {glyphs.cross[role - 1]:<6}{cells}"
        text.append(f"{marks}{meaning}\n", ON_PAPER.of(role))
    text.append("( )", ON_PAPER.cited).append(" a cited clue    ")
    text.append("! !", ON_PAPER.failure).append(" a contradiction    ")
    text.append("¹ ² ³", ON_PAPER.supposed).append(" the moves of a what-if\n")
    text.append("A", ON_PAPER.letter).append(" a place that the words name    ")
    text.append(glyphs.trail * 3, ON_PAPER.trail).append(" a fence or route    ")
    text.append(glyphs.region, ON_PAPER.trail).append(" a marked area\n")
    text.append("\nNotes\n", "bold")
    text.append(f"{glyphs.inside[0]} inside the loop    {glyphs.outside[0]} outside the loop")
    if "one-shaded" in genre.note_kinds:
        text.append(f"\n{glyphs.one_shaded[0]} exactly one of these two cells is shaded")
    if "at-least-one" in genre.note_kinds:
        text.append(f"\n{glyphs.corners_key}")
    return text


class LegendScreen(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,question_mark,space,enter", "dismiss"),
        Binding("q", "app.quit"),
    ]

    def __init__(self, genre: Genre, keys: str) -> None:
        super().__init__()
        self._genre, self._keys = genre, keys

    def compose(self) -> ComposeResult:
        panel = VerticalScroll(Static(legend(self._genre, tutor_app(self).ascii_only, self._keys)), id="legend")
        panel.border_subtitle = "Esc closes"
        yield panel
