from collections.abc import Iterator

from ...puzzles.board import Place, Way
from ...puzzles.genres.masyu import BLACK
from ..core.deduction import Deduction, Phrase, broken, say
from ..core.position import NO, OPEN, YES, Position
from ..core.rule import Site
from ..core.what_if import Choice, OffersChoices, Supposition
from ..patterns.picture import Example
from .common.pearl_rule import PearlRule, obstacle

_BLOCKS = "{0} blocks an arm going {1:way}"


def _merged(arms: list[Deduction]) -> Phrase:
    first, last = arms[0].why, arms[-1].why
    if len(arms) == 2 and first.template == last.template == _BLOCKS and first.args[0] == last.args[0] == "the border":
        return say("{0} blocks arms going {1:way}", first.args[0], [first.args[1], last.args[1]])
    return say("{0}", first) if len(arms) == 1 else say("{0}, and {1}", first, last)


class BlackPearlsArms(PearlRule, OffersChoices):
    """A black pearl has one arm across and one arm up or down, each two cells long. If one way has no room for a
    whole arm, the arm goes the opposite way.

    An arm is blocked by the border, by a cross on either of its edges, or by a line that would make it bend in its
    middle cell.
    """

    id = "black-pearl-orientation"
    name = "Black pearl's arms"
    family = "Black pearls"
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
                both = _merged([blocked[0], blocked[1]])
                why = say("{0:clue} needs an arm {1:way} or {2:way}. But {3}.", pearl, axis, -axis, both)
                yield broken(why, [pearl], [*blocked[0].uses, *blocked[1].uses])
                return
            if arm and any(values[fact] != YES for fact in arm.finds):
                arms.append(arm)
        if arms:
            why = say("At {0:clue}, {1}.", pearl, _merged(arms))
            finds = [fact for arm in arms for fact in arm.finds]
            yield Deduction(finds, why, [pearl], [fact for arm in arms for fact in arm.uses])

    def _forced_arm(self, position: Position, pearl: Place, way: Way) -> Deduction | None:
        finds = (pearl + way, pearl + 3 * way, -(pearl - way))
        if position.holds(pearl + way):
            return Deduction(finds, say("the arm going {0:way} must run two cells", way), uses=[pearl + way])
        blocked = self._blocked(position, pearl, -way)
        return blocked and blocked._replace(finds=finds)

    def _blocked(self, position: Position, pearl: Place, way: Way) -> Deduction | None:
        for edge in (pearl + way, pearl + 3 * way):
            if position.values[edge] == NO:
                return broken(say(_BLOCKS, obstacle(position, edge), way), uses=[-edge])
        middle, side = pearl + 2 * way, position.board.across(way)
        for edge in position.having(YES, (middle + side, middle - side)):
            return broken(say("an arm going {0:way} would bend at {1}", way, middle), uses=[edge])
        return None

    def choices(self, position: Position) -> Iterator[Choice]:
        board = position.board
        for pearl in board.clued(BLACK):
            for axis in board.ways[:2]:
                if position.values[pearl + axis] == position.values[pearl - axis] == OPEN:
                    options = [
                        Supposition(
                            say("{0:clue} sends an arm {1:way}", pearl, way),
                            tuple(position.having(OPEN, (pearl + way, pearl + 3 * way, -(pearl - way)))),
                        )
                        for way in (axis, -axis)
                    ]
                    yield Choice(
                        say("{0:clue} must send an arm {1:way} or {2:way}.", pearl, axis, -axis), options, [pearl]
                    )
