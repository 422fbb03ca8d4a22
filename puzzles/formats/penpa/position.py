"""The player's marks in a drawing's answer layer."""

from ...genres import GENRES
from ...genres.looks import ALONG_SIDES
from ...marks import Mark, Spot
from ...puzzle import Puzzle
from .canvas import Halves, View, cells_at
from .drawing import PenpaDrawing, fields_of

_LINES, _CROSS = (3, 2), 98
"""Lines are green or black."""
_SHADES, _GREEN = (1, 3, 4, 8), 2
_DOT = [8, "ox_B"]


def read_position(drawing: PenpaDrawing, puzzle: Puzzle) -> tuple[tuple[Mark, ...], int]:
    """The marks, and how many other things the player drew."""
    items = [(tool, key, item) for tool, drawn in drawing.answer.items() for key, item in drawn.items()]
    found = [mark for item in items if (mark := _mark(drawing.view, puzzle, *item))]
    sides = _sides(drawing) if GENRES[puzzle.genre].lattice is ALONG_SIDES else []
    # Penpa lets a cross stay under a line, and a dot under shading.
    firm = {mark.spots for mark in found if mark.kind in ("line", "shaded")}
    marks = {mark for mark in found if mark.kind in ("line", "shaded") or mark.spots not in firm}
    open_marks = {mark for mark in marks if all(_is_open(puzzle, spot) for spot in mark.spots)}
    misplaced = sum(mark.kind in ("line", "shaded") for mark in marks - open_marks)
    return tuple(sorted([*open_marks, *sides])), len(items) - len(found) - len(sides) + misplaced


def _sides(drawing: PenpaDrawing) -> list[Mark]:
    """One or two colours are the loop's inside and outside, either way round. More must mean something else."""
    surfaces = drawing.answer.get("surface", {})
    cells = {cell: str(colour) for key, colour in surfaces.items() if (cell := drawing.view.cell(key))}
    if len(colours := sorted(set(cells.values()))) > 2:
        return []
    return [Mark("inside" if colour == colours[0] else "outside", (cell,)) for cell, colour in cells.items()]


def _mark(view: View, puzzle: Puzzle, tool: str, key: str, item: object) -> Mark | None:
    genre = GENRES[puzzle.genre]
    along_sides = genre.lattice is ALONG_SIDES
    if tool in ("line", "lineE") and item == _CROSS:
        return _edge("cross", view.place(key), along_sides)
    if tool == ("lineE" if along_sides else "line") and item in _LINES:
        starts_in_cell = view.cell(key.partition(",")[0]) is not None
        return _edge("line", view.middle(key), along_sides) if starts_in_cell != along_sides else None
    if "shaded" in genre.mark_kinds and (cell := view.cell(key)):
        if tool == "surface" and item in _SHADES:
            return Mark("shaded", (cell,))
        if (tool, item) == ("surface", _GREEN) or (tool == "symbol" and fields_of(item)[:2] == _DOT):
            return Mark("clear", (cell,))
    return None


def _edge(kind: str, middle: Halves | None, along_sides: bool) -> Mark | None:
    if not middle or not sum(middle) % 2:
        return None
    # A dot is named for the cell below it and to its right.
    return Mark(kind, tuple(cells_at((middle[0] + along_sides, middle[1] + along_sides))))


def _is_open(puzzle: Puzzle, spot: Spot) -> bool:
    genre = GENRES[puzzle.genre]
    rows, cols = genre.lattice.points(puzzle.rows, puzzle.cols)
    blocked = spot in puzzle.clues and genre.blocks(puzzle.clues[spot])
    return 0 < spot[0] <= rows and 0 < spot[1] <= cols and not blocked
