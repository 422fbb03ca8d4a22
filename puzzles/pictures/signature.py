"""Telling a picture from a text by its first bytes. This needs no extra."""

import re

_READ = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|P6\s+[#\d]", re.DOTALL)
_UNREAD = {
    "a HEIC or AVIF picture": rb"....ftyp(?:hei[cx]|hev[cx]|m[is]f1|avi[fs])",
    "a TIFF picture": rb"II\*\0|MM\0\*",
    "a BMP picture": rb"BM....\0\0\0\0",
    "a PDF": rb"%PDF-",
    "an SVG drawing": rb"\s*(?:<\?xml[^>]*>\s*)?(?:<!(?:DOCTYPE svg|--)[^>]*>\s*)*<svg\b",
}


def is_picture(content: str | bytes) -> bool:
    """Also if it is of a kind that is refused by name."""
    return isinstance(content, bytes) and bool(_READ.match(content) or unread_kind(content))


def unread_kind(content: bytes) -> str | None:
    return next((kind for kind, start in _UNREAD.items() if re.match(start, content[:2000], re.DOTALL)), None)
