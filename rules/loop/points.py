"""Every point has two lines or none."""

from collections.abc import Iterator

from ...puzzles.board import Board
from ..deduction import Deduction, broken, negated, say
from ..picture import Example
from ..position import NO, OPEN, YES, Position
from ..rule import ROUTINE, Band, Rule, Site


class PointRule(Rule):
    """A rule that reads only the four edges at one point."""

    band = Band.EASY
    effort = ROUTINE

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(point, board.around(point), kind=()) for point in board.points)


class FullPoint(PointRule):
    """The loop never branches, so once a point has two lines its other edges are crosses."""

    id = "full-point"
    name = "No branching"
    obvious = True
    example = Example(
        "slitherlink",
        """
        .   .   .
            |
        . * .---.
            *
        .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        lines = position.having(YES, site.watch)
        if len(lines) > 2:
            yield broken(say("Three lines now meet at {0}, but the loop never branches.", site.at), uses=lines[:3])
        elif len(lines) == 2 and (rest := position.having(OPEN, site.watch)):
            yield Deduction(negated(rest), say("{0} has its two lines.", site.at), uses=lines)


class OneWayOn(PointRule):
    """The loop has no loose ends, so a line with only one open edge ahead must take it."""

    id = "one-way-on"
    name = "One way on"
    folded = "The line then has to continue {0:path}."
    runs_on = True
    example = Example(
        "slitherlink",
        """
        .   .   .
            x
        .---. x .
            !
        .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        if position.degree[site.at] == 1 and len(ahead := position.having(OPEN, site.watch)) < 2:
            uses = position.known(site.watch)
            if ahead:
                yield Deduction(ahead, say("The line at {0} has only one way on.", site.at), uses=uses)
            else:
                yield broken(say("The line at {0} has no way on.", site.at), uses=uses)


class DeadEnd(PointRule):
    """A point with only one open edge is a dead end: a line that went in could not come out, so that edge is a cross.

    A point with two open edges is different. The loop may use both, or leave the point out.
    """

    id = "dead-end"
    name = "Dead end"
    obvious = True
    folded = "That leaves a dead end: {0:moves}."
    runs_on = True
    genres = ("slitherlink", "masyu")
    example = Example(
        "slitherlink",
        """
        .   .   .
            x
        . * . x .
            x
        .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        if len(crosses := position.having(NO, site.watch)) == 3 and (last := position.having(OPEN, site.watch)):
            yield Deduction(negated(last), say("{0} is a dead end.", site.at), uses=negated(crosses))


class MustVisit(Rule):
    """The loop must visit every pearl and every unshaded cell. If such a cell has only two exits, it uses both.

    This is false for an ordinary Masyu cell, which the loop may leave out, and for a Yajilin cell that may yet be
    shaded.
    """

    id = "must-visit"
    name = "Two exits"
    band = Band.EASY
    genres = ("masyu", "yajilin")
    example = Example(
        "yajilin",
        """
        o===.   .
        !
        .   .   .

        .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        for point in board.points:
            if point in board.clues or board.genre.shades:
                yield Site(point, (point, *board.around(point)), kind=point in board.clues)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        point, pearl = site.at, site.at in position.board.clues
        exits = position.exits(point)
        if (pearl or position.holds(-point)) and len(exits) == 2 and position.having(OPEN, exits):
            crosses = negated(position.having(NO, position.board.around(point)))
            if pearl:
                why = say("The loop must visit {0:clue}, which has only two exits.", point)
                yield Deduction(exits, why, [point], crosses)
            else:
                yield Deduction(exits, say("{0} is on the loop and has only two exits.", point), (), [-point, *crosses])
