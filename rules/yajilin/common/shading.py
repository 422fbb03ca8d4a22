"""The immediate effect of shading some cells."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from ....puzzles.board import Board, Place
from ...analysis.options import Tried
from ...analysis.sketch import Sketch
from ...core.deduction import Deduction, say
from ...core.position import Position, end_signal


def apart(board: Board, cells: Sequence[Place]) -> bool:
    return all(board.distance(a, b) > 2 for a, b in combinations(cells, 2))


def placement(position: Position, cells: Sequence[Place], among: Sequence[Place]) -> Tried:
    """Shade `cells` and leave the rest of `among` clear."""
    sketch, objection = try_shading(position, cells)
    for cell in among:
        if cell not in cells:
            sketch.add(-cell)
    return Tried(say("shading {0}" if len(cells) == 1 else "shading {0:these}", cells), sketch, objection)


def shade(position: Position, cells: Sequence[Place]) -> tuple[Sketch, Deduction | None]:
    """A sketch with `cells` shaded, their neighbours on the loop, and the lines that those have no choice about.

    With it comes an objection if two shaded cells touch or a neighbour is left with too few exits.
    """
    board = position.board
    sketch = Sketch(position, cells)
    neighbours = [other for cell in cells for other in board.neighbours(cell) if other in board.free]
    for other in neighbours:
        if sketch.holds(other):
            return sketch, sketch.objection(say("make two shaded cells touch"), [other], at=[other])
        sketch.add(-other)
    for edge in (edge for cell in cells for edge in board.around(cell)):
        if position.holds(edge):
            return sketch, sketch.objection(say("block a line"), [edge], at=[edge])
        sketch.add(-edge)
    for other in neighbours:
        lines, free = sketch.at(other)
        if len(lines) + len(free) < 3:
            if len(lines) + len(free) < 2:
                return sketch, sketch.stranding(other)
            crosses = [-edge for edge in board.around(other) if edge not in lines and edge not in free]
            for edge in free:
                sketch.add(edge, [-other, *crosses])
    return sketch, None


def try_shading(position: Position, cells: Sequence[Place]) -> tuple[Sketch, Deduction | None]:
    sketch, objection = shade(position, cells)
    return sketch, objection or sketch.settle() or sketch.closes()


def surroundings(board: Board, cells: Iterable[Place]) -> list[Place]:
    """The places to watch for a change in what shading `cells` would do."""
    stencil = _stencil(board.stride, end_signal(board, 0))
    return list({cell + step: None for cell in cells for step in stencil})


@cache
def _stencil(stride: int, signals: int) -> list[int]:
    ways = (1, stride, -1, -stride)
    near = {0, *(2 * way for way in ways)}
    further = {cell + 2 * way for cell in near for way in ways}
    return sorted({*near, *(cell + way for cell in further for way in ways), *(signals + cell for cell in further)})
