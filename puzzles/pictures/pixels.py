"""Scaling, blurring and sampling, in NumPy alone: a browser's Python has no other library for them."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[Any]
_BAND = 8
"""The rows that one product makes. Its weights are mostly zero, so more would waste work."""


def scaled(image: Pixels, scale: float) -> Pixels:
    """RGB bytes. Shrinking takes the mean over each new pixel, and enlarging is bicubic."""
    if scale == 1:
        return image
    for _ in range(2):
        rows = _scaled_rows(image.reshape(len(image), -1), scale)
        image = _transposed(rows.reshape(len(rows), -1, 3))
    return image


def _scaled_rows(rows: Pixels, scale: float) -> Pixels:
    count, step, reach = max(1, round(len(rows) * scale)), 1 / scale, 0 if scale < 1 else 2
    starts = (np.arange(0, count, _BAND) * step).astype(int) - reach
    span = int(_BAND * step) + 2 + 2 * reach
    sources = starts[:, None, None] + np.arange(span)
    targets = (np.arange(len(starts) * _BAND).reshape(-1, _BAND, 1) + 0.5) * step
    apart = np.abs(sources + 0.5 - targets)
    weights = np.clip((step + 1) / 2 - apart, 0, 1) * scale if scale < 1 else _cubic(apart)
    result = np.empty((len(starts), _BAND, rows.shape[1]), np.uint8)
    for band, weight, source in zip(result, weights.astype(np.float32), sources[:, 0], strict=True):
        values = weight @ rows.take(source, axis=0, mode="clip").astype(np.float32) + np.float32(0.5)
        band[:] = values if scale < 1 else values.clip(0, 255)
    return result.reshape(-1, rows.shape[1])[:count]


def _cubic(apart: Pixels) -> Pixels:
    near, far = (1.25 * apart - 2.25) * apart**2 + 1, -0.75 * (apart - 1) * (apart - 2) ** 2
    return np.where(apart < 1, near, far * (apart < 2))


def _transposed(image: Pixels) -> Pixels:
    result = np.empty((image.shape[1], image.shape[0], 3), np.uint8)
    for channel in range(3):  # much quicker than copying three bytes at a time
        result[..., channel] = image[..., channel].T
    return result


def blurred(values: Pixels, side: int) -> Pixels:
    """The mean over the square round each pixel."""
    return over_squares(np.add, values, side) / np.float32(side * side)


def over_squares(combine: Callable[..., Pixels], values: Pixels, side: int) -> Pixels:
    """`combine` is `np.add` or `np.maximum`. The picture is mirrored at its edges."""
    values = np.pad(values, [(side // 2, side // 2)] * 2 + [(0, 0)] * (values.ndim - 2), "reflect")
    for _ in range(2):
        count = len(values) - side + 1
        total = values[:count].copy("K")
        for start in range(1, side):
            combine(total, values[start : start + count], out=total)
        values = total.swapaxes(0, 1)
    return values


def framed(image: Pixels, margin: int, colour: Pixels) -> Pixels:
    result = np.tile(colour, (image.shape[0] + 2 * margin, image.shape[1] + 2 * margin, 1))
    result[margin:-margin, margin:-margin] = image
    return result


def rim_colour(image: Pixels) -> Pixels:
    """What is taken to lie beyond the picture."""
    return np.median(np.concatenate([image[0], image[-1], image[:, 0], image[:, -1]]), axis=0).astype(np.uint8)


def spread(values: Pixels, times: int) -> Pixels:
    """A table with `times` rows and columns between each two of its own, filled in evenly."""
    shares = (np.arange(times, dtype=np.float32)[:, None] + 0.5) / times
    for _ in range(2):
        values = values.T.astype(np.float32, order="C")
        values = (values[:-1, None] + shares * np.diff(values, axis=0)[:, None]).reshape(-1, values.shape[1])
    return values


def sampled(image: Pixels, xs: Pixels, ys: Pixels) -> Pixels:
    """The colour at each place, bilinear. Beyond the picture, that of its edge."""
    height, width = image.shape[:2]
    xs, ys = xs.clip(0, width - 1.01), ys.clip(0, height - 1.01)
    lefts, tops = np.floor(xs), np.floor(ys)
    across, down, at = xs - lefts, ys - tops, tops.astype(np.intp) * width + lefts.astype(np.intp)
    result = np.empty((*xs.shape, 3), np.uint8)
    for channel in range(3):
        plane = image[..., channel].ravel()
        a, b, c, d = (plane[offset:].take(at).astype(np.float32) for offset in (0, 1, width, width + 1))
        above, below = a + (b - a) * across, c + (d - c) * across
        result[..., channel] = above + (below - above) * down + 0.5
    return result
