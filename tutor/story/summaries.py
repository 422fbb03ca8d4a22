"""A puzzle, a step, a verdict or an ending, in a line or two."""

from collections.abc import Sequence

from ...puzzles.board import Board
from ...puzzles.facts import Fact, place_of, to_fact
from ...puzzles.genres import GENRES
from ...puzzles.marks import Spot, spot_name
from ...puzzles.puzzle import Puzzle
from ...rules.core.deduction import Step
from ...rules.wording.words import Words, listing
from ...solver.explanation import Explanation
from ...solver.proof.verdict import Verdict
from .openness import how_open, openness
from .plurals import plural

SEE_CHECK = "'looptutor check' shows where, and which clues would settle it."
_DIFFERENCES_NAMED = _CLUES_NAMED = 6


def title(puzzle: Puzzle) -> str:
    return f"{GENRES[puzzle.genre].name} {puzzle.rows}x{puzzle.cols}"


def cell_name(puzzle: Puzzle, spot: Spot) -> str:
    """Slitherlink's last dots lie beyond its last cells, and take their names."""
    return spot_name((min(spot[0], puzzle.rows), min(spot[1], puzzle.cols)))


def step_cell(board: Board, step: Step) -> str:
    """Where a list says that a step is."""
    place = step.clues[0] if step.clues and not step.cases else place_of(board, step.finds[0])
    return cell_name(board.puzzle, board.spot(place))


def verdict_summary(board: Board, verdict: Verdict, marks: Sequence[Fact] = ()) -> str:
    """`marks` are those that the verdict was narrowed by."""
    words = Words(board)
    match verdict.status:
        case "unique":
            return "It has exactly one solution."
        case "unknown":
            found = (
                "It has a solution, but whether there is another" if verdict.answers else "Whether it has a solution"
            )
            return f"{found} could not be settled within the {'time limit' if verdict.timed_out else 'work budget'}."
        case "none":
            return f"It has no solution: no {clash_summary(board, verdict)}."
        case "many":
            known = openness(board, tuple(marks))
            first, second = ([to_fact(board, mark) for mark in own] for own in verdict.differences)
            both = f" In one, {_some(words, first)}. In the other, {_some(words, second)}."
            return f"{how_open(known)}{both if (known.solutions, known.is_all) == (2, True) else ''} {SEE_CHECK}"


def clash_summary(board: Board, verdict: Verdict) -> str:
    """Completes the word "no"."""
    clues = [Words(board).clue(board.cell(cell)) for cell in verdict.clash[:_CLUES_NAMED]]
    if not clues:
        return "loop fits this board, whatever its clues say"
    rest = len(verdict.clash) - len(clues)
    if rest > 0:
        clues.append(f"{rest:,} more {plural(rest, 'clue')}")
    said = f"loop satisfies {listing(clues)}"
    return f"{said} together" if len(clues) > 1 else said


def ending(explanation: Explanation) -> str:
    """What to say after the last step."""
    if explanation.verdict.status != "unique":
        return verdict_summary(explanation.board, explanation.verdict)
    if explanation.timed_out:
        return "The puzzle has one solution, but the time limit was reached before the last step."
    if not explanation.finished:
        return "The puzzle has one solution, but the techniques allowed go no further."
    return "The loop is closed and every clue is satisfied."


def _some(words: Words, facts: list[int]) -> str:
    rest = len(facts) - _DIFFERENCES_NAMED
    named = words.statements(facts[:_DIFFERENCES_NAMED])
    return f"{named} (and {rest} more marks differ)" if rest > 0 else named
