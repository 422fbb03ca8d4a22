from collections.abc import Iterator, Sequence

from ...puzzles.facts import Fact
from ..core.deduction import Deduction
from ..core.position import Position
from ..core.rule import Band
from ..core.what_if import Choice, Reach, Suppose, WhatIfRule
from ..patterns.picture import Example
from .common.suppositions import SHORT, denials, refuted


class WhatIf(WhatIfRule):
    """Suppose one move and follow the easy consequences. If they break a rule, the opposite move is right.

    The answer breaks no rule, so it cannot contain a move that forces a break. This is not guessing: you keep nothing
    from the trial except the proof that it fails.
    """

    id = "what-if"
    name = "What if?"
    family = "What-ifs"
    builds_on = ("closing-corridor", "closing-neighbour")
    look_for = (
        "Try it where a move has only two options and one of them forces a lot, as among crowded clues or line ends."
    )
    band = Band.HARD
    effort = 10
    reaches = (SHORT,)
    only_refutes = True
    example = Example(
        "masyu",
        """
        .---w---.   .
        |   x
        . x .   .   .
        |       *   |
        w x . * . x w
        |   x   x   |
        b---w---.---b
        """,
    )

    def explore(
        self, position: Position, choices: Sequence[Choice], suppose: Suppose, reach: Reach
    ) -> Iterator[Deduction]:
        settled: set[Fact] = set()
        for choice in (*choices, *denials(choices)):
            for option in choice.options:
                if not choice.one_mark_decides or option.facts[0] in settled:
                    continue
                outcome = suppose(option.facts)
                settled.add(option.facts[0])
                if outcome.failed:
                    if outcome.failure_load <= reach.load and len(outcome.refutation.steps) <= reach.length:
                        yield refuted(choice, option, outcome, position.board.free)
                elif outcome.complete:  # whatever follows from a harmless supposition is harmless too
                    settled.update(outcome.source)
