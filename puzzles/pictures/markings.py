"""The player's marks in a picture. One that is clearly there is kept, right or wrong."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..marks import Answer, Link, Mark, Spot
from ..puzzle import Puzzle
from . import nets
from .pixels import Pixels
from .prediction import Prediction

_SEEN, _CLEAR = 0.5, 0.85
_ALIKE = 12
"""The typical difference, out of 255, between two sides that look the same."""


class Side(NamedTuple):
    """The right or lower side of a cell, and the edge that lies along it or across it."""

    cell: Spot
    head: str
    link: Link


class Markings(NamedTuple):
    kept: list[Mark]
    left_out: list[Mark]
    """Hard to see, and not borne out by the solution or by any clear mark."""


def markings(prediction: Prediction, puzzle: Puzzle, solution: Answer | None) -> Markings:
    seen = {mark: odds for mark, odds in _seen(prediction, puzzle) if odds > _SEEN}
    unclear = [mark for mark, odds in seen.items() if odds < _CLEAR]
    is_untouched = len(unclear) == len(seen)
    left_out = [mark for mark in unclear if is_untouched or (solution and not _holds(mark, solution))]
    kept = [mark for mark in seen if mark not in left_out]
    if puzzle.genre == "slitherlink" and solution:
        bare = [side for side in _sides(puzzle) if {Mark("line", side.link), Mark("cross", side.link)}.isdisjoint(seen)]
        kept += _erased(prediction, bare, solution)
    return Markings(sorted(kept), left_out)


def drawn_lines(prediction: Prediction, puzzle: Puzzle) -> set[Link]:
    return {
        (mark.spots[0], mark.spots[1])
        for mark, odds in _seen(prediction, puzzle)
        if mark.kind == "line" and odds > _CLEAR
    }


def _sides(puzzle: Puzzle) -> Iterator[Side]:
    rows, cols = puzzle.rows, puzzle.cols
    if puzzle.genre == "slitherlink":
        for r in range(rows + 1):
            for c in range(cols + 1):
                if r:
                    yield Side((r, c), "right", ((r, c + 1), (r + 1, c + 1)))
                if c:
                    yield Side((r, c), "below", ((r + 1, c), (r + 1, c + 1)))
        return
    walls = puzzle.clues if puzzle.genre == "yajilin" else {}
    for r in range(1, rows + 1):
        for c in range(1, cols + 1):
            for head, other in (("right", (r, c + 1)), ("below", (r + 1, c))):
                if other[0] <= rows and other[1] <= cols and (r, c) not in walls and other not in walls:
                    yield Side((r, c), head, ((r, c), other))


def _seen(prediction: Prediction, puzzle: Puzzle) -> Iterator[tuple[Mark, float]]:
    sides, is_along = list(_sides(puzzle)), puzzle.genre == "slitherlink"
    odds = np.array([prediction.heads[side.head][side.cell] for side in sides]).reshape(-1, len(nets.EDGES))
    lines, crosses = (odds[:, nets.EDGES.index(kind)] for kind in ("along" if is_along else "across", "cross"))
    if is_along:
        lines = _read_alike(prediction, sides, lines, 1 - crosses)
    for side, line, cross in zip(sides, lines.tolist(), crosses.tolist(), strict=True):
        yield from ((Mark("line", side.link), line), (Mark("cross", side.link), cross))
    blackened = _blackened(prediction) if puzzle.genre == "yajilin" and nets.is_dark(prediction.board) else ()
    for r, c in np.ndindex(puzzle.rows, puzzle.cols) if puzzle.genre == "yajilin" else ():
        if (cell := (r + 1, c + 1)) not in puzzle.clues:
            odds = prediction.heads["content"][cell]
            yield Mark("shaded", (cell,)), max(odds[nets.CONTENTS.index("shaded")], cell in blackened)
            yield Mark("clear", (cell,)), odds[nets.CONTENTS.index("dot")]


def _read_alike(prediction: Prediction, sides: list[Side], lines: Pixels, uncrossed: Pixels) -> Pixels:
    """The odds of a line on each side, pooled among the sides that look the same. The reader sees only a few cells at
    a time, and can take an undecided edge among faded ones for a line."""
    middles = np.stack([_middle(prediction, side) for side in sides]).astype(np.float32)
    looks = middles.reshape(len(sides), 4, 4, 5, 2, 3).mean(axis=(2, 4)).reshape(len(sides), -1)
    sizes = (looks**2).sum(axis=1)
    nearness = (2 * looks @ looks.T - sizes - sizes[:, None]) / (looks.shape[1] * _ALIKE**2)
    weights = np.exp(np.maximum(nearness, -30))  # tinier numbers are slow
    return uncrossed * (weights @ lines) / (weights @ uncrossed + 1e-6)


def _blackened(prediction: Prediction) -> set[Spot]:
    """The reader sees a dark board in negative, and so misses shading that is darker still."""
    size, (rows, cols) = nets.CELL, prediction.on_board.shape
    cells = prediction.board.mean(axis=2).reshape(rows, size, cols, size)[1:-1, 6:-6, 1:-1, 6:-6]
    is_black = np.percentile(cells, 90, axis=(1, 3)) < min(0.6 * (paper := np.median(cells)), paper - 12)
    return {(r + 1, c + 1) for r, c in np.argwhere(is_black).tolist()}


def _holds(mark: Mark, solution: Answer) -> bool:
    is_visited = bool(solution.exits(mark.spots[0]))
    is_line = mark.spots in solution.lines
    return {"line": is_line, "cross": not is_line, "shaded": not is_visited, "clear": is_visited}[mark.kind]


def _erased(prediction: Prediction, bare: list[Side], solution: Answer) -> list[Mark]:
    """Some programs cross an edge by fading it. That is taken to be so if the unmarked edges come in two distinct
    strengths, and nearly all the faint ones are off the loop while the strong ones are not."""
    if len(bare) < 4:
        return []
    strengths = np.array([_strength(prediction, side) for side in bare])
    ordered = np.sort(strengths)
    at = int(np.diff(ordered).argmax())
    if ordered[at] > 0.55 * ordered[at + 1] or ordered[at + 1] < 25:
        return []
    faint = [side.link for side, strength in zip(bare, strengths, strict=True) if strength <= ordered[at]]
    wrong = sum(link in solution.lines for link in faint)
    return [Mark("cross", link) for link in faint] if wrong <= 0.15 * len(faint) else []


def _strength(prediction: Prediction, side: Side) -> float:
    """How far the middle of a side stands out from the paper on either hand, summed across its width."""
    profile = _middle(prediction, side).mean(axis=0)
    return float(np.abs((profile - (profile[0] + profile[-1]) / 2).sum(axis=0)).max())


def _middle(prediction: Prediction, side: Side) -> Pixels:
    """The pixels there, turned so that the side is upright."""
    (r, c), size = side.cell, nets.CELL
    board, along, across = (prediction.board, r, c) if side.head == "right" else (prediction.board.swapaxes(0, 1), c, r)
    middle, edge = along * size + size // 2, (across + 1) * size
    return board[middle - 8 : middle + 8, edge - 5 : edge + 5]
