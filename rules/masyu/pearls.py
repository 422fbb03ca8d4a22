"""One pearl at a time."""

from collections.abc import Iterator

from ...puzzles.board import Board, Place, Way
from ...puzzles.genres.masyu import BLACK, WHITE, through
from ..deduction import Deduction, Phrase, broken, say
from ..picture import Example
from ..position import NO, YES, Position
from ..rule import Band, Rule, Site

MASYU = ("masyu",)


class PearlRule(Rule):
    """A rule that reads the edges at one pearl and at its four neighbours."""

    band = Band.EASY
    genres = MASYU
    colour: str

    def sites(self, board: Board) -> Iterator[Site]:
        for pearl in board.clued(self.colour):
            cells = board.neighbours(pearl)
            watch = [edge for cell in cells for edge in board.around(cell)]
            yield Site(pearl, watch, kind=tuple(map(board.clues.get, cells)))


def obstacle(position: Position, edge: Place) -> str:
    return "a cross" if position.board.contains(edge) else "the border"


_BLOCKS = "{0} blocks the way {1:way}"


def _merged(arms: list[Deduction]) -> Phrase:
    first, last = arms[0].why, arms[-1].why
    if len(arms) == 2 and first.template == last.template == _BLOCKS and first.args[0] == last.args[0] == "the border":
        return say(_BLOCKS, first.args[0], [first.args[1], last.args[1]])
    return say("{0}", first) if len(arms) == 1 else say("{0}, and {1}", first, last)


class BlackOrientation(PearlRule):
    """A black pearl has one arm across and one arm up or down, each two cells long. If one way has no room for a
    whole arm, the arm goes the opposite way.

    An arm is blocked by the border, by a cross on either of its edges, or by a line that would make it bend in its
    middle cell.
    """

    id = "black-pearl-orientation"
    name = "Black pearl's arms"
    colour = BLACK
    example = Example(
        "masyu",
        """
        .   .   .   .

        .   .   .   .

        . * b===.===.

        .   .   .   .

        .   .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        pearl, values = site.at, position.values
        arms: list[Deduction] = []
        for axis in position.board.ways[:2]:
            arm = self._forced_arm(position, pearl, axis) or self._forced_arm(position, pearl, -axis)
            blocked = [self._blocked(position, pearl, way) for way in (axis, -axis)]
            if blocked[0] and blocked[1]:
                why = say("{0:clue} has no room for an arm {1:way} or {2:way}.", pearl, axis, -axis)
                yield broken(why, [pearl], [*blocked[0].uses, *blocked[1].uses])
                return
            if arm and any(values[fact] != YES for fact in arm.finds):
                arms.append(arm)
        if arms:
            why = say("{0:clue} needs two straight arms, each two cells long: {1}.", pearl, _merged(arms))
            finds = [fact for arm in arms for fact in arm.finds]
            yield Deduction(finds, why, [pearl], [fact for arm in arms for fact in arm.uses])

    def _forced_arm(self, position: Position, pearl: Place, way: Way) -> Deduction | None:
        finds = (pearl + way, pearl + 3 * way, -(pearl - way))
        if position.holds(pearl + way):
            return Deduction(finds, say("one already heads {0:way}", way), uses=[pearl + way])
        blocked = self._blocked(position, pearl, -way)
        return blocked and blocked._replace(finds=finds)

    def _blocked(self, position: Position, pearl: Place, way: Way) -> Deduction | None:
        for edge in (pearl + way, pearl + 3 * way):
            if position.values[edge] == NO:
                return broken(say(_BLOCKS, obstacle(position, edge), way), uses=[-edge])
        middle, side = pearl + 2 * way, position.board.across(way)
        for edge in position.having(YES, (middle + side, middle - side)):
            return broken(say("going {0:way} it would have to bend at {1}", way, middle), uses=[edge])
        return None


class WhiteAxis(PearlRule):
    """The loop goes straight through a white pearl. One line there shows which way; one cross, or the border,
    rules that way out and leaves the other.
    """

    id = "white-pearl-axis"
    name = "Straight through white"
    colour = WHITE
    example = Example(
        "masyu",
        """
        .===w===.
            *
        .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(pearl, board.around(pearl), kind=()) for pearl in board.clued(WHITE))

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        pearl, board = site.at, position.board
        for edge in position.having(YES, site.watch) or position.having(NO, site.watch):
            if position.holds(edge):
                way = edge - pearl
                why = say("The loop goes straight through {0:clue}, and already enters it {1:axis}.", pearl, way)
            else:
                way = board.across(edge - pearl)
                template = "The loop goes straight through {0:clue}, and {1} stops it going {2:axis}."
                why = say(template, pearl, obstacle(position, edge), edge - pearl)
            finds = through(board, pearl, way)
            if not all(map(position.holds, finds)):
                yield Deduction(finds, why, [pearl], position.known([edge]))
            return


_WHITE_TOO = "{0} is another white pearl"
_STRAIGHT_ON = "a line already leads straight on from {0}"
_NO_SIDE_EXIT = "{0} has no side exit"
_ON_BOTH_SIDES = {
    _WHITE_TOO: "{0} are white pearls too",
    _STRAIGHT_ON: "lines already lead straight on from {0}",
    _NO_SIDE_EXIT: "{0} have no side exits",
}


def cannot_turn(position: Position, pearl: Place, way: Way) -> Deduction | None:
    """Why a line from a white pearl could not turn in the next cell."""
    board, cell = position.board, pearl + 2 * way
    side = board.across(way)
    if board.clues.get(cell) == WHITE:
        return broken(say(_WHITE_TOO, cell), [cell])
    if position.holds(cell + way):
        return broken(say(_STRAIGHT_ON, cell), uses=[cell + way])
    if position.values[cell + side] == position.values[cell - side] == NO:
        return broken(say(_NO_SIDE_EXIT, cell), uses=[-(cell + side), -(cell - side)])
    return None


class TurnTransfer(PearlRule):
    """The loop must turn just before or just after a white pearl. If it runs straight on one side, it turns on the
    other.

    The straight side is often the work of another pearl: a second white, or the arm of a black.
    """

    id = "turn-transfer"
    name = "White must turn"
    colour = WHITE
    example = Example(
        "masyu",
        """
        .---.---w---. * .

        .   .   .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        pearl = site.at
        for way in position.board.ways:
            ahead = pearl - 3 * way
            if (
                position.holds(pearl + way)
                and position.values[ahead] != NO
                and (straight := cannot_turn(position, pearl, way))
            ):
                why = say(
                    "The loop must turn next to {0:clue}. {1}, so the turn is at {2}.", pearl, straight.why, ahead + way
                )
                yield Deduction([-ahead], why, [pearl, *straight.clues], [pearl + way, *straight.uses])
                return


class WhiteNearbyTurn(PearlRule):
    """If the loop could not turn on either side of a white pearl going one way, it goes the other way.

    A neighbour cannot be the turn if it is white, if a line already leaves it straight on, or if both its side
    exits are crossed out. Look for a line aimed at a pair of white pearls.
    """

    id = "white-nearby-turn"
    name = "No turn on either side"
    band = Band.MEDIUM
    effort = 3
    colour = WHITE
    example = Example(
        "masyu",
        """
        .   .   .   .   .
                !
        .---. * w * w   .
                !
        .   .   .   .   .
        """,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        pearl, board = site.at, position.board
        for way in board.ways[:2]:
            finds = through(board, pearl, board.across(way))
            if all(map(position.holds, finds)):
                continue
            if (one := cannot_turn(position, pearl, way)) and (other := cannot_turn(position, pearl, -way)):
                template = "Going {1:axis} through {0:clue}, the loop could not turn on either side: {2}."
                cells = (pearl - 2 * way, pearl + 2 * way)
                both = _ON_BOTH_SIDES[one.why.template] if one.why.template == other.why.template else None
                why = say(template, pearl, way, say(both, cells) if both else say("{0}, and {1}", other.why, one.why))
                yield Deduction(finds, why, [pearl, *one.clues, *other.clues], [*one.uses, *other.uses])
