"""A request, as the rules that must finish a puzzle and the rules that must not."""

from typing import NamedTuple

from ...puzzles.errors import PuzzleError
from ...puzzles.genres import GENRES
from ...rules.core.registry import Registry
from ...rules.core.rule import Band, Rule
from ..engine.engine import Engine, rank
from .aim import check_reach
from .planting import has_room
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
    engine.rush_to_stall()
    return all(map(engine.position.holds, rule.example.found))


def target_of(request: Request, rules: Registry, necessary: bool = True) -> Target:
    """Raises `PuzzleError` if the rules cannot meet the request. Unless `necessary`, a needed rule is only used."""
    _check(request, rules)
    check_reach(request, bands_for(request, rules))
    rule = rules[request.needs] if request.needs else None
    if request.any_band and rule is None:
        what_ifs = any(other.kind != "direct" for other in rules.up_to(Band.EXPERT).for_genre(request.genre))
        return Target(rules.direct().up_to(Band.HARD if request.layout else request.band), None, what_ifs)
    band = rule.band if rule and request.any_band else request.band
    allowed = rules.direct().up_to(band)
    lower = rules.up_to(Band(band - 1)) if band > Band.EASY else None
    if rule is None or rule.band < band:
        only_what_ifs = all(other.band < band for other in allowed.for_genre(request.genre))
        return Target(allowed, lower, band == Band.EXPERT or only_what_ifs)
    if necessary and not is_shortcut(rule, rules):
        return Target(allowed, rules.up_to(band).without(rule.id), rule.kind != "direct")
    if rule.kind != "direct":
        return Target(allowed, lower if band == Band.EXPERT else allowed, True)
    if rule.band == Band.EASY or rule.makes_notes:
        return Target(allowed, lower, False)
    # The solver takes the easiest step, so a shortcut shows only where everything easier has stalled.
    if rule.is_pattern:
        return Target(allowed, Registry(other for other in allowed if rank(other) < rank(rule)), False, rule)
    allowed = Registry(other for other in allowed if (other.band, other.effort) <= (band, rule.effort))
    return Target(allowed, allowed.without(rule.id), False)


def bands_for(request: Request, rules: Registry) -> list[Band]:
    """Those in which the request can be met."""
    if not request.any_band:
        return [request.band]
    lowest = rules[request.needs].band if request.needs else Band.EASY
    return sorted({rule.band for rule in rules.up_to(Band.EXPERT).for_genre(request.genre) if rule.band >= lowest})


def plainer(target: Target, request: Request) -> Target:
    """For a hard puzzle, only the band's first techniques. Given them all, nearly every solve leans on colouring."""
    hard = [rule for rule in target.allowed.for_genre(request.genre) if rule.band == Band.HARD and not rule.is_pattern]
    if request.band != Band.HARD or request.needs or request.layout or not hard:
        return target
    least = min(rule.effort for rule in hard)
    return target._replace(allowed=Registry(r for r in target.allowed if r.band < Band.HARD or r.effort <= least))


def _check(request: Request, rules: Registry) -> None:
    name, highest = GENRES[request.genre].name, Band.EXPERT if request.any_band else request.band
    if request.needs:
        rule = rules[request.needs]
        if request.genre not in rule.genres:
            raise PuzzleError(f"{rule.id!r} is not a {name} technique")
        if rule.band > highest:
            raise PuzzleError(f"{rule.id!r} is a {rule.band} technique, so a {highest} puzzle cannot need it")
        if not has_room(rule, request, rules):
            raise PuzzleError(
                f"no {request.rows}x{request.cols} {name} can need {rule.id!r}: wherever its clues fit, "
                "easier techniques find all that it would; try a larger --size"
            )
    own = rules.up_to(highest).for_genre(request.genre)
    if not any(rule.kind == "direct" for rule in own):
        raise PuzzleError(f"no {name} can be made: the techniques in use hold no direct one up to {highest}")
    if not request.any_band and (top := max(rule.band for rule in own)) < request.band:
        raise PuzzleError(
            f"no {request.band} {name} can be made: none of the techniques in use is {request.band}; "
            f"allow more of them, or ask for {top}"
        )
