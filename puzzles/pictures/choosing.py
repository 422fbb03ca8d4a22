"""From the odds of each cell to one puzzle. Where the network is in doubt, the verdict chooses; a clear clue stays."""

from collections.abc import Iterator, Mapping
from heapq import nsmallest
from itertools import combinations
from math import log
from typing import NamedTuple

from ..marks import Answer, Spot
from ..puzzle import Puzzle
from ..search.uniqueness import SolutionCounter
from .prediction import Odds

_POSSIBLE, _LIKELY = 0.002, 0.08
"""Odds, as a share of the best one's: below the first a clue is clear, and above the second it is in doubt."""
_MOST_CHANGES, _MOST_RIVALS, _MOST_TRIES = 3, 16, 120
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

    @property
    def is_proper(self) -> bool:
        return self.loops is not None and len(self.loops) == 1


def choose(genre: str, odds: Mapping[Spot, Odds], counter: SolutionCounter) -> ChosenClues:
    likeliest = Puzzle.from_clues(genre, *max(odds), {cell: each[0][1] for cell, each in odds.items()})
    rivals = [Rival(p / max(each[0][0], 1e-9), cell, token) for cell, each in odds.items() for p, token in each[1:]]
    rivals = sorted((rival for rival in rivals if rival.share > _POSSIBLE), reverse=True)
    plain = ChosenClues(likeliest, counter.loops(likeliest, _FIRST_TRY))
    if plain.is_proper:
        return _tested(plain, rivals, counter)
    for changes in _repairs(rivals) if plain.loops is not None else ():
        puzzle = likeliest.with_clues({rival.cell: rival.token for rival in changes})
        mended = ChosenClues(puzzle, counter.loops(puzzle, _LATER_TRY), tuple(rival.cell for rival in changes))
        if mended.is_proper:
            return _tested(mended, [rival for rival in rivals if rival.cell not in mended.chosen], counter)
    unsure = [cell for cell, each in odds.items() if each[0][0] < 0.5]
    return plain._replace(
        doubts=tuple(sorted({*unsure, *(rival.cell for rival in rivals if rival.share > 10 * _POSSIBLE)}))
    )


def _repairs(rivals: list[Rival]) -> Iterator[tuple[Rival, ...]]:
    """The likeliest first."""
    sets = (each for size in range(_MOST_CHANGES) for each in combinations(rivals[:_MOST_RIVALS], size + 1))
    apart = (each for each in sets if len({rival.cell for rival in each}) == len(each))
    yield from nsmallest(_MOST_TRIES, apart, key=lambda each: sum(1 - log(rival.share) for rival in each))


def _tested(choice: ChosenClues, rivals: list[Rival], counter: SolutionCounter) -> ChosenClues:
    """A likely rival is out of the running only if it spoils the puzzle."""
    chosen, doubts = set(choice.chosen), set[Spot]()
    for rival in (rival for rival in rivals if rival.share > _LIKELY):
        loops = counter.loops(choice.puzzle.with_clues({rival.cell: rival.token}), _LATER_TRY)
        (doubts if loops is None or len(loops) == 1 else chosen).add(rival.cell)
    return choice._replace(chosen=tuple(sorted(chosen - doubts)), doubts=tuple(sorted(doubts)))
