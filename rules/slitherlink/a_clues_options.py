from collections.abc import Iterator, Sequence

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from ..analysis.options import MOST_OPTIONS, Option, Tried, every, in_every_case
from ..analysis.sketch import Sketch
from ..core.deduction import Deduction, say
from ..core.position import OPEN, Position, end_signal
from ..core.rule import Band, Site
from ..loop.common.options_rule import OptionSet, OptionsRule
from ..patterns.picture import Example
from .common.clue_count import COUNTED
from .common.spoiling import miscounted


class ACluesOptions(OptionsRule):
    """List the ways in which a clue can still take its lines. Drop each that breaks a rule at one of its four dots,
    closes a loop early, or spoils a neighbouring clue. Whatever the rest share is true.

    The answer uses one of the ways on the list, and never one that breaks a rule. So a line or cross that is in every
    way left is in the answer, whichever is right.
    """

    id = "clue-options"
    name = "A clue's options"
    family = "Options"
    builds_on = ("corners-settle-clue",)
    look_for = "Look for a clue with two to four ways left, hemmed in by line ends, crosses or other clues."
    band = Band.HARD
    genres = ("slitherlink",)
    effort = 8
    in_what_ifs = False
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .   .

        .   .   .   .   .   .
                        x
        .   .   . * .   .---.
                | 3 |
        .   .   .===.   .---.
                    x
        .   .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        for clue in board.clued(*COUNTED):
            dots = board.diagonals(clue)
            neighbours = [2 * place - clue for place in (*dots, *board.around(clue))]
            neighbours = [other for other in neighbours if board.clues.get(other) in COUNTED]
            watch = {edge for place in (*dots, *neighbours) for edge in board.around(place)}
            yield Site(clue, [*sorted(watch), *(end_signal(board, dot) for dot in dots)])

    def option_sets(self, position: Position, clue: Place) -> Iterator[OptionSet]:
        if sides := position.having(OPEN, position.board.around(clue)):
            yield [clue], [_option(clue, sides, facts) for facts in position.board.clue_options(clue)]

    def conclusion(self, position: Position, site: Site, clues: list[Place], left: list[Option]) -> Deduction | None:
        if not (1 < len(left) <= MOST_OPTIONS and (found := self.agreed(position, left))):
            return None
        return found._replace(why=say("Try {1} ways to finish {0:clue}. {2}", site.at, every(len(left)), found.why))

    def agreed(self, position: Position, options: Sequence[Option]) -> Deduction | None:
        return in_every_case([_try(position, option) for option in options])


def _option(clue: Place, sides: list[Place], facts: tuple[Fact, ...]) -> Option:
    taken, skipped = ([side - clue for side in sides if sign * side in facts] for sign in (1, -1))
    if len(skipped) == 1 < len(taken):
        return Option(say("skipping its {0:side} side", skipped), facts)
    return Option(say("taking its {0:side} side" if len(taken) == 1 else "taking its {0:side} sides", taken), facts)


def _try(position: Position, option: Option) -> Tried:
    sketch = Sketch(position, option.facts)
    if objection := _breaks(sketch):
        return Tried(option.name, sketch, objection)
    runs = (sketch.run_on(end) for end in sketch.cornered_ends())
    return Tried(option.name, sketch, next(filter(None, map(_breaks, runs)), None))


def _breaks(sketch: Sketch) -> Deduction | None:
    return sketch.settle() or sketch.closes() or miscounted(sketch)
