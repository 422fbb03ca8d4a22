"""Between a link's `p` parameter and the text that it holds: base64 of raw deflate, with abbreviated keys."""

import base64
import re
import zlib

from ...errors import PuzzleError

MAX_INFLATED = 5_000_000
"""In bytes. The largest board, solved, takes about a tenth of this."""
_RAW_DEFLATE = -15
_BASE64 = re.compile(r"[A-Za-z0-9+/]*")
_KEYS = {
    "9": "qa", "Q": "pu_q", "A": "pu_a", "G": "grid", "M": "edit_mode", "S": "surface", "L": "line", "E": "lineE",
    "W": "wall", "C": "cage", "N": "number", "Y": "symbol", "P": "special", "B": "board", "R": "command_redo",
    "U": "command_undo", "8": "command_replay", "1": "numberS", "F": "freeline", "2": "freelineE", "T": "thermo",
    "3": "arrows", "D": "direction", "0": "squareframe", "5": "polygon", "4": "deletelineE", "6": "killercages",
    "7": "nobulbthermo", "_": "__a",
}  # fmt: skip
_ABBREVIATIONS = {f"z{sign}": f'"{key}"' for sign, key in _KEYS.items()} | {"zO": "null", "zZ": "z"}
_ABBREVIATION = re.compile("|".join(_ABBREVIATIONS))


class CutOffError(PuzzleError):
    """The data stops early. The rest may be on the next line."""


def pack(text: str) -> str:
    return deflated(text.replace("z", "zZ"))


def deflated(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(errors="replace"), 9, _RAW_DEFLATE)).decode()


def unpack(data: str) -> str:
    digits = _BASE64.findall(data)[0]
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        # Links lose their padding, and the stream marks its own end.
        text = inflater.decompress(base64.b64decode(digits + "A" * (-len(digits) % 4)), MAX_INFLATED + 1)
    except zlib.error as error:
        raise CutOffError("the Penpa+ link is damaged or cut off; copy the whole of it again") from error
    if len(text) > MAX_INFLATED:
        raise PuzzleError(f"the Penpa+ link unpacks to more than the limit of {MAX_INFLATED // 1_000_000} MB")
    if not inflater.eof:
        raise CutOffError("the Penpa+ link is cut off; copy the whole of it again")
    return _ABBREVIATION.sub(lambda match: _ABBREVIATIONS[match[0]], text.decode(errors="replace"))
