"""The answer check. It reads only the puzzle and the answer, so it is independent of the rules and the solvers."""

from collections import Counter
from collections.abc import Iterator

from .genres import GENRES
from .marks import Answer, beside, spot_name
from .puzzle import Puzzle


def faults(puzzle: Puzzle, answer: Answer) -> Iterator[str]:
    """Each way in which `answer` fails to solve `puzzle`."""
    genre = GENRES[puzzle.genre]
    rows, cols = genre.lattice.points(puzzle.rows, puzzle.cols)
    for a, b in sorted(answer.lines):
        if b not in (beside(a, "e"), beside(a, "s")) or min(a) < 1 or b[0] > rows or b[1] > cols:
            yield f"{spot_name(a)}-{spot_name(b)} is not an edge of the board"
            return
    yield from _loop_faults(answer)
    yield from genre.cell_faults(puzzle, answer)
    for cell, token in puzzle.clues.items():
        if not genre.satisfied(puzzle, cell, answer):
            yield f"{genre.clue_name(token)} at {spot_name(cell)} is not satisfied"


def is_solution(puzzle: Puzzle, answer: Answer) -> bool:
    return next(faults(puzzle, answer), None) is None


def _loop_faults(answer: Answer) -> Iterator[str]:
    degrees = Counter(point for link in answer.lines for point in link)
    if not degrees:
        yield "there is no loop"
    elif wrong := sorted(point for point, degree in degrees.items() if degree != 2):
        yield from (f"the line {'ends' if degrees[p] == 1 else 'branches'} at {spot_name(p)}" for p in wrong)
    else:
        reached, frontier = {min(degrees)}, [min(degrees)]
        for point in frontier:
            fresh = {beside(point, heading) for heading in answer.exits(point)} - reached
            reached |= fresh
            frontier.extend(fresh)
        if len(reached) < len(degrees):
            yield f"there is a second loop through {spot_name(min(degrees.keys() - reached))}"
