"""Time `looptutor --help`, and the app's first screen.

python benchmarks/starting.py [--runs N]

Wall time from starting a new process: for `--help` until it ends, and for the app until the menu has reached an 80x24
pseudo-terminal. The data folder is empty. One untimed run goes first, so that the byte code is compiled.
"""

import argparse
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from common import LOOPTUTOR, heading, ms, row
from pseudo_terminal import running


def help_seconds() -> float:
    started = time.perf_counter()
    subprocess.run([*LOOPTUTOR, "--help"], check=True, capture_output=True)
    return time.perf_counter() - started


def first_screen_seconds() -> float:
    with TemporaryDirectory() as home:
        started = time.perf_counter()
        with running([], Path(home)) as terminal:
            terminal.wait_for("My progress")
            return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=10, metavar="N", help="default: 10")
    runs = parser.parse_args().runs
    heading("Start", "Runs", "Median", "Slowest")
    for name, measure in (("`looptutor --help`", help_seconds), ("First screen", first_screen_seconds)):
        times = [measure() for _ in range(runs + 1)][1:]
        row(name, runs, ms(median(times)), ms(max(times)))


if __name__ == "__main__":
    main()
