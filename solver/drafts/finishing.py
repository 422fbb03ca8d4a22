"""Adding clues to a setter's own: one that helps, or enough to finish the draft at a band."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.errors import PuzzleError
from ...puzzles.genres import GENRES
from ...puzzles.marks import EMPTY, Answer, Spot
from ...puzzles.puzzle import Puzzle
from ...puzzles.search.deadline import UndecidedError, check_time
from ...puzzles.search.sat import LoopSat
from ...puzzles.theme import ANY, Theme, mirrored
from ...rules.core.position import OPEN
from ...rules.core.registry import Registry
from ...rules.core.rule import Band
from ..engine.engine import Engine
from ..proof.verdict import answer_of, verdict_of
from .reach import band_of

Orbits = Callable[[Spot], Sequence[Spot]]
"""The cells that hold a clue whenever this one does."""
Clues = dict[Spot, str]
_TRIED, _SAT_BUDGET = 5, 30_000
_FEWEST_ATTEMPTS, _ATTEMPTED_CELLS = 4, 1500
_MOST_RIVALS, _RIVAL_CELLS = 2, 200
"""Once the band is met, these bound the further attempts that are made for the sake of fewer clues."""
_CLUE_COST, _PATIENCE = 4, 0.7
"""The marks that one more clue must decide to be worth it; the chance of keeping one that decides none yet."""


class Progress(NamedTuple):
    undecided: int
    open_cells: list[Spot]


class Finished(NamedTuple):
    puzzle: Puzzle
    band: Band


def suggested_clues(puzzle: Puzzle, orbits: Orbits, rules: Registry, rng: Random, theme: Theme = ANY) -> Clues:
    """Of a few clues that leave a solution, the one after which the plain techniques get furthest. Empty if none."""
    adder = _Adder(puzzle, orbits, rules.direct().up_to(Band.MEDIUM), rng, theme)
    return adder.best_addition(puzzle, adder.progress(puzzle), 3 * _TRIED)[0]


def finished(puzzle: Puzzle, band: Band, orbits: Orbits, rules: Registry, rng: Random, theme: Theme = ANY) -> Finished:
    """With every clue that it has, and one solution. Of a few tries, the nearest to the band with the fewest clues."""
    status = verdict_of(Board(puzzle)).status
    if status in ("none", "unknown"):
        raise PuzzleError("The draft has no solution." if status == "none" else "The draft is too open to work on.")
    if status == "unique" and (own := band_of(puzzle, rules)) <= band:
        return Finished(puzzle, own)
    results: list[Finished] = []
    cells = puzzle.rows * puzzle.cols
    rivals = min(_MOST_RIVALS, _RIVAL_CELLS // cells)
    for _ in range(max(_FEWEST_ATTEMPTS, _ATTEMPTED_CELLS // cells)):
        adder = _Adder(puzzle, orbits, rules.direct().up_to(band), rng, theme)
        if full := adder.solvable():
            thin = adder.thinned(full, only_unique=band == Band.EXPERT)
            results.append(Finished(thin, band_of(thin, rules)))
        if any(result.band == band for result in results) and (rivals := rivals - 1) < 0:
            break
    if not results:
        ideas = "without symmetry" if theme == ANY else "more values, fewer empty cells, no symmetry"
        raise PuzzleError(f"No clues were found that finish it. Try {ideas}, or remove a clue.")
    return min(results, key=lambda result: (abs(result.band - band), len(result.puzzle.clues)))


class _Adder:
    def __init__(self, own: Puzzle, orbits: Orbits, rules: Registry, rng: Random, theme: Theme) -> None:
        self._own, self._orbits, self._rules, self._rng, self._theme = own, orbits, rules, rng, theme
        self._genre = GENRES[own.genre]
        self._answer: Answer | None = None
        """The loop that clues are read from, for as long as it has any to give."""

    def solvable(self) -> Puzzle | None:
        """Add clues until the rules finish it. At a dead end, take back those nearest to what is open."""
        puzzle, progress = self._own, self.progress(self._own)
        for _ in range(puzzle.rows * puzzle.cols):
            if not progress.undecided:
                return puzzle
            added, after = self.best_addition(puzzle, progress, _TRIED)
            if added and (after.undecided < progress.undecided or self._rng.random() < _PATIENCE):
                puzzle, progress = puzzle.with_clues(added), after
            else:
                r, c = self._rng.choice(progress.open_cells)
                near = sorted(self._added(puzzle), key=lambda orbit: min(abs(y - r) + abs(x - c) for y, x in orbit))
                puzzle, self._answer = self._without(puzzle, near[: self._rng.randint(1, 3)]), None
                progress = self.progress(puzzle)
        return None

    def thinned(self, puzzle: Puzzle, only_unique: bool) -> Puzzle:
        """A blocked cell keeps the value that it was given, as that costs no clue."""
        is_blocked = self._genre.blocks("?")
        added = [orbit for orbit in self._added(puzzle) if not (is_blocked and self._own.clues.keys() >= set(orbit))]
        for orbit in self._rng.sample(added, len(added)):
            fewer = self._without(puzzle, [orbit])
            if verdict_of(Board(fewer), _SAT_BUDGET).status == "unique":
                if only_unique or not self.progress(fewer).undecided:
                    puzzle = fewer
        return puzzle

    def progress(self, puzzle: Puzzle) -> Progress:
        check_time()
        board = Board(puzzle)
        engine = Engine(board, self._rules)
        while not (engine.broken or engine.finished) and (offers := engine.offers()):
            engine.rush(offers)
        if engine.finished and not engine.broken:
            return Progress(0, [])
        edges = engine.position.having(OPEN, board.edges) or board.edges
        near = {place for edge in edges for place in (*board.ends(edge), *board.flanks(edge))}
        return Progress(len(edges), sorted(board.spot(cell) for cell in board.cells if cell in near))

    def best_addition(self, puzzle: Puzzle, now: Progress, tries: int) -> tuple[Clues, Progress]:
        results: list[tuple[int, Clues, Progress]] = []
        for added in self._candidates(puzzle, now.open_cells):
            after = self.progress(puzzle.with_clues(added))
            results.append((after.undecided + _CLUE_COST * len(added), added, after))
            if len(results) == tries or not after.undecided:
                break
        return min(results, key=lambda result: result[0])[1:] if results else ({}, now)

    def _candidates(self, puzzle: Puzzle, cells: Sequence[Spot]) -> Iterator[Clues]:
        """Each is true of some solution. `?` stands for a clue that the setter wants, but has not chosen."""
        free = [cell for cell in cells if puzzle.clues.get(cell, "?") == "?"]
        self._rng.shuffle(free)
        free.sort(key=lambda cell: cell not in puzzle.clues)
        orbits = self._open_orbits(puzzle, free)
        if self._genre.blocks("?"):
            waiting = [cell for cell, token in puzzle.clues.items() if token == "?"]
            filled = self._blocking(
                puzzle, self._open_orbits(puzzle, self._rng.choices(waiting, k=_TRIED * bool(waiting)))
            )
            yield from list(filled) or self._blocking(puzzle, orbits[: 4 * _TRIED])
            return
        for _ in range(4):
            self._answer = self._answer or self._some_answer(puzzle, wishes=len(cells) // 2)
            if found := [clues for orbit in orbits for clues in self._read(self._answer, orbit)]:
                yield from found
                return
            self._answer = None

    def _open_orbits(self, puzzle: Puzzle, cells: Iterable[Spot]) -> list[list[Spot]]:
        orbits = ([twin for twin in self._orbits(cell) if puzzle.clues.get(twin, "?") == "?"] for cell in cells)
        return list(filter(self._theme.empty.isdisjoint, orbits))

    def _blocking(self, puzzle: Puzzle, orbits: Iterable[Sequence[Spot]]) -> Iterator[Clues]:
        """Such a clue takes its cell from the loop, so each needs an answer of its own."""
        for orbit in orbits:
            yield from self._read(self._some_answer(puzzle.with_clues(dict.fromkeys(orbit, "?")), wishes=3), orbit)

    def _read(self, answer: Answer | None, orbit: Sequence[Spot]) -> Iterator[Clues]:
        """Arrows turn with their places. Of several true clues, a high count says most."""
        genre, first = self._genre, orbit[0]
        true = {cell: genre.true_clues(cell, answer) if answer else [] for cell in orbit}
        options: list[Clues] = []
        for lead in true[first]:
            ways = {cell: genre.clue_heading(mirrored(genre, lead, first, cell)) for cell in orbit}
            clues = {cell: token for cell in orbit for token in true[cell] if genre.clue_heading(token) == ways[cell]}
            if len(clues) == len(orbit) and all(self._theme.allows(genre, token) for token in clues.values()):
                options.append(clues)
        if options:
            yield max(self._rng.sample(options, min(3, len(options))), key=lambda clues: clues[first][:-1])

    def _some_answer(self, puzzle: Puzzle, wishes: int) -> Answer | None:
        """Random lines or shaded cells are asked for where they fit, so that the loop winds over the board."""
        board, rng = Board(puzzle), self._rng
        with LoopSat(board) as sat, suppress(UndecidedError):
            facts, lines = list[int](), sat.find_loop(budget=_SAT_BUDGET)
            for _ in range(wishes if lines else 0):
                wish = [rng.choice(board.shadable or board.edges)]
                with suppress(UndecidedError):
                    if found := sat.find_loop(facts=[*facts, *wish], budget=_SAT_BUDGET // 10):
                        facts, lines = [*facts, *wish], found
            return answer_of(board, lines) if lines else None
        return None

    def _added(self, puzzle: Puzzle) -> list[tuple[Spot, ...]]:
        new = {cell for cell, token in puzzle.clues.items() if self._own.clues.get(cell) != token}
        return sorted({tuple(twin for twin in self._orbits(cell) if twin in new) for cell in new})

    def _without(self, puzzle: Puzzle, orbits: Iterable[Sequence[Spot]]) -> Puzzle:
        return puzzle.with_clues({cell: self._own.clues.get(cell, EMPTY) for orbit in orbits for cell in orbit})
