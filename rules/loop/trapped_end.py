from ..analysis.sketch import Sketch, after_one_run
from ..core.deduction import Deduction
from ..patterns.picture import Example
from .common.one_move import OneMoveRule


class TrappedEnd(OneMoveRule):
    """A move is wrong if it takes the last way on from a neighbouring line, or leaves a line no choice but to run
    into its own other end.

    The loop has no loose ends, and cannot close while something else still needs it. Follow just one line, and only
    while it has no choice.
    """

    id = "trapped-end"
    name = "Trapped end"
    family = "Trapped ends"
    builds_on = ("no-early-closing",)
    look_for = "Look where several ends crowd together, above all beside an end that has few ways on."
    effort = 5
    example = Example(
        "masyu",
        """
        .   .   .   .   .

        .   .   .---.   .
            x   *
        .---.   .---.   .
            x
        .   .   .   .   .
        """,
    )

    def objection(self, sketch: Sketch) -> Deduction | None:
        return sketch.settle() or sketch.closes() or after_one_run(sketch)
