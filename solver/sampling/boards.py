"""Small random boards, most of them no proper puzzle, to try rules on."""

from itertools import product
from random import Random

from ...puzzles.board import Board
from ...puzzles.facts import CORNER_PLANES, Fact, Truth, corner_notes, one_shaded
from ...puzzles.genres import GENRES
from ...puzzles.marks import Answer, beside
from ...puzzles.puzzle import Puzzle
from .loops import Polygon


def random_puzzle(genre_id: str, rng: Random) -> tuple[Puzzle, Answer]:
    """A board and a loop that nearly always solves it. It may have many solutions, and now and then has none."""
    genre, rows, cols = GENRES[genre_id], rng.randint(3, 7), rng.randint(3, 7)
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
