"""A puzzle as a Penpa+ link for solving."""

import json
from itertools import pairwise, product

from ...errors import PuzzleError
from ...genres import GENRES
from ...genres.looks import ALONG_SIDES, ArrowSign, PearlSign
from ...marks import Answer, Spot
from ...puzzle import Puzzle
from .canvas import PenpaCanvas
from .clues import ARROW_NUMBERS
from .packing import deflated, pack

PREFIX = "https://swaroopg92.github.io/penpa-edit/#m=solve&p="
_CELL_SIZE = 38
_HISTORIES = ("command_redo", "command_undo", "command_replay")
_BY_PLACE = ("surface", "numberS", "freeline", "freelineE", "line", "lineE", "wall", "cage", "deletelineE")
_LISTED = ("thermo", "arrows", "direction", "squareframe", "polygon", "killercages", "nobulbthermo")


def to_penpa(puzzle: Puzzle, title: str = "", author: str = "", answer: Answer | None = None) -> str:
    """A link that opens the clues in Penpa+ for solving, with the rules. Given the `answer`, Penpa+ checks for it."""
    if not (code := GENRES[puzzle.genre].penpa_code):
        raise PuzzleError(f"{GENRES[puzzle.genre].name} has no Penpa+ form")
    rows, cols, canvas = puzzle.rows, puzzle.cols, PenpaCanvas(puzzle.rows, puzzle.cols)
    ids = map(canvas.cell_id, product(range(1, rows + 1), range(1, cols + 1)))
    size, centre = f"{_CELL_SIZE * (cols + 1)},{_CELL_SIZE * (rows + 1)}", _centre(canvas)
    words = f"Title: {_escaped(title)},Author: {_escaped(author)},,{_escaped(GENRES[puzzle.genre].goal)}"
    lines = [
        f"square,{cols},{rows},{_CELL_SIZE},0,1,1,{size},{centre},{centre},0,0,0,0,{words},OFF,false",
        "[0,0,0,0]",
        code.style,
        _layer(*_clues(puzzle, canvas)),
        "",
        _compact([after - before for before, after in pairwise([0, *ids])]),
        *("[]", "{}", '"x"', '"x"', "[3,2,3]", "", '"x"', "0"),  # settings that are left as they are, and the version
        _layer({}, {}),
        *("x", "{}", _compact([puzzle.genre]), "false"),
    ]
    return PREFIX + pack("\n".join(lines)) + (f"&a={deflated(_check(puzzle, answer, canvas))}" if answer else "")


def _escaped(text: str) -> str:
    """Penpa+ shows these texts as HTML, and a comma or a line break would end the field."""
    return " ".join(text.split()).replace("<", "\u2039").replace(">", "\u203a").replace(",", "%2C")


def _check(puzzle: Puzzle, answer: Answer, canvas: PenpaCanvas) -> str:
    """Penpa+ compares this text with the player's, so the order matters."""
    along_sides = GENRES[puzzle.genre].lattice is ALONG_SIDES

    def point_id(point: Spot) -> int:
        return canvas.run + canvas.cell_id((point[0] - 1, point[1] - 1)) if along_sides else canvas.cell_id(point)

    lines = sorted("{},{},1".format(*sorted(map(point_id, line))) for line in answer.lines)
    shaded = sorted(str(canvas.cell_id(cell)) for cell in answer.shaded)
    return _compact([shaded, *(((), lines) if along_sides else (lines, ())), (), (), ()])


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
