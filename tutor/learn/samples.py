"""Small puzzles of our own, each with a single solution that needs no search."""

from ...puzzles.puzzle import Puzzle

_GRIDS = {
    "slitherlink": (
        "2 2 - 3/2 - - 1/3 - - -/3 - 2 3",
        """
        3 3 - - 3 3 -
        2 - - - - 1 -
        - 2 3 - - 2 2
        2 2 - 2 - 2 3
        2 2 - - 2 3 -
        - 3 - - - - 3
        - 2 3 - - 2 1
        """,
    ),
    "masyu": (
        "b - - w -/- - - - w/- w - - -/- - - b -/- w - - -",
        """
        - - - - b - -
        - - b - - - -
        - - - - - - w
        w - - - w - -
        b - - - w - -
        - - - w - - -
        - w - - - w b
        """,
    ),
    "yajilin": (
        "- - - - -/- - - - 1n/- 1w - - -/- - - - -/- - - - 1n",
        """
        -  -  -  -  2s 1w -
        -  -  -  -  -  2w 2s
        -  -  -  -  -  -  -
        -  1w -  -  -  -  -
        -  -  -  -  -  1w -
        -  -  -  -  -  -  2n
        -  1n -  -  -  1w -
        """,
    ),
}


def puzzle_from(genre: str, grid: str) -> Puzzle:
    return Puzzle(genre, tuple(tuple(row.split()) for row in grid.strip().replace("/", "\n").splitlines()))


MINIATURES = tuple(puzzle_from(genre, grid) for genre, (grid, _) in _GRIDS.items())
"""One of each genre, to show its rules by."""
SAMPLES = tuple(puzzle_from(genre, grid) for genre, (_, grid) in _GRIDS.items())
"""One of each genre, to walk through."""
