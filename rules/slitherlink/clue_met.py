from collections.abc import Iterator
from itertools import combinations

from ..core.deduction import Deduction, broken, negated, say
from ..core.position import OPEN, YES, Position
from ..core.rule import Site
from ..core.what_if import Choice, OffersChoices, Supposition
from ..patterns.picture import Example
from .common.clue_count import COUNTED, ClueCount

_TAKES, _SKIPS = "{0:clue} takes its {1:side} side", "{0:clue} skips its {1:side} side"


class ClueMet(ClueCount, OffersChoices):
    """Once a clue has as many lines as its number, its other sides are crosses."""

    id = "clue-met"
    name = "Clue met"
    family = "Counting"
    builds_on = ("zero",)
    obvious = True
    example = Example(
        "slitherlink",
        """
        .---.
        * 2 |
        . * .
        """,
        margin=1,
    )

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        clue, number = site.at, site.detail
        lines = position.having(YES, site.watch)
        if len(lines) > number:
            yield broken(
                say("{0:clue} now has {1:lines}, one too many.", clue, number + 1), [clue], lines[: number + 1]
            )
        elif len(lines) == number and (rest := position.having(OPEN, site.watch)):
            yield Deduction(negated(rest), say("{0:clue} has its {1:lines}.", clue, number), [clue], lines)

    def choices(self, position: Position) -> Iterator[Choice]:
        """The side that takes a clue's last line, or the one side that it can spare."""
        board = position.board
        for clue in board.clued(*COUNTED):
            sides = position.having(OPEN, board.around(clue))
            missing = int(board.clues[clue]) - len(position.having(YES, board.around(clue)))
            if not 0 < missing < len(sides):
                continue
            options: list[Supposition] = []
            for lines in combinations(sides, missing):
                crosses = [side for side in sides if side not in lines]
                if missing == 1:
                    takes, skips = (say(template, clue, lines[0] - clue) for template in (_TAKES, _SKIPS))
                    options.append(Supposition(takes, (*lines, *negated(crosses)), skips))
                elif len(crosses) == 1:
                    takes, skips = (say(template, clue, crosses[0] - clue) for template in (_TAKES, _SKIPS))
                    options.append(Supposition(skips, (-crosses[0], *lines), takes))
                else:
                    takes = say(_TAKES + "s", clue, [line - clue for line in lines])
                    options.append(Supposition(takes, (*lines, *negated(crosses))))
            why = say("{0:clue} has {1:n} ways left to take its lines.", clue, len(options))
            yield Choice(why, options, [clue], position.known(board.around(clue)), len(options) == len(sides))
