from collections.abc import Iterator
from itertools import combinations

from ...puzzles.board import Place
from ..core.deduction import Deduction, broken, negated, say
from ..core.position import NO, OPEN, YES, Position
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
    is_bookkeeping = True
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
            named = [say("{0:side}", side - clue) for side in sides]
            if missing == 1:
                why = say("{0:clue} needs one more line, on its {1:or} side.", clue, named)
            elif missing == len(sides) - 1:
                why = say("{0:clue} can skip just one more side: its {1:or}.", clue, named)
            else:
                why = say("{0:clue} has {1:n} ways left to take its lines.", clue, len(options))
                yield from _round_a_closed_corner(position, clue)
            known = position.known(board.around(clue))
            yield Choice(why, options, [clue], known, len(options) == len(sides), 2 * (len(options) - 2))


def _round_a_closed_corner(position: Position, two: Place) -> Iterator[Choice]:
    """No line can leave there, so a 2 takes the two sides at that corner or the other two."""
    for d, e in position.board.turns:
        dot = two + d + e
        if position.values[dot + d] == position.values[dot + e] == NO:
            options = [
                Supposition(
                    say(_TAKES + "s", two, [a, b]),
                    (two + a, two + b, -(two - a), -(two - b)),
                )
                for a, b in ((d, e), (-d, -e))
            ]
            template = "No line can leave {0:clue} at {1}, so it takes both sides there or both of the others."
            yield Choice(say(template, two, dot), options, [two], [-(dot + d), -(dot + e)])
            return
