"""Going over a solve again with hindsight, to leave out the what-ifs that it did not need."""

from collections.abc import Callable, Iterator, Sequence

from ...puzzles.facts import CONTRADICTION, Fact
from ...rules.core.burden import burden_of, strain
from ...rules.core.deduction import Step
from ...rules.core.position import OPEN, Position
from ...rules.core.rule import Band
from .choosing import Chooser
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
    again = [*steps[:first], *_with_hindsight(Chooser(engine), what_ifs)]
    same_band = max(step.rule.band for step in again) == max(step.rule.band for step in steps)
    return again if engine.finished and same_band and total_strain(again) < total_strain(steps) else None


def _with_hindsight(chooser: Chooser, what_ifs: Sequence[Step]) -> Iterator[Step]:
    engine, notebook = chooser.engine, chooser.notebook
    while True:
        yield from chooser.run(what_ifs=False)
        if engine.finished:
            return
        if step := next((step for step in reversed(what_ifs) if _holds(engine.position, step)), None):
            yield from chooser.take(notebook.shortest([notebook.as_recorded(step)])[0], step.choices)
            continue
        for taken in chooser.run():
            yield taken
            if not taken.rule.makes_notes:
                break
        else:
            return


def _holds(position: Position, step: Step) -> bool:
    """Whether a what-if can be shown here word for word: all that it cites is known, and all that it finds is not."""
    inner = (
        fact for case in step.cases for facts in (case.assume, *(move.finds for move in case.steps)) for fact in facts
    )
    choice = (opened := step.cases[0].choice) and (opened.whole or opened)
    options = [fact for option in choice.options for fact in option.facts] if choice else []
    is_open = (position.values[fact] == OPEN for fact in (*step.finds, *inner, *options) if fact != CONTRADICTION)
    return all(map(position.holds, (*step.uses, *(choice.uses if choice else ())))) and all(is_open)


def total_strain(steps: Sequence[Step]) -> int:
    """Of the hard steps, each with its notes."""
    total = notes = 0
    for step in steps:
        if step.rule.makes_notes:
            notes += burden_of(step)
        elif step.rule.band >= Band.HARD:
            total, notes = total + strain(notes + burden_of(step)), 0
    return total
