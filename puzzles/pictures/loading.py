"""From a file's bytes to upright, opaque pixels of a size that is quick to read."""

import re

import numpy as np

from ..errors import PuzzleError
from .limits import DAMAGED, check_size, shrinkage
from .pixels import Pixels, scaled

_PPM = re.compile(rb"P6" + rb"(?:\s|#[^\n]*\n)+(\d{1,9})" * 3 + rb"\s")


def load_pixels(content: bytes) -> Pixels:
    """RGB bytes. A browser has no Pillow, so it decodes a picture itself and hands over a PPM."""
    if content.startswith(b"P6"):
        return _ppm_pixels(content)
    try:
        from .decoding import decoded
    except ImportError as error:
        raise PuzzleError("this kind of picture needs Pillow; install it with: pip install pillow") from error
    return decoded(content)


def _ppm_pixels(content: bytes) -> Pixels:
    if not (header := _PPM.match(content[:1000])):
        raise PuzzleError(DAMAGED)
    width, height, white = map(int, header.groups())
    check_size(width, height)
    if white != 255:
        raise PuzzleError("a PPM picture must have 8 bits a colour; save it as PNG")
    if not 0 < width * height * 3 <= len(content) - header.end():
        raise PuzzleError(DAMAGED)
    image = np.frombuffer(content, np.uint8, width * height * 3, header.end()).reshape(height, width, 3)
    return scaled(image, 1 / shrinkage(width, height))
