"""Two small convolutional networks, run with NumPy. `training/train.py` fits them to boards that it draws.

The finder marks the crossings or dots of a grid, wherever its cells are about `FOUND_PITCH` pixels wide. The reader
names what is in each cell of a board that has been straightened to `CELL` pixels a cell.
"""

import sys
from collections.abc import Generator
from contextlib import contextmanager, nullcontext
from functools import cache
from importlib.resources import files
from itertools import product
from threading import Lock
from typing import NamedTuple

import numpy as np

from .pixels import Pixels, blurred

CELL, FINDER_STRIDE, FOUND_PITCH = 32, 4, (10.5, 22.0)
WEIGHTS = "weights.npz"
_ONE_AT_A_TIME = Lock()

GENRES = "none", "slitherlink", "masyu", "yajilin"
CONTENTS = "empty", "number", "white", "black", "arrow", "unknown", "shaded", "dot"
EDGES = "bare", "along", "across", "cross"
"""What lies at the middle of a cell's side: a line along it, a line across it, or a cross."""
HEADINGS = "nesw"
HEADS = {"genre": len(GENRES), "content": len(CONTENTS), "count": 13, "heading": 4, "right": 4, "below": 4}


class Layer(NamedTuple):
    channels: int
    side: int
    stride: int = 1
    dilation: int = 1

    @property
    def padding(self) -> int:
        return (self.dilation * (self.side - 1) + 1 - self.stride) // 2


LAYERS = {
    "finder": (
        Layer(12, 4, 2),
        Layer(24, 4, 2),
        Layer(24, 3),
        Layer(24, 3, 1, 2),
        Layer(24, 3, 1, 4),
        Layer(24, 3),
        Layer(3, 1),
    ),
    "reader": (
        *(Layer(16, 4, 2), Layer(32, 4, 2), Layer(32, 3), Layer(56, 4, 2), Layer(56, 3)),
        *(Layer(96, 6, 4), Layer(96, 3), Layer(sum(HEADS.values()), 1)),
    ),
}


def for_finder(image: Pixels) -> Pixels:
    """Local contrast alone, stretched so that a faint grid counts. `image` is RGB, of bytes."""
    detail = image - blurred(image.astype(np.uint16), 15)
    return detail / (np.abs(detail) + np.float32(20))


def for_reader(board: Pixels) -> Pixels:
    """Dark on light, whatever the theme; and under even light. `board` is RGB, with a ring of cells round it."""
    values = board.astype(np.float32)
    paper = _tones(board)[1]
    if is_dark(board):
        values, paper = 255 - values, 255 - paper
    return np.clip(values / np.float32(max(paper, 40)) - 1, -1, 0.6) * np.float32(2)


def is_dark(board: Pixels) -> bool:
    low, paper, high = _tones(board)
    return paper - low < high - paper and paper < 110


def _tones(board: Pixels) -> list[float]:
    return np.percentile(board[CELL:-CELL:3, CELL:-CELL:3].mean(axis=2), (1, 50, 99)).tolist()


@contextmanager
def one_thread() -> Generator[None]:
    """The products are small, so more threads gain nothing, and on a busy machine they lose seconds."""
    try:
        from threadpoolctl import threadpool_limits
    except ImportError:  # as in a browser, which has no threads
        threadpool_limits = None
    with _ONE_AT_A_TIME, threadpool_limits(1, "blas") if threadpool_limits else nullcontext():
        yield


def run(name: str, values: Pixels) -> Pixels:
    """Rows, columns and channels, in and out."""
    weights = _weights()
    for index, layer in enumerate(LAYERS[name]):
        if index:
            np.maximum(values, 0, out=values)
        values = _convolved(values, weights[f"{name}{index}"], layer) + weights[f"{name}{index}_bias"]
    return values


def _convolved(values: Pixels, kernel: Pixels, layer: Layer) -> Pixels:
    """A band of rows at a time, which keeps its patches in the processor's cache."""
    pad, stride, gap = layer.padding, layer.stride, layer.dilation
    rows, cols = values.shape[0] // stride, values.shape[1] // stride
    padded = np.pad(values, ((pad, pad), (pad, pad), (0, 0)))
    result, band = np.empty((rows, cols, layer.channels), np.float32), max(1, 2048 // cols)
    taps = list(product(range(0, gap * layer.side, gap), repeat=2))
    for top in range(0, rows, band):
        count = min(band, rows - top)
        patches = [padded[top * stride + y :: stride, x::stride][:count, :cols] for y, x in taps]
        flat = np.concatenate(patches, axis=2).reshape(count * cols, -1)
        result[top : top + count] = _product(flat, kernel).reshape(count, cols, -1)
    return result


def _product(patches: Pixels, kernel: Pixels) -> Pixels:
    if sys.platform == "emscripten":  # with no BLAS, this form is the one that uses vector instructions
        return np.einsum("ij,jk->ik", np.ascontiguousarray(kernel.T), np.ascontiguousarray(patches.T)).T
    return patches @ kernel


@cache
def _weights() -> dict[str, Pixels]:
    with files(__name__.rpartition(".")[0]).joinpath(WEIGHTS).open("rb") as file, np.load(file) as stored:
        return {name: stored[name].astype(np.float32) for name in stored.files}
