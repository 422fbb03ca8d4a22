"""What a sketch does to a number nearby."""

from collections.abc import Iterator, Sequence

from ....puzzles.board import Place
from ....puzzles.facts import Fact
from ...analysis.following import line_moves
from ...analysis.sketch import A_COURSE, ForcedMove, Sketch
from ...analysis.small_loops import need_beyond, the_rest
from ...core.deduction import Deduction, Phrase, say
from ...core.position import OPEN
from .clue_count import COUNTED

_MOST_THREES = 2


def numbers_touched(sketch: Sketch) -> list[Place]:
    """Those with a pencilled side."""
    board = sketch.position.board
    cells = (cell for fact in sketch.marks for cell in board.flanks(abs(fact)))
    return list({cell: None for cell in cells if board.clues.get(cell) in COUNTED})


def miscounted(sketch: Sketch) -> Deduction | None:
    for clue in numbers_touched(sketch):
        number, lines, crosses = _count(sketch, clue)
        if len(lines) > number:
            return sketch.objection(say("give {0:clue} too many lines", clue), lines[: number + 1], [clue])
        if len(crosses) > 4 - number:
            return sketch.objection(say("leave {0:clue} too few sides", clue), crosses[: 5 - number], [clue])
    return None


def shut_in_two(sketch: Sketch) -> Deduction | None:
    """Whether both ends of one side of a 2 are closed corners."""
    board = sketch.position.board
    for dot in sketch.points():
        for d, e in board.frames:
            two, other = dot + d + e, dot + 2 * d
            if board.clues.get(two) == "2":
                crosses = [-(dot - d), -(dot - e), -(other + d), -(other - e)]
                if all(map(sketch.holds, crosses)) and any(cross in sketch.marks for cross in crosses):
                    template = (
                        "leave the two {1:side} dots of {0:clue} no edges but its own sides. Its {2:side} sides must "
                        "then be all lines, which is too many, or all crosses, which leaves too few"
                    )
                    return sketch.objection(say(template, two, -e, [-abs(d), -e, abs(d)]), crosses, [two], [dot, other])
    return None


def closes_through_threes(sketch: Sketch) -> Deduction | None:
    """Whether a pencilled line joins two dots that lines and the sides of 3s join already."""
    position, board = sketch.position, sketch.position.board
    for line in [fact for fact in sketch.marks if fact > 0]:
        if (route := _route(sketch, line)) and (threes := [link for link in route if link in board.clues]):
            lines = [line]
            for link in route:
                if link not in threes:
                    lines += [link] if link in sketch.marks else position.path_from(link)[0]
            dots = {dot for place in lines for dot in board.ends(place)}.union(*map(board.diagonals, threes))
            if beyond := need_beyond(position, dots, board.ends(line)[0]):
                why = say(
                    "{0}, closing a loop that misses {1}",
                    _linking(sketch, threes, lines),
                    the_rest(beyond, "the rest of the board"),
                )
                return sketch.objection(why, [*lines, *beyond.uses], [*threes, *beyond.clues], ())
    return None


def _linking(sketch: Sketch, threes: Sequence[Place], lines: Sequence[Place]) -> Phrase:
    board = sketch.position.board
    dots = [dot for line in set(lines) for dot in board.ends(line)]
    ends = [dot for dot in dots if dots.count(dot) == 1]
    if threes[1:]:
        shared = sorted(set(board.diagonals(threes[0])).intersection(board.diagonals(threes[1])).difference(dots))
        how = say(", which already touch at {0}", shared) if shared else say(" by two separate paths")
        template = "link {0:clue}{1}. Whichever side a 3 skips, its other three join all its dots"
        return say(template, threes, say(A_COURSE, how))
    [three] = threes
    spare = [say("{0:side}", side - three) for side in board.around(three) if not sketch.holds(side)]
    skips = say("Whether it skips its {0:or} side", spare) if len(spare) == 2 else say("Whichever side it skips")
    template = "make a path between {2}, two dots of {0:clue}. {1}, its other three sides join those dots"
    return say(template, three, say(A_COURSE, skips), say(A_COURSE, say("{0}", ends)))


def _route(sketch: Sketch, line: Place) -> list[Place] | None:
    """Another way between the ends of `line`: pencilled lines, unfinished 3s, and paths, each given by one end."""
    position, board = sketch.position, sketch.position.board
    start, goal = board.ends(line)
    routes, queue = {start: list[Place]()}, [start]
    for dot in queue:
        links = [(edge, 2 * edge - dot) for edge in board.around(dot) if edge in sketch.marks and edge != line]
        links += [(dot, position.far_end[dot])] if position.far_end[dot] else []
        if sum(link in board.clues for link in routes[dot]) < _MOST_THREES:
            for cell in board.diagonals(dot):
                if board.clues.get(cell) == "3" and line not in (sides := board.around(cell)):
                    links += ((cell, other) for other in board.diagonals(cell) if position.having(OPEN, sides))
        for link, other in links:
            if other not in routes:
                routes[other] = [*routes[dot], link]
                queue.append(other)
    return routes.get(goal)


def slitherlink_moves(sketch: Sketch) -> Iterator[ForcedMove]:
    """What a line or a number does once the sketch leaves it no choice."""
    for clue in numbers_touched(sketch):
        number, lines, crosses = _count(sketch, clue)
        if rest := [side for side in sketch.position.board.around(clue) if side not in lines and -side not in crosses]:
            if len(lines) == number:
                yield ForcedMove(
                    say("complete {0:clue}", clue),
                    {-side: lines for side in rest},
                    [clue],
                )
            elif len(crosses) == 4 - number:
                how = say("make {0:clue} take its {1}", clue, "remaining sides" if rest[1:] else "last side")
                yield ForcedMove(how, dict.fromkeys(rest, crosses), [clue])
    yield from line_moves(sketch)


def _count(sketch: Sketch, clue: Place) -> tuple[int, list[Fact], list[Fact]]:
    board = sketch.position.board
    sides = board.around(clue)
    return int(board.clues[clue]), [s for s in sides if sketch.holds(s)], [-s for s in sides if sketch.holds(-s)]
