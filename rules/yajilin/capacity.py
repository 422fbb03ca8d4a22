"""Arrows that need all, or nearly all, the room they have."""

from collections.abc import Iterable, Iterator, Sequence

from ...puzzles.board import Board, Place
from ...puzzles.genres.yajilin import Arrow, arrows
from ..deduction import Deduction, Phrase, broken, say
from ..picture import Example
from ..position import OPEN, YES, Position
from ..rule import THIS_SITE, Band, Rule, Site
from .cells import YAJILIN
from .spans import Fillings, Span, arrows_ahead, beside, fillings, narrow_cells, settled, spans


def fill(
    position: Position, span: Span, narrow: Sequence[Place], limit: Phrase, uses: Sequence[int] = ()
) -> Iterator[Deduction]:
    ways = fillings(position, span.cells, span.way, narrow).get(span.needs)
    finds = settled(position, span.cells, ways) if ways else ()
    if finds or not ways:
        cited = [*position.known(span.cells), *uses]
        if ways:
            if len(position.having(YES, span.cells)) < span.needs:
                ending = " Every placement that fits agrees."
            else:
                ending = " That number is met already." if span.needs else ""
            yield Deduction(finds, say("{0}{1}.{2}", span.claim, limit, ending), span.clues, cited)
        else:
            yield broken(say("{0}{1}. That no longer fits.", span.claim, limit), span.clues, cited)


class SameWayArrows(Rule):
    """When two arrows in one line point the same way, the rear one counts all that the front one does. The cells
    between them hold the difference.
    """

    id = "same-way-arrows"
    name = "Same-way arrows"
    band = Band.MEDIUM
    genres = YAJILIN
    effort = 3
    example = Example(
        "yajilin",
        """
        .   .   .   .   .   .   .

        .   .   2>  @   1>  .   .

        .   .   .   .   .   .   .

        .   .   .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (
            Site(span.clues[0], span.cells, THIS_SITE, detail=span) for span in spans(board) if len(span.clues) == 2
        )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        return fill(position, site.detail, (), say(""))


class WallRule(Rule):
    """Along a wall, shaded cells need a gap of two. With a gap of one, the cell between them would be on the loop
    with a single exit.

    So three cells along a wall hold only one shaded cell, four hold two, and seven hold three. A clue cell or a
    cross beside the middle cell works like the border: of the three cells that a three-exit cell leads to, at most one
    is shaded.
    """

    id = "wall-rule"
    name = "Wall rule"
    band = Band.MEDIUM
    genres = YAJILIN
    effort = 4
    example = Example(
        "yajilin",
        """
        2>  o   o   @   .   .   @   o   o

        .   .   .   .   .   .   .   .   .

        .   .   .   .   .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (
            Site(span.clues[0], beside(board, span), THIS_SITE, detail=span) for span in spans(board) if span.needs > 1
        )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        span: Span = site.detail
        narrow, crosses = narrow_cells(position, span.cells, span.way)
        if narrow:
            template = ". They cannot touch, or lie on both sides of {0:or}, which would leave that cell a single exit"
            yield from fill(position, span, narrow, say(template, narrow), crosses)


def _amounts(counts: Iterable[int]) -> str:
    """A range of counts in words: 2, 1 or 2, 0 to 3."""
    ordered = sorted(counts) or [0]
    least, most = ordered[0], ordered[-1]
    return str(least) if least == most else f"{least} {'or' if most == least + 1 else 'to'} {most}"


class FacingArrows(Rule):
    """Two arrows that point at each other both count the cells between them. Each also counts what lies behind the
    other, so the room in any one of the three parts limits the other two.
    """

    id = "facing-arrows"
    name = "Facing arrows"
    band = Band.HARD
    genres = YAJILIN
    effort = 5
    example = Example(
        "yajilin",
        """
        .   .   .   .   .   .   .   .

        .   .   .   .   .   .   .   .

        o   o   1>  .   .   .   1<  +

        .   .   .   .   .   .   .   .

        .   .   .   .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        by_place = {arrow.at: arrow for arrow in arrows(board)}
        for first in by_place.values():
            for second in arrows_ahead(board, by_place, first) if first.way > 0 else ():
                if second.way == -first.way:
                    yield Site(first.at, sorted({*first.ray, *second.ray}), THIS_SITE, detail=(first, second))

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        first: Arrow = site.detail[0]
        second: Arrow = site.detail[1]
        if not position.having(OPEN, site.watch):
            return
        middle = [cell for cell in first.ray if cell in second.ray]
        parts = (middle, first.ray[len(middle) :], second.ray[len(middle) :][::-1])
        narrow, crosses = narrow_cells(position, site.watch, first.way)
        between, behind_second, behind_first = (fillings(position, part, first.way, narrow) for part in parts)
        counts = [n for n in sorted(between) if first.needs - n in behind_second and second.needs - n in behind_first]
        clues, uses = (first.at, second.at), [*position.known(site.watch), *crosses]
        opening = say("{0:clue} and {1:clue} both count the cells between them", *clues)
        if not counts:
            yield broken(say("{0}, and no number there leaves both the right count beyond.", opening), clues, uses)
            return
        unions = [Fillings()] * 3
        for n in counts:
            ways = (between[n], behind_second[first.needs - n], behind_first[second.needs - n])
            unions = [union | way for union, way in zip(unions, ways, strict=True)]
        for part, union, arrow in zip(parts, unions, (None, first, second), strict=True):
            if finds := settled(position, part, union):
                beyond = _amounts(arrow.needs - n for n in counts) if arrow else ""
                rest = say(", and {0} further on for {1:clue}", beyond, arrow.at) if arrow else ""
                template = (
                    "{0}, which can hold {1} shaded{2}. Further on, the first arrow can find {3} and the second {4}. "
                    "That leaves {5} between them{6}."
                )
                walled = " (along a wall, shaded cells need a gap of two)" if narrow else ""
                room = (_amounts(between), walled, _amounts(behind_second), _amounts(behind_first))
                yield Deduction(finds, say(template, opening, *room, _amounts(counts), rest), clues, uses)
