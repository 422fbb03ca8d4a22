"""Yajilin: arrows count shaded cells, and the loop visits every other free cell."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from functools import lru_cache
from itertools import groupby, product
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from ..marks import EMPTY, Answer, Spot, beside, spot_name
from .genre import Clause, ClueState, Demand, Genre, LevelLine, Weights
from .looks import ArrowSign, ClueSign, TextSign
from .spelling import DIGITS, Alphabet, FileCode, LinkCode, PenpaCode, gap

if TYPE_CHECKING:
    from ..board import Board, Place, Way
    from ..puzzle import Puzzle


_MOST_COUNTED = 50
_HEADINGS = "?nswe"
"""By their numbers in a link or a file."""
_TYPED_HEADINGS = {sign: signs[0] for signs in ("nu^↑⬆⇧▲", "er>→➡⇨▶", "sdv↓⬇⇩▼", "wl<←⬅⇦◀") for sign in signs}
_SIGN = f"[{re.escape(''.join(_TYPED_HEADINGS))}]"
_TYPED_ARROW = re.compile(f"([0-9]{{1,4}})({_SIGN})|({_SIGN})([0-9]{{1,4}})")


class Arrow(NamedTuple):
    at: Place
    needs: int
    way: Way
    ray: tuple[Place, ...]
    """The free cells that it counts, nearest first."""


def arrow_at(board: Board, clue: Place) -> Arrow:
    token = board.clues[clue]
    way = board.way(token[-1])
    ray: list[Place] = []
    cell = clue + 2 * way
    while cell in board.free or cell in board.clues:
        if cell in board.free:
            ray.append(cell)
        cell += 2 * way
    return Arrow(clue, int(token[:-1]), way, tuple(ray))


def arrows(board: Board) -> list[Arrow]:
    return [arrow_at(board, clue) for clue, token in board.clues.items() if token != "?"]


def _read_typed(text: str) -> str | None:
    if arrow := _TYPED_ARROW.fullmatch(text.replace(" ", "")):
        return f"{int(arrow[1] or arrow[4])}{_TYPED_HEADINGS[arrow[2] or arrow[3]]}"
    return "?" if text in ("?", "x", "@") else None


def _read_loosely(text: str) -> str | None:
    """Also a heading as a word, a sign between the two parts, and a letter for a count of 10 or more."""
    if text in ("#", "##", "??", "xx", "■"):
        return "?"
    if (lettered := re.fullmatch("([a-u])([<>^v])", text)) and not _read_typed(text):
        return _read_typed(f"{int(lettered[1], 36)}{lettered[2]}")
    return _read_typed(re.sub(r"(?<=\w)[_:/](?=.)|(?<=u)p|(?<=d)own|(?<=l)eft|(?<=r)ight", "", text))


def _read_pencilbox(text: str) -> str | None:
    """16 times the direction, plus the count. The player's marks stand in the same grid."""
    if re.fullmatch("[0-9]{1,2}", text) and int(text) < 64:
        return f"{int(text) % 16}{'nwse'[int(text) // 16]}"
    return {"-4": "?", "#": EMPTY, "+": EMPTY}.get(text)


def _decode(token: str, warnings: list[str]) -> list[str]:
    if token.isalpha():
        return [EMPTY] * (int(token, 36) - 9)
    if token[-1] in ".+":
        return ["?"]
    digits = token.removeprefix("-")
    direction, count = int(digits[0]) % 5, int(digits[1:], 16)
    if not direction:
        warnings.append("a number without an arrow is read as '?'")
        return ["?"]
    return [f"{count}{_HEADINGS[direction]}"]


def _encode(cells: Sequence[str]) -> Iterator[str]:
    for cell, run in groupby(cells):
        length = len(list(run))
        yield gap(length, DIGITS[10:]) if cell == EMPTY else _arrow_token(cell) * length


def _arrow_token(clue: str) -> str:
    if clue == "?":
        return "0."
    count, direction = int(clue[:-1]), _HEADINGS.index(clue[-1])
    if count < 16:
        return f"{direction}{count:x}"
    # No ray comes near the largest count that the code can hold, so a larger one means the same.
    return f"{direction + 5}{count:x}" if count < 256 else f"-{direction}{min(count, 0xFFF):x}"


def _read_arrow(token: str) -> str | None:
    if match := re.fullmatch(r"([0-4]),([0-9]{1,4}|-)", token):
        return "?" if match[1] == "0" or match[2] == "-" else f"{int(match[2])}{_HEADINGS[int(match[1])]}"
    return {".": EMPTY, "#": "?"}.get(token)


def _write_arrow(clue: str) -> str:
    return {EMPTY: ".", "?": "0,-"}.get(clue) or f"{_HEADINGS.index(clue[-1])},{clue[:-1]}"


class Yajilin(Genre):
    id = "yajilin"
    name = "Yajilin"
    other_names = ("yajirin", "arrow ring")
    goal = (
        "Shade some cells, never two side by side, and draw one loop through all the other empty cells. "
        "The loop never crosses itself or branches. An arrow counts the shaded cells from there to the border."
    )
    mark_kinds = (*Genre.mark_kinds, "shaded", "clear")
    note_kinds = (*Genre.note_kinds, "one-shaded")
    demand_name = "{0:or} (at least one is on the loop)"
    score_weights = Weights(easy=1, scarcity=3)
    level_line = LevelLine(base=-6.2, score=1.63, area=0.8)

    clue_syntax = re.compile(r"(0|[1-9][0-9]{0,3})[nesw]|\?")
    alphabets = (
        Alphabet("an arrow such as 2n", _read_typed, _TYPED_ARROW.pattern),
        Alphabet("an arrow such as 2up", _read_loosely, is_usual=False),
        Alphabet("PencilBox's numbers", _read_pencilbox, is_usual=False, needs_proof=True),
    )
    link_code = LinkCode(
        "yajilin",
        re.compile(r"[a-z+]|[0-4][0-9a-f.]|[5-9][0-9a-f]{2}|-[0-4][0-9a-f]{3}"),
        "a-z, or a direction digit and then its count in hex",
        _decode,
        _encode,
        {"o": "shaded cells lie outside the loop"},
        drawing_flags="b",
    )
    file_code = FileCode(_read_arrow, _write_arrow, "., # or DIRECTION,COUNT")
    penpa_code = PenpaCode("arrows", '["1","2","1"]~"combi"~["yajilin",""]')

    clue_keys = "A digit, or + and -, gives a count, and w a s d its arrow; x blocks a cell"
    clue_values = tuple(map(str, range(_MOST_COUNTED + 1)))

    def clue_value(self, token: str) -> str:
        return token.rstrip("nesw")

    def possible_clues(self, puzzle: Puzzle, cell: Spot) -> list[str]:
        rays = {"n": cell[0] - 1, "e": puzzle.cols - cell[1], "s": puzzle.rows - cell[0], "w": cell[1] - 1}
        return [f"{count}{heading}" for heading, length in rays.items() for count in range((length + 1) // 2 + 1)]

    def clicked_clue(self, puzzle: Puzzle, cell: Spot) -> str:
        """Clicks turn the arrow, and keys give its count."""
        now = puzzle.clues.get(cell, "?")
        if now == "?":
            return "1n"
        return EMPTY if now[-1] == "w" else now[:-1] + "nesw"["nesw".index(now[-1]) + 1]

    def typed_clue(self, now: str, key: str) -> str | None:
        count, heading = (int(now[:-1]), now[-1]) if now[0].isdigit() else (1, "n")
        if key in tuple("wasd"):
            return f"{count}{'nwse'['wasd'.index(key)]}"
        if key in ("+", "-"):
            return f"{min(max(count + int(f'{key}1'), 0), _MOST_COUNTED)}{heading}"
        return f"{key}{heading}" if key in tuple("0123456789") else super().typed_clue(now, key)

    def blocks(self, token: str) -> bool:
        return True

    def sign(self, token: str) -> ClueSign:
        return TextSign(token) if token == "?" else ArrowSign(token[:-1], token[-1])

    def clue_name(self, token: str) -> str:
        return f"the {self.glyph(token)}"

    def glyph(self, token: str, ascii_only: bool = False) -> str:
        return token.translate(str.maketrans("nesw", "^>v<" if ascii_only else "↑→↓←"))

    def turn_clue(self, token: str, headings: Mapping[str, str]) -> str:
        return token[:-1] + headings.get(token[-1], token[-1])

    def true_clues(self, cell: Spot, answer: Answer) -> list[str]:
        if cell in answer.shaded or answer.exits(cell):
            return []
        row = [c for r, c in answer.shaded if r == cell[0]]
        column = [r for r, c in answer.shaded if c == cell[1]]
        above, left = sum(r < cell[0] for r in column), sum(c < cell[1] for c in row)
        return [f"{above}n", f"{len(row) - left}e", f"{len(column) - above}s", f"{left}w"]

    def cell_faults(self, puzzle: Puzzle, answer: Answer) -> Iterator[str]:
        visited = {point for link in answer.lines for point in link}
        cells = list(product(range(1, puzzle.rows + 1), range(1, puzzle.cols + 1)))
        yield from (f"{spot_name(cell)} is not on the board" for cell in sorted(answer.shaded.difference(cells)))
        for cell in cells:
            if (cell in puzzle.clues) + (cell in answer.shaded) + (cell in visited) != 1:
                yield f"{spot_name(cell)} must be exactly one of: a clue, shaded, on the loop"
            if cell in answer.shaded and not answer.shaded.isdisjoint((beside(cell, "e"), beside(cell, "s"))):
                yield f"shaded cells touch at {spot_name(cell)}"

    def cell_clauses(self, board: Board) -> Iterator[Clause]:
        return ([-cell for cell in board.ends(edge)] for edge in board.edges)

    def clue_clauses(self, board: Board, clue: Place, new_variable: Callable[[], int]) -> Iterator[Clause]:
        if board.clues[clue] == "?":
            return
        _, needs, _, ray = arrow_at(board, clue)
        if needs > len(ray):
            yield []
        elif needs == 0:
            yield from ([-cell] for cell in ray)
        else:
            yield from _exactly(ray, needs, new_variable)

    def clue_state(self, board: Board, clue: Place, marks: Set[int], degree: Sequence[int]) -> ClueState:
        if board.clues[clue] == "?":
            return ClueState.OPEN
        _, needs, _, ray = arrow_at(board, clue)
        shaded = sum(cell in marks for cell in ray)
        room = sum(not (degree[cell] or cell in marks or -cell in marks) for cell in ray)
        if not shaded <= needs <= shaded + room:
            return ClueState.BROKEN
        return ClueState.MET if shaded == needs else ClueState.OPEN

    def bears_on(self, board: Board, clue: Place, cell: Place) -> bool:
        """An arrow counts all the way to the border, so distance is no guide."""
        return True

    def demands(self, board: Board) -> Iterator[Demand]:
        return (Demand(None, board.ends(edge)) for edge in board.edges)


@lru_cache(maxsize=512)
def _counter(length: int, count: int) -> Any:
    """PySAT takes Ctrl-C over meanwhile, and jumps out of its C code, so it is called as seldom as can be."""
    from pysat.card import CardEnc  # slow to import, and reading a puzzle does not need it

    try:
        return cast(Any, CardEnc.equals(list(range(1, length + 1)), count))
    except Exception as error:
        if "keyboard interrupt" in str(error):
            raise KeyboardInterrupt from None
        raise


def _exactly(variables: tuple[int, ...], count: int, new_variable: Callable[[], int]) -> Iterator[Clause]:
    encoding = _counter(len(variables), count)
    names = [0, *variables, *(new_variable() for _ in range(encoding.nv - len(variables)))]
    clauses: list[Clause] = encoding.clauses
    return ([names[n] if n > 0 else -names[-n] for n in clause] for clause in clauses)
