"""Time `solve` and `explain --format json` beside puzzlekit (pip install puzzlekit==0.3.4).

python benchmarks/solving.py [FILE ...] [--first N] [--peer-python PYTHON]

Every figure is the CPU time of one puzzle, summed over all threads. Ours runs from the link to the JSON text, through
the function that the command calls with one job; `solve` includes the proof that there is no second solution.
puzzlekit's is `puzzlekit.solve(text, genre, solver_options={"num_search_workers": 8})`, which finds one solution. It
runs in a process of its own, straight after ours. Each side first does one small puzzle untimed, so that imports count
for neither. A puzzle that either side fails on is named, and left out of every column.
"""

import json
import subprocess
import sys
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

from common import by_genre, heading, ms, parser_for, puzzles_of, row

from looptutor.puzzles import Puzzle
from looptutor.puzzles.formats import read_entries, to_url
from looptutor.puzzles.genres import GENRES
from looptutor.rules.plugins.loading import RuleChoice
from looptutor.tutor.cli.reports import Reporter, explain_report, solve_report
from looptutor.tutor.export.document import DocumentStyle
from looptutor.tutor.learn.samples import SAMPLES

COMMANDS: dict[str, Reporter] = {
    "`solve`": partial(solve_report, "json", 80, False),
    "`explain`": partial(explain_report, RuleChoice(), "json", DocumentStyle(), 80),
}
PEER = "puzzlekit"


class Timing(NamedTuple):
    seconds: float
    fault: str


class NoPeerError(Exception):
    pass


def ours(reporter: Reporter, puzzle: Puzzle) -> Timing:
    link, started = to_url(puzzle), time.process_time()
    report = reporter(1, next(read_entries(link)))
    return Timing(time.process_time() - started, "" if report.settled else "no single solution")


def peer(python: str, puzzles: Sequence[Puzzle]) -> tuple[str, list[Timing]]:
    """puzzlekit's version, and its timings."""
    request = json.dumps([(puzzle.genre, peer_text(puzzle)) for puzzle in puzzles])
    script = Path(__file__).with_name("puzzlekit_peer.py")
    try:
        done = subprocess.run([python, script], input=request, capture_output=True, text=True)
    except OSError as error:
        raise NoPeerError(error.strerror) from error
    if done.returncode:
        raise NoPeerError(done.stderr.strip().rpartition("\n")[2] or f"exit status {done.returncode}")
    reply = json.loads(done.stdout.splitlines()[-1])
    return reply["version"], [Timing(*result) for result in reply["results"]]


def peer_text(puzzle: Puzzle) -> str:
    grid = "\n".join(map(" ".join, puzzle.grid)).replace("?", "x" if puzzle.genre == "yajilin" else "-")
    return f"{puzzle.rows} {puzzle.cols}\n{grid}"


def report(name: str, seconds: dict[str, list[float]]) -> None:
    peers = seconds.get(PEER, [])
    entries = [f"{sum(peers):.1f} s | {ms(median(peers))}" if peers else "- | -"]
    for own in (seconds[command] for command in COMMANDS):
        entries += f"{sum(own):.1f} s", ms(median(own)), f"{sum(own) / sum(peers):.2f}" if peers else "-"
    row(name, len(seconds["`solve`"]), *entries)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--peer-python", default=sys.executable, metavar="PYTHON", help="one that has puzzlekit")
    options = parser.parse_args()
    groups = by_genre(puzzles_of(options))
    heading("Genre", "Puzzles", PEER, "Median", *(title for name in COMMANDS for title in (name, "Median", "Ratio")))
    overall: dict[str, list[float]] = {}
    notes: list[str] = []
    for genre, puzzles in groups.items():
        warmed = [next(sample for sample in SAMPLES if sample.genre == genre), *puzzles]
        timings = {name: [ours(reporter, puzzle) for puzzle in warmed] for name, reporter in COMMANDS.items()}
        try:
            version, timings[PEER] = peer(options.peer_python, warmed)
            notes.append(f"Each ratio is of total CPU time, to that of puzzlekit {version}.")
        except NoPeerError as error:
            notes.append(f"puzzlekit did not run in {options.peer_python} ({error}). Install it, or use --peer-python.")
        seconds: dict[str, list[float]] = {}
        for number in range(1, len(warmed)):
            if faults := [f"{name}: {side[number].fault}" for name, side in timings.items() if side[number].fault]:
                notes.append(f"Left out {GENRES[genre].name} {number} ({'; '.join(faults)}).")
                continue
            for name, side in timings.items():
                seconds.setdefault(name, []).append(side[number].seconds)
                overall.setdefault(name, []).append(side[number].seconds)
        if seconds:
            report(GENRES[genre].name, seconds)
    if overall and len({len(side) for side in overall.values()}) == 1:
        report("All", overall)
    print("", *dict.fromkeys(notes), sep="\n")


if __name__ == "__main__":
    main()
