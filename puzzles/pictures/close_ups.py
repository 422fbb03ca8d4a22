"""A closer look at clues that are small for their cells, which are only specks on the straightened board."""

from dataclasses import replace

import numpy as np

from . import nets
from .nets import CELL
from .pixels import Pixels
from .prediction import Prediction

_SIZES = {"slitherlink": (0.3, 0.5), "yajilin": (0.45, 0.7)}
"""As shares of a cell: below what size a clue is small, and how large it is then shown."""
_MARGIN, _RIM, _LEAST_CONTRAST, _MOST_ZOOM = 6, 3, 20, 4.0


def with_close_ups(image: Pixels, prediction: Prediction) -> Prediction:
    """The reader is shown the board again, with each small clue enlarged in its cell."""
    if (genre := prediction.genre) not in _SIZES:
        return prediction
    cells, middles, extents = _specks(prediction)
    sizes, (small, shown) = extents[:, 0] if genre == "slitherlink" else extents.max(axis=1), _SIZES[genre]
    if not len(cells) or len(cells) < prediction.clue_count / 2 or (size := float(np.median(sizes))) >= small:
        return prediction
    is_alike = (sizes > 0.6 * size) & (sizes < 1.5 * size)
    if not is_alike.any():
        return prediction
    cells, lattice, board = cells[is_alike], prediction.lattice, prediction.board.copy()
    places = (cells + middles[is_alike])[:, ::-1] + (lattice.left - 1, lattice.top - 1)
    views = lattice.magnified(image, places, min(shown / size, _MOST_ZOOM), CELL - 2 * _RIM)
    for (top, left), view in zip(cells * CELL + _RIM, views, strict=True):
        board[top : top + len(view), left : left + len(view)] = view
    closer, heads, at = Prediction.of(lattice, board).heads, dict(prediction.heads), tuple(cells.T)
    for name in ("content", "count", "heading"):
        heads[name] = heads[name].copy()
        heads[name][at] = closer[name][at]
    return replace(prediction, heads=heads)


def _specks(prediction: Prediction) -> tuple[Pixels, Pixels, Pixels]:
    """The cells with ink in the middle alone, other than a player's dot; and its middle and extent, down and across."""
    rows, cols = prediction.on_board.shape
    inner = slice(_MARGIN, -_MARGIN)
    windows = prediction.board.reshape(rows, CELL, cols, CELL, 3)[1:-1, inner, 1:-1, inner].swapaxes(1, 2)
    paper = np.median(windows[:, :, ::3, ::3], axis=(2, 3), keepdims=True).astype(np.float32)
    contrast = np.abs(windows - paper).sum(axis=4) / 3
    strongest = contrast.max(axis=(2, 3))
    ink = contrast > 0.45 * strongest[..., None, None]
    spans = np.stack([ink.any(axis=3), ink.any(axis=2)], axis=2)
    starts, ends = spans.argmax(axis=3) + _MARGIN, CELL - _MARGIN - spans[..., ::-1].argmax(axis=3)
    is_speck = (strongest > _LEAST_CONTRAST) & (starts.min(axis=2) > _MARGIN) & (ends.max(axis=2) < CELL - _MARGIN)
    is_speck &= (ends - starts).max(axis=2) > 2
    if prediction.genre == "yajilin":
        is_speck &= prediction.heads["content"][1:-1, 1:-1, nets.CONTENTS.index("dot")] < 0.5
    return np.argwhere(is_speck) + 1, (starts + ends)[is_speck] / (2 * CELL), (ends - starts)[is_speck] / CELL
