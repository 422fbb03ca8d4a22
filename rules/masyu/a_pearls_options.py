from ..analysis.sketch import Sketch
from ..core.deduction import Deduction, broken, say
from ..core.rule import Band, Site
from ..patterns.picture import Example
from .common.shapes import ShapeRule


class APearlsOptions(ShapeRule):
    """List the shapes that a pearl can still take. Drop each that traps a line, closes a loop early, or leaves a
    neighbouring pearl no shape of its own. Whatever the rest share is true.
    """

    id = "pearl-options"
    name = "A pearl's options"
    builds_on = ("pearl-closes-early", "white-nearby-turn")
    band = Band.HARD
    effort = 5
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
        if found := sketch.settle(sketch.points()) or sketch.settle(sketch.points()) or sketch.closes():
            return found
        board = sketch.position.board
        for pearl in site.detail:
            if (uses := sketch.rules_out(board.clue_options(pearl))) is not None:
                return broken(say("leave {0:clue} no legal shape", pearl), [pearl], uses)
        return None
