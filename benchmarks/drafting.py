"""Time what the editor shows first: the marks that a draft forces.

python benchmarks/drafting.py [FILE...]

Each 10x10 puzzle is set again clue by clue, in a random order, and every fourth draft on the way is timed.
"""

from random import Random

from common import SMALL, by_genre, cpu_seconds, heading, ms, parser_for, percentile, row, sized

from looptutor.puzzles import Puzzle
from looptutor.rules import built_in_rules
from looptutor.solver.drafts.checking import checks_of


def drafts_of(puzzle: Puzzle, rng: Random) -> list[Puzzle]:
    clues = rng.sample(sorted(puzzle.clues.items()), len(puzzle.clues))
    counts = range(rng.randrange(4), len(clues) + 1, 4)
    return [Puzzle.from_clues(puzzle.genre, puzzle.rows, puzzle.cols, dict(clues[:count])) for count in counts]


def main() -> None:
    rules, rng = built_in_rules(), Random(1)
    heading("Genre", "Drafts", "Median", "95th percentile")
    for genre, puzzles in by_genre(sized(parser_for(__doc__).parse_args(), SMALL, 12)).items():
        times = [cpu_seconds(next, checks_of(draft, rules)) for puzzle in puzzles for draft in drafts_of(puzzle, rng)]
        row(genre, len(times), ms(percentile(times, 0.5)), ms(percentile(times, 0.95)))


if __name__ == "__main__":
    main()
