"""One small puzzle of our own in each genre, with a single solution that needs no search."""

from ..puzzles.puzzle import Puzzle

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
        2e -  2s -  -  -  -
        -  1n -  -  -  -  1w
        -  -  -  -  -  -  1s
        -  -  -  -  -  -  -
        -  -  -  -  -  -  2w
        -  -  1s -  -  -  -
        -  -  -  -  -  -  -
    """,
}

SAMPLES = tuple(
    Puzzle(genre, tuple(tuple(row.split()) for row in grid.strip().splitlines())) for genre, grid in _GRIDS.items()
)
