"""Time the app's hint, on boards of 100 and of 720 cells (10x10 and 20x36; with no file, 10x10 and 15x15).

python benchmarks/hinting.py [FILE ...] [--first N] [--small N] [--large N]

The time is the CPU time of what the `h` key runs, `next_hint`, with all its pages; drawing them is a key press.
A player makes the marks of each step of the puzzle's explanation in turn. One coach lasts the game, as in the app, and
is asked at evenly spaced positions from the empty board to the last step: all of them on a small board, and about 100
on a large one. Nothing is worked out ahead. "Cold" asks a new coach instead, at every fifth of those positions, as on
continuing a saved game. The verdict, which the app finds as the game opens, is in neither figure.
"""

from collections.abc import Iterator
from statistics import median

from common import LARGE, SMALL, cpu_seconds, heading, moves_of, ms, parser_for, percentile, row, sized, sizes

from looptutor.puzzles import Puzzle
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.coach.play_advice import History, next_hint
from looptutor.tutor.play.game import Game

POSITIONS, COLD_EVERY = 100, 5


def positions(puzzle: Puzzle, every_one: bool) -> Iterator[History]:
    game, moves = Game(puzzle), moves_of(puzzle)
    stride = 1 if every_one else max(1, len(moves) // POSITIONS)
    for number, marks in enumerate(moves):
        if number % stride == 0:
            yield game.move_numbers()
        game.play(marks)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--small", type=int, default=6, metavar="N", help="small puzzles of each genre (default: 6)")
    parser.add_argument("--large", type=int, default=2, metavar="N", help="large puzzles of each genre (default: 2)")
    options = parser.parse_args()
    heading("Size", "Puzzles", "Hints", "Median", "95th percentile", "Slowest", "Cold, 95th percentile")
    for area, most in ((SMALL, options.small), (LARGE, options.large)):
        puzzles, times, cold = sized(options, area, most), list[float](), list[float]()
        for puzzle in puzzles:
            coach, histories = Coach(puzzle), list(positions(puzzle, every_one=area == SMALL))
            times += [cpu_seconds(next_hint, history, coach) for history in histories]
            cold += [cpu_seconds(next_hint, history, Coach(puzzle)) for history in histories[::COLD_EVERY]]
        if times:
            figures = median(times), percentile(times, 0.95), max(times), percentile(cold, 0.95)
            row(sizes(puzzles), len(puzzles), len(times), *map(ms, figures))
        else:
            row(f"{area} cells", 0, 0, *"----")


if __name__ == "__main__":
    main()
