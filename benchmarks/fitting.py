"""Choose the score's weights for one genre, and cross-validate the choice.

python benchmarks/fitting.py RANKED.jsonl [--set NAME]

Each line has a `url`, its publisher as `set`, and the publisher's `rank`. Agreement is the share of pairs of one size,
ranked differently, that the score orders alike. The puzzles are dealt into five folds, ten times over. The weights that
agree best on four folds are tried on the pairs that have a puzzle in the fifth.
"""

import argparse
import json
from collections.abc import Sequence
from itertools import combinations, product
from pathlib import Path
from random import Random

from looptutor.puzzles.formats import read_puzzle
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.genres.genre import Weights
from looptutor.solver import explain
from looptutor.solver.grading import score
from looptutor.solver.parallel.batch import ordered_map

CANDIDATES = [Weights(*values) for values in product((1, 2), (2, 3, 4), (0, 0.5), (False, True), (False, True))]
FOLDS, DEALS = 5, 10


def scores(url: str) -> list[float]:
    explanation = explain(read_puzzle(url))
    return [score(explanation.puzzle, explanation.steps, weights) for weights in CANDIDATES]


def agreements(credits: Sequence[Sequence[float]]) -> list[float]:
    """For each candidate, over some pairs."""
    return [100 * sum(column) / len(credits) for column in zip(*credits, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--set", default="janko.at")
    options = parser.parse_args()
    records = [r for r in map(json.loads, options.file.read_text().splitlines()) if r.get("set") == options.set]
    puzzles, scored = [read_puzzle(r["url"]) for r in records], list(ordered_map(scores, [r["url"] for r in records]))
    pairs: dict[tuple[int, int], list[float]] = {}
    for a, b in combinations(range(len(records)), 2):
        harder = records[a]["rank"] - records[b]["rank"]
        if harder and (puzzles[a].rows, puzzles[a].cols) == (puzzles[b].rows, puzzles[b].cols):
            pairs[a, b] = [0.5 if x == y else harder * (x - y) > 0 for x, y in zip(scored[a], scored[b], strict=True)]
    right = tried = 0.0
    for deal in range(DEALS):
        folds = Random(deal).choices(range(FOLDS), k=len(records))
        for fold in range(FOLDS):
            fitted = agreements([credit for (a, b), credit in pairs.items() if fold not in (folds[a], folds[b])])
            unseen = [credit for (a, b), credit in pairs.items() if fold in (folds[a], folds[b])]
            best = fitted.index(max(fitted))
            right, tried = right + sum(credit[best] for credit in unseen), tried + len(unseen)
    overall, in_use = agreements(list(pairs.values())), GENRES[puzzles[0].genre].score_weights
    print(f"{len(pairs)} pairs; cross-validated: {100 * right / tried:.1f}%")
    print(f"in use: {overall[CANDIDATES.index(in_use)]:.1f}% with {in_use}")
    print(f"best: {max(overall):.1f}% with {CANDIDATES[overall.index(max(overall))]}")


if __name__ == "__main__":
    main()
