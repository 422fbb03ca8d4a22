from collections.abc import Iterator

from ...puzzles.board import Place
from ..analysis.areas import boundary, flood
from ..core.deduction import Deduction, broken, say
from ..core.figure import Region, drawn
from ..core.position import OPEN, YES, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example

_LARGEST_BOARD_TO_CHEQUER = 24


class ChessboardBalance(AreaRule):
    """Colour the board like a chessboard. Every line joins a light cell to a dark one, so in a sealed area the light
    cells and the dark cells need the same number of line ends. That fixes how many more of one colour are shaded.

    A cell on the loop needs two line ends, less any that it has already. A shaded cell needs none. So shading a cell
    takes two off its colour's total, and the totals must finish equal.
    """

    id = "chessboard-balance"
    name = "Chessboard balance"
    family = "Parity"
    builds_on = ("even-ends",)
    look_for = (
        "Late in a puzzle, look for a small sealed area with only a few cells that could still be shaded, above all "
        "cells that no arrow counts."
    )
    band = Band.HARD
    genres = ("yajilin",)
    effort = 9
    example = Example(
        "yajilin",
        """
        o   +   o

        +   @   +

        o   +   o
        """,
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        seen: set[Place] = set()
        for start in position.points_changed(since):
            if start not in seen and position.having(OPEN, position.board.around(start)):
                area, whole = flood(position, start, _LARGEST_BOARD_TO_CHEQUER)
                seen |= area
                if whole:
                    yield from self._balance(position, area)

    def _balance(self, position: Position, area: set[Place]) -> Iterator[Deduction]:
        board, cells = position.board, sorted(area)
        fence = boundary(position, area)
        entries = [point for line in position.having(YES, fence) for point in board.ends(line) if point in area]
        sides = [[cell for cell in cells if board.distance(cell, cells[0]) % 4 == rest] for rest in (0, 2)]
        if position.having(YES, cells):
            return
        wants = [2 * len(side) - sum(point in side for point in entries) for side in sides]
        if wants[0] < wants[1]:
            sides, wants = sides[::-1], wants[::-1]
        excess, (rich, poor) = (wants[0] - wants[1]) // 2, (position.having(OPEN, side) for side in sides)
        template = (
            "Colour the sealed area of {0:n} cells like a chessboard, with {1} light. With no shading, its "
            "light cells would need {2:n} more line ends and its dark cells {3:n}, but every line joins light to dark"
        )
        opening = drawn(say(template, len(cells), sides[0][0], *wants), Region(cells))
        uses = [*position.known(fence), *position.known(sides[0])]
        if wants[0] % 2 != wants[1] % 2 or excess > len(rich):
            yield broken(say("{0}, and no shading can balance them.", opening), uses=uses)
        elif excess == len(rich) and (rich or poor):
            why = say("{0}. They balance only if every undecided light cell is shaded, and no dark one.", opening)
            yield Deduction([*rich, *(-cell for cell in poor)], why, uses=uses)
        elif excess == 0 and rich and not poor:
            why = say("{0}. No dark cell can be shaded, so no light one is.", opening)
            yield Deduction([-cell for cell in rich], why, uses=[*position.known(fence), *position.known(sides[1])])
