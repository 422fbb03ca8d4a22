"""The JSON that scripts read. Fields may be added, but never changed or removed."""

from collections.abc import Iterable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, spell
from ...puzzles.formats import to_url
from ...puzzles.marks import spot_name
from ...puzzles.puzzle import Puzzle
from ...rules.core.deduction import Step
from ...rules.core.figure import Figure, figure_of
from ...rules.core.rule import ROUTINE, Rule
from ...rules.wording.sentences import sentence
from ...rules.wording.words import Words
from ...solver.explanation import Explanation
from ...solver.generator.series import Made
from ...solver.grading import Grade
from ...solver.proof.verdict import Verdict
from ..story.hardest_step import hardest_step

if TYPE_CHECKING:
    from ..coach.file_advice import Advice

JsonRecord = dict[str, Any]
VERSION = 1


def puzzle_record(puzzle: Puzzle, verdict: Verdict) -> JsonRecord:
    record: JsonRecord = {
        "version": VERSION,
        "url": to_url(puzzle),
        "genre": puzzle.genre,
        "rows": puzzle.rows,
        "cols": puzzle.cols,
        "verdict": verdict.status,
    }
    if verdict.status == "none":
        record["clash"] = [spot_name(cell) for cell in verdict.clash]
    if verdict.status == "many":
        record["differences"] = [[str(mark) for mark in marks] for marks in verdict.differences]
    return record


def solve_record(puzzle: Puzzle, verdict: Verdict) -> JsonRecord:
    solution = [str(mark) for mark in verdict.answers[0].marks()] if verdict.answers else None
    return puzzle_record(puzzle, verdict) | {"solution": solution}


def grade_record(explanation: Explanation) -> JsonRecord:
    record = puzzle_record(explanation.puzzle, explanation.verdict) | _grade_fields(explanation.grade)
    return record | {"hardest_step": _hardest_record(explanation), "timed_out": explanation.timed_out}


def _grade_fields(grade: Grade | None) -> JsonRecord:
    return {
        "band": grade and str(grade.band),
        "level": grade and grade.level,
        "score": grade and grade.score,
        "rules": grade.rules if grade else {},
        "search_nodes": grade.search_nodes if grade else 0,
    }


def _hardest_record(explanation: Explanation) -> JsonRecord | None:
    # Like the grade, it speaks only of the whole puzzle.
    if explanation.start or not (hardest := hardest_step(explanation)):
        return None
    return {
        "number": hardest.json_number,
        "rule": hardest.step.rule.id,
        "band": str(hardest.step.rule.band),
        "effort": round(hardest.effort, 2),
        "length": hardest.step.length,
        "where": hardest.where,
        "finds": [spell(explanation.board, fact) for fact in hardest.step.finds],
    }


def generated_record(made: Made, seed: int, needs: str | None = None) -> JsonRecord:
    return (
        puzzle_record(made.puzzle, Verdict("unique"))
        | _grade_fields(made.grade)
        | {"seed": seed, "number": made.number}
        | ({"needs": needs} if needs else {})
    )


def explain_record(explanation: Explanation) -> JsonRecord:
    steps = list(map(StepRecords(explanation.board), explanation.steps))
    return grade_record(explanation) | {"finished": explanation.finished, "steps": steps}


def hint_record(advice: "Advice", level: int) -> JsonRecord:
    board, hint = advice.coach.board, advice.hint
    step_record = StepRecords(board)
    record = puzzle_record(board.puzzle, advice.coach.verdict) | {
        "mistakes": [spell(board, fact) for fact in advice.mistakes],
        "step": hint and step_record(hint.step),
        "before": [step_record(step) for step in hint.before] if hint else [],
        "taken": [spell(board, fact) for fact in hint.taken] if hint else [],
        "rungs": [hint.text(rung) for rung in range(1, level + 1)] if hint else [],
    }
    if advice.to_line is not None:
        record["steps"] = [step_record(step) for each in advice.to_line for step in each.steps]
        taken = (fact for each in filter(None, (hint, *advice.to_line)) for fact in each.taken)
        record["taken"] = [spell(board, fact) for fact in dict.fromkeys(taken)]
    return record


class StepRecords:
    def __init__(self, board: Board) -> None:
        self._words = Words(board)
        self._spell = cache(partial(spell, board))

    def __call__(self, step: Step) -> JsonRecord:
        record: JsonRecord = {
            "rule": step.rule.id,
            "kind": step.rule.kind,
            "band": str(step.rule.band),
            "text": sentence(self._words, step),
            "clues": list(map(self._words.cell, step.clues)),
            "uses": list(map(self._spell, step.uses)),
            "finds": list(map(self._spell, step.finds)),
        }
        if step.rule.effort != ROUTINE and (figure := figure_of(self._words.board, step.why)):
            record["figure"] = figure_record(self._words.board, figure)
        if step.cases:
            record["cases"] = [
                {"assume": list(map(self._spell, case.assume)), "steps": list(map(self, case.steps))}
                for case in step.cases
            ]
        if step.nodes:
            record["nodes"] = step.nodes
        return record | _assumption(step.rule)


def figure_record(board: Board, figure: Figure) -> JsonRecord:
    """A position is a row and a column, in which the middle of r2c3 is [2, 3] and its top-left corner [1.5, 2.5]."""

    def positions(places: Iterable[Place]) -> list[list[float]]:
        return [[(half - board.inset) / 2 + 1 for half in board.locate(place)] for place in places]

    def facts(facts: Iterable[Fact]) -> list[str]:
        return [spell(board, fact) for fact in facts]

    parts = {
        "trails": [
            {"kind": trail.kind, "legs": list(map(positions, trail.legs)), "crossings": positions(trail.crossings)}
            for trail in figure.trails
        ],
        "regions": [{"places": positions(region.places), "capacity": region.capacity} for region in figure.regions],
        "trials": [{"marks": facts(trial.facts), "fails_at": positions(trial.fails_at)} for trial in figure.trials],
    }
    return {name: found for name, found in parts.items() if found}


def rule_record(rule: Rule) -> JsonRecord:
    return {
        "id": rule.id,
        "name": rule.name,
        "family": rule.family_name,
        "genres": list(rule.genres),
        "band": str(rule.band),
        "kind": rule.kind,
        "summary": rule.summary,
        "lesson": rule.lesson,
    } | _assumption(rule)


def _assumption(rule: Rule) -> JsonRecord:
    return {"assumes_unique": True} if rule.assumes_unique else {}
