"""The drills of a round of practice. Those that are due come first."""

from collections.abc import Sequence
from random import Random

from ...puzzles.errors import PuzzleError
from ...rules.core.rule import ROUTINE, Rule
from .course import Course
from .dates import day_of
from .drills import Drill, bundled_for
from .finding import fresh_drills
from .ledger import Ledger, Mastery

ROUND = 6


def by_urgency(course: Course, ledger: Ledger) -> list[Rule]:
    """What can be practised, soonest due first. A routine move needs it only while it is shaky."""
    taught = (rule for rule in course.lessons if ledger[rule.id].is_taught and bundled_for(rule.id, course.genre))
    worth_it = (rule for rule in taught if rule.effort != ROUTINE or ledger[rule.id].mastery is Mastery.SHAKY)
    return sorted(worth_it, key=lambda rule: ledger[rule.id].due)


def due(course: Course, ledger: Ledger, now: float) -> list[Rule]:
    return [rule for rule in by_urgency(course, ledger) if ledger[rule.id].due <= day_of(now)]


def round_of(rules: Sequence[Rule], genre: str, ledger: Ledger, rng: Random) -> list[Drill]:
    """A position for each rule, and more for each if they are few. The learner's own misses go first."""
    rules, drills = rules[:ROUND], list[Drill]()
    own = [Drill(event.rule_id, event.url, event.position) for event in ledger.own_misses(genre)]
    for rule in rules:
        wanted = min(3, ROUND // len(rules))
        missed = [drill for drill in own if drill.rule_id == rule.id][:wanted]
        missed = list(filter(_still_holds, missed))
        drills += (*missed, *fresh_drills(rule, genre, wanted - len(missed), ledger, rng))
    rng.shuffle(drills)
    return drills


def _still_holds(drill: Drill) -> bool:
    """A position from a game may not suit a later release's technique, or be damaged."""
    try:
        return bool(drill.hints)
    except (PuzzleError, KeyError, ValueError):
        return False
