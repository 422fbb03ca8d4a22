"""Counting the shaded cells in front of one arrow."""

from collections.abc import Iterator, Sequence

from ...puzzles.board import Board, Place
from ...puzzles.genres.yajilin import Arrow, arrows
from ..deduction import Deduction, Phrase, broken, negated, say
from ..picture import Example
from ..position import NO, OPEN, YES, Position
from ..rule import THIS_SITE, Band, Rule, Site
from .cells import YAJILIN


class ArrowRule(Rule):
    """A rule that reads the cells that one arrow counts."""

    band = Band.EASY
    genres = YAJILIN

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(arrow.at, arrow.ray, THIS_SITE, detail=arrow) for arrow in arrows(board))


def shaded_cells(count: int, more: bool = False) -> Phrase:
    return say(f"{{0:n}} {'more ' * more}shaded cell{'s' * (count != 1)}", count)


def runs(cells: Sequence[Place], way: int) -> list[list[Place]]:
    """Split cells in one line into stretches of neighbours."""
    found: list[list[Place]] = []
    for cell in cells:
        if found and found[-1][-1] + 2 * way == cell:
            found[-1].append(cell)
        else:
            found.append([cell])
    return found


class ArrowMet(ArrowRule):
    """Once an arrow sees as many shaded cells as its number, every other free cell it points at is on the loop.

    A 0 is met from the start. An arrow counts all the way to the border, past other clues.
    """

    id = "arrow-met"
    name = "Arrow met"
    example = Example(
        "yajilin",
        """
        .   .   .   .   .

        0>  +   +   +   +

        .   .   .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        arrow: Arrow = site.detail
        shaded = position.having(YES, arrow.ray)
        if len(shaded) > arrow.needs:
            why = say("{0:clue} now sees {1}.", arrow.at, shaded_cells(arrow.needs + 1))
            yield broken(why, [arrow.at], shaded[: arrow.needs + 1])
        elif len(shaded) == arrow.needs and (rest := position.having(OPEN, arrow.ray)):
            template = (
                "{0:clue} already sees its {1}." if shaded else "{0:clue} allows no shaded cell in its direction."
            )
            yield Deduction(negated(rest), say(template, arrow.at, shaded_cells(arrow.needs)), [arrow.at], shaded)


class ArrowNeedsRest(ArrowRule):
    """When an arrow has only as many undecided cells as it still needs, they are all shaded."""

    id = "arrow-needs-rest"
    name = "Arrow needs the rest"
    example = Example(
        "yajilin",
        """
        .   .   .   .

        1>  o   o   @

        .   .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        arrow: Arrow = site.detail
        clear = negated(position.having(NO, arrow.ray))
        spare = len(arrow.ray) - len(clear) - arrow.needs
        if spare < 0:
            why = say("{0:clue} no longer has room for {1}.", arrow.at, shaded_cells(arrow.needs))
            yield broken(why, [arrow.at], clear)
        elif spare == 0 and (rest := position.having(OPEN, arrow.ray)):
            needs = shaded_cells(len(rest), more=len(rest) < arrow.needs)
            why = say("{0:clue} needs {1}, and has only {2} left.", arrow.at, needs, rest)
            yield Deduction(rest, why, [arrow.at], clear)


class TightRun(ArrowRule):
    """Shaded cells never touch, so a run of three cells holds at most two, a run of five at most three, and so on.
    When an arrow needs all that its runs can hold, every odd run is shaded alternately from its first cell.

    Clues and cells on the loop split an arrow's line into runs. Add up what each can hold: if the total is just the
    arrow's number, fill them all.
    """

    id = "tight-run"
    name = "Tight run"
    example = Example(
        "yajilin",
        """
        .   .   .   .

        2>  @   .   @

        .   .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        arrow: Arrow = site.detail
        stretches = runs([cell for cell in arrow.ray if position.values[cell] != NO], arrow.way)
        room = sum((len(run) + 1) // 2 for run in stretches)
        if room > arrow.needs:
            return
        clear = negated(position.having(NO, arrow.ray))
        needs = shaded_cells(arrow.needs)
        if room < arrow.needs:
            yield broken(
                say("{0:clue} no longer has room for {1} that do not touch.", arrow.at, needs), [arrow.at], clear
            )
        elif finds := position.having(OPEN, (cell for run in stretches if len(run) % 2 for cell in run[::2])):
            template = "{0:clue} needs {1}, and has only just enough room, as shaded cells never touch: {2}."
            yield Deduction(
                finds, say(template, arrow.at, needs, [_room_in(run) for run in stretches]), [arrow.at], clear
            )


def _room_in(run: Sequence[Place]) -> Phrase:
    if len(run) == 1:
        return say("one at {0}", run[0])
    template = "{0:n} on alternate cells from {1} to {2}" if len(run) % 2 else "{0:n} in the run from {1} to {2}"
    return say(template, (len(run) + 1) // 2, run[0], run[-1])
