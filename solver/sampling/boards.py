"""Small random boards, most of them no proper puzzle, to try rules on."""

from itertools import product
from random import Random

from ...puzzles.board import Board
from ...puzzles.facts import CORNER_PLANES, Fact, Truth, corner_notes, one_shaded
from ...puzzles.genres import GENRES
from ...puzzles.marks import Answer, Spot, beside
from ...puzzles.puzzle import Puzzle
from .loops import Polygon


def random_puzzle(genre_id: str, rng: Random, sides: tuple[int, int] = (3, 7)) -> tuple[Puzzle, Answer]:
    """A board and a loop that nearly always solves it. It may have many solutions, and now and then has none."""
    genre, rows, cols = GENRES[genre_id], rng.randint(*sides), rng.randint(*sides)
    point_rows, point_cols = genre.lattice.points(rows, cols)
    polygon = Polygon(point_rows - 1, point_cols - 1, rng)
    polygon.grow(share=rng.choice((0.1, 0.5, 1, 1)), fatness=rng.choice((0, 0.3)))
    lines = polygon.lines()
    visited = {point for line in lines for point in line}
    cells = list(product(range(1, rows + 1), range(1, cols + 1)))
    shaded: set[tuple[int, int]] = set()
    if "shaded" in genre.mark_kinds:
        for cell in rng.sample(cells, len(cells)):
            if cell not in visited and shaded.isdisjoint(beside(cell, way) for way in "nesw") and rng.random() < 0.8:
                shaded.add(cell)
    answer, share = Answer(lines, frozenset(shaded)), rng.choice((0.3, 0.6, 1))
    clues = {
        cell: rng.choice(tokens)
        for cell in cells
        if (tokens := genre.true_clues(cell, answer)) and (genre.blocks(tokens[0]) or rng.random() < share)
    }
    if clues and rng.random() < 0.15:
        clues[rng.choice(cells)] = rng.choice(list(clues.values()))
    return Puzzle.from_clues(genre_id, rows, cols, clues), answer


def with_scattered_clues(puzzle: Puzzle, rng: Random) -> Puzzle:
    """With clues of a few kinds put in regardless of any loop, so that rare neighbours meet.

    The board seldom has a solution, but the few clues that one deduction cites often do.
    """
    genre, cells = GENRES[puzzle.genre], list(product(range(1, puzzle.rows + 1), range(1, puzzle.cols + 1)))
    tokens = [token for _ in range(rng.randint(1, 3)) if (token := _any_clue(puzzle, rng.choice(cells), rng))]
    if not tokens:
        return puzzle
    if genre.blocks(tokens[0]):  # these stand in the loop's way even when they are not cited, so add few
        chosen = [cell for cell in cells if rng.random() < (0.7 if cell in puzzle.clues else 0.04)]
    else:
        chosen = rng.sample(cells, round(len(cells) * rng.choice((0.2, 0.5, 0.8))))
    return puzzle.with_clues({cell: rng.choice(tokens) for cell in chosen})


def _any_clue(puzzle: Puzzle, cell: Spot, rng: Random) -> str | None:
    tokens = GENRES[puzzle.genre].possible_clues(puzzle, cell)
    return rng.choice(tokens) if tokens else None


def random_facts(board: Board, answer: Answer, rng: Random) -> list[Fact]:
    """Some of the marks and notes that hold in `answer`, and sometimes a false one."""
    truth, share = Truth(board, answer), rng.choice((0, 0.1, 0.3, 0.6))
    places = [*board.edges, *board.shadable]
    facts = [place if place in truth else -place for place in places if rng.random() < share]
    if facts and rng.random() < 0.2:
        facts[0] = -facts[0]
    if rng.random() < 0.3:
        notes = [sign * tile for tile in board.tiles for sign in (1, -1)]
        if "one-shaded" in board.genre.note_kinds:
            notes += (one_shaded(board, edge) for edge in board.edges)
        if "at-least-one" in board.genre.note_kinds:
            corners = ((tile - d - e, d, e) for tile in board.tiles for d, e in board.turns)
            notes += (corner_notes(board, *corner)[rng.randrange(len(CORNER_PLANES))] for corner in corners)
        facts += (note for note in notes if note in truth and rng.random() < 0.3)
    return facts
