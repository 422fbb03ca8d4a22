"""The order in which to learn a genre's techniques, and which one to practise next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import Rule
from ...rules.plugins.guard import is_built_in
from .credit import FOUND, MISSED

if TYPE_CHECKING:
    from networkx import DiGraph

Tallies = Mapping[str, Counter[str]]
"""For each rule id, how often each credit was recorded."""

FINDS_TO_LEARN = 3


class Mastery(StrEnum):
    NEW = "new"
    STARTED = "started"
    SHAKY = "shaky"
    LEARNT = "learnt"


def mastery_of(counts: Counter[str] | None) -> Mastery:
    counts = counts or Counter()
    found, missed = sum(counts[credit] for credit in FOUND), sum(counts[credit] for credit in MISSED)
    if missed > found:
        return Mastery.SHAKY
    if found >= FINDS_TO_LEARN:
        return Mastery.LEARNT
    return Mastery.STARTED if found else Mastery.NEW


class Suggestion(NamedTuple):
    rule: Rule
    why: str


class Standing(NamedTuple):
    """How a learner stands with one lesson."""

    rule: Rule
    counts: Counter[str]
    mastery: Mastery
    is_suggested: bool


class CourseView(NamedTuple):
    standings: list[Standing]
    suggestion: Suggestion | None

    @property
    def learnt(self) -> int:
        return sum(standing.mastery is Mastery.LEARNT for standing in self.standings)

    @property
    def suggested_row(self) -> int | None:
        return next((row for row, standing in enumerate(self.standings) if standing.is_suggested), None)

    def row_to_offer(self, just_taken: int | None) -> int:
        """Stay with the lesson just taken until it is learnt. Otherwise the suggested one."""
        if just_taken is not None and self.standings[just_taken].mastery is not Mastery.LEARNT:
            return just_taken
        if self.suggested_row is not None:
            return self.suggested_row
        return just_taken or 0


class Course:
    """One genre's lessons, band by band, each after those that it builds on."""

    def __init__(self, genre: str, rules: Registry | None = None) -> None:
        import networkx  # slow to import, and most commands never need it

        self.genre = genre
        self._rules = {rule.id: rule for rule in (rules or built_in_rules()).for_genre(genre) if rule.id != "search"}
        self._graph: DiGraph[str] = networkx.DiGraph()
        self._graph.add_nodes_from(self._rules)
        for rule in self._rules.values():
            for earlier in rule.builds_on:
                # Plug-ins may name each other in a circle.
                if earlier in self._rules and not networkx.has_path(self._graph, rule.id, earlier):
                    self._graph.add_edge(earlier, rule.id)
        rank = {
            rule.id: (rule.band, not is_built_in(rule), rule.effort, rule.is_pattern, index)
            for index, rule in enumerate(self._rules.values())
        }
        order = networkx.lexicographical_topological_sort(self._graph, key=rank.__getitem__)
        self.lessons = [self._rules[rule_id] for rule_id in order]
        self._foundations = {rule_id: networkx.ancestors(self._graph, rule_id) for rule_id in self._rules}

    def builds_on(self, rule: Rule) -> list[Rule]:
        return [earlier for earlier in self.lessons if self._graph.has_edge(earlier.id, rule.id)]

    def view(self, progress: Tallies) -> CourseView:
        suggestion = self.suggestion(progress)
        suggested = suggestion.rule if suggestion else None
        counts = {rule: progress.get(rule.id, Counter[str]()) for rule in self.lessons}
        standings = [Standing(rule, counts[rule], mastery_of(counts[rule]), rule is suggested) for rule in self.lessons]
        return CourseView(standings, suggestion)

    def suggestion(self, progress: Tallies) -> Suggestion | None:
        """The earliest weak spot, or else the first lesson still to learn. None once there is neither."""
        mastery = {rule.id: mastery_of(progress.get(rule.id)) for rule in self.lessons}
        for rule in self.lessons:
            if mastery[rule.id] is Mastery.SHAKY:
                return Suggestion(rule, "You miss it more than you find it.")
        # Someone who has learnt a technique need not be sent back to what it builds on.
        implied = {
            earlier for each in mastery if mastery[each] is Mastery.LEARNT for earlier in self._foundations[each]
        }
        for rule in self.lessons:
            if mastery[rule.id] is not Mastery.LEARNT and rule.id not in implied:
                started = f"Find it {FINDS_TO_LEARN} times without help and it is learnt."
                return Suggestion(rule, started if mastery[rule.id] is Mastery.STARTED else "It is next in the course.")
        return None


def most_practised(courses: Iterable[Course], progress: Tallies) -> Course:
    def practice(course: Course) -> int:
        return sum(progress[rule.id].total() for rule in course.lessons if rule.id in progress)

    return max(courses, key=practice)
