"""What a person can deduce: the rule interface and the built-in techniques."""

from .core.deduction import Case, Deduction, Step, broken, say
from .core.figure import Figure, Region, Trail, Trial, drawn, figure_of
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
    "Figure",
    "Moment",
    "Pattern",
    "Position",
    "Region",
    "Registry",
    "Rule",
    "Shape",
    "Site",
    "Step",
    "Trail",
    "Trial",
    "broken",
    "built_in_rules",
    "drawn",
    "figure_of",
    "say",
]
