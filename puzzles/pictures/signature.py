"""Telling a picture from a text. This needs no extra."""

import re
import warnings
from io import BytesIO

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
"""Pillow knows many more, but would take some texts for them."""
_PPM = re.compile(rb"P6\s+[#\d]")
"""This one is read without Pillow."""


def is_pdf(content: bytes) -> bool:
    return content.startswith(b"%PDF-")


def is_picture(content: str | bytes) -> bool:
    if isinstance(content, str):
        return False
    if _PPM.match(content) or is_pdf(content):
        return True
    if 0 not in content:  # so most texts do not wait for Pillow to load
        return False
    try:
        from PIL import Image
    except ImportError:  # a browser has none
        import chardet

        return (chardet.detect(content)["mime_type"] or "").startswith("image/")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(content), formats=FORMATS):
            return True
    except Exception as error:  # Pillow's decoders raise many kinds
        return isinstance(error, Image.DecompressionBombError)
