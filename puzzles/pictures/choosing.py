"""From the odds of each cell to one puzzle. The verdict settles a few close calls, and never a failed reading."""

from collections.abc import Collection, Iterator, Mapping
from heapq import nsmallest
from itertools import combinations
from math import log
from typing import NamedTuple

from ..marks import EMPTY, Answer, Link, Spot
from ..puzzle import Puzzle
from ..search.uniqueness import SolutionCounter
from .prediction import Odds

_POSSIBLE, _LIKELY = 0.01, 0.08
"""Odds, as a share of the best one's: below the first a clue is clear, and above the second it is in doubt."""
_SURE = 0.6
"""Below these odds, a cell's likeliest reading is a guess."""
_MOST_CHANGES, _MOST_RIVALS, _MOST_TRIES = 3, 16, 120
_CLUES_PER_CHANGE, _LEAST_COVER = 8, 0.4
_FIRST_TRY, _LATER_TRY = 150_000, 20_000


class Rival(NamedTuple):
    """Another reading of one cell."""

    share: float
    cell: Spot
    token: str


class ChosenClues(NamedTuple):
    puzzle: Puzzle
    loops: list[Answer] | None
    """Up to two of its solutions, or None if that is unknown."""
    chosen: tuple[Spot, ...] = ()
    """The cells that the verdict decided."""
    doubts: tuple[Spot, ...] = ()
    """The cells that may still be wrong."""
    is_shaky: bool = False
    """Whether more than a few cells were hard to read."""

    @property
    def is_proper(self) -> bool:
        return self.loops is not None and len(self.loops) == 1

    def is_borne_out(self, drawn: Collection[Link]) -> bool:
        """A misreading can have one solution too, but then it is a tiny loop, or not the one that is being drawn."""
        if not (self.loops and self.is_proper):
            return False
        lines = self.loops[0].lines
        is_large = len(lines) > max(4, _LEAST_COVER * self.puzzle.rows * self.puzzle.cols)
        return is_large and sum(link not in lines for link in drawn) <= 1 + len(drawn) / 10


def likeliest_puzzle(genre: str, odds: Mapping[Spot, Odds]) -> Puzzle:
    return Puzzle.from_clues(genre, *max(odds), {cell: each[0][1] for cell, each in odds.items()})


def choose(
    genre: str, odds: Mapping[Spot, Odds], counter: SolutionCounter, drawn: Collection[Link] = ()
) -> ChosenClues:
    """`drawn` is the player's lines."""
    likeliest = likeliest_puzzle(genre, odds)
    rivals = [Rival(p / max(each[0][0], 1e-9), cell, token) for cell, each in odds.items() for p, token in each[1:]]
    rivals = sorted((rival for rival in rivals if rival.share > _POSSIBLE), reverse=True)
    unsure = [cell for cell, each in odds.items() if each[0][0] < _SURE]
    close = {*unsure, *(rival.cell for rival in rivals if rival.share > _LIKELY)}
    is_shaky = len(close) > max(2, len(likeliest.clues) / 4)
    is_few = not is_shaky and len(close) <= max(_MOST_CHANGES, len(likeliest.clues) / 10)
    plain = ChosenClues(likeliest, counter.loops(likeliest, _FIRST_TRY), is_shaky=is_shaky)
    if plain.is_proper:
        return _tested(plain, rivals, counter)
    # Where there are several solutions, almost any new clue would help, so it must have been nearly seen.
    calls = [rival for rival in rivals if rival.share > _LIKELY or odds[rival.cell][0][1] != EMPTY]
    most = min(_MOST_CHANGES, 1 + len(likeliest.clues) // _CLUES_PER_CHANGE)
    for changes in _repairs(calls, most) if plain.loops is not None and is_few else ():
        puzzle = likeliest.with_clues({rival.cell: rival.token for rival in changes})
        mended = ChosenClues(puzzle, counter.loops(puzzle, _LATER_TRY), tuple(rival.cell for rival in changes))
        if mended.is_borne_out(drawn):
            return _tested(mended, [rival for rival in rivals if rival.cell not in mended.chosen], counter)
    return plain._replace(
        doubts=tuple(sorted({*unsure, *(rival.cell for rival in rivals if rival.share > 2 * _POSSIBLE)}))
    )


def _repairs(rivals: list[Rival], most: int) -> Iterator[tuple[Rival, ...]]:
    """The likeliest first."""
    sets = (each for size in range(most) for each in combinations(rivals[:_MOST_RIVALS], size + 1))
    apart = (each for each in sets if len({rival.cell for rival in each}) == len(each))
    yield from nsmallest(_MOST_TRIES, apart, key=lambda each: sum(1 - log(rival.share) for rival in each))


def _tested(choice: ChosenClues, rivals: list[Rival], counter: SolutionCounter) -> ChosenClues:
    """A likely rival is out of the running only if it spoils the puzzle."""
    chosen, doubts = set(choice.chosen), set[Spot]()
    for rival in (rival for rival in rivals if rival.share > _LIKELY):
        loops = counter.loops(choice.puzzle.with_clues({rival.cell: rival.token}), _LATER_TRY)
        (doubts if loops is None or len(loops) == 1 else chosen).add(rival.cell)
    return choice._replace(chosen=tuple(sorted(chosen - doubts)), doubts=tuple(sorted(doubts)))
