"""The characters and colours of a text board. Tuples of four follow `Role`: known, supposed, evidence, new."""

from dataclasses import dataclass, replace

from rich.style import Style

from ...puzzles.facts import Plane
from .scene import Role

_LEAST, _EVEN, _MOST = Plane.AT_LEAST_ONE, Plane.BOTH_OR_NEITHER, Plane.AT_MOST_ONE
CORNER_KINDS: dict[tuple[Plane, ...], int] = {
    (_LEAST,): 0,
    (_MOST,): 1,
    (_LEAST, _MOST): 2,
    (_EVEN,): 3,
    (_LEAST, _EVEN): 4,
    (_EVEN, _MOST): 5,
}
"""For the notes on one corner, an index into `Glyphs.upper_corners` and `Glyphs.lower_corners`."""


@dataclass(frozen=True)
class Glyphs:
    dot: str
    across: str
    upright: str
    joints: tuple[str, str, str, str]
    """Indexed by the lines that leave a point: up 1, right 2, down 4, left 8."""
    cross: str
    shaded: tuple[str, str, str, str]
    clear: str
    inside: str
    outside: str
    one_shaded: str
    upper_corners: str
    """At least one line, at most one, exactly one (odd), two or none (even), two, none."""
    lower_corners: str
    digits: str


_LIGHT, _HEAVY = " ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
UNICODE = Glyphs(
    dot="·",
    across="─╍═━",
    upright="│╏║┃",
    joints=(_LIGHT, _HEAVY, " ╹╺╚╻║╔╠╸╝═╩╗╣╦╬", _HEAVY),
    cross="×⊗xX",
    shaded=("▐█▌", "▒▒▒", "▓▓▓", "███"),
    clear="+∘±⊕",
    inside="░░░▒",
    outside="~~~≈",
    one_shaded="◇◇◇◆",
    upper_corners="⁺⁻ᵒᵉ²⁰",
    lower_corners="₊₋ₒₑ₂₀",
    digits="⁰¹²³⁴⁵⁶⁷⁸⁹",
)
_PLAIN = " ++++|++++-+++++"
ASCII = Glyphs(
    dot=".",
    across="-~-=",
    upright="|:|H",
    joints=(_PLAIN, " ++++:++++~+++++", _PLAIN, " ++++H++++=+++++"),
    cross="x*xX",
    shaded=("###", "%%%", "###", "@@@"),
    clear="oooO",
    inside="iiiI",
    outside="uuuU",
    one_shaded="///$",
    upper_corners="LMOETZ",
    lower_corners="lmoetz",
    digits="0123456789",
)


@dataclass(frozen=True)
class Palette:
    """Sentences use the same styles as the marks that they speak of."""

    faint: Style
    clue: Style
    pearl: Style
    cited: Style
    failure: Style
    known: Style
    supposed: Style
    evidence: Style
    new: Style
    finished_pearl: Style = Style(color="#777777")  # noqa: RUF009
    cursor: Style = Style(color="#000000", bgcolor="#ffd75f", bold=True)  # noqa: RUF009
    lit: Style = Style(color="#00491e", bgcolor="#bfeccb", bold=True)  # noqa: RUF009
    wide_pearls: bool = False
    """Whether a pearl's background takes in the column on either side, to stand out from a dark board."""

    def of(self, role: Role) -> Style:
        return (self.known, self.supposed, self.evidence, self.new)[role - 1]


ANY_TERMINAL = Palette(
    faint=Style(dim=True),
    clue=Style(bold=True),
    # Black on white whatever the terminal's colours: in light ink, a filled pearl would look like a white one.
    pearl=Style(color="#000000", bgcolor="#ffffff"),
    cited=Style(color="#2f8fe8", bold=True),
    failure=Style(color="#ffffff", bgcolor="#c81e1e", bold=True),
    known=Style(),
    supposed=Style(color="#b05fe0"),
    evidence=Style(color="#2f8fe8"),
    new=Style(color="#e8700a", bold=True),
)
ON_PAPER = Palette(
    faint=Style(color="#8a8a8a"),
    clue=Style(color="#000000", bold=True),
    pearl=Style(color="#000000"),
    cited=Style(color="#0050b4", bgcolor="#cfe4ff", bold=True),
    failure=Style(color="#ffffff", bgcolor="#c81e1e", bold=True),
    known=Style(color="#1c1c1c"),
    supposed=Style(color="#8718c4"),
    evidence=Style(color="#0050b4"),
    new=Style(color="#cc4400", bold=True),
)
AT_NIGHT = replace(
    ON_PAPER,
    faint=Style(color="#7d8590"),
    clue=Style(color="#ffffff", bold=True),
    # A pearl keeps a scrap of paper under it: in light ink, a filled pearl would look like a white one.
    pearl=Style(color="#000000", bgcolor="#f4f4f4"),
    wide_pearls=True,
    cited=Style(color="#79b8ff", bgcolor="#173a66", bold=True),
    known=Style(color="#d8dce2"),
    supposed=Style(color="#d29bff"),
    evidence=Style(color="#79b8ff"),
    new=Style(color="#ffa057", bold=True),
)
