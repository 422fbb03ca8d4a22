"""Writes the bundled library afresh: `python -m looptutor.solver.generator.rebuild_library`."""

import json
from itertools import product
from pathlib import Path

from ...puzzles import library
from ...puzzles.formats import to_url
from ...puzzles.genres import GENRES
from ...rules.core.rule import Band
from ..parallel.batch import ordered_map
from .request import Request
from .setter import generate

SEED = 1
SIDES = (6, 6, 6, 6, 7, 7, 7, 7, 8, 8, 8, 8, 10, 10, 10, 10, 10, 12, 12, 15)


def line(entry: tuple[str, Band, tuple[int, int]]) -> str:
    genre, band, (number, side) = entry
    puzzle = generate(Request(genre, side, side, band), SEED, number).puzzle
    return json.dumps({"band": str(band), "url": to_url(puzzle)}) + "\n"


def main() -> None:
    entries = product(GENRES, list(Band)[:-1], enumerate(SIDES, 1))
    Path(library.__file__).with_name(library.FILE_NAME).write_text("".join(ordered_map(line, entries)), "utf-8")


if __name__ == "__main__":
    main()
