"""Narrowing a clue's options: those that a mark rules out go, and whatever the rest share is true."""

from collections.abc import Iterable, Iterator

from ....puzzles.board import Place
from ...analysis.options import Option
from ...core.deduction import Deduction
from ...core.position import NO, Position
from ...core.rule import Rule, Site

OptionSet = tuple[list[Place], list[Option]]
"""Some clues, and options for them of which one must be right."""


class OptionsRule(Rule):
    """Each site is at a clue."""

    def option_sets(self, position: Position, clue: Place) -> Iterable[OptionSet]:
        """The first set that decides something is used."""
        raise NotImplementedError

    def conclusion(self, position: Position, site: Site, clues: list[Place], left: list[Option]) -> Deduction | None:
        """What follows from the options that are left. `find` cites the clues, and the marks against the others."""
        raise NotImplementedError

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        values = position.values
        for clues, options in self.option_sets(position, site.at):
            against = [next((-fact for fact in option.facts if values[fact] == NO), None) for option in options]
            left = [option for option, mark in zip(options, against, strict=True) if not mark]
            if found := self.conclusion(position, site, clues, left):
                yield found._replace(clues=[*clues, *found.clues], uses=[*filter(None, against), *found.uses])
                return
