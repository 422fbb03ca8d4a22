"""Running a rule on its pictured example."""

from ...puzzles.errors import PuzzleError
from ...rules.core.deduction import Step
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import Rule
from ...rules.core.what_if import WhatIfRule
from .engine import Engine


def example_steps(rule: Rule) -> list[Step]:
    """The fewest firings of `rule`, each from the picture as it stands, that give all that the picture shows."""
    if rule.example is None:
        return []
    example = rule.example
    helpers = built_in_rules().direct() if isinstance(rule, WhatIfRule) else ()
    engine = Engine(example.board, Registry([*helpers, rule]).assuming_unique(), example.known)
    offers = engine.what_if_offers(rule.band) if isinstance(rule, WhatIfRule) else engine.offers()
    wanted, steps = set(example.found), list[Step]()
    while wanted:
        best = max(offers, key=lambda offer: len(wanted.intersection(offer.deduction.finds)), default=None)
        if best is None or wanted.isdisjoint(best.deduction.finds):
            raise PuzzleError(f"rule {rule.id!r} does not find all that its example shows")
        wanted.difference_update(best.deduction.finds)
        steps += filter(None, [engine.take(best)])
    return steps
