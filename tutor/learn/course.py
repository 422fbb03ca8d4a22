"""A genre's techniques in the order in which to learn them, and in chapters by family."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import ROUTINE, Band, Rule
from ...rules.plugins.guard import is_built_in
from .dates import DAY
from .drills import bundled_for
from .ledger import Ledger, Mastery

if TYPE_CHECKING:
    from networkx import DiGraph

_LEVELS = {Band.EASY: (1, 2.5), Band.MEDIUM: (2.5, 5), Band.HARD: (5, 7.5), Band.EXPERT: (7.5, 9.5)}
"""The levels that a band's lessons run through."""
_WEEKS = 6


class Chapter(NamedTuple):
    name: str
    lessons: list[Rule]

    def learnt(self, ledger: Ledger) -> int:
        return sum(ledger[rule.id].mastery is Mastery.LEARNT for rule in self.lessons)

    def mastery(self, ledger: Ledger) -> float:
        """From 0 to 1."""
        return sum(ledger[rule.id].share for rule in self.lessons) / len(self.lessons)


def weekly(ledger: Ledger, now: float) -> list[Ledger]:
    """The ledger as it stood at the end of each of the last weeks, ending with today's."""
    return [*(ledger.until(now - 7 * DAY * weeks) for weeks in range(_WEEKS - 1, 0, -1)), ledger]


class Course:
    """Band by band, each lesson after those that it builds on, staying with one family for as long as it can."""

    def __init__(self, genre: str, rules: Registry | None = None) -> None:
        """It leaves out a shared technique that no board of this genre shows."""
        import networkx  # slow to import, and most commands never need it

        self.genre, self.rules = genre, rules or built_in_rules()
        self._rules = {
            rule.id: rule
            for rule in self.rules.for_genre(genre)
            if rule.kind != "search" and _can_be_shown(rule, genre)
        }
        self._graph: DiGraph[str] = networkx.DiGraph()
        self._graph.add_nodes_from(self._rules)
        for rule in self._rules.values():
            for earlier in rule.builds_on:
                # Plug-ins may name each other in a circle.
                if earlier in self._rules and not networkx.has_path(self._graph, rule.id, earlier):
                    self._graph.add_edge(earlier, rule.id)
        self._foundations = {rule_id: networkx.ancestors(self._graph, rule_id) for rule_id in self._rules}
        self.lessons = self._ordered()
        self.path = [rule for rule in self.lessons if not (rule.is_bookkeeping or rule.effort == ROUTINE)]
        """The lessons that the path gives. It meets the others on the way, in the first loop and in hints."""
        self._bookkeeping = {rule.id for rule in self.lessons if rule not in self.path}
        easy = (rule for rule in self.path if rule.band == Band.EASY)
        names = dict.fromkeys(rule.family_name for rule in (*easy, *self.lessons))
        self.chapters = [Chapter(name, [rule for rule in self.lessons if rule.family_name == name]) for name in names]

    def builds_on(self, rule: Rule) -> list[Rule]:
        return [earlier for earlier in self.lessons if self._graph.has_edge(earlier.id, rule.id)]

    def chapter_of(self, rule: Rule) -> Chapter:
        return next(chapter for chapter in self.chapters if chapter.name == rule.family_name)

    def up_to(self, rule_id: str) -> set[str]:
        """The ids of a lesson, of all those before it, and of the bookkeeping."""
        ids = [rule.id for rule in self.lessons]
        return self._bookkeeping.union(ids[: ids.index(rule_id) + 1] if rule_id in ids else ids)

    def level_of(self, rule: Rule) -> float:
        """How hard its drills are, on the scale of a puzzle's level."""
        (low, high), alike = (
            _LEVELS[min(rule.band, Band.EXPERT)],
            [each for each in self.path if each.band == rule.band],
        )
        return round(low + (high - low) * (alike.index(rule) / len(alike) if rule in alike else 0), 2)

    def met(self, ledger: Ledger) -> set[str]:
        """Those that need no lesson. Someone who has learnt a technique is not sent back to what it builds on."""
        learnt = (rule_id for rule_id in self._rules if ledger[rule_id].mastery is Mastery.LEARNT)
        done = {rule_id for rule_id in self._rules if ledger[rule_id].needs_no_lesson}
        proven = ledger.ratings[self.genre].proven
        done.update(rule.id for rule in self.path if self.level_of(rule) < proven)
        return done.union(self._bookkeeping, *(self._foundations[rule_id] for rule_id in learnt))

    def next_lesson(self, ledger: Ledger) -> Rule | None:
        met = self.met(ledger)
        return next((rule for rule in self.path if rule.id not in met), None)

    def only(self, rule_ids: Iterable[str]) -> Registry:
        """Some of the lessons, as rules to solve with."""
        wanted = set(rule_ids)
        return Registry((rule for rule in self.rules if rule.id in wanted), self.rules.assumes_unique)

    def _ordered(self) -> list[Rule]:
        order: list[Rule] = []
        left = dict(self._rules)

        def rank(rule: Rule) -> tuple[int, bool, bool, bool, int, bool]:
            stays = bool(order) and rule.family_name == order[-1].family_name and rule.effort <= order[-1].effort + 1
            stays &= rule.band > Band.EASY or not rule.is_pattern  # a beginner needs variety more than a whole chapter
            # What the genre's rules say outright comes before anything that follows from them.
            is_shortcut = rule.band == Band.EASY and (rule.effort > 1 or (rule.is_pattern and not rule.obvious))
            return rule.band, not is_built_in(rule), is_shortcut, not stays, rule.effort, rule.is_pattern

        while left:
            ready = (rule for rule in left.values() if self._foundations[rule.id].isdisjoint(left))
            order.append(left.pop(min(ready, key=rank).id))
        return order


def most_practised(courses: Iterable[Course], ledger: Ledger) -> Course:
    def practice(course: Course) -> int:
        return sum(ledger[rule.id].counts.total() for rule in course.lessons)

    return max(courses, key=practice)


def _can_be_shown(rule: Rule, genre: str) -> bool:
    is_own = rule.example is None or rule.example.genre == genre
    return is_own or not is_built_in(rule) or bool(bundled_for(rule.id, genre))
