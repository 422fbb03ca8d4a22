"""Compare the looks of generated puzzles with those of published ones, or fill the published ones' layouts.

python benchmarks/setting.py [FILE...] [--count N] [--layouts | --patterns] [--limit SECONDS]

Only the 10x10 puzzles of each file are used. `--patterns` needs none: it asks for each picture pattern at 8x8.
"""

import time
from collections import Counter
from collections.abc import Sequence
from itertools import product
from statistics import median

from common import SMALL, by_genre, heading, parser_for, row, sized

from looptutor.puzzles import Puzzle
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.search.deadline import time_limit
from looptutor.rules import Band, Rule, built_in_rules
from looptutor.solver import explain
from looptutor.solver.generator.request import GenerationError, Request
from looptutor.solver.generator.setter import generate


def looks(puzzles: Sequence[Puzzle]) -> list[str]:
    cells, clued, values = Counter[bool](), Counter[bool](), Counter[str]()
    touching = in_runs = 0
    for puzzle in puzzles:
        clues = puzzle.clues
        for r, c in product(range(1, puzzle.rows + 1), range(1, puzzle.cols + 1)):
            on_border = r in (1, puzzle.rows) or c in (1, puzzle.cols)
            cells[on_border] += 1
            clued[on_border] += (r, c) in clues
        values.update(token[0] for token in clues.values())
        touching += sum(
            any(near in clues for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))) for r, c in clues
        )
        fours = ([(r + i * down, c + i * (1 - down)) for i in range(4)] for r, c in clues for down in (0, 1))
        in_runs += len({cell for four in fours if all(cell in clues for cell in four) for cell in four})
    total = clued.total()
    shares = (
        total / cells.total(),
        clued[True] / cells[True],
        clued[False] / cells[False],
        touching / total,
        in_runs / total,
    )
    mix = ", ".join(f"{value}: {count / total:.0%}" for value, count in sorted(values.items()) if count > total / 100)
    return [*(f"{share:.0%}" for share in shares), mix]


def filled(puzzles: Sequence[Puzzle], limit: float) -> list[str]:
    times: list[float] = []
    for puzzle in puzzles:
        request = Request(
            puzzle.genre, puzzle.rows, puzzle.cols, Band.MEDIUM, any_band=True, layout=frozenset(puzzle.clues)
        )
        started = time.process_time()
        try:
            with time_limit(limit):
                generate(request, 1)
        except GenerationError:
            continue
        times.append(time.process_time() - started)
    return [f"{len(times)} of {len(puzzles)}", *(f"{pick(times):.1f} s" if times else "-" for pick in (median, max))]


def planted(rule: Rule, count: int, limit: float) -> list[str]:
    others = built_in_rules().up_to(rule.band).without(rule.id)
    times, necessary = list[float](), 0
    for number in range(1, count + 1):
        started = time.process_time()
        try:
            with time_limit(limit):
                made = generate(Request(rule.genres[0], 8, 8, rule.band, needs=rule.id), 1, number)
        except GenerationError:
            continue
        times.append(time.process_time() - started)
        necessary += not explain(made.puzzle, others).finished
    return [f"{len(times)} of {count}", str(necessary), f"{max(times):.1f} s" if times else "-"]


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--count", type=int, default=15, help="puzzles to make in each genre, or for each pattern")
    parser.add_argument("--layouts", action="store_true")
    parser.add_argument("--patterns", action="store_true")
    parser.add_argument("--limit", type=float, default=60, metavar="SECONDS", help="for each layout or pattern")
    options = parser.parse_args()
    if options.patterns:
        heading("Pattern", "Made", "Necessary", "Slowest")
        for rule in built_in_rules():
            if rule.is_pattern:
                row(rule.id, *planted(rule, options.count, options.limit))
        return
    groups = by_genre(sized(options, SMALL, options.first))
    if options.layouts:
        heading("Genre", "Filled", "Median", "Slowest")
        for genre, puzzles in groups.items():
            row(GENRES[genre].name, *filled(puzzles[: options.count], options.limit))
        return
    heading("Genre", "Puzzles", "Clues", "Border", "Inner", "Beside another", "In a run of four", "Values")
    for genre, puzzles in groups.items():
        row(GENRES[genre].name, f"{len(puzzles)} given", *looks(puzzles))
        made = [generate(Request(genre, 10, 10, Band.MEDIUM), 1, n + 1).puzzle for n in range(options.count)]
        if made:
            row(GENRES[genre].name, f"{len(made)} generated", *looks(made))


if __name__ == "__main__":
    main()
