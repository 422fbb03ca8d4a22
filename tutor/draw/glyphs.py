"""The characters of a text board. Tuples of four follow `Role`: known, supposed, evidence, new."""

from dataclasses import dataclass, replace

from ...puzzles.facts import Plane

_NEW, NESTED = 3, 4
"""The app's glyphs have a fifth kind of each mark, for a trial within a trial."""
_LEAST, _EVEN, _MOST = Plane.AT_LEAST_ONE, Plane.BOTH_OR_NEITHER, Plane.AT_MOST_ONE
CORNER_KINDS: dict[tuple[Plane, ...], int] = {
    (_LEAST,): 0,
    (_MOST,): 1,
    (_LEAST, _MOST): 2,
    (_EVEN,): 3,
    (_LEAST, _EVEN): 4,
    (_EVEN, _MOST): 5,
}
"""For the notes on one corner, an index into `Glyphs.corners`."""


@dataclass(frozen=True)
class Glyphs:
    dot: str
    across: str
    upright: str
    joints: tuple[str, ...]
    """Indexed by the lines that leave a point: up 1, right 2, down 4, left 8."""
    cross: str
    shaded: tuple[str, ...]
    clear: str
    inside: str
    outside: str
    one_shaded: str
    corners: tuple[str, str, str, str, str, str]
    """At least one line, at most one, exactly one, two or none, two, none; each for the top left corner of a cell,
    the top right, the bottom left and the bottom right."""
    digits: str
    trail: str
    region: str
    bead: str = ""
    """At the middle of a new line, where that is as heavy as a known one."""

    def line(self, kind: int, length: int, is_upright: bool = False) -> str:
        stroke = (self.upright if is_upright else self.across)[kind]
        middle = self.bead if kind == _NEW and self.bead else stroke
        return stroke * (length // 2) + middle + stroke * ((length - 1) // 2)

    @property
    def corners_key(self) -> str:
        counts = "at least one line", "at most one", "exactly one", "two or none"
        signs = (f"{sign[0]} or {sign[3]} {count}" for sign, count in zip(self.corners, counts, strict=False))
        return f"In a corner: {', '.join(signs)}."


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
    corners=("▛▜▙▟", "⌜⌝⌞⌟", "◤◥◣◢", "◸◹◺◿", "²²₂₂", "⁰⁰₀₀"),
    trail="•",
    region="▫",
    digits="⁰¹²³⁴⁵⁶⁷⁸⁹",
)
_PLAIN = " ++++|++++-+++++"
ASCII = Glyphs(
    dot=".",
    across='-~"=',
    upright='|:"H',
    joints=(_PLAIN, " ++++:++++~+++++", _PLAIN, " ++++H++++=+++++"),
    cross="x*&X",
    shaded=("###", "%%%", "#&#", "@@@"),
    clear="o;8O",
    inside="iiiI",
    outside="uuuU",
    one_shaded="///$",
    corners=("LLll", "MMmm", "OOoo", "SSss", "TTtt", "ZZzz"),
    trail="`",
    region=",",
    digits="0123456789",
)

_APP_UNICODE = replace(
    UNICODE,
    across="━╍═━┈",
    upright="┃┇║┃┊",
    bead="■",
    joints=(_HEAVY, *UNICODE.joints[1:], _LIGHT),
    cross="×⊗x✘⊠",
    shaded=(*UNICODE.shaded, "▚▚▚"),
    clear=UNICODE.clear + "▵",
)
_APP_ASCII = replace(
    ASCII,
    across=ASCII.across + "'",
    upright=ASCII.upright + "'",
    joints=(*ASCII.joints, _PLAIN),
    cross=ASCII.cross + "\\",
    shaded=(*ASCII.shaded, ":::"),
    clear=ASCII.clear + "_",
)


def glyphs_for(ascii_only: bool, in_app: bool = True) -> Glyphs:
    """In the app, the lines that are there already are heavy: they are the player's own."""
    return ((UNICODE, ASCII), (_APP_UNICODE, _APP_ASCII))[in_app][ascii_only]
