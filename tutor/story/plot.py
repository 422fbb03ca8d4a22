"""The shape of a solve, from the graph of its ideas: the break-in, the bottlenecks, the crux and what it unlocks."""

from collections.abc import Sequence

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, kind_of
from ...rules.core.deduction import say
from ...rules.core.rule import Band
from ...rules.wording.words import Words
from .hardest_step import difficulty
from .ideas import Idea
from .plurals import counted


def region_name(board: Board, place: Place) -> str:
    y, x = board.locate(place)
    down = ("top", "", "bottom")[min(2, 3 * y // board.height)]
    across = ("left", "", "right")[min(2, 3 * x // board.width)]
    return " ".join(filter(None, (down, across))) or "centre"


def in_passing(name: str) -> str:
    """A technique's name inside a sentence."""
    return "a what-if" if name == "What if?" else f"{name[0].lower()}{name[1:]}"


class Plot:
    def __init__(self, board: Board, ideas: Sequence[Idea]) -> None:
        self.board, self.ideas = board, ideas
        self.band = max((idea.band for idea in ideas), default=Band.EASY)
        least = max(Band.MEDIUM, min(self.band, Band.HARD))
        self.bottlenecks = [idea for idea in ideas if idea.band >= least]
        """Where all the simpler techniques had run out."""
        self.crux = max(self.bottlenecks, key=lambda idea: difficulty(idea.step), default=None)
        self._found_by = {fact: idea for idea in ideas for fact in idea.finds}

    def source(self, fact: Fact) -> Idea | None:
        return self._found_by.get(fact)

    def lines_resting_on(self, idea: Idea) -> int:
        """Its own lines, and those of every idea that needs it, however indirectly."""
        facts = set(idea.finds)
        for later in self.ideas[idea.number :]:
            if not facts.isdisjoint(later.uses):
                facts.update(later.finds)
        return sum(kind_of(self.board, fact) == "line" for fact in facts)

    def unlocked_by(self, idea: Idea) -> str:
        """How far the solve runs after a bottleneck."""
        stall = next((other for other in self.bottlenecks if other.number > idea.number), None)
        run = self.ideas[idea.number - 1 : stall.number - 1 if stall else None]
        if stall is None:
            return f"This unlocks the rest of the puzzle: {counted(self._lines(run), 'line')}, with no further stall."
        if not self._lines(run):
            return f"This opens the way for step {stall.number}."
        return f"This unlocks {counted(self._lines(run), 'line')} before the next stall, at step {stall.number}."

    def turning_points(self) -> list[Idea]:
        """The crux, then the other bottlenecks by how far the solve runs after them.

        In an easy puzzle, the first use of each technique, hardest first.
        """
        if not self.crux:
            firsts = {idea.step.rule: idea for idea in reversed(self.ideas)}.values()
            return sorted(firsts, key=lambda idea: (-idea.step.rule.effort, idea.number))
        ends = [*(idea.number for idea in self.bottlenecks[1:]), len(self.ideas) + 1]
        runs = {
            i.number: self._lines(self.ideas[i.number - 1 : end - 1])
            for i, end in zip(self.bottlenecks, ends, strict=True)
        }
        return sorted(self.bottlenecks, key=lambda idea: (idea is not self.crux, -runs[idea.number]))

    def overview(self) -> str:
        if not self.ideas:
            return ""
        first, total = self.ideas[0], self._lines(self.ideas)
        opening = f"The way in is at the {self._where(first)}."
        if not self.crux:
            return f"{opening} From there, easy techniques give all {counted(total, 'line')}."
        early = self._lines(self.ideas[: self.bottlenecks[0].number - 1])
        times = Words(self.board).fill(say("{0:times}", len(self.bottlenecks)))
        simple = "Easy" if self.band == Band.MEDIUM else "Easy and medium"
        stalls = f"{simple} techniques give {early or 'none'} of the {total} lines, and stall {times} in all."
        unlocked = self.lines_resting_on(self.crux)
        payoff = f": {counted(unlocked, 'line')} {'rests' if unlocked == 1 else 'rest'} on it" if unlocked else ""
        crux = f"step {self.crux.number}, at the {self._where(self.crux)}"
        return f"{opening} {stalls} The crux is {crux}{payoff}."

    def _where(self, idea: Idea) -> str:
        return region_name(self.board, idea.place(self.board))

    def _lines(self, ideas: Sequence[Idea]) -> int:
        return sum(kind_of(self.board, fact) == "line" for idea in ideas for fact in idea.finds)
