from collections.abc import Iterator, Sequence

from ...puzzles.board import Board, Place
from ...puzzles.genres.yajilin import Arrow
from ..core.deduction import Deduction, Later, Phrase, broken, negated, say
from ..core.figure import Region, drawn
from ..core.position import NO, OPEN, Position
from ..core.rule import Site
from ..patterns.picture import Example
from .common.arrow_rule import ArrowRule, shaded_cells
from .common.room import runs


class TightRun(ArrowRule):
    """Shaded cells never touch, so a run of three cells holds at most two, a run of five at most three, and so on.
    When an arrow needs all that its runs can hold, every odd run is shaded alternately from its first cell.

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
        needs = shaded_cells(arrow.needs)
        if room < arrow.needs:
            yield broken(
                say("{0:clue} no longer has room for {1} that do not touch.", arrow.at, needs), [arrow.at], clear
            )
        elif finds := position.having(OPEN, (cell for run in stretches if len(run) % 2 for cell in run[::2])):
            template = "{0:clue} needs {1}, and has only just enough room, as shaded cells never touch: {2}."
            yield Deduction(finds, say(template, arrow.at, needs, Later(_room_in, (stretches,))), [arrow.at], clear)


def _room_in(_board: Board, stretches: Sequence[Sequence[Place]]) -> Phrase:
    most = " + ".join(str((len(run) + 1) // 2) for run in stretches)
    if len(stretches) == 1:
        said = say("its run of {0:n} cells holds at most {1}", len(stretches[0]), most)
    else:
        said = say("its runs of {0:n} cells hold at most {1}", [len(run) for run in stretches], most)
    return drawn(said, *map(Region, stretches))
