"""Decoding a PNG, JPEG, WebP or GIF, with Pillow."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image, ImageOps

from ..errors import PuzzleError
from .limits import DAMAGED, TOO_LARGE, check_size, shrinkage
from .pixels import Pixels
from .signature import FORMATS


def decoded(content: bytes) -> Pixels:
    """RGB bytes. Of an animation, the first frame."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(content), formats=FORMATS)
            check_size(*image.size)
            return _upright(image)
    except PuzzleError:
        raise
    except Image.DecompressionBombError as error:
        raise PuzzleError(TOO_LARGE) from error
    except Exception as error:  # Pillow's decoders raise many kinds
        raise PuzzleError(DAMAGED) from error


def _upright(image: Image.Image) -> Pixels:
    factor = shrinkage(*image.size)
    image.draft("RGB", (max(1, image.width // factor), max(1, image.height // factor)))
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = (image if image.mode == mode else image.convert(mode)).reduce(shrinkage(*image.size))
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
