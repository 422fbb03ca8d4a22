"""Positions in which one technique is the natural next step: the bundled ones, and any other.

`python -m looptutor.tutor.learn.rebuild_drills` finds the bundled ones.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.resources import files
from typing import Literal

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, Truth
from ...puzzles.formats import read_puzzle, to_url
from ...puzzles.puzzle import TURNS, Puzzle
from ...rules.core.registry import Registry, built_in_rules
from ...rules.core.rule import Rule
from ...solver.engine.step_finder import StepFinder
from ...solver.proof.verdict import verdict_of
from ..coach.hints import Hint
from .credit import Credit, Event

Judgement = Literal["intended", "other", "wrong"]
"""`other` is a correct move, but not the one asked for."""

DRILLS, LESSON_PUZZLES = "drills.jsonl", "lesson_puzzles.jsonl"
SIGNS = {"+": 1, "x": -1, ".": 0}


def markable(board: Board) -> list[Place]:
    """The edges, and in Yajilin the cells, in reading order."""
    return sorted(board.markable, key=board.locate)


def spelled_position(board: Board, facts: Collection[Fact]) -> str:
    known = set(facts)
    return "".join("+" if place in known else "x" if -place in known else "." for place in markable(board))


def runs_ahead(rule: Rule, chain: Iterable[Rule]) -> bool:
    """Whether a chain that teaches `rule` takes in another family, which a learner may not have met."""
    return any(other.family_name not in _families_behind(rule.id) for other in chain)


@cache
def _families_behind(rule_id: str) -> frozenset[str]:
    rule = built_in_rules().assuming_unique()[rule_id]
    return frozenset([rule.family_name]).union(*map(_families_behind, rule.builds_on))


@dataclass(frozen=True)
class Drill:
    rule_id: str
    url: str
    position: str
    """One of `SIGNS` for each place in `markable`."""
    turn: int = 0
    """Which way up to show it, among `TURNS`."""
    notes: tuple[Fact, ...] = ()
    """Links of its chain that are made already."""

    @classmethod
    def at(cls, rule: Rule, board: Board, facts: Collection[Fact]) -> "Drill":
        return cls(rule.id, to_url(board.puzzle), spelled_position(board, facts))

    @property
    def key(self) -> tuple[str, str]:
        return self.url, self.position

    @property
    def rule(self) -> Rule:
        return built_in_rules().assuming_unique()[self.rule_id]

    @cached_property
    def puzzle(self) -> Puzzle:
        return read_puzzle(self.url).turned(TURNS[self.turn])

    @property
    def board(self) -> Board:
        return self._laid_out[0]

    @property
    def facts(self) -> tuple[Fact, ...]:
        return self._laid_out[1]

    @cached_property
    def _laid_out(self) -> tuple[Board, tuple[Fact, ...]]:
        board = Board(self.puzzle)
        # A place is the same number whichever way up its board is.
        places = markable(Board(read_puzzle(self.url)) if self.turn else board)
        signed = (SIGNS[sign] * place for sign, place in zip(self.position, places, strict=True))
        return board, (*filter(None, signed), *self.notes)

    @cached_property
    def hints(self) -> list[Hint]:
        """Each way to use the technique here, the plainest first. As in a game, obvious marks may be left out."""
        found = [*self._hints(take_obvious=False), *self._hints(take_obvious=True)]
        return sorted(
            found,
            key=lambda hint: (runs_ahead(self.rule, [s.rule for s in hint.steps]), len(hint.before), len(hint.taken)),
        )

    def hint(self) -> Hint:
        return self.hints[0]

    def hint_for(self, answer: Fact) -> Hint:
        return next(hint for hint in self.hints if answer in hint.marks)

    def judge(self, fact: Fact) -> Judgement:
        if any(fact in hint.marks for hint in self.hints):
            return "intended"
        return "other" if fact in self._truth else "wrong"

    def with_links(self, most: int) -> "Drill":
        """With the start of its chain on the board, so that no more than `most` notes are left to make."""
        chain = self.hint().before
        own = next((index for index in reversed(range(len(chain))) if chain[index].rule is self.rule), len(chain))
        made = chain[: max(0, min(own, len(chain) - most))]
        return replace(self, notes=tuple(fact for link in made for fact in link.finds)) if made else self

    def event(self, credit: Credit, is_own: bool = False) -> Event:
        return Event(self.rule_id, credit, self.puzzle.genre, *self.key, is_own)

    def _hints(self, take_obvious: bool) -> list[Hint]:
        rule = self.rule
        rules = built_in_rules().direct().up_to(rule.band)
        if rule.id not in rules:
            rules = Registry([*rules, rule], rule.assumes_unique)
        finder = StepFinder(self.board, rules, self.facts, take_obvious, wanted=rule)
        if take_obvious and not finder.taken:
            return []
        leads = list(finder.direct())  # a what-if needs the notes that this makes
        if rule.kind != "direct":
            leads = finder.what_ifs(rule.band)
        return [Hint.of(finder, lead) for lead in leads if lead.involves(rule)]

    @cached_property
    def _truth(self) -> Truth:
        return Truth(self.board, verdict_of(self.board).answers[0])


@cache
def bundled(name: str = DRILLS) -> dict[tuple[str, str], list[Drill]]:
    """By rule and genre."""
    found = defaultdict[tuple[str, str], list[Drill]](list)
    for line in files(__name__.rpartition(".")[0]).joinpath(name).read_text(encoding="utf-8").splitlines():
        rule_id, genre, url, position = json.loads(line)
        found[rule_id, genre].append(Drill(rule_id, url, position))
    return dict(found)


def bundled_for(rule_id: str, genre: str, name: str = DRILLS) -> list[Drill]:
    """A plug-in has none."""
    return bundled(name).get((rule_id, genre), [])


def bundled_line(drill: Drill) -> str:
    return json.dumps([drill.rule_id, drill.puzzle.genre, *drill.key]) + "\n"
