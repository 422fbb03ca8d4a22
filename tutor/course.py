"""The order in which to learn a genre's techniques, and which one to practise next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from ..rules.registry import Registry, built_in_rules
from ..rules.rule import Rule

if TYPE_CHECKING:
    from networkx import DiGraph

Progress = Mapping[str, Counter[str]]
"""For each rule id, how often each outcome was recorded."""

FINDS_TO_LEARN = 3

# Each technique, and those that it builds on. A course ignores the ones that its genre lacks.
PREREQUISITES = {
    "full-point": "",
    "one-way-on": "full-point",
    "dead-end": "one-way-on",
    "must-visit": "one-way-on line-means-clear",
    "no-early-closing": "one-way-on",
    "closing-corridor": "no-early-closing dead-end",
    "single-door": "no-early-closing",
    "cut-parity": "single-door",
    "cut-off-area": "single-door",
    "trapped-end": "no-early-closing",
    "two-doors": "cut-parity",
    "even-ends": "cut-parity",
    "end-pairing": "even-ends trapped-end",
    "chokepoint": "two-doors cut-off-area",
    "inside-outside": "cut-parity",
    "colour-edge": "inside-outside",
    "no-chequers": "colour-edge",
    "colour-connects": "colour-edge cut-off-area",
    "what-if": "closing-corridor closing-neighbour",
    "either-way": "what-if",
    "long-what-if": "what-if",
    "long-either-way": "either-way long-what-if",
    "every-option": "long-either-way clue-options pearl-options all-placements",
    # Slitherlink
    "zero": "",
    "clue-met": "zero",
    "clue-needs-rest": "clue-met",
    "corner-clue": "clue-needs-rest dead-end",
    "three-beside-zero": "clue-needs-rest one-way-on",
    "three-diagonal-to-zero": "corner-clue",
    "adjacent-threes": "clue-needs-rest full-point",
    "diagonal-threes": "adjacent-threes",
    "corner-two-beside-three": "corner-clue",
    "line-into-three": "clue-needs-rest full-point",
    "line-into-one": "clue-met one-way-on",
    "line-into-two": "line-into-three line-into-one",
    "closed-corner": "corner-clue",
    "threes-through-twos": "diagonal-threes line-into-two",
    "chain-of-twos": "line-into-two closed-corner",
    "ones-on-wall": "line-into-one",
    "one-three-on-wall": "line-into-one line-into-three",
    "backed-two": "line-into-three line-into-two",
    "three-flanked-by-ones": "line-into-one line-into-three",
    "diagonal-ones": "line-into-one",
    "diagonal-one-three": "diagonal-ones line-into-three",
    "last-route": "clue-needs-rest no-early-closing",
    "flanked-corner": "closed-corner",
    "three-one-one-three": "diagonal-one-three",
    "square-of-twos": "chain-of-twos",
    "no-u-turn": "line-into-three",
    "corner-from-clue": "closed-corner line-into-two",
    "corner-across-dot": "corner-from-clue",
    "corners-settle-clue": "corner-across-dot",
    "corners-settle-dot": "corner-across-dot",
    "closing-corner": "corners-settle-clue no-early-closing",
    "no-lone-cell": "no-early-closing colour-edge",
    "colours-at-clue": "colour-edge",
    "colours-mark-corner": "colour-edge corners-settle-clue",
    "clue-options": "corners-settle-clue",
    # Masyu
    "black-pearl-orientation": "",
    "white-pearl-axis": "",
    "turn-transfer": "white-pearl-axis",
    "adjacent-blacks": "black-pearl-orientation",
    "three-whites": "turn-transfer",
    "whites-on-border": "turn-transfer",
    "arm-past-white": "black-pearl-orientation turn-transfer",
    "black-with-diagonal-whites": "arm-past-white",
    "black-facing-whites": "black-pearl-orientation three-whites",
    "between-blacks": "adjacent-blacks turn-transfer",
    "white-nearby-turn": "three-whites",
    "pearl-closes-early": "no-early-closing black-pearl-orientation white-pearl-axis",
    "white-pair": "white-nearby-turn",
    "pearl-options": "pearl-closes-early white-nearby-turn",
    "colours-at-black": "colour-edge black-pearl-orientation",
    # Yajilin
    "shaded-never-touch": "",
    "line-means-clear": "",
    "arrow-met": "",
    "arrow-needs-rest": "arrow-met",
    "tight-run": "arrow-needs-rest shaded-never-touch",
    "stranded-cell": "must-visit",
    "squeezed-cell": "must-visit shaded-never-touch",
    "corner-or-corridor": "squeezed-cell stranded-cell",
    "same-way-arrows": "tight-run",
    "closing-cell": "no-early-closing stranded-cell",
    "third-way": "squeezed-cell",
    "wall-rule": "corner-or-corridor",
    "closing-neighbour": "closing-cell squeezed-cell",
    "would-branch": "squeezed-cell full-point",
    "three-exits": "third-way",
    "facing-arrows": "same-way-arrows",
    "one-in-domino": "tight-run",
    "domino-either-way": "one-in-domino",
    "domino-flanks": "one-in-domino",
    "all-placements": "domino-either-way",
    "colours-at-cell": "colour-edge",
    "chessboard-balance": "even-ends",
    "block-capacity": "all-placements wall-rule",
}


class Status(StrEnum):
    NEW = "new"
    STARTED = "started"
    SHAKY = "shaky"
    LEARNT = "learnt"


def status_of(counts: Counter[str] | None) -> Status:
    counts = counts or Counter()
    found, missed = counts["unaided"] + counts["drill-right"], counts["hinted"] + counts["drill-wrong"]
    if missed > found:
        return Status.SHAKY
    if found >= FINDS_TO_LEARN:
        return Status.LEARNT
    return Status.STARTED if found else Status.NEW


class Suggestion(NamedTuple):
    rule: Rule
    why: str


class Course:
    """One genre's lessons, band by band, each after those that it builds on."""

    def __init__(self, genre: str, rules: Registry | None = None) -> None:
        import networkx  # slow to import, and most commands never need it

        self.genre = genre
        self._rules = {rule.id: rule for rule in (rules or built_in_rules()).for_genre(genre) if rule.id != "search"}
        self._graph: DiGraph[str] = networkx.DiGraph()
        self._graph.add_nodes_from(self._rules)
        for rule_id in self._rules:
            earlier = PREREQUISITES.get(rule_id, "").split()
            self._graph.add_edges_from((other, rule_id) for other in earlier if other in self._rules)
        rank = {
            rule.id: (rule.band, rule.id not in PREREQUISITES, rule.effort, rule.is_pattern, index)
            for index, rule in enumerate(self._rules.values())
        }
        order = networkx.lexicographical_topological_sort(self._graph, key=rank.__getitem__)
        self.lessons = [self._rules[rule_id] for rule_id in order]
        self._foundations = {rule_id: networkx.ancestors(self._graph, rule_id) for rule_id in self._rules}

    def builds_on(self, rule: Rule) -> list[Rule]:
        return [earlier for earlier in self.lessons if self._graph.has_edge(earlier.id, rule.id)]

    def suggestion(self, progress: Progress) -> Suggestion | None:
        """The earliest weak spot, or else the first lesson still to learn. None once there is neither."""
        status = {rule.id: status_of(progress.get(rule.id)) for rule in self.lessons}
        for rule in self.lessons:
            if status[rule.id] is Status.SHAKY:
                return Suggestion(rule, "You miss it more than you find it.")
        # Someone who has learnt a technique need not be sent back to what it builds on.
        implied = {earlier for each in status if status[each] is Status.LEARNT for earlier in self._foundations[each]}
        for rule in self.lessons:
            if status[rule.id] is not Status.LEARNT and rule.id not in implied:
                started = f"Find it {FINDS_TO_LEARN} times without help and it is learnt."
                return Suggestion(rule, started if status[rule.id] is Status.STARTED else "It is next in the course.")
        return None
