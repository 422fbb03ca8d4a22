"""The sentence of a step: its reason, any chain it follows, and its conclusion."""

from ...puzzles.board import Board
from ...puzzles.facts import CONTRADICTION, Fact
from ..core.deduction import Case, Step
from .words import Words, capitalised

_OPPOSITE = {True: ("a cross", "on the loop", "outside"), False: ("a line", "shaded", "inside")}


def reason(words: Words, step: Step) -> str:
    return capitalised(words.about(step).fill(step.why))


def conclusion(words: Words, step: Step) -> str:
    words = words.about(step)
    return _conclusion(words, step, words.fill(step.why))


def _conclusion(words: Words, step: Step, why: str) -> str:
    if step.clash is not None:
        return (
            f"That would mean {words.statements([step.clash])}, but {_objection(words, step.clash)}: a contradiction."
        )
    if step.finds == (CONTRADICTION,):
        return "That is a contradiction."
    moves = words.instructions(step.finds)
    says_so_already = ", so " in why.rpartition(". ")[2]
    return capitalised(f"{moves}." if says_so_already else f"so {moves}.")


def supposition(words: Words, step: Step, case: Case) -> str:
    opening = "Suppose" if case is step.cases[0] else "Suppose instead"
    return f"{opening} {words.about(step).statements(_worth_saying(words.board, case.assume))}."


def _worth_saying(board: Board, facts: tuple[Fact, ...]) -> list[Fact]:
    """Leave out the crosses that the supposed lines imply: where two of them meet, or round the clue they fill."""
    ends = [point for fact in facts if 0 < fact < board.size and board.is_edge(fact) for point in board.ends(fact)]
    implied = {-edge for point in ends if ends.count(point) == 2 for edge in board.around(point)}
    if ends and len(facts) > 2:
        for cell in board.flanks(abs(facts[0])):
            if cell in board.clues and all(abs(fact) in board.around(cell) for fact in facts):
                implied.update(-side for side in board.around(cell))
    return [fact for fact in facts if fact not in implied]


def sentence(words: Words, step: Step) -> str:
    """The whole step, readable with nothing but the board."""
    if not step.cases:
        words = words.about(step)
        why = words.fill(step.why)
        return f"{capitalised(why)} {_conclusion(words, step, why)}".lstrip()
    parts = [reason(words, step)]
    for case in step.cases:
        parts.append(supposition(words, step, case))
        parts += (f"({number}) {sentence(words, move)}" for number, move in enumerate(case.steps, 1))
    parts.append(closing(words, step))
    return " ".join(filter(None, parts))


def closing(words: Words, step: Step) -> str:
    """The conclusion, tied to the cases before it."""
    if not step.cases or step.finds == (CONTRADICTION,):
        return conclusion(words, step)
    moves = words.about(step).instructions(step.finds)
    if not any(case.steps for case in step.cases):
        return f"Every way of going on from there fails, so {moves}."
    if len(step.cases) == 1:
        return f"The supposition fails, so {moves}."
    return f"Every possible case agrees, so {moves}."


def _objection(words: Words, fact: int) -> str:
    board, place = words.board, abs(fact)
    if place >= board.size:
        return "the opposite is known"
    edge, cell, tile = _OPPOSITE[fact > 0]
    if not board.contains(place):
        return "that is off the board"
    if board.is_edge(place):
        return f"it is already {edge}" if board.free.issuperset(board.ends(place)) else "a clue is in the way"
    return f"it is already {tile if board.is_tile(place) else cell}"
