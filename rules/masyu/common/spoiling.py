"""What a sketch does to a pearl nearby."""

from collections.abc import Iterator

from ....puzzles.board import Place, Way
from ....puzzles.facts import Fact
from ....puzzles.genres.masyu import WHITE, arm, through
from ...analysis.following import line_moves
from ...analysis.sketch import A_COURSE, ForcedMove, Sketch
from ...core.deduction import Deduction, Phrase, say


def pearls_touched(sketch: Sketch) -> list[Place]:
    """Those at the pencilled marks, or next to them."""
    board = sketch.position.board
    clues, steps = board.clues, (0, *board.neighbours(0))
    return list({point + step: None for point in sketch.points() for step in steps if point + step in clues})


def any_spoiled(sketch: Sketch) -> Deduction | None:
    return next(filter(None, (spoiled(sketch, pearl) for pearl in pearls_touched(sketch))), None)


def masyu_moves(sketch: Sketch) -> Iterator[ForcedMove]:
    """What a line or a pearl does once the sketch leaves it no choice."""
    board = sketch.position.board
    for pearl in pearls_touched(sketch):
        for way in board.ways:
            if board.clues[pearl] != WHITE:
                if not sketch.holds(pearl - 3 * way) or not sketch.holds(pearl - way):
                    if because := _against_arm(sketch, pearl, way):
                        template = "send an arm {1:way} from {0:clue}, as an arm {2:way} would {3}"
                        how = say(template, pearl, -way, way, _arm_blocker(because, pearl - way))
                        yield ForcedMove(how, dict.fromkeys(arm(board, pearl, -way), (because,)), [pearl])
            elif sketch.holds(pearl + way) and sketch.holds(pearl - way):
                if not sketch.holds(-(pearl - 3 * way)) and (straight := _no_turn(sketch, pearl, way)):
                    how = say("make the loop turn at {1} for {0:clue}", pearl, pearl - 2 * way)
                    yield ForcedMove(how, {-(pearl - 3 * way): [pearl + way, *straight.uses]}, [pearl, *straight.clues])
            elif way > 0 and (because := _against(sketch, through(board, pearl, board.across(way)))):
                how = say("send the loop {1:axis} through {0:clue}", pearl, way)
                yield ForcedMove(how, dict.fromkeys(through(board, pearl, way), (because,)), [pearl])
    yield from line_moves(sketch)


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
    for fact in facts:
        if sketch.holds(-fact):
            return -fact
    return None


def _against_arm(sketch: Sketch, pearl: Place, way: Way) -> Fact | None:
    return _against(sketch, [*through(sketch.position.board, pearl + 2 * way, way), -(pearl - way)])


def _arm_blocker(because: Fact, opposite: Place) -> Phrase:
    if because == opposite:
        return say(A_COURSE, "run straight through the pearl")
    return say(A_COURSE, "meet a line from the side" if because > 0 else "meet a cross")


def _no_turn(sketch: Sketch, pearl: Place, way: Way) -> Deduction | None:
    board, cell = sketch.position.board, pearl + 2 * way
    sides = [-(cell + side) for side in (board.across(way), -board.across(way))]
    if board.clues.get(cell) == WHITE:
        return Deduction((), say(""), [cell])
    if sketch.holds(cell + way):
        return Deduction((), say(""), uses=[cell + way])
    return Deduction((), say(""), uses=sides) if all(map(sketch.holds, sides)) else None
