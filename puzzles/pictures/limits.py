"""How large a picture may be, and how much of it is kept."""

from ..errors import PuzzleError

MAX_PIXELS = 70_000_000
"""Room for a phone's photo of 50 or 64 million."""
TOO_LARGE = f"the picture has more than the limit of {MAX_PIXELS // 10**6} million pixels; crop it"
DAMAGED = "the picture is damaged or cut short; save it again"
_KEPT_SIDE = 2000


def check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise PuzzleError(TOO_LARGE)


def shrinkage(width: int, height: int) -> int:
    """A picture is shrunk by a whole factor, to no less than `_KEPT_SIDE`."""
    return max(1, max(width, height) // _KEPT_SIDE)
