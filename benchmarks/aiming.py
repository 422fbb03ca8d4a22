"""How true generated 10x10 puzzles are to their band, or to their level.

python benchmarks/aiming.py [--count N] [--levels]

For each band it gives the median score, to set beside the quartiles that `levels.py` finds in
published puzzles. With --levels it makes each level that is within reach. Times are mean processor time.
"""

import argparse
import time
from itertools import product
from statistics import mean, median

from common import heading, row

from looptutor.puzzles.genres import GENRES
from looptutor.rules import Band
from looptutor.solver import Explanation, GenerationError
from looptutor.solver.generator.aim import levels_in_reach
from looptutor.solver.generator.request import Request
from looptutor.solver.generator.setter import generate

BANDS = list(Band)[:-1]


def hard_steps(solve: Explanation) -> int:
    return sum(step.rule.band >= Band.HARD and not step.rule.makes_notes for step in solve.steps)


def report(request: Request, count: int) -> None:
    started, kind = time.process_time(), f"level {request.level}" if request.level else request.band
    try:
        solves = [generate(request, 1, number + 1).explanation for number in range(count)]
    except GenerationError:
        row(request.genre, kind, "gave up")
        return
    row(
        request.genre,
        kind,
        f"{median(solve.grade.score for solve in solves if solve.grade):.0f}",
        f"{mean(len(solve.puzzle.clues) for solve in solves):.0f}",
        sum(hard_steps(solve) > 1 for solve in solves),
        f"{(time.process_time() - started) / count:.1f} s",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--count", type=int, default=20, metavar="N", help="of each kind (default: 20)")
    parser.add_argument("--levels", action="store_true")
    options = parser.parse_args()
    heading("Genre", "Asked for", "Median score", "Mean clues", "With several hard steps", "Time")
    if not options.levels:
        for genre, band in product(GENRES, BANDS):
            report(Request(genre, 10, 10, band), options.count)
        return
    for genre in GENRES:
        for level in levels_in_reach(Request(genre, 10, 10, Band.MEDIUM), BANDS):
            report(Request(genre, 10, 10, Band.MEDIUM, any_band=True, level=level), options.count)


if __name__ == "__main__":
    main()
