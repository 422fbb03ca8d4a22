"""One clue more, or one fewer: which single change leaves exactly one solution."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...puzzles.board import Board, Place
from ...puzzles.genres import GENRES
from ...puzzles.marks import EMPTY, Answer, Spot
from ...puzzles.puzzle import Puzzle
from ...puzzles.search.deadline import UndecidedError, check_time
from ...puzzles.search.sat import DEFAULT_BUDGET, LoopSat
from ..proof.verdict import answer_of
from .survey import Lines, some_solutions

_SAMPLE, _ONE_QUESTION = 12, 60_000


class ClueSearch:
    """Its lists are whole unless `is_complete` ends up false."""

    def __init__(self, board: Board) -> None:
        self._board, self._budget = board, 3 * DEFAULT_BUDGET
        self.is_complete = True

    def fixes(self, samples: Sequence[Lines], are_all: bool) -> Iterator[tuple[Spot, str]]:
        """For a draft with several solutions, of which `samples` are some. A `?` can be given its value."""
        board, genre = self._board, self._board.genre
        cells = sorted(board.spot(cell) for cell in board.cells if board.clues.get(cell, "?") == "?")
        answers = [answer_of(board, lines) for lines in samples]
        with LoopSat(board, loose=True) as sat:
            for spot in cells:
                check_time()
                if self._budget <= 0:
                    self.is_complete = False
                    return
                if genre.blocks("?") and spot not in board.puzzle.clues:
                    yield from self._fixes_that_block(spot)
                else:
                    yield from self._fixes_at(sat, spot, answers, are_all)

    def spare(self, lines: Lines) -> Iterator[Spot]:
        """For a puzzle whose only solution has these lines. A clue that blocks its cell goes on blocking it."""
        board = self._board
        with LoopSat(board, switches=True) as sat:
            sat.add_all([[-line for line in lines]])
            for clue in sorted(board.clues, key=board.spot):
                if board.clues[clue] == "?" and clue in board.blocked:
                    continue
                check_time()
                try:
                    others = [other for other in board.clues if other != clue]
                    if not sat.find_loop(others, budget=min(4 * _ONE_QUESTION, self._budget - sat.work)):
                        yield board.spot(clue)
                except UndecidedError:
                    self.is_complete = False

    def _fixes_that_block(self, spot: Spot) -> Iterator[tuple[Spot, str]]:
        """The cell leaves the loop, so the solutions are new ones."""
        board = Board(self._board.puzzle.with_clues({spot: "?"}))
        with LoopSat(board, loose=True) as sat:
            samples, are_all = some_solutions(sat, _SAMPLE, budget=_ONE_QUESTION)
            self._budget -= sat.work + 10 * len(board.edges)
            if are_all and len(samples) == 1:
                yield spot, "?"
            yield from self._fixes_at(sat, spot, [answer_of(board, lines) for lines in samples], are_all)

    def _fixes_at(
        self, sat: LoopSat, spot: Spot, answers: Sequence[Answer], are_all: bool
    ) -> Iterator[tuple[Spot, str]]:
        board, genre, before = sat.board, sat.board.genre, sat.work
        counts = Counter(token for answer in answers for token in genre.true_clues(spot, answer))
        for token in genre.possible_clues(board.puzzle, spot):
            if are_all or counts[token] > 1:
                is_fix = counts[token] == 1
            else:
                clauses = genre.clue_clauses(
                    _with_clue(board, board.cell(spot), token), board.cell(spot), sat.new_variable
                )
                found, is_all = some_solutions(sat, 1, [sat.optional(clauses)], _ONE_QUESTION)
                is_fix = is_all and len(found) == 1
                self.is_complete &= sat.work - before < _ONE_QUESTION or is_all
                self._budget, before = self._budget - (sat.work - before), sat.work
            if is_fix:
                yield spot, token


def without_clue(puzzle: Puzzle, spot: Spot) -> Puzzle:
    return puzzle.with_clues({spot: "?" if GENRES[puzzle.genre].blocks(puzzle.clues[spot]) else EMPTY})


def _with_clue(board: Board, cell: Place, token: str) -> Board:
    """Only for reading that clue's clauses. A new `Board` might lie another way up, and number its places anew."""
    twin = Board.__new__(Board)  # a copy would be laid out afresh
    vars(twin).update(vars(board), clues=board.clues | {cell: token})
    return twin
