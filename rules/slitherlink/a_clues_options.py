from collections.abc import Iterator

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from ..analysis.options import MOST_OPTIONS, Option, Tried, in_every_case, still_open
from ..analysis.sketch import Sketch
from ..core.deduction import Deduction, say
from ..core.position import OPEN, Position, end_signal
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example
from .common.clue_count import COUNTED


class ACluesOptions(Rule):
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
            yield Site(clue, [*sorted(watch), *(end_signal(board, dot) for dot in dots)], detail=neighbours)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        clue, board = site.at, position.board
        sides = position.having(OPEN, board.around(clue))
        if not sides:
            return
        options, against = still_open(position, [_option(clue, sides, facts) for facts in board.clue_options(clue)])
        if 1 < len(options) <= MOST_OPTIONS and (found := in_every_case([_try(position, site, o) for o in options])):
            why = say("{0:clue} has {1:n} ways left to take its lines. {2}", clue, len(options), found.why)
            yield Deduction(found.finds, why, [clue, *found.clues], [*against, *found.uses])


def _option(clue: Place, sides: list[Place], facts: tuple[Fact, ...]) -> Option:
    taken, skipped = ([side - clue for side in sides if sign * side in facts] for sign in (1, -1))
    if len(skipped) == 1 < len(taken):
        return Option(say("skipping its {0:side} side", skipped), facts)
    return Option(say("taking its {0:side} side" if len(taken) == 1 else "taking its {0:side} sides", taken), facts)


def _try(position: Position, site: Site, option: Option) -> Tried:
    sketch = Sketch(position, option.facts)
    if objection := _breaks(sketch, site.detail):
        return Tried(option.name, sketch, objection)
    runs = [sketch.run_on(end) for end in sketch.cornered_ends()]
    objection = next(filter(None, (_breaks(run, site.detail) for run in runs)), None)
    return Tried(option.name, sketch, objection)


def _breaks(sketch: Sketch, neighbours: list[Place]) -> Deduction | None:
    if objection := sketch.settle() or sketch.closes():
        return objection
    board = sketch.position.board
    for clue in neighbours:
        number, sides = int(board.clues[clue]), board.around(clue)
        lines, crosses = [s for s in sides if sketch.holds(s)], [-s for s in sides if sketch.holds(-s)]
        if len(lines) > number:
            return sketch.objection(say("give {0:clue} too many lines", clue), lines, [clue])
        if len(crosses) > 4 - number:
            return sketch.objection(say("leave {0:clue} too few sides", clue), crosses, [clue])
    return None
