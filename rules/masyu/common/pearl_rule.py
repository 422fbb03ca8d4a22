"""One pearl at a time."""

from collections.abc import Iterator

from ....puzzles.board import Board, Place, Way
from ....puzzles.genres.masyu import BLACK, WHITE
from ...core.deduction import Deduction, Phrase, broken, negated, say
from ...core.position import NO, YES, Position
from ...core.rule import Band, Rule, Site


class PearlRule(Rule):
    """A rule that reads the edges at one pearl and at its four neighbours."""

    band = Band.EASY
    genres = ("masyu",)
    colour: str

    def sites(self, board: Board) -> Iterator[Site]:
        for pearl in board.clued(self.colour):
            cells = board.neighbours(pearl)
            corners = [2 * tile - pearl for tile in board.diagonals(pearl)]
            watch = [edge for cell in cells for edge in board.around(cell)]
            yield Site(pearl, watch, kind=tuple(board.clues.get(cell) for cell in (*cells, *corners)))


def obstacle(position: Position, edge: Place) -> str | Phrase:
    """What keeps the loop off a crossed edge."""
    if not position.board.contains(edge):
        return "the border"
    for cell in position.board.ends(edge):
        if position.degree[cell] == 2 and not position.is_given(-edge):
            # A cell that was finished only after the cross may be missing from the picture of a what-if.
            later = position.trail[position.trail.index(-edge) :]
            if not any(line in later for line in position.having(YES, position.board.around(cell))):
                return say("{0} (which has its two lines)", [cell])
    return "a cross"


WHITE_TOO = "{0} is another white pearl"
STRAIGHT_ON = "a line leads straight on from {0}"
NO_SIDE_EXIT = "{0} has no side exit"


def cannot_turn(position: Position, pearl: Place, way: Way) -> Deduction | None:
    """Why a line from a white pearl could not turn in the next cell."""
    board, cell = position.board, pearl + 2 * way
    side = board.across(way)
    if board.clues.get(cell) == WHITE:
        return broken(say(WHITE_TOO, cell), [cell])
    if position.holds(cell + way):
        return broken(say(STRAIGHT_ON, cell), uses=[cell + way])
    if position.values[cell + side] == position.values[cell - side] == NO:
        return broken(say(NO_SIDE_EXIT, cell), uses=[-(cell + side), -(cell - side)])
    crosses = position.having(NO, (cell + side, cell - side))
    blacks = [2 * edge - cell for edge in (cell + side, cell - side) if edge not in crosses]
    if all(board.clues.get(black) == BLACK for black in blacks):
        return broken(say("turning at {0} would bend an arm of {1:clue}", cell, blacks), blacks, negated(crosses))
    return None
