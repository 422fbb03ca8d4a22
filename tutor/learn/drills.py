"""Positions from our own puzzles in which one technique is the natural next step.

`python -m looptutor.tutor.learn.rebuild_drills` finds them.
"""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Literal

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, Truth
from ...puzzles.formats import read_puzzle
from ...puzzles.puzzle import Puzzle
from ...rules.core.registry import built_in_rules
from ...solver.engine.step_finder import NextStep, StepFinder
from ...solver.proof.verdict import verdict_of
from ..coach.hints import Hint

Judgement = Literal["intended", "other", "wrong"]
"""`other` is a correct move, but not the one asked for."""

FILE_NAME = "drills.jsonl"
SIGNS = {"+": 1, "x": -1, ".": 0}


def markable(board: Board) -> list[Place]:
    """The edges, and in Yajilin the cells, in reading order."""
    return sorted(board.markable, key=board.locate)


@dataclass(frozen=True)
class Drill:
    rule_id: str
    url: str
    position: str
    """One of `SIGNS` for each place in `markable`."""

    @cached_property
    def puzzle(self) -> Puzzle:
        return read_puzzle(self.url)

    @cached_property
    def board(self) -> Board:
        return Board(self.puzzle)

    @cached_property
    def facts(self) -> tuple[Fact, ...]:
        signed = (SIGNS[sign] * place for sign, place in zip(self.position, markable(self.board), strict=True))
        return tuple(filter(None, signed))

    @cached_property
    def leads(self) -> list[NextStep]:
        """Each way to use the technique here, the one with the fewest notes first."""
        rules = built_in_rules()
        rule = rules[self.rule_id]
        direct = rules.direct().up_to(rule.band)
        finder = StepFinder(self.board, direct if rule.kind == "direct" else direct.plus(rule), self.facts, False)
        leads = list(finder.direct())  # a what-if needs the notes that this makes
        if rule.kind != "direct":
            leads = finder.what_ifs(rule.band)
        return sorted((lead for lead in leads if lead.involves(rule)), key=lambda lead: len(lead.before))

    def hint(self) -> Hint:
        return Hint(self.board, *self.leads[0])

    def judge(self, fact: Fact) -> Judgement:
        if any(fact in lead.step.finds for lead in self.leads):
            return "intended"
        return "other" if fact in self._truth else "wrong"

    @cached_property
    def _truth(self) -> Truth:
        return Truth(self.board, verdict_of(self.board).answers[0])


@cache
def all_drills() -> tuple[Drill, ...]:
    lines = files(__name__.rpartition(".")[0]).joinpath(FILE_NAME).read_text(encoding="utf-8").splitlines()
    return tuple(Drill(*json.loads(line)) for line in lines)


def drills_for(rule_id: str, genre: str) -> list[Drill]:
    """Those of `genre` come first. A plug-in has none."""
    return sorted((drill for drill in all_drills() if drill.rule_id == rule_id), key=lambda d: d.puzzle.genre != genre)
