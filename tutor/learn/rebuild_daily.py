"""Writes the daily puzzles afresh: `python -m looptutor.tutor.learn.rebuild_daily [WEEKS]`.

That changes today's puzzle for everyone who upgrades, so do it only with a release.
"""

import json
import sys
from itertools import cycle, islice
from pathlib import Path

from ...puzzles.formats import to_url
from ...puzzles.genres import GENRES
from ...rules.core.rule import Band
from ...solver.calls import generate
from .daily import DAILY, WEEK

_FIRST_SEED = 1_000_000
"""Far from the seeds that people try."""


def main() -> None:
    days = islice(zip(cycle(GENRES), cycle(WEEK)), 7 * int(sys.argv[1] if sys.argv[1:] else 54))
    puzzles = (
        generate(genre, side, Band[band.upper()], seed=seed)
        for seed, (genre, (side, band)) in enumerate(days, _FIRST_SEED)
    )
    Path(__file__).with_name(DAILY).write_text("".join(f"{json.dumps(to_url(each))}\n" for each in puzzles), "utf-8")


if __name__ == "__main__":
    main()
