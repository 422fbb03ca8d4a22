"""Time the generator on one core, beside Simon Tatham's `sgt-loopy` and `sgt-pearl` (Debian: sgt-puzzles).

python benchmarks/generating.py [--count N] [--peer-limit SECONDS]
"""

import argparse
import shutil
import subprocess
import time
from statistics import mean

from common import heading, row

from looptutor.puzzles.genres import GENRES
from looptutor.rules import Band
from looptutor.solver.generator.request import Request
from looptutor.solver.generator.setter import generate

PEERS = {
    "slitherlink": ("sgt-loopy", {Band.EASY: "t0de", Band.MEDIUM: "t0dn", Band.HARD: "t0dh"}),
    "masyu": ("sgt-pearl", {Band.EASY: "de", Band.MEDIUM: "dt"}),
}


def ours(genre: str, side: int, band: Band, count: int) -> str:
    started = time.process_time()
    shares = [generate(Request(genre, side, side, band), 1, number).clue_share for number in range(1, count + 1)]
    return f"{(time.process_time() - started) / count:.2f} s | {mean(shares):.0%}"


def peer(genre: str, side: int, band: Band, count: int, limit: float) -> str:
    name, levels = PEERS.get(genre, ("", {}))
    program = shutil.which(name) or shutil.which(name, path="/usr/games")
    if not program or band not in levels:
        return "-"
    started = time.perf_counter()
    try:
        command = [program, "--generate", str(count), f"{side}x{side}{levels[band]}"]
        subprocess.run(command, check=True, capture_output=True, timeout=limit * count)
    except subprocess.TimeoutExpired:
        return f"over {limit:g} s"
    return f"{(time.perf_counter() - started) / count:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=10, help="10x10 puzzles of each kind; a fifth as many 20x20")
    parser.add_argument("--peer-limit", type=float, default=30)
    options = parser.parse_args()
    heading("Genre", "Size", "Band", "Mean", "Clues", "Tatham")
    for genre in GENRES:
        for side, band in [*((10, band) for band in list(Band)[:-1]), (20, Band.MEDIUM)]:
            count = options.count if side == 10 else max(1, options.count // 5)
            cells = ours(genre, side, band, count), peer(genre, side, band, count, options.peer_limit)
            row(GENRES[genre].name, f"{side}x{side}", band, *cells)


if __name__ == "__main__":
    main()
