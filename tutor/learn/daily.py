"""The daily puzzle. They are bundled, so that every device has the same one: `rebuild_daily` writes them."""

from datetime import date
from importlib.resources import files

from ...puzzles.formats.links.url import read_url
from ...puzzles.puzzle import TURNS, Puzzle

DAILY = "daily.jsonl"
WEEK = ((6, "easy"), (7, "easy"), (7, "medium"), (8, "medium"), (7, "hard"), (10, "medium"), (10, "hard"))
"""The side and the band, from Monday."""


def band_on(day: int) -> str:
    return WEEK[date.fromordinal(day).weekday()][1]


def daily_puzzle(day: int) -> Puzzle:
    """When the list runs out, it begins again with each puzzle turned."""
    links = files(__name__.rpartition(".")[0]).joinpath(DAILY).read_text("utf-8").split()
    rounds, index = divmod(day - 1, len(links))  # the first of all days was a Monday
    return read_url(links[index].strip('"'), None).puzzle.turned(TURNS[rounds % len(TURNS)])
