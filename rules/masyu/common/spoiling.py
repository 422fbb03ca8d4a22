"""What a sketch does to a pearl nearby."""

from ....puzzles.board import Place, Way
from ....puzzles.facts import Fact
from ....puzzles.genres.masyu import WHITE, through
from ...analysis.sketch import Sketch
from ...core.deduction import Deduction, say


def spoiled(sketch: Sketch, pearl: Place) -> Deduction | None:
    """Why the pearl could no longer be satisfied."""
    board = sketch.position.board
    if board.clues[pearl] != WHITE:
        for axis in board.ways[:2]:
            if sketch.holds(pearl + axis) and sketch.holds(pearl - axis):
                return sketch.objection(
                    say("run straight through {0:clue}", pearl), [pearl + axis, pearl - axis], [pearl]
                )
            if (one := _against_arm(sketch, pearl, axis)) and (other := _against_arm(sketch, pearl, -axis)):
                why = say("leave {0:clue} no room for a straight arm {1:way} or {2:way}", pearl, axis, -axis)
                return sketch.objection(why, [one, other], [pearl])
        return None
    against = [_against(sketch, through(board, pearl, axis)) for axis in board.ways[:2]]
    if against[0] and against[1]:
        return sketch.objection(say("leave no straight way through {0:clue}", pearl), filter(None, against), [pearl])
    for axis, other_axis_fails in zip(board.ways[:2], against[::-1], strict=True):
        if other_axis_fails and (one := _no_turn(sketch, pearl, axis)) and (other := _no_turn(sketch, pearl, -axis)):
            why = say("send the loop {1:axis} through {0:clue} with no turn on either side", pearl, axis)
            return sketch.objection(why, [other_axis_fails, *one.uses, *other.uses], [pearl, *one.clues, *other.clues])
    return None


def straightened(sketch: Sketch, pearl: Place) -> Sketch | None:
    """A copy with the line through a white pearl, if the sketch leaves that only one way."""
    board = sketch.position.board
    if board.clues[pearl] != WHITE or not any(
        -edge in sketch.marks or edge in sketch.marks for edge in board.around(pearl)
    ):
        return None
    for axis in board.ways[:2]:
        if because := _against(sketch, through(board, pearl, board.across(axis))):
            twin = sketch.copy()
            twin.clues.append(pearl)
            for fact in through(board, pearl, axis):
                twin.add(fact, [because])
            return twin
    return None


def _against(sketch: Sketch, facts: list[Fact]) -> Fact | None:
    return next((-fact for fact in facts if sketch.holds(-fact)), None)


def _against_arm(sketch: Sketch, pearl: Place, way: Way) -> Fact | None:
    return _against(sketch, [*through(sketch.position.board, pearl + 2 * way, way), -(pearl - way)])


def _no_turn(sketch: Sketch, pearl: Place, way: Way) -> Deduction | None:
    board, cell = sketch.position.board, pearl + 2 * way
    sides = [-(cell + side) for side in (board.across(way), -board.across(way))]
    if board.clues.get(cell) == WHITE:
        return Deduction((), say(""), [cell])
    if sketch.holds(cell + way):
        return Deduction((), say(""), uses=[cell + way])
    return Deduction((), say(""), uses=sides) if all(map(sketch.holds, sides)) else None
