from collections.abc import Iterator

from ...puzzles.facts import Fact
from ..core.deduction import Deduction, say
from ..core.outcome import from_cases
from ..core.position import Position
from ..core.rule import Band
from ..core.what_if import Suppose, WhatIfRule
from ..patterns.picture import Example
from .common.suppositions import SHORT, same_choice


class WhatIf(WhatIfRule):
    """Suppose one move and follow the easy consequences. If they break a rule, the opposite move is right.

    This is not guessing: you keep nothing from the trial except the proof that it fails. Try it where a move has
    only two options and one of them forces a lot.
    """

    id = "what-if"
    name = "What if?"
    builds_on = ("closing-corridor", "closing-neighbour")
    band = Band.HARD
    effort = 10
    reaches = SHORT
    example = Example(
        "masyu",
        """
        .---w---.   .
        |   x
        . x .   .   .
        |       *   |
        w x .   . x w
        |   x   x   |
        b---w---.---b
        """,
    )

    def explore(self, position: Position, suppose: Suppose, length: int) -> Iterator[Deduction]:
        safe: set[Fact] = set()
        for place in position.undecided():
            outcomes = [suppose((fact,)) for fact in (place, -place) if fact not in safe]
            for outcome in outcomes:
                if not outcome.failed:
                    if outcome.complete:  # whatever follows from a harmless supposition is harmless too
                        safe.update(outcome.source)
                elif outcome.fails_within(length):
                    yield from_cases([-outcome.assume[0]], [outcome.refutation], say(""))
            if len(outcomes) == 2:
                safe.update(same_choice(*outcomes))
