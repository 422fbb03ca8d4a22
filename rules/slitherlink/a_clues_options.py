from collections.abc import Iterator

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from ..analysis.sketch import Option, Sketch, Tried, obviously_wrong, shared
from ..core.deduction import Deduction, Phrase, broken, say
from ..core.position import OPEN, Position, end_signal
from ..core.rule import Band, Rule, Site
from ..patterns.picture import Example
from .common.clue_count import COUNTED


class ACluesOptions(Rule):
    """List the ways in which a clue can still take its lines. Drop each that breaks a rule at one of its four dots,
    closes a loop early, or spoils a neighbouring clue. Whatever the rest share is true.
    """

    id = "clue-options"
    name = "A clue's options"
    builds_on = ("corners-settle-clue",)
    band = Band.HARD
    genres = ("slitherlink",)
    effort = 8
    in_what_ifs = False
    example = Example(
        "slitherlink",
        """
        .   .   .   . * .
                      1
        .   .   .   .   .
            | 3
        .   .   .   .   .

        .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        for clue in board.clued(*COUNTED):
            dots = board.diagonals(clue)
            neighbours = [2 * place - clue for place in (*dots, *board.around(clue))]
            neighbours = [other for other in neighbours if board.clues.get(other) in COUNTED]
            watch = {edge for place in (*dots, *neighbours) for edge in board.around(place)}
            yield Site(clue, [*sorted(watch), *(end_signal(board, dot) for dot in dots)], detail=neighbours)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        clue, board = site.at, position.board
        if not position.having(OPEN, board.around(clue)):
            return
        trials = [self._try(position, site, facts) for facts in board.clue_options(clue)]
        left = [trial.name for trial in trials if not trial.objection]
        for found, failures in shared(trials):
            if not failures:
                why = say("Try each way of giving {0:clue} its lines, and follow them one edge on: all agree.", clue)
            elif not left:
                why = say("{0:clue} has no way left to take its lines: {1:semi}.", clue, failures)
            else:
                why = say("For {0:clue}, {1:semi}. That leaves {2}.", clue, failures, _choice(left))
            yield found._replace(why=why, clues=[clue, *found.clues])

    def _try(self, position: Position, site: Site, facts: tuple[Fact, ...]) -> Tried:
        board, lines = position.board, [fact for fact in facts if fact > 0]
        name = say("leaving out {0}", [-min(facts)]) if len(lines) == 3 else say("using {0}", lines)
        if wrong := obviously_wrong(position, Option(name, facts)):
            return wrong
        sketch = Sketch(position, facts)
        objection = sketch.settle(board.diagonals(site.at), run_on=True) or sketch.closes()
        return Tried(name, sketch, objection or _spoiled(sketch, site.detail))


def _choice(ways: list[Phrase]) -> Phrase:
    if len(ways) > 2:
        return say("{0:n} ways, and they all agree", len(ways))
    return say("{0:or}, and both agree" if len(ways) == 2 else "only {0}", ways)


def _spoiled(sketch: Sketch, neighbours: list[Place]) -> Deduction | None:
    board = sketch.position.board
    for clue in neighbours:
        number, sides = int(board.clues[clue]), board.around(clue)
        lines, crosses = [s for s in sides if sketch.holds(s)], [-s for s in sides if sketch.holds(-s)]
        if len(lines) > number:
            return broken(say("give {0:clue} too many lines", clue), [clue], sketch.behind(lines))
        if len(crosses) > 4 - number:
            return broken(say("leave {0:clue} too few sides", clue), [clue], sketch.behind(crosses))
    return None
