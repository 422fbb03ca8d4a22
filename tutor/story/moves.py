"""The numbered lines of a chain. A line says "this dot" or "this 3", and its number stands there in the picture."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...puzzles.board import Board, Place
from ...puzzles.facts import CONTRADICTION, Fact, is_mark, place_of
from ...rules.core.deduction import Case, Step, say
from ...rules.wording.pointing import Pointer
from ...rules.wording.sentences import conclusion, reason, sentence
from ...rules.wording.words import Words, capitalised, listing
from .diagonals import with_whole_diagonals
from .pointing import lead_and_routine, one_paragraph

_WHERE = {"up": "above", "down": "below", "left": "to its left", "right": "to its right"}


class Move(NamedTuple):
    step: Step
    unsaid: tuple[Fact, ...] = ()
    """Obvious marks that come before it. They are drawn, and get no line."""

    @property
    def finds(self) -> list[Fact]:
        return [fact for fact in (*self.unsaid, *self.step.finds, *self.step.also) if fact != CONTRADICTION]


class Line(NamedTuple):
    text: str
    subject: Place


def moves_of(board: Board, case: Case, in_full: bool = False) -> list[Move]:
    """Unless `in_full`, a move that a reader makes without being told is only drawn."""
    moves: list[Move] = []
    unsaid: list[Fact] = []
    steps = with_whole_diagonals(board, case.steps)
    for step in steps:
        if step.rule.goes_unsaid and not in_full and step is not steps[-1]:
            unsaid += step.finds
        else:
            moves.append(Move(step, tuple(unsaid)))
            unsaid = []
    return moves


def line_of(words: Pointer, move: Step, earlier: Sequence[Step] = ()) -> Line:
    """`earlier` are the moves before it in the same picture."""
    board = words.board
    words.just_said = {fact for step in earlier for fact in step.finds if not is_mark(board, fact)}
    if move.cases:
        return Line(sentence(Words(board), move), _first_place(board, move))
    told = move if CONTRADICTION in move.finds else lead_and_routine(move).step
    words.seek_subject()
    why = one_paragraph(reason(words, told))
    subject = words.subject
    if subject is None:
        words.seek_subject(False)
    if CONTRADICTION in move.finds:
        text = f"{why} {conclusion(words, move) if move.clash else 'That cannot be.'}"
    elif subject and move.rule.runs_on and told.finds[0] > 0:
        text = f"This line has only one way on: {_run(words, subject, told.finds)}."
    else:
        if subject and any(_is_alike(move, other) for other in earlier):
            why = f"{move.rule.name} again."
        text = _joined(why, _result(words, subject, told.finds))
    words.seek_subject(False)
    return Line(text, subject or _first_place(board, move))


def _is_alike(move: Step, other: Step) -> bool:
    return move.rule is other.rule and move.rule.is_pattern and move.why.template == other.why.template


def _first_place(board: Board, move: Step) -> Place:
    facts = (fact for fact in (*move.finds, move.clash, *move.uses) if fact)
    return next((place for fact in facts if board.contains(place := place_of(board, fact))), board.cells[0])


def _joined(why: str, result: str) -> str:
    last = why.rpartition(". ")[2]
    if "," in last or ":" in last or len(last.split()) > 12 or not why:
        return f"{why} So {result}.".lstrip()
    return f"{why.removesuffix('.')}, so {result}."


def _run(words: Pointer, start: Place, lines: Sequence[Fact]) -> str:
    points = [start]
    left = [line for line in lines if line > 0]
    while edge := next((edge for edge in words.board.around(points[-1]) if edge in left), None):
        left.remove(edge)
        points.append(2 * edge - points[-1])
    return ", then ".join(words.way((b - a) // 2) for a, b in pairwise(points))


def _result(words: Pointer, subject: Place | None, finds: Sequence[Fact]) -> str:
    """Marks that touch the subject are placed by it, and need no letters. Lines imply the crosses beside them."""
    board = words.board
    finds = [fact for fact in finds if fact > 0] or list(finds) if all(is_mark(board, f) for f in finds) else finds
    if subject is None or not all(is_mark(board, fact) for fact in finds):
        return words.statements(finds)
    if [subject] == [abs(fact) for fact in finds]:
        return f"it is {_state(board, finds[0])}"
    sides = [fact for fact in finds if abs(fact) in board.around(subject) and board.is_edge(abs(fact))]
    if sides and all(board.is_edge(abs(fact)) for fact in finds):
        ways = [abs(fact) - subject for fact in sides]
        if board.is_point(subject) and (sides == finds or _run_on(board, sides, finds)):
            if finds[0] > 0:
                return words.fill(say("the line goes {0:way} from it", ways))
            beyond = ", and so on" if sides != finds else ""
            return words.fill(say("no line goes {0:or} from it{1}", [say("{0:way}", way) for way in ways], beyond))
        if sides == finds:
            state = _state(board, finds[0])
            claim = f"side is {state}" if len(ways) == 1 else f"sides are {'lines' if finds[0] > 0 else 'crosses'}"
            return words.fill(say("its {0:side} {1}", ways, claim))
    if all(abs(fact) in board.neighbours(subject) and not board.is_edge(abs(fact)) for fact in finds):
        where = listing([_WHERE[words.way((abs(fact) - subject) // 2)] for fact in finds])
        return f"the {'cell' if len(finds) == 1 else 'cells'} {where} {'is' if len(finds) == 1 else 'are'} " + _state(
            board, finds[0]
        )
    return words.statements(finds)


def _run_on(board: Board, first: Iterable[Fact], finds: Sequence[Fact]) -> bool:
    """Whether all the edges lead on from the `first` ones."""
    reached = list(first)
    for fact in reached:
        ends = set(board.ends(abs(fact)))
        reached += [other for other in finds if other not in reached and ends & set(board.ends(abs(other)))]
    return len(reached) == len(finds)


def _state(board: Board, fact: Fact) -> str:
    if board.is_edge(abs(fact)):
        return "a line" if fact > 0 else "a cross"
    return "shaded" if fact > 0 else "on the loop"


def verdict(words: Pointer, step: Step) -> str:
    """A what-if's conclusion in the terms of its choice, if that has any. Else empty."""
    case, *others = step.cases
    if others or not case.choice:
        return ""
    supposed = next(option for option in case.choice.options if option.facts == case.assume)
    rest = [option for option in case.choice.options if option is not supposed]
    name = rest[0].name if len(rest) == 1 else supposed.denial
    return capitalised(f"so {words.fill(name) if name else words.statements(step.finds[:1])}.")


def without_asides(lines: Iterable[str], asides: Iterable[str]) -> list[str]:
    """A premise that several lines of one picture share is said in the first."""
    told = list(lines)
    for aside in dict.fromkeys(filter(None, asides)):
        for index in [index for index, text in enumerate(told) if aside in text][1:]:
            told[index] = told[index].replace(aside, "")
    return told
