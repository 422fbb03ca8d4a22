"""The engine: takes the easiest step there is, again and again."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ...puzzles.board import Board
from ...puzzles.facts import CONTRADICTION, Fact, Truth, place_of
from ...puzzles.search.deadline import check_time
from ...rules.core.deduction import Step
from ...rules.core.outcome import Firing
from ...rules.core.position import NO, OPEN, YES, Position
from ...rules.core.registry import Registry
from ...rules.core.rule import Band, Rule
from ...rules.core.what_if import WhatIfRule
from ..propagation.level import Level
from ..what_if.lookahead import Lookahead


def rank(rule: Rule) -> tuple[Band, int, bool, bool]:
    """The order in which the engine tries the direct rules."""
    return rule.band, rule.effort, rule.makes_notes, not rule.is_pattern


class Engine:
    def __init__(
        self,
        board: Board,
        rules: Registry,
        facts: Iterable[Fact] = (),
        near: Fact | None = None,
        truths: Sequence[Truth] = (),
    ) -> None:
        """`near` is the last move made, if any. `truths` are solutions with those facts, which no rule sees."""
        self.board, self._rules, self._truths = board, rules, truths
        self.position = Position(board, facts)
        self.broken = False
        """Whether a step has reached a contradiction."""
        own = rules.for_genre(board.genre.id)
        direct = sorted((rule for rule in own if rule.kind == "direct"), key=rank)
        self.levels = [Level(self.position, list(group)) for _, group in groupby(direct, key=rank)]
        self._bands = [(band, [level for level in self.levels if level.band == band]) for band in Band]
        self.lookahead = Lookahead(
            self.position, self.levels, [rule for rule in own if isinstance(rule, WhatIfRule)], truths
        )
        self.last = place_of(board, near) if near else min(board.points, default=0)

    @property
    def finished(self) -> bool:
        """Whether the loop is closed, with no line left over and every shadable cell off it decided."""
        position, board = self.position, self.board
        if not position.loops:
            return False
        lines = position.having(YES, board.edges)
        start = board.ends(lines[0])[0]
        loop, end = position.path_from(start)
        undecided = any(not position.degree[cell] for cell in position.having(OPEN, board.shadable))
        return end == start and len(loop) == len(lines) and not undecided

    def run(self, what_ifs: bool = True) -> Iterator[Step]:
        """Take steps until the puzzle is finished or broken, or no rule fires."""
        while not (self.broken or self.finished):
            level, count, supposed = self.easiest(what_ifs)
            if not count:
                return
            if level and level.makes_notes:
                yield from filter(None, (self.take(offer, count) for offer in level.offers() if not self.broken))
            elif step := self.take(level.nearest(self.last) if level else supposed[0], count):
                yield step

    def offers(self) -> list[Firing]:
        """Every step of the easiest kind that is available."""
        level, _, what_ifs = self.easiest()
        return level.offers() if level else what_ifs

    def easiest(self, what_ifs: bool = True) -> tuple[Level | None, int, list[Firing]]:
        """The first level that has offers, and how many; or else the easiest what-ifs."""
        check_time()
        for band, levels in self._bands:
            for level in levels:
                if count := level.catch_up():
                    return level, count, []
            if what_ifs and (supposed := self.what_if_offers(band)):
                return None, len(supposed), supposed
        return None, 0, []

    def take(self, firing: Firing, choices: int = 1) -> Step | None:
        """Make a deduction and log it. Returns None if it finds nothing new."""
        position, finds = self.position, firing.deduction.finds
        for fact in finds:
            if fact == CONTRADICTION or position.values[fact] == NO:
                self.broken = True
                return firing._replace(clash=fact or None).step(position, [CONTRADICTION], choices)
        new = position.having(OPEN, dict.fromkeys(finds))
        if not new:
            return None
        for fact in new:
            position.add(fact)
        if not firing.rule.makes_notes:
            self.last = place_of(self.board, new[0])
        return firing.step(position, new, choices)

    def contradicts(self, offer: Firing) -> bool:
        finds = offer.deduction.finds
        return CONTRADICTION in finds or bool(self.position.having(NO, finds))

    def untaken(self, offers: Iterable[Firing]) -> Iterator[Step]:
        """The steps of those that find something new and contradict nothing."""
        for offer in offers:
            if not self.contradicts(offer) and (
                new := self.position.having(OPEN, dict.fromkeys(offer.deduction.finds))
            ):
                yield offer.step(self.position, new)

    def rush(self, offers: Iterable[Firing]) -> None:
        """Make deductions without logging them, for a caller that only wants to know how far the rules get."""
        position, values = self.position, self.position.values
        for offer in offers:
            for fact in offer.deduction.finds:
                if fact == CONTRADICTION or values[fact] == NO:
                    self.broken = True
                elif values[fact] == OPEN:
                    position.add(fact)

    def rush_to_stall(self) -> None:
        while not self.broken and (offers := self.offers()):
            self.rush(offers)

    def finishes_below(self, band: Band) -> bool:
        """Whether the puzzle can be finished from here without the what-ifs of `band` or above."""
        rules = Registry(rule for rule in self._rules if rule.kind == "direct" or rule.band < band)
        twin = Engine(self.board, rules, self.position.trail, truths=self._truths)
        while not (twin.broken or twin.finished) and (offers := twin.offers()):
            twin.rush(offers)
        return twin.finished

    def nearness(self, firing: Firing) -> tuple[int, Fact]:
        """A key that puts first the step nearest to the last one."""
        first = firing.deduction.finds[0]
        return self.board.distance(place_of(self.board, first), self.last), first

    def what_if_offers(self, band: Band) -> list[Firing]:
        return self.lookahead.offers(band, self.last)
