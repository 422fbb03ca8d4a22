from ...puzzles.board import Place
from ..analysis.sketch import Sketch
from ..core.deduction import Deduction
from ..core.rule import Band, Site
from ..patterns.picture import Example
from .common.shapes import ShapeRule
from .common.spoiling import spoiled, straightened


class APearlsOptions(ShapeRule):
    """List the shapes that a pearl can still take. Drop each that traps a line, closes a loop early, blocks a
    neighbouring pearl or leaves it nowhere to turn. Whatever the rest share is true.

    The loop must visit the pearl in one of these shapes, so one of those left is right. Follow each for one move at
    most: a line that has no choice, or a white pearl that is left one way through.
    """

    id = "pearl-options"
    name = "A pearl's options"
    family = "Options"
    builds_on = ("pearl-closes-early", "white-nearby-turn")
    look_for = "Look for an unfinished pearl with another pearl or a line end within two cells of it."
    band = Band.HARD
    effort = 8
    example = Example(
        "masyu",
        """
        .   .   .   .   .   .   .

        .   .   .   .   .   .   .
                *
        .   .===.===b * .   .   .
                *
        .   .   .   .   w   .   .
                        |
        .   .   .   .   .   .   .
        """,
    )

    def objection(self, sketch: Sketch, site: Site) -> Deduction | None:
        pearls: list[Place] = site.detail
        if found := _breaks(sketch, pearls):
            return found
        moves = [sketch.run_on(end) for end in sketch.cornered_ends()]
        moves += filter(None, (straightened(sketch, pearl) for pearl in pearls))
        return next(filter(None, (_breaks(move, [site.at, *pearls]) for move in moves)), None)


def _breaks(sketch: Sketch, pearls: list[Place]) -> Deduction | None:
    if found := sketch.settle() or sketch.closes():
        return found
    board, touched = sketch.position.board, set(sketch.points())
    near = (pearl for pearl in pearls if pearl in touched or not touched.isdisjoint(board.neighbours(pearl)))
    return next(filter(None, (spoiled(sketch, pearl) for pearl in near)), None)
