"""Yajilin: how many shadings the arrows allow, and how many of those leave room for the loop."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import NamedTuple

from ..puzzles.board import Board
from ..puzzles.errors import PuzzleError
from ..puzzles.genres import GENRES
from ..puzzles.genres.yajilin import arrows
from ..puzzles.marks import COMPASS, Answer, Spot, beside
from ..puzzles.puzzle import Puzzle
from ..puzzles.search.deadline import UndecidedError, out_of_time
from ..puzzles.search.sat import DEFAULT_BUDGET, LoopSat
from .proof.verdict import Verdict, verdict_of
from .sampling.loops import Polygon

MOST_STATES = 200_000
"""The cap on the arrow-only count, which is limited by memory and not by how large the number is."""


class Count(NamedTuple):
    value: int
    exact: bool = True
    """False for a count that hit its cap: `value` is then only a lower bound."""


@dataclass(frozen=True)
class Measurement:
    puzzle: Puzzle
    verdict: Verdict
    shaded: int | None
    """In the answer a candidate was built from; for any other puzzle, in its only solution."""
    by_arrows: Count
    with_loop: Count

    @property
    def capped(self) -> bool:
        return not (self.by_arrows.exact and self.with_loop.exact)


class Setting(NamedTuple):
    rows: int
    cols: int
    density: float
    """The share of the cells off the loop that are meant to be clues. The rest are shaded, where none touch."""
    cover: float
    """The share of all cells that the loop is grown to."""


@dataclass(frozen=True)
class Summary:
    setting: Setting
    candidates: int
    capped: int
    clues: float
    shaded: float
    by_arrows: float | None
    with_loop: float | None
    """Both means leave out every capped candidate, so their ratio compares like with like."""
    arrows_pin: int
    loop_pins: int
    unique: int
    """Fewer than `loop_pins` where the one shading has several loops."""

    @property
    def cut(self) -> float | None:
        return self.by_arrows / self.with_loop if self.by_arrows and self.with_loop else None


def count_by_arrows(board: Board, most_states: int = MOST_STATES) -> Count:
    """Cell by cell, merging the shadings that agree on the last row and on what each arrow still needs."""
    wide = board.puzzle.cols > board.puzzle.rows
    spots = {cell: board.spot(cell)[:: -1 if wide else 1] for cell in board.points}  # the short side is the row
    clues = arrows(board)
    if any(arrow.needs > len(arrow.ray) for arrow in clues):
        return Count(0)
    unseen = [len(arrow.ray) for arrow in clues]
    states = {(0, tuple(arrow.needs for arrow in clues)): 1}
    order = sorted(spots, key=spots.__getitem__)
    bits = {cell: 1 << index for index, cell in enumerate(order)}
    open_cells = 0  # those with a neighbour still to come
    for cell in order:
        watching = [index for index, arrow in enumerate(clues) if cell in arrow.ray]
        for index in watching:
            unseen[index] -= 1
        bit, touching = bits[cell], sum(bits.get(other, 0) for other in board.neighbours(cell))
        open_cells |= bit
        for seen in (cell, *board.neighbours(cell)):
            if all(bits.get(other, 0) <= bit for other in board.neighbours(seen)):
                open_cells &= ~bits.get(seen, 0)
        following = defaultdict[tuple[int, tuple[int, ...]], int](int)
        for (shaded, needs), ways in states.items():
            if all(needs[index] <= unseen[index] for index in watching):
                following[shaded & open_cells, needs] += ways
            if not shaded & touching and all(needs[index] for index in watching):
                fewer = list(needs)
                for index in watching:
                    fewer[index] -= 1
                following[(shaded | bit) & open_cells, tuple(fewer)] += ways
        if len(following) > most_states or out_of_time():
            return Count(0, exact=False)
        states = following
    return Count(sum(states.values()))


def count_with_loop(board: Board, cap: int) -> Count:
    """The shadings that have a loop, each counted once however many it has. Exact up to `cap`."""
    with LoopSat(board) as sat:
        for found in range(cap + 1):
            try:
                lines = sat.find_loop(budget=DEFAULT_BUDGET - sat.work)
            except UndecidedError:
                return Count(found, exact=False)
            if lines is None:
                return Count(found)
            visited = {cell for line in lines for cell in board.ends(line)}
            sat.add_all([[cell if cell in visited else -cell for cell in board.points]])
    return Count(cap + 1, exact=False)


def measure(puzzle: Puzzle, cap: int, answer: Answer | None = None) -> Measurement:
    if puzzle.genre != "yajilin":
        raise PuzzleError(f"measure counts Yajilin shadings, and this is a {GENRES[puzzle.genre].name}")
    board = Board(puzzle)
    verdict = verdict_of(board)
    if answer is None and verdict.status == "unique":
        answer = verdict.answers[0]
    by_arrows = count_by_arrows(board)
    with_loop = count_with_loop(board, cap) if verdict.answers else Count(0, exact=verdict.status == "none")
    if not by_arrows.exact:
        by_arrows = Count(with_loop.value, exact=False)
    return Measurement(puzzle, verdict, answer and len(answer.shaded), by_arrows, with_loop)


def candidate(setting: Setting, rng: Random) -> tuple[Puzzle, Answer]:
    """A loop, then shaded cells, then a true arrow in each cell left. Nothing is done to make it unique."""
    rows, cols, density, cover = setting
    polygon = Polygon(rows - 1, cols - 1, rng)
    tiles = max(1, round(cover * rows * cols / 2) - 1)  # the first tile has four cells, and each detour adds two
    polygon.grow((tiles - 0.5) / len(polygon.tiles), fatness=0)
    lines = polygon.lines()
    cells = set(product(range(1, rows + 1), range(1, cols + 1)))
    spare = sorted(cells.difference(*lines))
    rng.shuffle(spare)
    wanted = int((1 - density) * len(spare) + rng.random())  # rounds up or down, and is right on average
    shaded: set[Spot] = set()
    for cell in spare:
        if len(shaded) < wanted and shaded.isdisjoint(beside(cell, heading) for heading in COMPASS):
            shaded.add(cell)
    answer = Answer(lines, frozenset(shaded))
    clues = {
        cell: rng.choice(
            [clue for clue in GENRES["yajilin"].true_clues(cell, answer) if beside(cell, clue[-1]) in cells]
        )
        for cell in spare
        if cell not in shaded
    }
    return Puzzle.from_clues("yajilin", rows, cols, clues), answer


def measure_candidate(seed: int, cap: int, which: tuple[Setting, int]) -> Measurement:
    """Each candidate has its own generator, so it is the same whatever else is measured, and on any worker."""
    setting, index = which
    puzzle, answer = candidate(setting, Random(f"{seed} {tuple(setting)} {index}"))
    return measure(puzzle, cap, answer)


def summarise(setting: Setting, measurements: Sequence[Measurement]) -> Summary:
    counted = [each for each in measurements if not each.capped]
    return Summary(
        setting,
        candidates=len(measurements),
        capped=len(measurements) - len(counted),
        clues=sum(len(each.puzzle.clues) for each in measurements) / len(measurements),
        shaded=sum(each.shaded or 0 for each in measurements) / len(measurements),
        by_arrows=sum(each.by_arrows.value for each in counted) / len(counted) if counted else None,
        with_loop=sum(each.with_loop.value for each in counted) / len(counted) if counted else None,
        arrows_pin=sum(each.by_arrows == Count(1) for each in measurements),
        loop_pins=sum(each.with_loop == Count(1) for each in measurements),
        unique=sum(each.verdict.status == "unique" for each in measurements),
    )
