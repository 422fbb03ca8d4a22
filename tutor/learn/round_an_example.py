"""Part-solved puzzles built round a rule's example, as drills for techniques that chance seldom calls for."""

from itertools import product
from random import Random

from ...puzzles.board import Board
from ...puzzles.facts import Fact, is_mark, to_fact, to_mark
from ...puzzles.marks import Mark, Spot
from ...puzzles.puzzle import Puzzle
from ...puzzles.search.deadline import UndecidedError
from ...puzzles.search.sat import LoopSat
from ...rules.patterns.picture import Example
from ...solver.proof.verdict import answer_of, verdict_of

_BUDGET = 30_000


def puzzle_round(example: Example, rng: Random) -> tuple[Puzzle, list[Fact]] | None:
    """A puzzle with one solution that holds the example's clues, and the example's marks on it. None if unlucky."""
    inner, genre = example.board.puzzle, example.board.genre
    down, right = (rng.choice((0, 0, 1, 2)) for _ in range(2))
    rows, cols = max(inner.rows + down + rng.choice((0, 1, 2)), 5), max(inner.cols + right + rng.choice((0, 1, 2)), 5)
    own = {(r + down, c + right): token for (r, c), token in inner.clues.items()}
    known = (to_mark(example.board, fact) for fact in example.known if is_mark(example.board, fact))
    marks = [Mark(mark.kind, tuple((r + down, c + right) for r, c in mark.spots)) for mark in known]
    cells = list(product(range(1, rows + 1), range(1, cols + 1)))
    marked = {spot for mark in marks for spot in mark.spots}
    blocked = {cell: "?" for cell in cells if genre.blocks("?") and cell not in marked and rng.random() < 0.1}

    def with_clues(clues: dict[Spot, str]) -> Board:
        return Board(Puzzle.from_clues(genre.id, rows, cols, clues | own))

    board = with_clues(blocked)
    if not (lines := _random_loop(board, [to_fact(board, mark) for mark in marks], rng)):
        return None
    answer = answer_of(board, lines)
    extra = {cell: rng.choice(true) for cell in cells if cell not in own and (true := genre.true_clues(cell, answer))}
    if verdict_of(with_clues(extra), _BUDGET).status != "unique":
        return None
    for cell in rng.sample(sorted(extra), len(extra)):
        fewer = {other: token for other, token in (blocked | extra).items() if other != cell or cell in blocked}
        fewer |= {cell: "?"} if cell in blocked else {}
        if verdict_of(with_clues(fewer), _BUDGET).status == "unique":
            extra = fewer
    board = with_clues(extra)
    return board.puzzle, [to_fact(board, mark) for mark in marks]


def _random_loop(board: Board, facts: list[Fact], rng: Random) -> list[int] | None:
    """Ask for one random mark after another, keeping each that some loop still has."""
    wishes = [*board.edges, *board.shadable]
    with LoopSat(board) as sat:
        try:
            if not (lines := sat.find_loop(facts=facts, budget=_BUDGET)):
                return None
            for wish in rng.sample(wishes, int(len(wishes) * rng.choice((0, 0.3, 1, 1)))):
                if found := sat.find_loop(facts=[*facts, wish], budget=_BUDGET):
                    facts, lines = [*facts, wish], found
        except UndecidedError:
            return None
    return lines
