"""Small puzzles of our own, each with a single solution that needs no search."""

from ...puzzles.puzzle import Puzzle

_GRIDS = {
    "slitherlink": """
        3 3 - - 3 3 -
        2 - - - - 1 -
        - 2 3 - - 2 2
        2 2 - 2 - 2 3
        2 2 - - 2 3 -
        - 3 - - - - 3
        - 2 3 - - 2 1
    """,
    "masyu": """
        - - - - b - -
        - - b - - - -
        - - - - - - w
        w - - - w - -
        b - - - w - -
        - - - w - - -
        - w - - - w b
    """,
    "yajilin": """
        -  -  -  -  2s 1w -
        -  -  -  -  -  2w 2s
        -  -  -  -  -  -  -
        -  1w -  -  -  -  -
        -  -  -  -  -  1w -
        -  -  -  -  -  -  2n
        -  1n -  -  -  1w -
    """,
}

SAMPLES = tuple(
    Puzzle(genre, tuple(tuple(row.split()) for row in grid.strip().splitlines())) for genre, grid in _GRIDS.items()
)
"""One of each genre, to walk through."""

_MINIATURES = {
    "slitherlink": "2 2 - 3/2 - - 1/3 - - -/3 - 2 3",
    "masyu": "b - - w -/- - - - w/- w - - -/- - - b -/- w - - -",
    "yajilin": "- - - - -/- - - - 1n/- 1w - - -/- - - - -/- - - - 1n",
}

MINIATURES = tuple(
    Puzzle(genre, tuple(tuple(row.split()) for row in grid.split("/"))) for genre, grid in _MINIATURES.items()
)
"""One of each genre, to show its rules by."""
