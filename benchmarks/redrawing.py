"""Time a key press to the redrawn board, on a board of 720 cells (20x36; with no file, 15x15) of each genre.

python benchmarks/redrawing.py [FILE ...] [--first N] [--presses N] [--cpu]

The real app runs in a pseudo-terminal. The figure is the wall time from writing a key to reading the last of the
drawing that it causes, so it includes the wait for Textual's next frame, but not a terminal's own painting.

Play continues a saved game in which half of the solution's steps are made. "Move" is an arrow key, across the board so
that it scrolls. "Mark" makes each of the solution's next marks. "Walk" is the space bar, going on from the same
position. Keys come about ten to a second.
"""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from common import LARGE, heading, moves_of, ms, parser_for, percentile, row, sized, sizes
from pseudo_terminal import Terminal, add_cpu_option, running

from looptutor.puzzles import Puzzle
from looptutor.puzzles.facts import Fact
from looptutor.tutor.play.game import Game
from looptutor.tutor.store.storage import FolderStorage
from looptutor.tutor.store.store import Store

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
TERMINALS = ((80, 24), (160, 50))


def half_solved(puzzle: Puzzle) -> tuple[Game, list[Fact]]:
    """The game, and the marks that are still to make."""
    game, moves = Game(puzzle), moves_of(puzzle)
    for marks in moves[: len(moves) // 2]:
        game.play(marks)
    return game, [mark for marks in moves[len(moves) // 2 :] for mark in marks]


@contextmanager
def continuing(game: Game, size: tuple[int, int], cpu: bool) -> Generator[Terminal]:
    with TemporaryDirectory() as home:
        Store(FolderStorage(Path(home))).save_game(game)
        with running(Path(home), cpu, *size) as terminal:
            terminal.wait_for("My progress")
            terminal.type("c")
            terminal.wait_for("Undo")
            terminal.settle(0.9)
            yield terminal


def presses(game: Game, marks: list[Fact], size: tuple[int, int], count: int, cpu: bool) -> Iterator[tuple[str, float]]:
    with continuing(game, size, cpu) as terminal:
        y = x = 0
        reach = min(18, game.board.height - 1, game.board.width - 1)
        for key in islice(cycle([RIGHT, DOWN] * reach + [LEFT, UP] * reach), count):
            yield "Play: move", terminal.press(key)
            y, x = y + (key == DOWN) - (key == UP), x + (key == RIGHT) - (key == LEFT)
        for mark in marks[:count]:
            to_y, to_x = game.board.locate(abs(mark))
            if arrows := DOWN * (to_y - y) + UP * (y - to_y) + RIGHT * (to_x - x) + LEFT * (x - to_x):
                terminal.press(arrows)
            y, x = to_y, to_x
            yield "Play: mark", terminal.press(" " if mark > 0 else "x")
    with continuing(game, size, cpu) as terminal:
        terminal.type("\t")
        terminal.wait_for("The puzzle")
        terminal.settle(0.5)
        for _ in range(count):
            yield "Walk", terminal.press(" ")


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--presses", type=int, default=36, metavar="N", help="of each kind on each board (default: 36)")
    add_cpu_option(parser)
    options = parser.parse_args()
    if not (puzzles := sized(options, LARGE, 1)):
        parser.error(f"no puzzle has {LARGE} cells; try a larger --first")
    games = [half_solved(puzzle) for puzzle in puzzles]
    heading("Key", "Board", "Terminal", "Presses", "Median", "95th percentile")
    for size in TERMINALS:
        times: dict[str, list[float]] = {}
        for game, marks in games:
            for kind, seconds in presses(game, marks, size, options.presses, options.cpu):
                times.setdefault(kind, []).append(seconds)
        for kind, each in times.items():
            row(kind, sizes(puzzles), f"{size[0]}x{size[1]}", len(each), ms(median(each)), ms(percentile(each, 0.95)))


if __name__ == "__main__":
    main()
