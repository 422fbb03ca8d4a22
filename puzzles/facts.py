"""Facts: what can be known about a board, as signed integers.

For a place on the board, `+place` and `-place` say:

    edge    line      cross
    point   shaded    clear (on the loop)
    tile    inside    outside

Notes about a corner or a domino lie on further planes of the same lattice, and are always positive.
"""

from collections.abc import Iterable
from enum import IntEnum

from .board import Board, Place, Way
from .errors import PuzzleError
from .marks import Answer, Mark

Fact = int
CONTRADICTION: Fact = 0


class Plane(IntEnum):
    BOARD = 0
    AT_LEAST_ONE = 1
    BOTH_OR_NEITHER = 2
    AT_MOST_ONE = 3
    ONE_SHADED = 4


CORNER_PLANES = (Plane.AT_LEAST_ONE, Plane.BOTH_OR_NEITHER, Plane.AT_MOST_ONE)
"""In order, these rule out 0, 1 and 2 lines on a corner's two edges."""

_NOTE_PLANES = {plane.name.lower().replace("_", "-"): plane for plane in Plane if plane}
_NOTE_KINDS = {plane: kind for kind, plane in _NOTE_PLANES.items()}


def corner_notes(board: Board, point: Place, d: Way, e: Way) -> tuple[Fact, Fact, Fact]:
    """The notes that rule out 0, 1 and 2 lines on the edges `point + d` and `point + e`."""
    slot = point + max(d, 0) + max(e, 0)
    return slot + board.size, slot + 2 * board.size, slot + 3 * board.size


def corner_of(board: Board, note: Fact) -> tuple[Place, Way, Way]:
    """The point and the two ways of a corner note."""
    slot = note % board.size
    x, y = slot & 1, slot // board.stride & 1
    return slot - x - y * board.stride, 1 if x else -1, board.stride if y else -board.stride


def one_shaded(board: Board, edge: Place) -> Fact:
    """The note that exactly one of the two cells at `edge` is shaded."""
    return edge + Plane.ONE_SHADED * board.size


def notes_at(board: Board, place: Place) -> list[Fact]:
    """Those that could stand in the corners of a tile, or on an edge, apart from colours."""
    if board.is_tile(place):
        return [note for d, e in board.turns for note in corner_notes(board, place + d + e, -d, -e)]
    return [one_shaded(board, place)] if board.is_edge(place) else []


def place_of(board: Board, fact: Fact) -> Place:
    """Where a fact is drawn; for a corner note, its point."""
    plane, place = divmod(abs(fact), board.size)
    return corner_of(board, fact)[0] if plane in CORNER_PLANES else place


def is_mark(board: Board, fact: Fact) -> bool:
    """Whether a fact is a line, a cross, or a shaded or clear cell. Any other fact is a note."""
    return 0 < abs(fact) < board.size and not board.is_tile(abs(fact))


def kind_of(board: Board, fact: Fact) -> str:
    if abs(fact) in board.edge_ends:
        return "line" if fact > 0 else "cross"
    plane, place = divmod(abs(fact), board.size)
    if plane:
        return _NOTE_KINDS[Plane(plane)]
    if board.is_edge(place):
        return "line" if fact > 0 else "cross"
    if board.is_tile(place):
        return "inside" if fact > 0 else "outside"
    return "shaded" if fact > 0 else "clear"


def to_mark(board: Board, fact: Fact) -> Mark:
    if ends := board.edge_ends.get(abs(fact)):
        a, b = board.spot(ends[0]), board.spot(ends[1])
        return Mark("line" if fact > 0 else "cross", (a, b) if a < b else (b, a))
    plane, place = divmod(abs(fact), board.size)
    if plane in CORNER_PLANES:
        point, d, e = corner_of(board, fact)
        first, last = sorted((board.spot(point + 2 * d), board.spot(point + 2 * e)))
        spots = (first, board.spot(point), last)
    elif board.is_edge(place):
        spots = tuple(sorted(map(board.spot, board.ends(place))))
    else:
        spots = (board.spot(place),)
    return Mark(kind_of(board, fact), spots)


def to_fact(board: Board, mark: Mark) -> Fact:
    points = [board.point(spot) for spot in mark.spots]
    middle = sum(points) // len(points)
    plane = _NOTE_PLANES.get(mark.kind, Plane.BOARD)
    if plane in CORNER_PLANES and len(points) == 3:
        first, point, last = points
        fact = corner_notes(board, point, (first - point) // 2, (last - point) // 2)[plane - 1]
    elif mark.kind in ("inside", "outside"):
        fact = middle + board.down + board.right
    else:
        fact = middle + plane * board.size
    fact = -fact if mark.kind in ("cross", "clear", "outside") else fact
    on_board = all(0 < r <= board.height // 2 + 1 and 0 < c <= board.width // 2 + 1 for r, c in mark.spots)
    if not on_board or to_mark(board, fact) != mark:
        raise PuzzleError(f"'{mark}' is not a mark on this board")
    return fact


def spell(board: Board, fact: Fact) -> str:
    return "contradiction" if fact == CONTRADICTION else str(to_mark(board, fact))


def to_answer(board: Board, facts: Iterable[Fact]) -> Answer:
    return Answer.of(to_mark(board, fact) for fact in facts if fact > 0)


def clauses_of(board: Board, fact: Fact) -> list[list[Fact]]:
    """What a fact says, as lists of marks or colours of which at least one holds."""
    plane, place = divmod(abs(fact), board.size)
    if not plane:
        return [[fact]]
    if plane not in CORNER_PLANES:
        a, b = board.ends(place)
        return [[a, b], [-a, -b]]
    point, d, e = corner_of(board, fact)
    a, b = point + d, point + e
    return ([[a, b]], [[a, -b], [-a, b]], [[-a, -b]])[plane - 1]


class Truth:
    """Which facts, notes included, hold in one answer."""

    def __init__(self, board: Board, answer: Answer) -> None:
        self.board = board
        lines = ((board.point(a) + board.point(b)) // 2 for a, b in answer.lines)
        self._yes = {*lines, *map(board.point, answer.shaded)}
        for tile in board.tiles:
            if (tile - 2 in self._yes) != (tile - 1 in self._yes):
                self._yes.add(tile)

    def __contains__(self, fact: Fact) -> bool:
        board, yes = self.board, self._yes
        plane, place = divmod(abs(fact), board.size)
        if not plane:
            return fact != CONTRADICTION and (place in yes) == (fact > 0)
        if plane in CORNER_PLANES:
            point, d, e = corner_of(board, fact)
            return (point + d in yes) + (point + e in yes) != plane - 1
        return sum(cell in yes for cell in board.ends(place)) == 1
