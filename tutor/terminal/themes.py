"""The light and dark themes, and the filter through which all that is drawn follows them."""

from functools import cache

from rich.color import Color as Ink
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter
from textual.theme import Theme

from ..draw.palettes import AT_NIGHT, ON_PAPER, Palette

WIDTH_CLASSES = [(0, "-tight"), (96, "-roomy")]
"""The class that style sheets see on a screen of at least so many columns."""
_ROLES = ("evidence", "new", "supposed", "faint")


def _variables(palette: Palette) -> dict[str, str]:
    """`$evidence`, `$new`, `$supposed` and `$faint`, for style sheets."""
    return {role: getattr(palette, role).color.name for role in _ROLES}


# Dark ink on light paper whatever the terminal's colours, so that black pearls and shaded cells are black.
PAPER = Theme(
    name="paper",
    dark=False,
    primary="#34495e",
    accent="#a83800",
    error="#c81e1e",
    foreground="#1c1c1c",
    background="#ffffff",
    surface="#eeeeee",
    panel="#dadada",
    variables=_variables(ON_PAPER),
)
NIGHT = Theme(
    name="night",
    dark=True,
    primary="#48688a",
    accent="#ffb070",
    error="#ff7b72",
    foreground="#d8dce2",
    background="#16191e",
    surface="#23272e",
    panel="#323842",
    variables=_variables(AT_NIGHT),
)
_NIGHT_INKS = {
    **{getattr(ON_PAPER, role).color.name: getattr(AT_NIGHT, role).color.name for role in (*_ROLES, "known", "nested")},
    "#666666": "#9aa2ad",  # asides
    "#c81e1e": "#ff7b72",  # failures
}
_NIGHT_GROUNDS = {"#cfe4ff": "#173a66"}  # cited clues


class Reink(LineFilter):
    """Swaps one theme's inks for the other's, so that words composed earlier still match the board."""

    def __init__(self, dark: bool) -> None:
        super().__init__()
        self._inks, self._grounds = (
            {Ink.parse(old).triplet: Ink.parse(new) for old, new in (p if dark else p[::-1] for p in table.items())}
            for table in (_NIGHT_INKS, _NIGHT_GROUNDS)
        )
        self._restyled = cache(self._restyle)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text, style and self._restyled(style), control) for text, style, control in segments]

    def _restyle(self, style: Style) -> Style:
        ink = self._inks.get(style.color.triplet) if style.color else None
        ground = self._grounds.get(style.bgcolor.triplet) if style.bgcolor else None
        return style + Style.from_color(ink, ground) if ink or ground else style
