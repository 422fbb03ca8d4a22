"""The sides of a clue that colours tie together."""

from collections.abc import Iterator
from itertools import combinations

from ....puzzles.board import Place
from ...analysis.colouring import colours
from ...core.position import OPEN, Moment, Position
from .clue_count import COUNTED


def related_sides(position: Position, since: Moment) -> Iterator[tuple[Place, Place, Place, bool]]:
    """A clue, two of its open sides whose neighbours' colours are related, and whether those differ."""
    board, groups = position.board, colours(position)
    group, odd, clues = groups.group, groups.odd, board.clues
    near = {cell for tile in groups.moved_since(since) for cell in (tile, *board.neighbours(tile)) if cell in clues}
    for clue in sorted(near):
        if clues[clue] in COUNTED:
            for a, b in combinations(position.having(OPEN, board.around(clue)), 2):
                if group[2 * a - clue] == group[2 * b - clue]:
                    yield clue, a, b, odd[2 * a - clue] != odd[2 * b - clue]
