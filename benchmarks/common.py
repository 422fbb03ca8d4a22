"""What the benchmarks share: their puzzles, their clocks and their tables."""

import argparse
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice
from math import ceil
from pathlib import Path
from random import Random

from looptutor.puzzles import Puzzle
from looptutor.puzzles.facts import Fact
from looptutor.puzzles.formats import read_entries
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.solver import explain

LOOPTUTOR = [sys.executable, "-c", "import sys; from looptutor.tutor.cli import main; sys.exit(main())"]
"""What the installed command does, in this interpreter."""
SMALL, LARGE = 10 * 10, 20 * 36


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, help="files of puzzles (default: the bundled library)")
    parser.add_argument("--first", type=int, default=100, metavar="N", help="puzzles from each file (default: 100)")
    return parser


def puzzles_of(options: argparse.Namespace) -> list[Puzzle]:
    """The first puzzles of each file; with no file, as many of each genre from the bundled library."""
    if not options.files:
        bundled = [entry.puzzle for entry in library()]
        Random(1).shuffle(bundled)
        return [puzzle for group in by_genre(bundled).values() for puzzle in group[: options.first]]
    puzzles: list[Puzzle] = []
    for path in options.files:
        try:
            entries = list(islice(read_entries(path.read_bytes()), options.first))
        except OSError as error:
            sys.exit(f"cannot read {path}: {error.strerror}")
        for entry in entries:
            puzzles.append(entry.puzzle or sys.exit(f"{path}: {entry.error}"))
    return puzzles


def sized(options: argparse.Namespace, area: int, most: int) -> list[Puzzle]:
    """Up to `most` puzzles of each genre with this many cells, or else the largest in the library."""
    puzzles = puzzles_of(options)
    if not options.files:  # to generate boards of 720 cells takes minutes
        area = min(area, max(map(cells, puzzles), default=0))
    groups = by_genre(puzzle for puzzle in puzzles if cells(puzzle) == area)
    return [puzzle for group in groups.values() for puzzle in group[:most]]


def by_genre(puzzles: Iterable[Puzzle]) -> dict[str, list[Puzzle]]:
    groups: dict[str, list[Puzzle]] = {}
    for puzzle in puzzles:
        groups.setdefault(puzzle.genre, []).append(puzzle)
    return groups


def cells(puzzle: Puzzle) -> int:
    return puzzle.rows * puzzle.cols


def sizes(puzzles: Iterable[Puzzle]) -> str:
    return ", ".join(sorted({"x".join(map(str, sorted((puzzle.rows, puzzle.cols)))) for puzzle in puzzles}))


def moves_of(puzzle: Puzzle) -> list[tuple[Fact, ...]]:
    """The marks of each step of the solution."""
    return [step.finds for step in explain(puzzle).steps if not step.rule.makes_notes]


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank; 0 if there are none."""
    return sorted(values)[ceil(share * len(values)) - 1] if values else 0


def percent(part: int, whole: int) -> str:
    return f"{100 * part / max(whole, 1):.1f}%"


def ms(seconds: float) -> str:
    return f"{1000 * seconds:,.0f} ms"


def row(*entries: object) -> None:
    print("|", " | ".join(map(str, entries)), "|", flush=True)


def heading(*titles: str) -> None:
    row(*titles)
    print("|---" * len(titles) + "|")


def columns(figures: Mapping[str, Mapping[str, object]]) -> None:
    """A table with a column for each genre."""
    heading("", *(GENRES[genre].name for genre in figures))
    for name in next(iter(figures.values()), ()):
        row(name, *(each[name] for each in figures.values()))
