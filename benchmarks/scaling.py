"""How `explain` grows with ten times the cells, within one genre and band.

python benchmarks/scaling.py [FILE ...] [--first N]

From files, the boards of 80 to 120 cells are compared with those of 600 or more, wherever a genre and band has both.
With no file, the library's 6x6 boards are compared with its 15x15.

Time is the median CPU time of `explain`, verdict included. Memory is the peak that tracemalloc sees while the median
puzzle is explained again; it misses what the SAT solver holds.
Where the cells differ by a factor f other than 10, a ratio r is given as r ** (1 / log10(f)): the growth for ten times
the cells at the same power.
"""

import gc
import time
import tracemalloc
from collections import defaultdict
from math import log10
from statistics import median

from common import cells, heading, ms, parser_for, puzzles_of, row

from looptutor.puzzles import Puzzle
from looptutor.puzzles.genres import GENRES
from looptutor.rules import Band
from looptutor.solver import explain

Timed = list[tuple[float, Puzzle]]


def peak_bytes(puzzle: Puzzle) -> int:
    gc.collect()
    tracemalloc.start()
    explain(puzzle)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def middle(timed: Timed) -> Puzzle:
    return sorted(timed, key=lambda pair: pair[0])[(len(timed) - 1) // 2][1]


def growth(small: float, large: float, factor: float) -> str:
    return f"{(large / small) ** (1 / log10(factor)):.1f}"


def compare(genre: str, band: Band, small: Timed, large: Timed) -> None:
    areas = [median(cells(puzzle) for _, puzzle in group) for group in (small, large)]
    times = [median(seconds for seconds, _ in group) for group in (small, large)]
    peaks = [peak_bytes(middle(group)) for group in (small, large)]
    row(
        *(GENRES[genre].name, band, f"{len(small)}, {len(large)}", f"{areas[0]:g}, {areas[1]:g}"),
        ", ".join(map(ms, times)),
        growth(times[0], times[1], areas[1] / areas[0]),
        ", ".join(f"{peak / 1e6:.1f} MB" for peak in peaks),
        growth(peaks[0], peaks[1], cells(middle(large)) / cells(middle(small))),
    )


def main() -> None:
    parser = parser_for(__doc__)
    groups: dict[tuple[str, Band], tuple[Timed, Timed]] = defaultdict(lambda: ([], []))
    options = parser.parse_args()
    small, large = (range(80, 121), 600) if options.files else (range(37), 225)
    for puzzle in puzzles_of(options):
        started = time.process_time()
        if (cells(puzzle) in small or cells(puzzle) >= large) and (grade := explain(puzzle).grade):
            groups[puzzle.genre, grade.band][cells(puzzle) >= large].append((time.process_time() - started, puzzle))
    if not (pairs := sorted(key for key, group in groups.items() if all(group))):
        parser.error("no genre and band has both a small and a large puzzle; try a larger --first")
    heading("Genre", "Band", "Puzzles", "Cells", "Time", "Growth", "Memory", "Growth")
    for genre, band in pairs:
        compare(genre, band, *groups[genre, band])


if __name__ == "__main__":
    main()
