"""The sentence of a step: its reason, any chain it follows, and its conclusion."""

from collections.abc import Sequence

from ...puzzles.board import Board
from ...puzzles.facts import CONTRADICTION, Fact, place_of
from ..core.deduction import Case, Step, negated, say
from .words import Words, capitalised

_OPPOSITE = {True: ("a cross", "on the loop", "outside"), False: ("a line", "shaded", "inside")}


def reason(words: Words, step: Step) -> str:
    return capitalised(words.about(step).fill(step.why))


def conclusion(words: Words, step: Step) -> str:
    words = words.about(step)
    return _conclusion(words, step, words.fill(step.why))


def _conclusion(words: Words, step: Step, why: str) -> str:
    if step.clash is not None and _leaves_the_board(words.board, step.clash):
        return "That would take a line off the board: a contradiction."
    if step.clash is not None:
        return (
            f"That would mean {words.statements([step.clash])}, but {_objection(words, step.clash)}: a contradiction."
        )
    if step.finds == (CONTRADICTION,):
        return "That is a contradiction."
    return _after(why, words.instructions(step.finds))


def _after(said: str, outcome: str) -> str:
    says_so_already = ", so " in said.rpartition(". ")[2]
    return capitalised(f"{outcome}." if says_so_already else f"so {outcome}.")


def _leaves_the_board(board: Board, fact: Fact) -> bool:
    return 0 < fact < board.size and not board.contains(fact) and sum(board.locate(fact)) % 2 == 1


def supposition(words: Words, step: Step, case: Case) -> str:
    opening = "Suppose" if case is step.cases[0] else "Suppose instead"
    words = words.about(step)
    said = f"{opening} {words.fill(case.name) if case.name else words.statements(case.assume)}."
    if case.name and not case.steps and set(step.finds) <= set(case.assume):
        said += f" That alone means that {words.statements(step.finds)}."
    return said + _at_once(words, case)


def _at_once(words: Words, case: Case) -> str:
    """What supposing one side of a number, or one cell of an arrow, means for its others."""
    board, (first, *rest) = words.board, case.assume
    if not (case.name and case.choice and case.choice.clues and rest) or any(fact * first > 0 for fact in rest):
        return ""
    if all(-fact in board.shadable for fact in rest):
        cells = say("{0}", negated(rest))
        if rest[3:]:
            cells = say("{0:briefly}", [cells, say("its {0:n} other places", len(rest))])
        return words.fill(say(" That puts {0} on the loop.", cells))
    clue = case.choice.clues[0]
    if board.is_point(clue) or not all(abs(fact) in board.around(clue) for fact in rest):
        return ""
    template = " Then it {0} its {1:side} sides." if rest[1:] else " Then it {0} its {1:side} side."
    return words.fill(say(template, "skips" if first > 0 else "takes", [abs(fact) - clue for fact in rest]))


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
    return f"{_outcomes(step.cases)}, so {words.about(step).instructions(step.finds)}."


def closing_statement(words: Words, step: Step, said: str) -> str:
    """The same as what is true, to follow what has been `said`. A line implies that its cells are on the loop."""
    reached = {-point for fact in step.finds for point in words.board.edge_ends.get(fact, ())}
    found = words.about(step).statements(fact for fact in step.finds if fact not in reached)
    return f"{_outcomes(step.cases)}, so {found}." if step.cases else _after(said.strip(), found)


def question(words: Words, step: Step) -> str:
    """In place of the conclusion, for a reader who is to draw it."""
    return f"What follows for {words.about(step).place(place_of(words.board, step.finds[0]))}?"


def _outcomes(cases: Sequence[Case]) -> str:
    if not any(case.steps for case in cases):
        return "Every way of going on from there fails"
    if len(cases) == 1:
        return "The supposition fails"
    standing = sum(not case.steps or CONTRADICTION not in case.steps[-1].finds for case in cases)
    if standing == len(cases):
        return "Both cases give the same" if standing == 2 else "Every case gives the same"
    if standing <= 1:
        return "Only one case does not fail" if standing else "Every case fails"
    return "The cases that do not fail give the same"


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
