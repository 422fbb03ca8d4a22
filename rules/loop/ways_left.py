from collections.abc import Iterator

from ...puzzles.board import Board, Place
from ...puzzles.genres.genre import Genre
from ..analysis.options import Option, every
from ..core.deduction import Deduction, broken, say
from ..core.position import OPEN, Position
from ..core.registry import has_own_rules
from ..core.rule import Band, Site
from .common.options_rule import OptionSet, OptionsRule


class WaysLeft(OptionsRule):
    """List the ways to meet a clue, and drop each that the border or a mark rules out. Whatever the rest share is true.

    The answer meets the clue in one of the ways that are left, whichever that is.
    """

    id = "ways-left"
    name = "Ways left"
    family = "Options"
    band = Band.EASY
    effort = 2

    @classmethod
    def suits(cls, genre: Genre) -> bool:
        """A genre's own techniques say the same in better words."""
        return not has_own_rules(genre.id)

    def sites(self, board: Board) -> Iterator[Site]:
        for clue in board.clues:
            if options := board.clue_options(clue):
                yield Site(clue, sorted({abs(fact) for option in options for fact in option}))

    def option_sets(self, position: Position, clue: Place) -> Iterator[OptionSet]:
        yield [clue], [Option(say("one way"), facts) for facts in position.board.clue_options(clue)]

    def conclusion(self, position: Position, site: Site, clues: list[Place], left: list[Option]) -> Deduction | None:
        if not left:
            return broken(say("No way is left to meet {0:clue}.", site.at))
        shared = [fact for fact in position.having(OPEN, left[0].facts) if all(fact in each.facts for each in left)]
        if not shared:
            return None
        if len(left) == 1:
            return Deduction(shared, say("Only one way is left to meet {0:clue}.", site.at))
        return Deduction(shared, say("{1} ways that are left to meet {0:clue} agree.", site.at, every(len(left))))
