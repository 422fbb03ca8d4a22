"""Proving a deduction from nothing but what it cites."""

from collections.abc import Iterable
from itertools import product

from ...puzzles.board import Board
from ...puzzles.facts import CONTRADICTION, CORNER_PLANES, Fact, corner_of, spell
from ...puzzles.formats import to_url
from ...puzzles.search.sat import LoopSat
from ...rules.core.deduction import Deduction, Step
from ...rules.core.rule import Rule


class UnsoundError(AssertionError):
    """A rule made a deduction that its evidence does not force. The message gives the board and the facts."""


class Prover(LoopSat):
    """Knows what the notes mean, too."""

    def __init__(self, board: Board) -> None:
        super().__init__(board, switches=True)
        self._notes: dict[Fact, Fact] = {}

    def entails(self, clues: Iterable[int], uses: Iterable[Fact], fact: Fact) -> bool:
        return self.counter_example(clues, uses, fact) is None

    def counter_example(self, clues: Iterable[int], uses: Iterable[Fact], fact: Fact) -> list[int] | None:
        """The lines of a loop that fits the evidence, and of which `fact` is false."""
        denial = [] if fact == CONTRADICTION else [-self._variable(fact)]
        return self.find_loop(clues, [*map(self._variable, uses), *denial])

    def allows(self, facts: Iterable[Fact], budget: int) -> bool:
        """Whether some solution has all of `facts`."""
        return self.find_loop(facts=[self._variable(fact) for fact in facts], budget=budget) is not None

    def check(self, rule: Rule, deduction: Deduction | Step) -> None:
        for fact in deduction.finds:
            if not self.entails(deduction.clues, deduction.uses, fact):
                cited = [f"the clue at r{r}c{c}" for r, c in map(self.board.spot, deduction.clues)]
                cited += (spell(self.board, use) for use in deduction.uses)
                raise UnsoundError(
                    f"rule {rule.id!r} finds '{spell(self.board, fact)}' on {to_url(self.board.puzzle)}, "
                    f"which does not follow from what it cites: {', '.join(cited) or 'nothing'}"
                )
        for case in deduction.cases:
            for step in case.steps:
                self.check(step.rule, step)

    def _variable(self, fact: Fact) -> Fact:
        board = self.board
        plane, place = divmod(abs(fact), board.size)
        if not plane:
            return fact
        if fact not in self._notes:
            self._notes[fact] = variable = self.new_variable()
            if plane in CORNER_PLANES:
                point, d, e = corner_of(board, fact)
                pair, counts = (point + d, point + e), {0, 1, 2} - {plane - 1}
            else:
                pair, counts = board.ends(place), {1}
            self.add_all(
                [-a * pair[0], -b * pair[1], variable if (a > 0) + (b > 0) in counts else -variable]
                for a, b in product((1, -1), repeat=2)
            )
        return self._notes[fact]
