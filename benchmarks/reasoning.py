"""Count how deep the explanations' reasoning goes.

python benchmarks/reasoning.py [FILE ...] [--first N]

A what-if's length is the steps in all its cases, and its marks are those that these steps cite or find. It repeats the
one before if half its steps, or more, were in that one. Nothing here is timed, so every core is used.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from common import by_genre, cells, columns, parser_for, percent, percentile, puzzles_of

from looptutor.puzzles import Puzzle
from looptutor.puzzles.facts import is_mark
from looptutor.rules import Step
from looptutor.solver import explain
from looptutor.solver.parallel.batch import ordered_map


class Counts(NamedTuple):
    """Each list has a number for each step that it applies to."""

    kinds: set[str]
    lengths: list[int]
    marks_inside: list[int]
    repeats: list[bool]
    clues_cited: list[int]
    facts_cited: list[int]
    marks_found: list[int]


def moves(what_if: Step) -> list[Step]:
    return [move for case in what_if.cases for move in case.steps]


def counts(puzzle: Puzzle) -> Counts:
    explanation = explain(puzzle)
    board, steps = explanation.board, explanation.steps
    direct, what_ifs = ([step for step in steps if step.rule.kind == kind] for kind in ("direct", "what-if"))
    held = ({fact for move in moves(step) for fact in (*move.uses, *move.finds)} for step in what_ifs)
    arguments = [{(move.rule, move.finds) for move in moves(step)} for step in what_ifs]
    return Counts(
        {step.rule.kind for step in steps},
        [step.length for step in what_ifs],
        [sum(is_mark(board, fact) for fact in facts) for facts in held],
        [0 < len(later) <= 2 * len(later & earlier) for earlier, later in pairwise(arguments)],
        [len(step.clues) for step in direct],
        [len(step.uses) for step in direct],
        [sum(is_mark(board, fact) for fact in step.finds) for step in steps],
    )


def figures(puzzles: Sequence[Puzzle]) -> dict[str, object]:
    kinds, *lists = zip(*ordered_map(counts, puzzles), strict=True)
    lengths, marks, repeats, clues, facts, found = ([n for each in column for n in each] for column in lists)
    return {
        "Puzzles": len(puzzles),
        "Finished without search": percent(sum("search" not in each for each in kinds), len(kinds)),
        "Finished by direct steps alone": percent(kinds.count({"direct"}), len(kinds)),
        "Steps in a what-if: median; 95th percentile": f"{percentile(lengths, 0.5)}; {percentile(lengths, 0.95)}",
        "Marks in a what-if, 95th percentile": percentile(marks, 0.95),
        "What-if marks for each 100 cells": f"{100 * sum(marks) / sum(map(cells, puzzles)):.1f}",
        "What-ifs that repeat the one before": percent(sum(repeats), len(marks)),
        "Clues that a direct step cites, 99th percentile": percentile(clues, 0.99),
        "Facts that a direct step cites, 90th percentile": percentile(facts, 0.9),
        "Marks that a step finds, 99th percentile": percentile(found, 0.99),
    }


def main() -> None:
    groups = by_genre(puzzles_of(parser_for(__doc__).parse_args()))
    columns({genre: figures(puzzles) for genre, puzzles in groups.items()})


if __name__ == "__main__":
    main()
