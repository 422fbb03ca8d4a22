"""Cutting a solution into stages: where the reasoning moves on, or a key step falls."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, cast

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, is_mark, place_of
from ...rules.core.deduction import Phrase, Step
from ...rules.core.rule import Band
from ..draw.window import WHOLE_UP_TO
from .hardest_step import difficulty
from .paragraphs import Paragraph

_MOST_KEY_STEPS = 8
_FULL, _LEAST = 14, 4
"""The weight at which a stage ends anyway, and the least at which a jump ends it."""
_JUMP = 10


class Stage(NamedTuple):
    known: list[Fact]
    """The marks before it."""
    paragraphs: list[Paragraph]
    key: Paragraph | None


def is_basic(step: Step) -> bool:
    """Whether the step is bookkeeping that a reader can redo from its name and place."""
    return step.rule.band == Band.EASY and not step.rule.makes_notes


def speaks_for_itself(step: Step) -> bool:
    """Whether a reader who knows the technique can redo the step from its name and place."""
    return is_basic(step) or (step.rule.band == Band.MEDIUM and step.rule.is_pattern and not step.rule.makes_notes)


def own_evidence(board: Board, step: Step) -> tuple[list[Place], list[Fact]]:
    """The step's clues and marks, less whatever it cites only to show that a small loop is not the whole answer."""
    witnesses = {abs(number) for number in _witnesses(step.why)}
    clues = [clue for clue in step.clues if clue not in witnesses]
    return clues, [fact for fact in step.uses if place_of(board, fact) not in witnesses]


def _witnesses(said: Any, within: bool = False) -> Iterator[int]:
    if isinstance(said, Phrase):
        for arg in said.args:
            yield from _witnesses(arg, within or said.template.startswith("leaves out"))
    elif within and isinstance(said, int):
        yield said
    elif within and isinstance(said, list | tuple):
        for item in cast("Sequence[Any]", said):
            yield from _witnesses(item, within)


def key_steps(parts: Sequence[Paragraph]) -> list[Paragraph]:
    """The turning points, hardest first. In an easy puzzle, the first use of each technique."""
    marking = [part for part in parts if not part.step.rule.makes_notes]
    top = max((part.step.rule.band for part in marking), default=Band.EASY)
    if top == Band.EASY:
        marking = list({part.step.rule: part for part in reversed(marking)}.values())[::-1]
    hardest = (part for part in marking if part.step.rule.band >= min(top, Band.HARD))
    ranked = sorted(hardest, key=lambda part: difficulty(part.step), reverse=True)
    return ranked[: _MOST_KEY_STEPS + len(parts) // 100]


def places_in_play(board: Board, parts: Sequence[Paragraph]) -> list[Place]:
    return [place_of(board, fact) for part in parts for fact in part.step.finds]


def cut(board: Board, start: Sequence[Fact], parts: Sequence[Paragraph], only_at_keys: bool) -> list[Stage]:
    keys = key_steps(parts)
    hard = any(not is_basic(part.step) for part in keys)
    key_ids = {id(part) for part in keys if hard or only_at_keys}
    stages: list[Stage] = []
    known, weight = list(start), 0
    for unit in _with_their_notes(parts):
        is_key, current = id(unit[-1]) in key_ids, stages[-1].paragraphs if stages else []
        moved_on = not only_at_keys and current and (weight >= _FULL or _moves_on(board, current, unit, weight))
        # A key step opens a stage, so that the stage's picture shows the position that it was found in.
        if not stages or is_key or moved_on or (not only_at_keys and unit[-1].step.cases):
            stages.append(Stage(list(known), [], unit[-1] if is_key else None))
            weight = 0
        stages[-1].paragraphs.extend(unit)
        weight += 1 if is_basic(unit[-1].step) else 2 + len(unit)
        known += (fact for part in unit for fact in part.finds if is_mark(board, fact))
    return stages


def _with_their_notes(parts: Sequence[Paragraph]) -> Iterator[list[Paragraph]]:
    unit: list[Paragraph] = []
    for part in parts:
        unit.append(part)
        if not part.step.rule.makes_notes:
            yield unit
            unit = []


def _moves_on(board: Board, current: Sequence[Paragraph], unit: Sequence[Paragraph], weight: int) -> bool:
    before, after = places_in_play(board, current), places_in_play(board, unit[-1:])
    spots = [board.spot(place) for place in before + after]
    spans = [max(along) - min(along) + 4 for along in zip(*spots, strict=True)]
    sizes = board.puzzle.rows, board.puzzle.cols
    if any(min(span, size) > most for span, size, most in zip(spans, sizes, WHOLE_UP_TO, strict=True)):
        return True
    return weight >= _LEAST and min(board.distance(after[0], place) for place in before) > _JUMP
