from collections.abc import Iterator

from ...puzzles.genres.yajilin import Arrow
from ..core.deduction import Deduction, broken, negated, say
from ..core.figure import Region, drawn
from ..core.position import NO, OPEN, YES, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.arrow_rule import ArrowRule, shaded_cells
from .common.room import added, runs


class TightRun(ArrowRule):
    """Shaded cells never touch, so three cells in a row hold at most two: the first and the last. Five hold at most
    three. When an arrow needs all that will fit, shade every other cell of each such run.

    Clues and cells on the loop split an arrow's line into runs. Add up what each can hold: if the total is just the
    arrow's number, fill them all.
    """

    id = "tight-run"
    name = "Tight run"
    family = "Arrows"
    builds_on = ("arrow-needs-rest", "shaded-never-touch")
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
        if room < arrow.needs:
            pieces = [
                Region(cells, capacity=max((len(run) + 1) // 2 - len(position.having(YES, run)), 0))
                for run in stretches
                if (cells := position.having(OPEN, run))
            ]
            have = len(position.having(YES, arrow.ray))
            count = (
                ": it has {2:n}, and its open cells hold at most {3}" if have else ": its open cells hold at most {3}"
            )
            template = f"{{0:clue}} has no room for {{1}} that do not touch{count if pieces else ''}."
            why = say(template, arrow.at, shaded_cells(arrow.needs), have, added(pieces))
            yield broken(drawn(why, *pieces), [arrow.at], clear)
        elif finds := position.having(OPEN, (cell for run in stretches if len(run) % 2 for cell in run[::2])):
            unsettled = [run for run in stretches if position.having(OPEN, run)]
            missing = arrow.needs - len(position.having(YES, arrow.ray))
            count = shaded_cells(missing) if missing == arrow.needs else say("{0:n} more", missing)
            why = say("{0:clue} only just fits {1} without touching.", arrow.at, count)
            yield Deduction(finds, drawn(why, *map(Region, unsettled)), [arrow.at], clear)
