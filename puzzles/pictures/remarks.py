"""What the picture reader says when it refuses, guesses or doubts."""

from collections.abc import Iterator, Sequence

from ..genres import GENRES
from ..marks import Mark, Spot, spot_name
from ..puzzle import Puzzle
from .choosing import ChosenClues
from .lattice import Lattice, rows_of

NO_BOARD = (
    "found no Slitherlink, Masyu or Yajilin board in the picture; "
    "show the whole board, upright, with cells at least 16 pixels wide"
)
OTHER_CLUES = "the board in the picture has clues that Slitherlink, Masyu and Yajilin do not have"
UNREADABLE = (
    "found a board in the picture, but too many of its clues are hard to read; "
    "try a larger or sharper picture, or enter the clues in the editor"
)
PHOTO = "this looks like a photo or a scan, so pencil marks may be left out, and a shadow may pass for a line"
TURNED = "the picture was turned, to give exactly one solution"
_MOST_NAMED = 8
_PEARLS = {"w": "white", "b": "black"}


def places(lattices: Sequence[Lattice]) -> list[str]:
    """Each board's number and where it is, such as "2 (top right)". They are given in reading order."""
    rows, names = rows_of(lattices), list[str]()
    for down, row in enumerate(rows):
        for across in range(len(row)):
            words = _way(down, len(rows), "top", "bottom", "row"), _way(across, len(row), "left", "right", "column")
            names.append(f"{len(names) + 1} ({' '.join(dict.fromkeys(filter(None, words)))})")
    return names


def _way(index: int, count: int, first: str, last: str, noun: str) -> str:
    return {1: [""], 2: [first, last], 3: [first, "middle", last]}[count][index] if count < 4 else f"{noun} {index + 1}"


def about_board(names: Sequence[str], index: int) -> str:
    others = _listed([*names[:index], *names[index + 1 :]])
    return f"read board {names[index]} of {len(names)}; --board picks another: {others}"


def about_page(number: int, count: int) -> str:
    return f"read page {number} of {count}; --page picks another"


def about_size(lattice: Lattice) -> str:
    return f"the board's edge was hard to see, so check that it has {lattice.rows} rows and {lattice.cols} columns"


def about_marks(left_out: Sequence[Mark]) -> str:
    return f"left out what may be marks, as too unclear: {_listed(list(map(str, left_out)))}"


def about_clues(choice: ChosenClues) -> Iterator[str]:
    puzzle, doubts = choice.puzzle, _cells(choice.puzzle, choice.doubts)
    if choice.is_shaky:
        yield "this board was hard to read as a whole, so compare every clue with the picture"
    if choice.chosen:
        yield f"hard to read, so chosen to give exactly one solution: {_cells(puzzle, choice.chosen)}"
    if not choice.is_proper:
        outcome = "several solutions" if choice.loops else "no solution"
        has = "was too slow to check for one solution" if choice.loops is None else f"has {outcome}"
        advice = f"check {doubts}" if doubts else "every cell looked clear, so check that the whole board is in view"
        yield f"read as a {puzzle.rows}x{puzzle.cols} {GENRES[puzzle.genre].name}, which {has}; {advice}"
    elif doubts:
        yield f"hard to read, so check {doubts}"


def _cells(puzzle: Puzzle, cells: Sequence[Spot]) -> str:
    glyphs = {cell: _PEARLS.get(token) or GENRES[puzzle.genre].glyph(token) for cell, token in puzzle.clues.items()}
    return _listed([f"{spot_name(cell)} ({glyphs.get(cell, 'empty')})" for cell in cells])


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more
