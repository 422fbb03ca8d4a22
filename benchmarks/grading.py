"""Grade 1,000 puzzles: peak memory against that for 100, and two jobs against one. This needs a Unix.

python benchmarks/grading.py [FILE ...] [--first N] [--count N]

It runs `looptutor grade FILE --format csv --jobs N` and takes the wall time, start-up included, and the peak resident
memory of its largest process. The puzzles are those of at most 150 cells, to keep the run short. They are shuffled and
repeated to make up the count, turned or mirrored at each repeat. The short run has the first tenth of them.
"""

import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from common import LOOPTUTOR, cells, heading, parser_for, puzzles_of, row

from looptutor.puzzles.formats import to_url
from looptutor.puzzles.puzzle import TURNS

# A process's peak starts at that of its parent, so the command gets a small parent.
_METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def graded(links: list[str], jobs: int) -> tuple[float, float]:
    """Seconds and megabytes."""
    with TemporaryDirectory() as folder:
        source = Path(folder, "puzzles.txt")
        source.write_text("\n".join(links), encoding="utf-8")
        command, started = [*LOOPTUTOR, "grade", source, "--format", "csv", "--jobs", str(jobs)], time.perf_counter()
        done = subprocess.run([sys.executable, "-c", _METER, *command], capture_output=True, text=True, check=True)
        seconds = time.perf_counter() - started
    *lines, peak = done.stdout.splitlines()
    if len(lines[1:]) != len(links):
        sys.exit(f"only {len(lines[1:])} of {len(links)} puzzles were graded\n{done.stderr}")
    return seconds, int(peak) * (1 if sys.platform == "darwin" else 1024) / 1e6


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--count", type=int, default=1000, metavar="N", help="default: 1000")
    options = parser.parse_args()
    if not (puzzles := [puzzle for puzzle in puzzles_of(options) if cells(puzzle) <= 150]):
        parser.error("no puzzle has 150 cells or fewer; try a larger --first")
    Random(1).shuffle(puzzles)
    links = list(islice(cycle(to_url(puzzle.turned(turn)) for turn in TURNS for puzzle in puzzles), options.count))
    heading("Puzzles", "Jobs", "Wall time", "Peak memory")
    results: list[tuple[float, float]] = []
    for count, jobs in ((max(1, len(links) // 10), 1), (len(links), 1), (len(links), 2)):
        seconds, megabytes = graded(links[:count], jobs)
        row(f"{count:,}", jobs, f"{seconds:.1f} s", f"{megabytes:.0f} MB")
        results.append((seconds, megabytes))
    few, one, two = results
    print(f"\nTen times the puzzles take {one[1] / few[1]:.2f} times the memory.")
    print(f"Two jobs are {one[0] / two[0]:.2f} times as fast as one.")


if __name__ == "__main__":
    main()
