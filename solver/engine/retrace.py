"""Going over a solve again with hindsight, to leave out the what-ifs that it did not need."""

from collections.abc import Callable, Iterator, Sequence

from ...puzzles.facts import CONTRADICTION, Fact
from ...rules.core.deduction import Deduction, Step, load_of
from ...rules.core.outcome import Firing
from ...rules.core.position import OPEN, Position
from .engine import Engine

_WORTH_IT = 3
"""With fewer what-ifs than this, there is seldom one to spare."""


def retraced(steps: Sequence[Step], engine_from: Callable[[list[Fact]], Engine]) -> list[Step] | None:
    """At each stall, take the last of the what-ifs that already holds there. Those that it skips may never be needed.

    `engine_from` makes an engine that knows some facts. Returns None unless the new steps are less to follow.
    """
    what_ifs = [step for step in steps if step.cases]
    if len(what_ifs) < _WORTH_IT or any(step.nodes for step in what_ifs):
        return None
    first = next(index for index, step in enumerate(steps) if step.cases)
    engine = engine_from([fact for step in steps[:first] for fact in step.finds])
    again = [*steps[:first], *_with_hindsight(engine, what_ifs)]
    same_band = max(step.rule.band for step in again) == max(step.rule.band for step in steps)
    return again if engine.finished and same_band and _load(again) < _load(steps) else None


def _with_hindsight(engine: Engine, what_ifs: Sequence[Step]) -> Iterator[Step]:
    while True:
        yield from engine.run(what_ifs=False)
        if engine.finished:
            return
        if step := next((step for step in reversed(what_ifs) if _holds(engine.position, step)), None):
            taken = engine.take(
                Firing(step.rule, Deduction(step.finds, step.why, step.clues, step.uses, step.cases)), step.choices
            )
        else:
            taken = next(engine.run(), None)
        if taken is None:
            return
        yield taken


def _holds(position: Position, step: Step) -> bool:
    """Whether a what-if can be shown here word for word: all that it cites is known, and all that it finds is not."""
    inner = (
        fact for case in step.cases for facts in (case.assume, *(move.finds for move in case.steps)) for fact in facts
    )
    is_open = (position.values[fact] == OPEN for fact in (*step.finds, *inner) if fact != CONTRADICTION)
    return all(map(position.holds, step.uses)) and all(is_open)


def _load(steps: Sequence[Step]) -> int:
    return sum(load_of(step.cases) for step in steps if step.cases)
