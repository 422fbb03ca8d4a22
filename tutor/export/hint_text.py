"""A hint as text."""

from collections.abc import Iterator
from functools import partial

from rich.text import Text

from ...puzzles.facts import place_of
from ...rules.wording.words import Words
from ..coach.file_advice import Advice
from ..coach.hints import MOVE, REASONING, Hint
from ..draw.scene import Scene, clash_scene, difference_scenes
from ..draw.terminal import board_text
from .text import wrapped


def hint_text(advice: Advice, level: int, width: int, ascii_only: bool = False) -> Iterator[Text]:
    """The rungs up to `level`. Mistakes have rungs too: that there are some; where; why; what to take back."""
    board, facts, mistakes = advice.coach.board, advice.facts, advice.mistakes
    drawn = partial(board_text, ascii_only=ascii_only)
    if mistakes:
        count = "is a mistake" if len(mistakes) == 1 else f"are {len(mistakes)} wrong marks"
        said = f"There {count}."
        if level > 1:
            yield drawn(Scene(board, facts, failure=[place_of(board, fact) for fact in mistakes]))
            said += f" It is not true that {Words(board).statements(mistakes)}."
        yield Text(wrapped(said, width))
        if level >= REASONING and (refutation := advice.refutation()):
            yield from _rungs(refutation, range(REASONING, level + 1), width)
    elif advice.hint:
        yield drawn(advice.hint.scene(level, facts))
        yield from _rungs(advice.hint, range(1, level + 1), width)
    else:
        left = advice.coach.verdict_with(facts)
        if left.status == "many" and not advice.timed_out:
            yield from map(drawn, difference_scenes(board, left))
        else:
            yield drawn(clash_scene(board, left) if left.status == "none" else Scene(board, facts))
        yield Text(wrapped(advice.without_a_hint(left), width))


def _rungs(hint: Hint, levels: range, width: int) -> Iterator[Text]:
    for level in levels:
        said = f"The move: {hint.text(level)}" if level == MOVE else hint.text(level)
        lines = (wrapped(line, width) for line in said.splitlines())
        yield Text("\n".join(lines), "bold" if level == MOVE else "")
