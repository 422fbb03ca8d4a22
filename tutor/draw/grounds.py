"""What lies under the marks of a text board: cells, colours, regions and dotted lines."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

from ...puzzles.board import Place
from .layout import Layout
from .scene import Scene

Character = tuple[int, int]
"""A row and a column of characters."""


class Ground(NamedTuple):
    tint: str
    """A field of `Tints`."""
    signed: bool = False
    """Whether a blank there takes a sign, which shows it without colour."""


def grounds(scene: Scene, layout: Layout) -> dict[int, dict[int, Ground]]:
    """By row, then column."""
    board, rows = scene.board, defaultdict[int, dict[int, Ground]](dict)

    def lay(spots: Iterable[Character], ground: Ground) -> None:
        for row, column in spots:
            rows[row][column] = ground

    for fact in scene.colours:
        lay(_block(layout, abs(fact)), Ground("inside" if fact > 0 else "outside"))
    for tile in scene.paired:
        lay(_block(layout, abs(tile)), Ground("first" if tile > 0 else "second"))
    for region in scene.regions:
        members = set(region.places)
        between = [place + way for place in members for way in board.ways[:2] if place + 2 * way in members]
        lay((spot for place in (*members, *between) for spot in _block(layout, place)), Ground("region"))
        for row, column in map(layout.position, members):
            lay([(row, column + 1)], Ground("region", signed=True))
    for trail in scene.trails:
        for leg in trail.legs:
            lay(_line(map(layout.position, leg)), Ground("trail", signed=True))
        lay(map(layout.position, trail.crossings), Ground("crossing"))
    return rows


def cell_columns(layout: Layout, row: int) -> list[int]:
    """The columns of a row that lie in a cell, where the loop runs through cells and no dots show them."""
    board = layout.board
    if board.inset or all(y % 2 for y in layout.ys_in(row)):
        return []
    first, pitch = layout.cell_columns(0), layout.column(2) - layout.column(0)
    return [column for start in first for column in range(start, start + pitch * board.puzzle.cols, pitch)]


def _block(layout: Layout, place: Place) -> Iterator[Character]:
    y, x = layout.board.locate(place)
    return product(layout.rows_round(y), layout.columns_round(x))


def _line(spots: Iterable[Character]) -> Iterator[Character]:
    for (row, column), (end_row, end_column) in pairwise(spots):
        length = abs(end_row - row) or abs(end_column - column) or 1
        for at in range(length + 1):
            yield row + (end_row - row) * at // length, column + (end_column - column) * at // length
        if row != end_row and column != end_column:  # so that a diagonal has no gap
            yield from ((at, (column + end_column) // 2) for at in (row, end_row) if length == 1)
