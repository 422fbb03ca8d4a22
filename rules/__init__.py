"""What a person can deduce: the rule interface and the built-in techniques."""

from .deduction import Case, Deduction, Step, broken, say
from .pattern import Pattern, Shape
from .picture import Example
from .position import NO, OPEN, YES, Moment, Position
from .registry import Registry, built_in_rules
from .rule import AreaRule, Band, Rule, Site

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
