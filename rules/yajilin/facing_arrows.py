from collections.abc import Iterable, Iterator

from ...puzzles.board import Board
from ...puzzles.genres.yajilin import Arrow, arrows
from ..core.deduction import Deduction, broken, say
from ..core.figure import Region, drawn
from ..core.position import OPEN, Position
from ..core.rule import THIS_SITE, Band, Rule, Site
from ..patterns.picture import Example
from .common.spans import Fillings, arrows_ahead, fillings, narrow_cells, settled

_WALLED = " (they never touch, and along a wall a gap of one would strand the cell in it)"


def _amounts(counts: Iterable[int]) -> str:
    """A range of counts in words: 2, 1 or 2, 0 to 3."""
    ordered = sorted(counts) or [0]
    least, most = ordered[0], ordered[-1]
    return str(least) if least == most else f"{least} {'or' if most == least + 1 else 'to'} {most}"


class FacingArrows(Rule):
    """Two arrows that point at each other both count the cells between them. Each also counts what lies behind the
    other, so the room in any one of the three parts limits the other two.

    Each number is the shaded cells in the middle plus those beyond the other arrow. What cannot fit beyond must go in
    the middle. That counts for the other arrow too, and leaves it fewer to find further on.
    """

    id = "facing-arrows"
    name = "Facing arrows"
    family = "Arrows"
    counts_shading = True
    builds_on = ("same-way-arrows",)
    look_for = (
        "Scan each row and column for arrows that point at each other. Start where one is near the border, or their "
        "numbers differ a lot."
    )
    band = Band.HARD
    genres = ("yajilin",)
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
            if first.way > 0:
                for second in arrows_ahead(board, by_place, first):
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
        opening = drawn(say("{0:clue} and {1:clue} both count the cells between them", *clues), Region(middle))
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
                    "{0}, which can hold {1} shaded{2}. Further on, {7:clue} can find {3}, and {8:clue} can find "
                    "{4}. That leaves {5} between them{6}."
                )
                walled = _WALLED if narrow else ""
                room = (_amounts(between), walled, _amounts(behind_second), _amounts(behind_first))
                yield Deduction(finds, say(template, opening, *room, _amounts(counts), rest, *clues), clues, uses)
