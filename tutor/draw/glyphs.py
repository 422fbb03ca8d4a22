"""The characters of a text board. Tuples of four follow `Role`: known, supposed, evidence, new."""

from dataclasses import dataclass

from ...puzzles.facts import Plane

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
