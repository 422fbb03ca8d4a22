"""Each free cell is either shaded or on the loop."""

from collections.abc import Iterator

from ...puzzles.board import Board
from ..deduction import Deduction, negated, say
from ..picture import Example
from ..position import NO, OPEN, WALL, YES, Position
from ..rule import ROUTINE, Band, Rule, Site

YAJILIN = ("yajilin",)


class CellRule(Rule):
    """A rule that reads one cell and its four edges."""

    band = Band.EASY
    genres = YAJILIN

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(cell, (cell, *board.around(cell)), kind=()) for cell in board.points)


class ShadedNeverTouch(CellRule):
    """Shaded cells never touch, so the free cells beside a shaded one are on the loop. No line enters it."""

    id = "shaded-never-touch"
    name = "Shaded cells never touch"
    obvious = True
    folded = "Shaded cells never touch, so the free cells alongside are on the loop."
    effort = ROUTINE
    example = Example(
        "yajilin",
        """
        .   +   .
            *
        + * # * +
            *
        .   +   .
        """,
        margin=1,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(cell, [cell]) for cell in board.points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell, board = site.at, position.board
        if position.holds(cell):
            finds = negated([*(other for other in board.neighbours(cell) if other in board.free), *board.around(cell)])
            why = say("{0} is shaded: no line enters it, and no shaded cell touches it.", cell)
            yield Deduction(finds, why, uses=[cell])


class LineMeansClear(CellRule):
    """A cell that a line enters is on the loop, so it is not shaded."""

    id = "line-means-clear"
    name = "A line is not shaded"
    obvious = True
    effort = ROUTINE
    example = Example("yajilin", "o---+", margin=1)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell = site.at
        if position.degree[cell] and position.values[cell] != NO:
            line = position.having(YES, position.board.around(cell))[0]
            yield Deduction([-cell], say("A line enters {0}.", cell), uses=[line])


class StrandedCell(CellRule):
    """The loop needs a way in and a way out, so a free cell with fewer than two exits is shaded."""

    id = "stranded-cell"
    name = "Stranded cell"
    example = Example(
        "yajilin",
        """
        @   ?   .

        .   .   .

        .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell = site.at
        crosses = position.having(NO, position.board.around(cell))
        if len(crosses) > 2 and position.values[cell] in (OPEN, NO):
            exits = "only one exit" if len(crosses) == 3 else "no exit"
            why = say("{0} has {1}, so the loop cannot pass through it.", cell, exits)
            yield Deduction([cell], why, uses=negated(crosses))


class CornerOrCorridor(CellRule):
    """If a free cell has only two exits, both cells they lead to are on the loop. The cell itself stays undecided.

    Shading one of them would put the cell on the loop, as shaded cells never touch, and leave it only one exit.
    The corners of the board are the first place to look.
    """

    id = "corner-or-corridor"
    name = "Corner or corridor"
    effort = 3
    example = Example(
        "yajilin",
        """
        .   +   .   .

        +   .   .   .

        .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(cell, board.around(cell), kind=()) for cell in board.points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell = site.at
        if len(exits := position.having(OPEN, site.watch)) == 2 and not position.degree[cell]:
            beyond = [2 * edge - cell for edge in exits]
            template = (
                "{0} has only two exits. Shading {1:or} would leave it one, yet put it on the loop, as shaded cells "
                "never touch."
            )
            yield Deduction(negated(beyond), say(template, cell, beyond), uses=position.known(site.watch))


class SqueezedCell(CellRule):
    """A cell beside a shaded cell is on the loop. If a second shaded cell or a wall takes another of its sides, the
    loop uses the two that are left.

    So it runs straight through a gap of one between shaded cells, turns away from a diagonal pair, and turns off a
    wall just before a shaded cell on that wall.
    """

    id = "squeezed-cell"
    name = "Squeezed cell"
    is_pattern = True
    example = Example(
        "yajilin",
        """
        .   .   .
            !
        #   .   #
            !
        .   .   .
        """,
        margin=2,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(cell, board.neighbours(cell), kind=()) for cell in board.points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        cell = site.at
        shaded, walls = position.having(YES, site.watch), position.having(WALL, site.watch)
        if shaded and len(shaded) + len(walls) == 2:
            exits = [(cell + other) // 2 for other in site.watch if other not in shaded and other not in walls]
            template = (
                "{0} is next to a shaded cell, which puts it on the loop. Squeezed between {1}, it has only two exits."
            )
            wall = "a clue" if walls and walls[0] in position.board.clues else "the border"
            between = say("the shaded {0} and {1}" if walls else "the shaded cells {0}", shaded, wall)
            yield Deduction(exits, say(template, cell, between), uses=shaded)
