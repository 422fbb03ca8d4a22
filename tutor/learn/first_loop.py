"""A first loop in each genre: a tiny board, and what to do on it, one gesture at a time."""

from itertools import pairwise
from typing import Literal, NamedTuple

from ...puzzles.marks import Mark


class Task(NamedTuple):
    heading: str
    text: str
    gesture: Literal["draw", "cross", "shade"]
    marks: list[Mark]
    """In the order in which a pen would make them."""
    then: list[Mark] = []
    """Marks of the same kind that are made for the player afterwards."""


class FirstLoop(NamedTuple):
    grid: str
    tasks: list[Task]


def _marks(*spelt: str) -> list[Mark]:
    return list(map(Mark.parse, spelt))


def _path(*spots: int) -> list[Mark]:
    """Each spot is its row and then its column."""
    points = [divmod(spot, 10) for spot in spots]
    return [Mark("line", tuple(sorted(ends))) for ends in pairwise(points)]


FIRST_LOOPS = {
    "slitherlink": FirstLoop(
        "- 0 -/- 3 -/- - -",
        [
            Task(
                "Cross out a side",
                "A number says how many of its cell's four sides the loop uses, so the 0 has none. A cross is your "
                'note for "no line here". Put one between the 0 and the 3.',
                "cross",
                _marks("cross r2c2-r2c3"),
                _marks("cross r1c2-r1c3", "cross r1c2-r2c2", "cross r1c3-r2c3"),
            ),
            Task(
                "Draw three sides",
                "The 0's other sides are crossed out too. The 3 has only three sides left, so draw them all.",
                "draw",
                _path(22, 32, 33, 23),
            ),
            Task(
                "A line never stops",
                "The line's right end cannot go along the 0, so it has one way on. Take it right. Going up from "
                "there would lead to a dead end, so then go down.",
                "draw",
                _path(23, 24, 34),
            ),
            Task(
                "Close the loop",
                "The loop never branches, so it cannot turn in to touch the 3's line. Follow the border all the way "
                "round to the other end.",
                "draw",
                _path(34, 44, 43, 42, 41, 31, 21, 22),
            ),
        ],
    ),
    "masyu": FirstLoop(
        "b - -/- - w/- - -",
        [
            Task(
                "Turn on black",
                "The loop turns on a black pearl, and runs two cells straight on each side. In a corner there is only "
                "one way to do that. Draw it.",
                "draw",
                _path(31, 21, 11, 12, 13),
            ),
            Task(
                "Cross out an edge",
                "The loop goes straight through a white pearl. Going sideways, it would run into the border. A cross "
                'is your note for "no line here". Put one just left of the white pearl.',
                "cross",
                _marks("cross r2c2-r2c3"),
            ),
            Task("Straight through white", "So the loop goes down through the white pearl.", "draw", _path(13, 23, 33)),
            Task(
                "Close the loop",
                "A line never stops or branches, and it need not visit every cell. Join the two ends along the bottom.",
                "draw",
                _path(33, 32, 31),
            ),
        ],
    ),
    "yajilin": FirstLoop(
        "- - - 1s/- 0w - -/- - - 1n",
        [
            Task(
                "Shade a cell",
                "An arrow counts the shaded cells that it points at. The 1↓ sees only one empty cell, so shade it.",
                "shade",
                _marks("shaded r2c4"),
            ),
            Task(
                "Mark a cell as on the loop",
                "The 0← says that the cell to its left is not shaded. The loop visits every empty cell that is not "
                'shaded. So mark that cell as "on the loop".',
                "cross",
                _marks("clear r2c1"),
            ),
            Task(
                "Draw through it",
                "The loop never enters a clue, so it can only pass that cell going up and down. Draw that.",
                "draw",
                _path(31, 21, 11),
            ),
            Task(
                "Close the loop",
                "A line never stops, and never enters a shaded cell. Follow it all the way round to its other end.",
                "draw",
                _path(11, 12, 13, 23, 33, 32, 31),
            ),
        ],
    ),
}
