"""The shapes that one pearl, or one pair of whites, can still take."""

from collections.abc import Iterator, Sequence
from itertools import product

from ....puzzles.board import Board, Place, Way
from ....puzzles.genres.masyu import BLACK, WHITE, arm, through
from ...analysis.options import Option, Tried, every, in_every_case
from ...analysis.sketch import Sketch
from ...core.deduction import Deduction, say
from ...core.position import OPEN, Position, end_signal
from ...core.rule import Site
from ...loop.common.options_rule import OptionSet, OptionsRule


def pearl_options(board: Board, pearl: Place) -> list[Option]:
    """A black pearl's four shapes, or a white pearl's two axes."""
    if board.clues[pearl] == BLACK:
        return [
            Option(say("arms {0:way} and {1:way}", d, e), arm(board, pearl, d) + arm(board, pearl, e))
            for d, e in board.turns
        ]
    return [Option(say("going {0:axis}", way), through(board, pearl, way)) for way in board.ways[:2]]


def _turn_options(board: Board, pearl: Place, way: Way) -> list[Option]:
    """How a line that leaves a white pearl going `way` may go on."""
    cell, side = pearl + 2 * way, board.across(way)
    return [
        Option(say("turning {0:way} at {1}", to, cell), [cell + to, -(cell + way), -(cell - to)])
        for to in (side, -side)
    ]


class ShapeRule(OptionsRule):
    genres = ("masyu",)
    in_what_ifs = False

    def sites(self, board: Board) -> Iterator[Site]:
        steps = [(y, x) for y, x in product(range(-4, 5), repeat=2) if 0 < abs(y) + abs(x) <= 4]
        others = [2 * (y * board.stride + x) for y, x in sorted(steps, key=lambda s: abs(s[0]) + abs(s[1]))]
        near = (0, *others[:12])
        stencil = sorted({point + way for point in near for way in board.ways})
        stencil += (end_signal(board, point) for point in near)
        for pearl in board.clues:
            neighbours = [pearl + step for step in others if pearl + step in board.clues]
            yield Site(pearl, [pearl + step for step in stencil], detail=neighbours)

    def option_sets(self, position: Position, clue: Place) -> Iterator[OptionSet]:
        """The simplest choices come first."""
        board = position.board
        if not position.having(OPEN, board.around(clue)):
            if board.clues[clue] == WHITE:
                ways = [way for way in board.ways if position.holds(clue + way)]
                if len(ways) == 2 and not any(position.holds(-(clue + 3 * way)) for way in ways):
                    yield [clue], [option for way in ways for option in _turn_options(board, clue, way)]
            return
        if board.clues[clue] == BLACK:
            for axis in board.ways[:2]:
                if position.values[clue + axis] == OPEN:
                    yield [clue], [Option(say("an arm {0:way}", way), arm(board, clue, way)) for way in (axis, -axis)]
        yield [clue], pearl_options(board, clue)

    def objection(self, sketch: Sketch, site: Site) -> Deduction | None:
        raise NotImplementedError

    def agreed(self, position: Position, site: Site, options: Sequence[Option]) -> Deduction | None:
        sketches = [Sketch(position, option.facts) for option in options]
        tried = [Tried(o.name, each, self.objection(each, site)) for o, each in zip(options, sketches, strict=True)]
        return in_every_case(tried) if any(each.objection for each in tried) else None

    def conclusion(self, position: Position, site: Site, clues: list[Place], left: list[Option]) -> Deduction | None:
        if len(left) < 2 or not (found := self.agreed(position, site, left)):
            return None
        edges = position.board.around(site.at)
        if position.having(OPEN, edges):
            return found._replace(why=say("Try {1} ways at {0:clue}. {2}", clues, every(len(left)), found.why))
        why = say("The loop must turn next to {0:clue}. {1}", clues, found.why)
        return found._replace(why=why, uses=[*position.known(edges), *found.uses])
