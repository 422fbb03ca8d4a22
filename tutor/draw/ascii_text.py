"""Any text in ASCII, for a terminal that can show nothing else. Boards have ASCII glyphs of their own."""

import unicodedata

from .glyphs import ASCII, UNICODE

_STANDS_FOR = {
    "-": "─━╍╌╴╶╸╺–—−·▔▀",
    "=": "═",
    "|": "│┃║╏╎▏▎▍▌▐▕▊▋▉",
    "_": "▁▂",
    ".": "▃▄░",
    ":": "▅▆",
    "#": "█▓▒▇■",
    "x": "×✗✘",
    "*": "⊗•★✓✔",
    "^": "↑▲",
    "v": "↓▼",
    "<": "←◀◂‹≤",
    ">": "→▶▸›⏎≥",
    "W": "○",
    "B": "●",
    "'": "‘’",
    '"': "“”",
}
_NOTES = (glyphs.inside + glyphs.outside + glyphs.one_shaded + glyphs.clear for glyphs in (UNICODE, ASCII))
_LOOKALIKES = {
    **dict.fromkeys(range(0x2500, 0x25A0), "+"),  # box drawing
    **{ord(note): plain for note, plain in zip(*_NOTES, strict=True) if not note.isascii()},
    **{ord(character): plain for plain, characters in _STANDS_FOR.items() for character in characters},
}


def in_ascii(text: str) -> str:
    bare = unicodedata.normalize("NFKD", text.translate(_LOOKALIKES))
    return "".join(c for c in bare if not unicodedata.combining(c)).encode("ascii", "replace").decode()
