"""The `task` string of puzzle-loop.com and puzzle-masyu.com: Tatham's description, with the size apart."""

import re
from collections.abc import Sequence
from math import isqrt

from ...errors import PuzzleError
from ..entry import Entry
from ..text import Line, blaming
from .game_id import read_description, run_length

_IN_SOURCE = re.compile(r"""\btask["']? ?[=:] ?["']([a-z0-9BW]+)["']""")
_SIDES = [re.compile(rf"""puzzle{side}["']? ?[=:] ?["']?([0-9]{{1,9}})""") for side in ("Width", "Height")]
_SIZE = re.compile(r"(?<![0-9a-zBW])([0-9]{1,9}) ?[x×] ?([0-9]{1,9})(?![0-9a-zBW])")
_TYPED = re.compile(r"(?:task[ =:]+)?((?=[0-9BW]*[a-z])(?=[a-z]*[0-9BW])[a-z0-9BW]+)")
_ONLY_IN_TASKS = re.compile(r"[acf-kmo-qtyz]")
_SMALLEST = 25
"""Cells in the sites' smallest board."""


def holds_task(lines: Sequence[Line]) -> bool:
    return _task(lines) is not None


def read_task(lines: Sequence[Line], wanted: str | None) -> Entry:
    task = _task(lines)
    assert task, "holds_task comes first"
    with blaming(f"line {task.number}"):
        if not (size := _size(lines)):
            cells = _cells(task.text)
            example = f"{isqrt(cells)}x{isqrt(cells)}" if isqrt(cells) ** 2 == cells else "25x30"
            raise PuzzleError(f"a task string of {cells} cells needs its size before it: COLUMNSxROWS, as in {example}")
        return Entry(task.number, read_description("x".join(size), task.text, None, wanted))


def _task(lines: Sequence[Line]) -> Line | None:
    """As the page's source has it, or typed with nothing but its size."""
    for line in lines:
        if match := _IN_SOURCE.search(line.text):
            return Line(line.number, match[1])
    rest = [Line(line.number, text) for line in lines[:3] if (text := _SIZE.sub("", line.text).strip(" \t,;:\"'"))]
    if len(lines) > 2 or len(rest) != 1 or not (match := _TYPED.fullmatch(rest[0].text)):
        return None
    size = _size(lines)
    # A grid of one row looks much the same, so the size or a letter that no grid uses must rule that out.
    is_task = "1" not in size if size else _ONLY_IN_TASKS.search(match[1]) and _cells(match[1]) >= _SMALLEST
    return Line(rest[0].number, match[1]) if is_task else None


def _size(lines: Sequence[Line]) -> tuple[str, ...] | None:
    """Columns, then rows."""
    text = "\n".join(line.text for line in lines)
    width, height = (side.search(text) for side in _SIDES)
    if width and height:
        return width[1], height[1]
    return match.groups() if (match := _SIZE.search(text)) else None


def _cells(task: str) -> int:
    return sum(map(run_length, task))
