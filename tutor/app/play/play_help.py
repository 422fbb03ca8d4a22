"""The help screen of play."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from ....puzzles.genres.genre import Genre
from ..widgets.context import tutor_app
from ..widgets.legend import LegendScreen, legend

_MOUSE = """\
Click between two points, or drag, to draw. The right button crosses.
With Ctrl, or after n, a click makes a note and a drag paints colours.
"""
_KEYS = """\
arrows   move the cursor          h    hint, one rung at a time
w a s d  draw (or Shift+arrows)   H    hint to the next line
W A S D  cross (or Ctrl+arrows)   b L  back a page, open its lesson
space x  line or shade, cross     l    list the steps available
c        colour, or one of two    e    ask about this place
C        colour a whole region    y    why is this mark or note right?
1 2 3 4  note in a tile's corner  f F  fill in routine, or up to a band
Del      erase here               g    check my marks
u r Z    undo, redo, restart      R X  rewind to, remove wrong marks
t T +    try or keep, discard, nest a trial   o  automatic crosses
Tab      walk on from here        k    copy the puzzle's link
v        the hint as a picture    E    edit this puzzle
PgUp PgDn  scroll the words       Ctrl+T Ctrl+G  theme, ASCII
"""


class PlayHelp(ModalScreen[None]):
    BINDINGS = LegendScreen.BINDINGS

    def __init__(self, genre: Genre) -> None:
        super().__init__()
        self._genre = genre

    def compose(self) -> ComposeResult:
        genre = self._genre
        text = Text.assemble((genre.name, "bold"), f"\n{genre.goal}\n\n", ("Mouse\n", "bold"), _MOUSE, "\n")
        panel = VerticalScroll(Static(text + legend(genre, tutor_app(self).ascii_only, _KEYS)), id="play-help")
        panel.border_subtitle = "↓ more · Esc closes"
        yield panel

    def on_click(self) -> None:
        self.dismiss()
