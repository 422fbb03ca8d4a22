from ..analysis.sketch import Sketch
from ..core.deduction import Deduction
from ..core.position import NO
from ..patterns.picture import Example
from .common.one_move import OneMoveRule


class LastExit(OneMoveRule):
    """A move is wrong if it corners two lines at once, and both are sent where there is room for only one.

    The loop has no loose ends, so both lines must go on. They may compete for the last exit of a neighbour and make a
    branch, or be driven together and close the loop early.
    """

    id = "last-exit"
    name = "Last exit"
    family = "Trapped ends"
    builds_on = ("trapped-end",)
    look_for = "Look for a move that would take an exit from two lines at once, where each has only two ways on."
    in_genre = {
        "yajilin": "In Yajilin, a cell on the loop that is left with two exits is cornered too.",
    }
    effort = 8
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .
            |   |
        .   .   . x .   .

        .---.   . * .   .
            x   |
        .   .   .   .   .
        """,
    )

    def objection(self, sketch: Sketch) -> Deduction | None:
        if sketch.settle():
            return None
        position, forced = sketch.position, sketch.copy()
        for point in sketch.points():
            lines, free = sketch.at(point)
            if len(lines) == 1 and len(free) == 1:
                forced.add(free[0], sketch.decided_at(point))
            elif not lines and len(free) == 2 and position.values[point] == NO:
                for edge in free:
                    forced.add(edge, [-point, *sketch.decided_at(point)])
        if len(forced.marks) < len(sketch.marks) + 2:
            return None
        return forced.settle() or forced.closes()
