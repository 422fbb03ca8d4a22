"""From a file's bytes to upright, opaque pixels of a size that is quick to read."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from ..errors import PuzzleError
from .nets import Pixels

MAX_PIXELS = 50_000_000
"""Room for a phone's largest photo."""
_KEPT_SIDE = 2000
"""A picture is shrunk by a whole factor, to no less than this."""


def load_pixels(content: bytes) -> Pixels:
    """RGB bytes. Of an animation, the first frame."""
    too_large = PuzzleError(f"the picture has more than the limit of {MAX_PIXELS // 10**6} million pixels; crop it")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF"))
            if image.width * image.height <= MAX_PIXELS:
                return _decoded(image)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except Exception as error:  # Pillow's decoders raise many kinds
        raise PuzzleError("the picture is damaged or cut short; save it again") from error
    raise too_large


def _decoded(image: Image.Image) -> Pixels:
    factor = max(1, max(image.size) // _KEPT_SIDE)
    image.draft("RGB", (max(1, image.width // factor), max(1, image.height // factor)))
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = (image if image.mode == mode else image.convert(mode)).reduce(max(1, max(image.size) // _KEPT_SIDE))
    ImageOps.exif_transpose(image, in_place=True)
    return np.asarray(_on_paper(image) if mode == "RGBA" else image)


def _on_paper(image: Image.Image) -> Image.Image:
    """White, unless little is drawn and that is light: then it was meant for a dark page."""
    sample = np.asarray(image)[::3, ::3]
    drawn = sample[sample[..., 3] > 127][:, :3]
    is_light_ink = 0 < len(drawn) < sample[..., 3].size / 3 and (drawn.mean(axis=1) < 110).mean() < 0.05
    return Image.alpha_composite(Image.new("RGBA", image.size, "black" if is_light_ink else "white"), image).convert(
        "RGB"
    )
