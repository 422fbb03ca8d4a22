"""What a person can deduce: the rule interface and the built-in techniques."""

from .core.deduction import Case, Deduction, Step, broken, say
from .core.position import NO, OPEN, YES, Moment, Position
from .core.registry import Registry, built_in_rules
from .core.rule import AreaRule, Band, Rule, Site
from .patterns.pattern import Pattern, Shape
from .patterns.picture import Example

__all__ = [
    "NO",
    "OPEN",
    "YES",
    "AreaRule",
    "Band",
    "Case",
    "Deduction",
    "Example",
    "Moment",
    "Pattern",
    "Position",
    "Registry",
    "Rule",
    "Shape",
    "Site",
    "Step",
    "broken",
    "built_in_rules",
    "say",
]
