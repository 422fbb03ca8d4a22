"""A puzzle as a Penpa+ link for solving."""

import json
from itertools import pairwise, product

from ...errors import PuzzleError
from ...genres import GENRES
from ...genres.looks import ArrowSign, PearlSign
from ...puzzle import Puzzle
from .canvas import PenpaCanvas
from .clues import ARROW_NUMBERS
from .packing import pack

PREFIX = "https://swaroopg92.github.io/penpa-edit/#m=solve&p="
_CELL_SIZE = 38
_HISTORIES = ("command_redo", "command_undo", "command_replay")
_BY_PLACE = ("surface", "numberS", "freeline", "freelineE", "line", "lineE", "wall", "cage", "deletelineE")
_LISTED = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")


def to_penpa(puzzle: Puzzle) -> str:
    """A link that opens the clues in Penpa+, for solving."""
    if not (code := GENRES[puzzle.genre].penpa_code):
        raise PuzzleError(f"{GENRES[puzzle.genre].name} has no Penpa+ form")
    rows, cols, canvas = puzzle.rows, puzzle.cols, PenpaCanvas(puzzle.rows, puzzle.cols)
    ids = map(canvas.cell_id, product(range(1, rows + 1), range(1, cols + 1)))
    size, centre = f"{_CELL_SIZE * (cols + 1)},{_CELL_SIZE * (rows + 1)}", _centre(canvas)
    lines = [
        f"square,{cols},{rows},{_CELL_SIZE},0,1,1,{size},{centre},{centre},0,0,0,0,Title: ,Author: ,,,OFF,false",
        "[0,0,0,0]",
        code.style,
        _layer(*_clues(puzzle, canvas)),
        "",
        _compact([after - before for before, after in pairwise([0, *ids])]),
        *("[]", "{}", '"x"', '"x"', "[3,2,3]", "", '"x"', "0"),  # settings that are left as they are, and the version
        _layer({}, {}),
        *("x", "{}", _compact([puzzle.genre]), "false"),
    ]
    return PREFIX + pack("\n".join(lines))


def _centre(canvas: PenpaCanvas) -> int:
    """The id of the cell, corner or side in the middle."""
    run = {(1, 1): 0, (0, 0): 1, (0, 1): 2, (1, 0): 3}[canvas.rows % 2, canvas.cols % 2]
    return run * canvas.run + canvas.cell_id(((canvas.rows + 1) // 2, (canvas.cols + 1) // 2))


def _clues(puzzle: Puzzle, canvas: PenpaCanvas) -> tuple[dict[int, object], dict[int, object]]:
    """The numbers and the symbols."""
    genre, numbers, symbols = GENRES[puzzle.genre], dict[int, object](), dict[int, object]()
    for cell, clue in puzzle.clues.items():
        sign, id_ = genre.sign(clue), canvas.cell_id(cell)
        if isinstance(sign, PearlSign):
            symbols[id_] = [2 if sign.black else 1, "circle_L", 1]
        elif isinstance(sign, ArrowSign):
            numbers[id_] = [f"{sign.number}_{ARROW_NUMBERS.index(sign.heading)}", 1, "2"]
        else:
            numbers[id_] = [sign.text, 1, "2" if genre.blocks(clue) else "1"]
    return numbers, symbols


def _layer(numbers: dict[int, object], symbols: dict[int, object]) -> str:
    layer: dict[str, object] = {"number": numbers, "symbol": symbols}
    for tools, empty in ((_HISTORIES, {"__a": ()}), (_BY_PLACE, dict[str, object]()), (_LISTED, ())):
        layer |= dict.fromkeys(tools, empty)
    return _compact(layer)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
