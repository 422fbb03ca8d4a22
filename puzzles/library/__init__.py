"""The bundled puzzles. All are our own: `python -m looptutor.solver.generator.rebuild_library` makes them."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from ..formats import read_puzzle
from ..puzzle import Puzzle

FILE_NAME = "puzzles.jsonl"


class Bundled(NamedTuple):
    puzzle: Puzzle
    band: str


@cache
def library() -> tuple[Bundled, ...]:
    """By genre, then band, then size."""
    records = map(json.loads, files(__name__).joinpath(FILE_NAME).read_text(encoding="utf-8").splitlines())
    return tuple(Bundled(read_puzzle(record["url"]), record["band"]) for record in records)
