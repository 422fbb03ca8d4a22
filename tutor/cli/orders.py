"""What `generate` is asked for: some sizes, some bands or a layout, and how many of each."""

from collections.abc import Sequence
from pathlib import Path

from ...puzzles.errors import PuzzleError
from ...puzzles.formats.sources import read_file
from ...puzzles.formats.text import as_text, blaming
from ...puzzles.marks import Spot
from ...puzzles.puzzle import parse_size
from ...rules.core.registry import Registry
from ...rules.core.rule import Band
from ...solver.generator.request import band_for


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


def layout_in(path: Path, sizes: Sequence[tuple[int, int]]) -> tuple[tuple[int, int], frozenset[Spot]]:
    """Its size, and its cells. `sizes` are those that were given too."""
    from ...solver.generator.layout import read_layout

    content = read_file(path)
    with blaming(str(path)):
        rows, cols, cells = read_layout(as_text(content))
    if any(size != (rows, cols) for size in sizes):
        raise PuzzleError(f"{path} is {rows}x{cols}, which is not the --size given; leave --size out")
    return (rows, cols), cells


def shares(count: int | None, kinds: int) -> list[int]:
    """As even as can be. With no count, one of each."""
    each, extra = divmod(count or kinds, kinds)
    return [each + (index < extra) for index in range(kinds)]
