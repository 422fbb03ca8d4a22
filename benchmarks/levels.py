"""Fit one genre's line from score and area to level, and cross-validate it.

python benchmarks/levels.py RANKED.jsonl [--set NAME] [--max-cells N]

Each line has a `url`, its publisher as `set`, and the publisher's `rank`, from 0. The line is fitted by least squares.
Each puzzle is also left out in turn, and given the level that the others predict. Last come the scores of the file's
10x10 puzzles, whoever published them: the generator aims at the middle of each band.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from looptutor.puzzles import Puzzle
from looptutor.puzzles.formats import read_puzzle
from looptutor.solver import Grade, grade
from looptutor.solver.grading import exact_level, whole_level
from looptutor.solver.parallel.batch import ordered_map


def within_one(exact: Sequence[float], levels: Sequence[int]) -> str:
    return f"{np.mean([abs(whole_level(a) - b) <= 1 for a, b in zip(exact, levels, strict=True)]):.1%}"


def report_line(genre: str, ranked: Sequence[tuple[float, int, int]]) -> None:
    """From each puzzle's score, cells and published level."""
    terms = np.log([(np.e, 1 + score, cells) for score, cells, _ in ranked])
    levels = [level for _, _, level in ranked]
    unseen = [
        float(row @ np.linalg.lstsq(np.delete(terms, index, 0), np.delete(levels, index))[0])
        for index, row in enumerate(terms)
    ]
    print(f"{len(ranked)} puzzles; best line: {np.linalg.lstsq(terms, levels)[0].round(2)}")
    print(f"within one level, in use: {within_one([exact_level(genre, s, c) for s, c, _ in ranked], levels)}")
    print(f"within one level, cross-validated: {within_one(unseen, levels)}")


def report_bands(grades: Sequence[Grade]) -> None:
    for band in sorted({each.band for each in grades}):
        scores, levels = zip(*((each.score, each.level) for each in grades if each.band == band), strict=True)
        quartiles = np.percentile(scores, (25, 50, 75)).round()
        print(f"10x10 {band}: {len(scores)} puzzles, quartiles {quartiles}, levels {min(levels)} to {max(levels)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--set", default="janko.at")
    parser.add_argument("--max-cells", type=int, default=10_000)
    options = parser.parse_args()
    puzzles, levels = list[Puzzle](), list[int | None]()
    for record in map(json.loads, options.file.read_text().splitlines()):
        puzzle, is_ranked = read_puzzle(record["url"]), record.get("set") == options.set and "rank" in record
        if (cells := puzzle.rows * puzzle.cols) == 100 or (is_ranked and cells <= options.max_cells):
            puzzles.append(puzzle)
            levels.append(record["rank"] + 1 if is_ranked else None)
    graded = list(zip(ordered_map(grade, puzzles), (p.rows * p.cols for p in puzzles), levels, strict=True))
    report_line(puzzles[0].genre, [(each.score, cells, level) for each, cells, level in graded if level])
    report_bands([each for each, cells, _ in graded if cells == 100])


if __name__ == "__main__":
    main()
