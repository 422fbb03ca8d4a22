"""Time coming home, and the first screen, after years of play.

python benchmarks/returning.py [--years N ...] [--runs N] [--cpu]

Each day of play is one run of the app, with a finished 7x7 game and 25 events. One game a month is left unfinished.
The real app runs in an 80x24 pseudo-terminal, and each figure is a median of wall times. "First screen" is from
starting the process to the menu, and "Next" until its top row names the next step. "Coming home" is from leaving a
game, with a move made in it, to the menu with that row.
"""

import argparse
import time
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from common import heading, moves_of, ms, row
from pseudo_terminal import add_cpu_option, running

from looptutor.puzzles.library import library
from looptutor.tutor.learn.course import Course
from looptutor.tutor.learn.credit import Event
from looptutor.tutor.learn.dates import DAY
from looptutor.tutor.play.game import Game
from looptutor.tutor.store.storage import FolderStorage, MemoryStorage
from looptutor.tutor.store.store import Store

GENRE, EVENTS_A_DAY = "slitherlink", 25
ESCAPE = "\x1b[27u"
"""As the kitty protocol spells it, so that Textual need not wait to see whether it begins another key."""


def play_for(days: int, home: Path) -> None:
    rng, lessons, folder = Random(1), Course(GENRE).lessons, FolderStorage(home)
    puzzles = [puzzle for puzzle, _ in library() if (puzzle.genre, puzzle.rows) == (GENRE, 7)][:5]
    for day, (puzzle, moves) in zip(range(days), cycle((puzzle, moves_of(puzzle)) for puzzle in puzzles), strict=False):
        store, game = Store(memory := MemoryStorage()), Game(puzzle)
        store.now = lambda day=day: time.time() - (days - day) * DAY
        for number, marks in enumerate(moves):
            game.play(marks)
            if day % 30 == 0 and number == len(moves) // 2:
                store.save_game(Game.from_record(game.to_record()))
        store.save_game(game)
        for rule in rng.choices(lessons, k=EVENTS_A_DAY):
            store.record(Event(rule.id, rng.choice(("unaided", "unaided", "drill-right", "hinted")), GENRE))
        for name, content in memory.contents.items():
            folder.write(name, content)


def times(home: Path, cpu: bool) -> tuple[float, float, float]:
    returns: list[float] = []
    with running(home, cpu) as terminal:
        seen = terminal.wait_for("My progress")
        first = terminal.clock()
        terminal.wait_for("Next: ", seen)
        named = terminal.clock()
        terminal.settle(2)
        for _ in range(5):
            terminal.type("c")
            terminal.wait_for("Undo")
            terminal.type("d")
            terminal.settle(0.5)
            started = terminal.clock()
            terminal.type(ESCAPE)
            terminal.wait_for("Next: ")
            returns.append(terminal.clock() - started)
            terminal.settle(0.5)
    return first, named, median(returns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--years", type=int, nargs="+", default=[1, 10], metavar="N", help="default: 1 10")
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="default: 3")
    add_cpu_option(parser)
    options = parser.parse_args()
    heading("Years", "First screen", "Next", "Coming home")
    for years in options.years:
        with TemporaryDirectory() as home:
            play_for(365 * years, Path(home))
            runs = [times(Path(home), options.cpu) for _ in range(options.runs)]
            row(years, *(ms(median(each)) for each in zip(*runs, strict=True)))


if __name__ == "__main__":
    main()
