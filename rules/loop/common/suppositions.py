"""What the what-ifs share: how far they look, and how cases become a deduction."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from ....puzzles.facts import CONTRADICTION, Fact, is_mark
from ...core.burden import MOVE
from ...core.deduction import Deduction, chain_length, say
from ...core.outcome import Outcome, from_cases
from ...core.position import OPEN, Position
from ...core.rule import Band
from ...core.what_if import Choice, Reach, Supposition

SHORT = Reach(Band.MEDIUM, moves=20, load=24, length=4)
PLAIN = Reach(Band.MEDIUM, moves=80, load=60)
NEAR = Reach(Band.HARD, moves=30, load=30)
FAR = Reach(Band.HARD, moves=60, load=50)
FURTHEST = Reach(Band.HARD, moves=600, load=10**6)


def denials(choices: Sequence[Choice]) -> Iterator[Choice]:
    """Each option of three or more, against its opposite. One proof then does for all the others."""
    for choice in choices:
        for option in choice.options:
            if option.denial and len(choice.options) > 2:
                pair = option, Supposition(option.denial, (-option.facts[0],))
                yield choice._replace(options=pair, obscurity=choice.obscurity + MOVE, whole=choice)


def refuted(choice: Choice, option: Supposition, outcome: Outcome, points: Set[Fact]) -> Deduction:
    """An option has failed. If there was only one other, that one holds."""
    finds = [-option.facts[0]]
    if len(choice.options) == 2:
        other = choice.options[choice.options[0] is option]
        finds = list(dict.fromkeys([*other.facts, *finds]))
    needs_evidence = len(finds) > 1 or len(option.facts) > 1
    # That a cell is then shaded does not follow from the picture alone.
    why = choice.why if choice.clues and points >= {*option.facts[:1], finds[0]} else say("")
    basis = Deduction((), why, choice.clues, choice.uses) if needs_evidence else say("")
    return from_cases(finds, [replace(outcome.refutation, name=option.name, choice=choice)], basis)


def agreement(position: Position, choice: Choice, outcomes: Sequence[Outcome], reach: Reach) -> Deduction | None:
    """What all the options that do not fail lead to."""
    alive = [outcome for outcome in outcomes if not outcome.failed]
    if not alive:
        return None
    shared = {*alive[0].assume, *alive[0].source}
    for outcome in alive[1:]:
        shared = {fact for fact in shared if fact in outcome.source or fact in outcome.assume}
    marks = sorted(fact for fact in position.having(OPEN, shared) if is_mark(position.board, fact))
    marks = [fact for fact in marks if not _follows(fact, marks, alive)]
    if not marks:
        return None
    failures = set[Fact]().union(*(outcome.held_for([CONTRADICTION]) for outcome in outcomes if outcome.failed))
    held = {fact: failures.union(*(outcome.held_for([fact]) for outcome in alive)) for fact in marks}
    least = min(held.values(), key=len)
    if len(least) > reach.load:
        return None
    # A mark that the same argument nearly reaches would otherwise need all of it again.
    finds = [fact for fact in marks if len(held[fact] - least) <= len(least) // 2]
    cases = [
        replace(outcome.refutation if outcome.failed else outcome.case(finds), name=option.name, choice=choice)
        for option, outcome in zip(choice.options, outcomes, strict=True)
    ]
    if chain_length(cases) > reach.length:
        return None
    return from_cases(finds, cases, Deduction((), choice.why, choice.clues, choice.uses))


def _follows(fact: Fact, shared: Sequence[Fact], outcomes: Sequence[Outcome]) -> bool:
    """Whether a plain step gives `fact` from other shared marks, so that the what-if need not."""
    for outcome in outcomes:
        if fact in outcome.source:
            supposed = [
                p
                for p in outcome.firings[outcome.source[fact]].premises()
                if p in outcome.source or p in outcome.assume
            ]
            if supposed and all(premise in shared for premise in supposed):
                return all(_is_earlier(premise, fact, outcomes[0]) for premise in supposed)
    return False


def _is_earlier(one: Fact, other: Fact, outcome: Outcome) -> bool:
    return outcome.source.get(one, -1) < outcome.source.get(other, -1)
