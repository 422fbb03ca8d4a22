"""Puzzle sheets to print: the puzzles, then any hints, then any solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from ...puzzles.facts import kind_of, place_of
from ...rules.wording.pointing import Pointer
from ...rules.wording.sentences import supposition
from ...solver.explanation import Explanation
from ..draw.scene import Scene, answer_scene, with_figure
from ..draw.vector import draw
from ..draw.window import Window
from ..story.ideas import heading, ideas, labelled_name
from ..story.plot import Plot
from ..story.pointing import lettered, option_by_option
from ..story.summaries import title
from .document import one_line
from .paper import font_warnings
from .sheet_page import SheetHeader, SheetPage, SheetPicture

SMALLEST_CELL, _SMALLEST_TO_READ = 6 * mm, 4 * mm
_KEYS_PER_PAGE, _LONGEST_HEADING = 4, 200
_MOST_OF_LOOP = 1 / 3
"""A hint that showed more would be the answer."""


@dataclass(frozen=True)
class Sheet:
    """How to lay puzzles out."""

    per_page: int = 2
    paper: str = "a4"
    title: str = ""
    author: str = ""
    solutions: bool = False
    hints: bool = False


class Printable(NamedTuple):
    """All that is printed of one puzzle, without its number."""

    puzzle: SheetPicture
    hint: SheetPicture | None
    solution: SheetPicture | None
    graded: bool = True


def printable(explanation: Explanation, origin: str = "") -> Printable:
    """`origin` goes in the label: the seed, where it is known."""
    board, grade, verdict = explanation.board, explanation.grade, explanation.verdict
    flaw = {"none": "no solution", "many": "several solutions"}.get(verdict.status, "not graded")
    label = " · ".join(filter(None, (title(board.puzzle), str(grade.band) if grade else flaw, _shortened(origin))))
    answer = verdict.status == "unique" and draw(answer_scene(board, verdict.answers[0]), numbered=False)
    puzzle = SheetPicture(draw(Scene(board), numbered=False), label, goal=f"{board.genre.name}: {board.genre.goal}")
    return Printable(puzzle, _hint(explanation, label), SheetPicture(answer, label) if answer else None, bool(grade))


def _hint(explanation: Explanation, label: str) -> SheetPicture | None:
    """The key step on a bare board: only the marks that it rests on, and not what it finds."""
    board = explanation.board
    keys = Plot(board, ideas(board, explanation.steps)).turning_points()
    if not keys or not explanation.solved or explanation.verdict.status != "unique":
        return None
    step, words = keys[0].step, Pointer(board, () if keys[0].step.cases else keys[0].step.clues)
    lines = sum(kind_of(board, fact) == "line" for fact in step.uses)
    gives_away = lines > _MOST_OF_LOOP * len(explanation.verdict.answers[0].lines)
    scene = Scene(board, evidence=() if gives_away else step.uses, clues=step.clues)
    if step.cases:
        idea = f"{supposition(words, step, step.cases[0])} What follows?"
    else:
        idea, figure = next(option_by_option(words, step))
        scene = scene if gives_away else with_figure(scene, figure)
    scene = lettered(scene, words, idea)
    moment = "much of the loop" if gives_away else "the marks shown"
    when = f" Look for it once you have {moment}." if step.uses else ""
    window = Window.round(board, [place_of(board, step.finds[0]), *scene.focus])
    return SheetPicture(draw(scene, window), label, f"{heading(labelled_name(step.rule))} {idea}{when}")


def to_sheets(puzzles: Sequence[Printable], sheet: Sheet) -> tuple[bytes, list[str]]:
    """The PDF, and any warnings. The same input gives the same bytes."""
    buffer, name, author = BytesIO(), _shortened(sheet.title) or "Loop puzzles", _shortened(sheet.author)
    canvas = Canvas(buffer, invariant=True)
    canvas.setTitle(name)
    canvas.setAuthor(author)
    canvas.setViewerPreference("PrintScaling", "None")
    warnings = font_warnings([name, author, *(puzzle.puzzle.label for puzzle in puzzles)])
    if any(len(one_line(text)) > _LONGEST_HEADING for text in (sheet.title, sheet.author)):
        warnings.append(f"a title or author is cut after {_LONGEST_HEADING} characters")
    header = SheetHeader(sheet.paper, name, author)
    pages = list(_pages(_numbered([puzzle.puzzle for puzzle in puzzles]), sheet.per_page, header, SMALLEST_CELL))
    warnings += _room_warnings(pages, sheet.per_page)
    hints = [puzzle.hint for puzzle in puzzles if sheet.hints]
    solutions = [puzzle.solution for puzzle in puzzles if sheet.solutions]
    for subtitle, items in (("hints", hints), ("solutions", solutions)):
        key_header = header._replace(title=f"{name}: {subtitle}")
        pages += _pages(_numbered(items), _KEYS_PER_PAGE, key_header, _SMALLEST_TO_READ)
    for page in pages:
        page.draw(canvas)
    canvas.save()
    return buffer.getvalue(), warnings


def _shortened(text: str) -> str:
    text = one_line(text)
    return f"{text[:_LONGEST_HEADING]}…" if len(text) > _LONGEST_HEADING else text


def _room_warnings(pages: Sequence[SheetPage], per_page: int) -> Iterator[str]:
    if any(len(page.items) < per_page for page in pages[:-1]):
        yield f"some pages hold fewer than {per_page} puzzles, to leave room to write in"
    number = 1
    for page in pages:
        if page.least_cell < SMALLEST_CELL:
            yield f"puzzle {number}: its cells are only {page.least_cell / mm:.1f} mm, even alone on a page"
        number += len(page.items)


def _numbered(items: Sequence[SheetPicture | None]) -> list[SheetPicture]:
    """A missing item keeps its number, so that hints and solutions match their puzzles."""
    return [item._replace(label=f"{number}. {item.label}") for number, item in enumerate(items, 1) if item]


def _pages(items: Sequence[SheetPicture], per_page: int, header: SheetHeader, smallest: float) -> Iterator[SheetPage]:
    """A page takes fewer items where its cells would be under `smallest`."""
    while items:
        for slots in range(per_page, 0, -1):
            page = SheetPage.best(items[:slots], slots, header)
            if page.least_cell >= smallest or slots == 1:
                yield page
                items = items[slots:]
                break
