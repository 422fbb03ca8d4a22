"""The one way out: a puzzle in the format asked for, and what that format could not hold."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..marks import Mark
from ..puzzle import Puzzle
from .links.url import to_url
from .penpa.writing import to_penpa
from .pzprv3 import to_pzprv3
from .reader import read_entries
from .tatham.game_id import game_of, to_tatham
from .typed.grid import to_grid


class Written(NamedTuple):
    text: str
    """Without a final line break."""
    warnings: tuple[str, ...]


def _tatham(puzzle: Puzzle, _marks: Sequence[Mark]) -> Written:
    game = game_of(puzzle.genre)
    too_small = f"Tatham's {game.name} opens no board smaller than {game.least_side}x{game.least_side}"
    return Written(to_tatham(puzzle), (too_small,) if min(puzzle.rows, puzzle.cols) < game.least_side else ())


def _penpa(puzzle: Puzzle, title: str, author: str) -> Written:
    from ..search.uniqueness import only_answer  # slow to import

    answer = only_answer(puzzle)
    unchecked = "the link has no answer check, as the puzzle is not known to have exactly one solution"
    return Written(to_penpa(puzzle, title, author, answer), () if answer else (unchecked,))


_WRITERS: dict[str, Callable[[Puzzle, Sequence[Mark]], Written]] = {
    "url": lambda puzzle, _: Written(to_url(puzzle), ()),
    "grid": lambda puzzle, _: Written(to_grid(puzzle), ()),
    "pzprv3": lambda puzzle, marks: Written(to_pzprv3(puzzle, marks).rstrip("\n"), ()),
    "tatham": _tatham,
}


def write_puzzle(form: str, puzzle: Puzzle, marks: Sequence[Mark] = (), title: str = "", author: str = "") -> Written:
    """`form` is url, grid, pzprv3, tatham or penpa. Only the last has room for a title and an author."""
    text, warnings = _penpa(puzzle, title, author) if form == "penpa" else _WRITERS[form](puzzle, marks)
    return Written(text, (*warnings, *_losses(text, puzzle, marks)))


def _losses(text: str, puzzle: Puzzle, marks: Sequence[Mark]) -> Iterator[str]:
    """Found by reading the text back, so that no writer has to list them."""
    back = next(read_entries(text))
    if not back.puzzle or back.puzzle.genre != puzzle.genre:
        yield f"this format does not show the genre; open it with --genre {puzzle.genre}"
        back = next(read_entries(text, puzzle.genre))
    if lost := sorted({clue for _, clue in puzzle.clues.items() - back.required_puzzle.clues.items()}):
        yield f"this format cannot hold the clue {', '.join(map(repr, lost))}"
    if count := len(set(marks) - set(back.marks)):
        yield f"{count} of the player's marks {'is' if count == 1 else 'are'} lost; only pzprv3 keeps marks"
