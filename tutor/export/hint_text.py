"""A hint as text."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from rich.text import Text

from ...puzzles.facts import Fact, place_of
from ...rules.wording.words import Words
from ..coach.clashes import clash_sentence
from ..coach.file_advice import Advice
from ..coach.hints import MOVE, REASONING, Hint
from ..draw.scene import Scene, clash_scene, difference_scenes
from ..draw.terminal import board_text
from ..story.ideas import labelled_name
from ..story.plurals import counted
from ..story.summaries import verdict_summary
from .document import Para
from .story_blocks import panel_blocks
from .text import blocks_text, wrapped


def hint_text(advice: Advice, level: int, width: int, ascii_only: bool = False) -> Iterator[Text]:
    """The rungs up to `level`. Mistakes have rungs too: that there are some; where; why; what to take back."""
    board, facts, mistakes = advice.coach.board, advice.facts, advice.mistakes
    drawn = partial(board_text, ascii_only=ascii_only)
    if mistakes:
        count = "is a mistake" if len(mistakes) == 1 else f"are {len(mistakes)} wrong marks"
        said = f"There {count}."
        if level > 1:
            yield drawn(Scene(board, facts, failure=[place_of(board, fact) for fact in mistakes]))
            claim, clash = Words(board).statements(mistakes), advice.coach.clash(facts, mistakes[0])
            said += (
                f" You marked that {claim}. {clash_sentence(board, clash)}"
                if clash
                else f" It is not true that {claim}."
            )
        yield Text(wrapped(said, width))
        if level >= REASONING and (refutation := advice.refutation()):
            sound = [fact for fact in facts if fact not in mistakes]
            yield from _rungs(refutation, sound, range(REASONING, level + 1), width, ascii_only, asks=False)
    elif advice.to_line:
        yield from _to_line(advice.to_line, facts, level, width, ascii_only)
    elif advice.hint:
        if level < REASONING:
            yield drawn(advice.hint.scene(level, facts))
        yield from _rungs(advice.hint, facts, range(1, level + 1), width, ascii_only)
        if advice.coach.verdict.status == "many":
            yield Text(wrapped(verdict_summary(board, advice.coach.verdict), width))
    else:
        left = advice.coach.verdict_with(facts)
        if left.status == "many" and not advice.timed_out:
            yield from map(drawn, difference_scenes(board, left))
        else:
            yield drawn(clash_scene(board, left) if left.status == "none" else Scene(board, facts))
        yield Text(wrapped(advice.without_a_hint(left), width))


def _to_line(
    hints: Sequence[Hint], known: Collection[Fact], level: int, width: int, ascii_only: bool
) -> Iterator[Text]:
    """The lower rungs are those of the first step. From the reasoning on, every step is told."""
    yield Text(wrapped(f"The next {hints[-1].goal} is {counted(len(hints), 'step')} away.", width))
    if level < REASONING:
        yield board_text(hints[0].scene(level, known), ascii_only)
        yield from _rungs(hints[0], known, range(1, level + 1), width, ascii_only)
        return
    for number, hint in enumerate(hints, 1):
        yield Text(f"{number}. {labelled_name(hint.step.rule)}", "bold")
        is_last = number == len(hints)
        yield from _rungs(
            hint, known, range(REASONING, (level if is_last else REASONING) + 1), width, ascii_only, is_last
        )
        known = [*known, *hint.finds]


def _rungs(
    hint: Hint, known: Collection[Fact], levels: range, width: int, ascii_only: bool, asks: bool = True
) -> Iterator[Text]:
    for level in levels:
        if level == REASONING:
            caveats = [Para(hint.caveats)] if hint.caveats else []
            yield from blocks_text([*caveats, *panel_blocks(hint.panels(known, asks), depth=0)], width, ascii_only)
            continue
        if level == MOVE and asks:
            yield board_text(hint.scene(MOVE, known), ascii_only)
        said = f"The move: {hint.text(level)}" if level == MOVE else hint.text(level)
        lines = (wrapped(line, width) for line in said.splitlines())
        yield Text("\n".join(lines), "bold" if level == MOVE else "")
