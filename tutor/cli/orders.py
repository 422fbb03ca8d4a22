"""What `generate` is asked for: some genres, sizes, bands and levels, or a layout, and how many of each."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ...puzzles.errors import PuzzleError
from ...puzzles.formats.genre_names import genre_id
from ...puzzles.formats.sources import read_file
from ...puzzles.formats.text import as_text, blaming
from ...puzzles.marks import Spot
from ...puzzles.puzzle import parse_size
from ...rules.core.registry import Registry
from ...rules.core.rule import Band
from ...solver.generator.aim import levels_in_reach
from ...solver.generator.request import Request, band_for
from ...solver.generator.target import bands_for
from ...solver.grading import LEVELS


def parse_genres(text: str) -> list[str]:
    return list(dict.fromkeys(genre_id(name.strip()) for name in text.split(",")))


def parse_sizes(texts: Sequence[str]) -> list[tuple[int, int]]:
    return list(dict.fromkeys(parse_size(size) for text in texts for size in text.split(",")))


def parse_bands(text: str | None, needs: str | None, rules: Registry) -> list[Band]:
    """One band, a range such as easy..hard, or a list of those."""
    if text is None:
        return [band_for(None, needs, rules)]
    bands: set[Band] = set()
    for part in text.split(","):
        first, _, last = part.strip().partition("..")
        low, high = sorted(band_for(name, needs, rules) for name in (first, last or first))
        bands.update(band for band in Band if low <= band <= high)
    return sorted(bands)


def parse_levels(text: str) -> list[int]:
    """One level, a range such as 3..6 or 3-6, or a list of those."""
    levels: set[int] = set()
    for part in text.split(","):
        match = re.fullmatch(r"([0-9]{1,2})(?:(?:\.\.|-)([0-9]{1,2}))?", part.strip())
        low, high = sorted((int(match[1]), int(match[2] or match[1]))) if match else (0, 0)
        if low not in LEVELS or high not in LEVELS:
            raise PuzzleError(f"--level takes {LEVELS[0]} to {LEVELS[-1]}, such as 4, or a range such as 3..6")
        levels.update(range(low, high + 1))
    return sorted(levels)


def in_reach(requests: Sequence[Request], rules: Registry) -> list[Request]:
    """Without a size or a band that cannot give a level, where another of them can."""
    able = [each for each in requests if each.level in levels_in_reach(each, bands_for(each, rules))]
    met = {(each.genre, each.level) for each in able}
    return [each for each in requests if each in able or (each.genre, each.level) not in met]


def layout_in(path: Path, sizes: Sequence[tuple[int, int]]) -> tuple[tuple[int, int], frozenset[Spot]]:
    """Its size, and its cells. `sizes` are those that were given too."""
    from ...solver.generator.layout import read_layout

    content = read_file(path)
    with blaming(str(path)):
        rows, cols, cells = read_layout(as_text(content))
    if any(size != (rows, cols) for size in sizes):
        raise PuzzleError(f"{path} is {rows}x{cols}, which is not the --size given; leave --size out")
    return (rows, cols), cells


def shares(count: int | None, requests: Sequence[Request]) -> list[int]:
    """As even as can be among the genres, and then among the kinds of each. With no count, one of each."""
    if count is None:
        return [1] * len(requests)
    kinds = Counter(request.genre for request in requests).values()
    return [share for own, many in zip(_parts(count, len(kinds)), kinds, strict=True) for share in _parts(own, many)]


def _parts(count: int, parts: int) -> list[int]:
    each, extra = divmod(count, parts)
    return [each + (index < extra) for index in range(parts)]
