"""Reading a layout: a text grid that marks the cells which are to hold clues."""

from ...puzzles.errors import PuzzleError
from ...puzzles.marks import Spot
from ...puzzles.puzzle import MAX_SIDE, check_size

_CLUE, _EMPTY = "#", ".-_"
_LONGEST = 20 * MAX_SIDE * MAX_SIDE
"""In characters, with room for blanks between the cells."""


def read_layout(text: str) -> tuple[int, int, frozenset[Spot]]:
    """The rows, the columns and the marked cells."""
    if len(text) > _LONGEST:
        raise PuzzleError(f"the layout is too large: each side must be 1 to {MAX_SIDE}")
    lines = [(number, "".join(line.split())) for number, line in enumerate(text.lstrip("\ufeff").splitlines(), 1)]
    drawn = [number for number, line in lines if line]
    if not drawn:
        raise PuzzleError("the layout is empty; expected rows of '#' for a clue and '.' for an empty cell")
    rows = lines[drawn[0] - 1 : drawn[-1]]
    first, cols = drawn[0], len(rows[0][1])
    check_size(len(rows), cols)
    for number, row in rows:
        if stray := next((sign for sign in row if sign not in _CLUE + _EMPTY), None):
            raise PuzzleError(
                f"line {number} of the layout has {stray!r}; expected '#' for a clue, or '.', '-' or '_' for none"
            )
        if len(row) != cols:
            raise PuzzleError(f"line {number} of the layout has {len(row)} cells, but line {first} has {cols}")
    cells = ((r, c) for r, (_, row) in enumerate(rows, 1) for c, sign in enumerate(row, 1) if sign == _CLUE)
    return len(rows), cols, frozenset(cells)
