"""A request, as the rules that must finish a puzzle and the rules that must not."""

from typing import NamedTuple

from ...puzzles.errors import PuzzleError
from ...puzzles.genres import GENRES
from ...rules.core.registry import Registry
from ...rules.core.rule import Band, Rule
from ..engine.engine import Engine
from .request import Request


class Target(NamedTuple):
    allowed: Registry
    """Direct rules that finish the puzzle while it is being thinned."""
    too_few: Registry | None
    """Rules that must stall on it."""
    needs_what_if: bool
    """Whether the last clues may go although `allowed` then stalls."""
    shown: Rule | None = None
    """A pattern that must have something to find where `too_few` stall."""


def is_shortcut(rule: Rule, rules: Registry) -> bool:
    """Whether the other techniques of its band, given the rule's own example, find all that it finds there."""
    if rule.example is None or rule.makes_notes:
        return True
    engine = Engine(rule.example.board, rules.up_to(rule.band).without(rule.id), rule.example.known)
    while not engine.broken and (offers := engine.offers()):
        engine.rush(offers)
    return all(map(engine.position.holds, rule.example.found))


def target_of(request: Request, rules: Registry) -> Target:
    band = request.band
    allowed = rules.direct().up_to(band)
    lower = rules.up_to(Band(band - 1)) if band > Band.EASY else None
    if request.needs is None:
        return Target(allowed, lower, band == Band.EXPERT)
    rule = rules[request.needs]
    if request.genre not in rule.genres:
        raise PuzzleError(f"{rule.id!r} is not a {GENRES[request.genre].name} technique")
    if rule.band > band:
        raise PuzzleError(f"{rule.id!r} is a {rule.band} technique, so a {band} puzzle cannot need it")
    if rule.band < band:
        return Target(allowed, lower, band == Band.EXPERT)
    if not is_shortcut(rule, rules):
        return Target(allowed, rules.up_to(band).without(rule.id), rule.kind != "direct")
    if rule.kind != "direct":
        return Target(allowed, lower if band == Band.EXPERT else allowed, True)
    if rule.band == Band.EASY or rule.makes_notes:
        return Target(allowed, lower, False)
    # The solver takes the easiest step, so a shortcut shows only where everything easier has stalled.
    return Target(
        Registry(other for other in allowed if (other.band, other.effort) <= (band, rule.effort)),
        Registry(other for other in allowed if (other.band, other.effort) <= (band, rule.effort) and other is not rule)
        if not rule.is_pattern
        else lower,
        False,
        rule if rule.is_pattern else None,
    )
