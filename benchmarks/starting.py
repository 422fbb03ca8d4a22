"""Time `looptutor --help`, and the app's first screen.

python benchmarks/starting.py [--runs N] [--cpu]

Wall time from starting a new process: for `--help` until it ends, and for the app until the menu has reached an 80x24
pseudo-terminal. The data folder is empty. One untimed run goes first, so that the byte code is compiled.
"""

import argparse
import os
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from common import LOOPTUTOR, heading, ms, row
from pseudo_terminal import add_cpu_option, running


def help_seconds(cpu: bool) -> float:
    clock = (lambda: sum(os.times()[2:4])) if cpu else time.perf_counter
    started = clock()
    subprocess.run([*LOOPTUTOR, "--help"], check=True, capture_output=True)
    return clock() - started


def first_screen_seconds(cpu: bool) -> float:
    with TemporaryDirectory() as home, running(Path(home), cpu) as terminal:
        terminal.wait_for("My progress")
        return terminal.clock()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=10, metavar="N", help="default: 10")
    add_cpu_option(parser)
    runs, cpu = (options := parser.parse_args()).runs, options.cpu
    heading("Start", "Runs", "Median", "Slowest")
    for name, measure in (("`looptutor --help`", help_seconds), ("First screen", first_screen_seconds)):
        times = [measure(cpu) for _ in range(runs + 1)][1:]
        row(name, runs, ms(median(times)), ms(max(times)))


if __name__ == "__main__":
    main()
