"""A step has one number for people: the walk's."""

import csv
import re
from functools import cache

import pytest

from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.solver import explain
from looptutor.tutor.export.document import DocumentStyle, Para
from looptutor.tutor.export.grades import CSV_HEADING, csv_row, evidence_text, table_row
from looptutor.tutor.export.records import grade_record
from looptutor.tutor.export.worked_example import worked_example
from looptutor.tutor.story.hardest_step import hardest_step
from looptutor.tutor.story.script import Script

pytestmark = pytest.mark.parametrize("genre", GENRES)


@cache
def walked(genre):
    """An explanation with what-ifs, its walk, and the technique of each number in the walk's step list."""
    explanation = explain(next(puzzle for puzzle, band in library() if (puzzle.genre, band) == (genre, "expert")))
    script = Script(explanation)
    return (
        explanation,
        script,
        {script.idea(entry).number: script.labels[entry] for entry in range(1, script.step_count + 1)},
    )


def test_the_grade_and_the_walk_name_the_same_hardest_step(genre):
    explanation, script, names = walked(genre)
    (row,) = csv.DictReader([CSV_HEADING, csv_row(explanation)])
    number, count = int(row["hardest_step"]), len(names)
    evidence = " ".join(" ".join(map(str, evidence_text(explanation))).split())
    assert f"Step {number} of {count}, at {row['hardest_where']}: {names[number]} (" in evidence
    assert f"steps 1 to {count}" in evidence
    assert row["steps"] == table_row(1, explanation).split()[6] == str(count)
    assert script.progress(number) == f"Step {number} of {count} · the crux"
    assert f"Hardest step: {names[number]} (step {number})" in script.pages(count + 1)[0].text
    in_json = grade_record(explanation)["hardest_step"]["number"]
    assert explanation.steps[in_json - 1] is script.idea(number).step is hardest_step(explanation).step


@pytest.mark.parametrize("detail", ["key", "normal", "full"])
def test_a_worked_example_numbers_its_steps_as_the_walk_does(genre, detail):
    explanation, _, names = walked(genre)
    numbers = []
    for section in worked_example(explanation, DocumentStyle(detail)).sections:
        for block in section.blocks:
            if isinstance(block, Para) and block.depth == 1 and block.label:
                ends = list(map(int, re.findall(r"\d+", block.label)))
                covered = range(ends[0], ends[-1] + 1)
                said = block.text if block.lead == "Then:" else block.lead
                assert not said or all(names[number].lower() in said.lower() for number in covered)
                numbers += covered
    assert numbers == list(names)
