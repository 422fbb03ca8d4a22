"""Puzzle sheets to print: the puzzles, then any hints, then any solutions."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import product
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from ...puzzles.facts import place_of
from ...rules.sentences import reason, supposition
from ...rules.words import Words
from ...solver.explanation import Explanation
from ..draw.pdf import BOLD, FONT, paint
from ..draw.scene import Scene, answer_scene
from ..draw.vector import Drawing, draw
from ..draw.window import Window
from ..paragraphs import paragraphs
from ..summaries import title
from .document import one_line
from .paper import PAPERS, drawable, font_warnings
from .stages import key_steps
from .worked import heading

_MARGIN, _HEADER, _GAP, _LINE = 14 * mm, 14 * mm, 8 * mm, 12
SMALLEST_CELL, _LARGEST_CELL, _SMALLEST_TO_READ = 6 * mm, 22 * mm, 4 * mm


@dataclass(frozen=True)
class Sheet:
    """How to lay puzzles out."""

    per_page: int = 2
    paper: str = "a4"
    title: str = ""
    author: str = ""
    solutions: bool = False
    hints: bool = False


class Item(NamedTuple):
    """One picture on a page, over its label."""

    drawing: Drawing
    label: str
    text: str = ""


class Printable(NamedTuple):
    """All that is printed of one puzzle, without its number."""

    puzzle: Item
    hint: Item | None
    solution: Item | None
    goal: str


def printable(explanation: Explanation, origin: str = "") -> Printable:
    """`origin` goes in the label: a seed, or an author."""
    board, grade, verdict = explanation.board, explanation.grade, explanation.verdict
    flaw = {"none": "no solution", "many": "several solutions"}.get(verdict.status, "not graded")
    label = " · ".join(filter(None, (title(board.puzzle), str(grade.band) if grade else flaw, one_line(origin))))
    answer = verdict.status == "unique" and draw(answer_scene(board, verdict.answers[0]), numbered=False)
    puzzle = Item(draw(Scene(board), numbered=False), label)
    return Printable(
        puzzle,
        _hint(explanation, label),
        Item(answer, label) if answer else None,
        f"{board.genre.name}: {board.genre.goal}",
    )


def _hint(explanation: Explanation, label: str) -> Item | None:
    """The key step on a bare board: only the marks that it rests on, and not what it finds."""
    board, keys = explanation.board, key_steps(paragraphs(explanation.steps))
    if not keys or not explanation.solved:
        return None
    step, words = keys[0].step, Words(board)
    scene = Scene(board, evidence=step.uses, clues=step.clues)
    idea = f"{supposition(words, step, step.cases[0])} What follows?" if step.cases else reason(words, step)
    when = " Look for it once you have the marks shown." * bool(step.uses)
    window = Window.round(board, [place_of(board, step.finds[0]), *scene.focus])
    return Item(draw(scene, window), label, f"{heading(step.rule)} {idea}{when}")


def to_sheets(puzzles: Sequence[Printable], sheet: Sheet) -> tuple[bytes, list[str]]:
    """The PDF, and any warnings. The same input gives the same bytes."""
    buffer, name, author = BytesIO(), one_line(sheet.title) or "Loop puzzles", one_line(sheet.author)
    canvas = Canvas(buffer, invariant=True)
    canvas.setTitle(name)
    canvas.setAuthor(author)
    canvas.setViewerPreference("PrintScaling", "None")
    warnings = font_warnings([name, author, *(puzzle.puzzle.label for puzzle in puzzles)])
    for part, wanted, subtitle in ((0, True, ""), (1, sheet.hints, ": hints"), (2, sheet.solutions, ": solutions")):
        chosen = ((number, puzzle, puzzle[:3][part]) for number, puzzle in enumerate(puzzles, 1) if wanted)
        items = [
            (item._replace(label=f"{number}. {item.label}"), puzzle.goal) for number, puzzle, item in chosen if item
        ]
        smallest = _SMALLEST_TO_READ if part else SMALLEST_CELL
        while items:
            most = min(len(items), 4 if part else sheet.per_page)
            for count in range(most, 0, -1):
                goals = [] if part else list(dict.fromkeys(goal for _, goal in items[:count]))
                slots = count if count < most else 4 if part else sheet.per_page
                page = _Page([item for item, _ in items[:count]], slots, goals, sheet.paper)
                if page.cell >= smallest or count == 1:
                    break
            if not part and (count < most or page.cell < smallest):
                outcome = (
                    f"so the page holds {count}" if count < most else f"but its cells are only {page.cell / mm:.1f} mm"
                )
                warnings.append(
                    f"puzzle {items[0][0].label.partition('.')[0]}: large boards need room to write in, {outcome}"
                )
            page.draw(canvas, drawable(name + subtitle), drawable(author))
            items = items[count:]
    canvas.save()
    return buffer.getvalue(), warnings


class _Page:
    """Takes the grid of slots, and the way round of the paper, that give the largest cells."""

    def __init__(self, items: Sequence[Item], slots: int, goals: Sequence[str], paper: str) -> None:
        self._items, self._goals = items, goals
        upright = PAPERS[paper]
        layouts = product(
            (upright, upright[::-1]), sorted({(1, slots), (slots, 1), (2, (slots + 1) // 2)} if slots > 1 else {(1, 1)})
        )
        # A sideways page must be clearly better.
        self._size, self._grid = max(
            layouts, key=lambda layout: self._least_cell(*layout) * (1.15 if layout[0] == upright else 1)
        )
        self.cell = self._least_cell(self._size, self._grid)

    def _footer(self, width: float) -> list[str]:
        return [line for goal in self._goals for line in simpleSplit(goal, FONT, 8.5, width - 2 * _MARGIN)]

    def _slot(self, size: tuple[float, float], grid: tuple[int, int]) -> tuple[float, float]:
        height = size[1] - 2 * _MARGIN - _HEADER - 11 * len(self._footer(size[0]))
        return (size[0] - 2 * _MARGIN + _GAP) / grid[0] - _GAP, (height + _GAP / 2) / grid[1] - _GAP

    def _least_cell(self, size: tuple[float, float], grid: tuple[int, int]) -> float:
        return min(_cell(item, *self._slot(size, grid)) for item in self._items)

    def draw(self, canvas: Canvas, name: str, author: str) -> None:
        (width, height), (slot_width, slot_height) = self._size, self._slot(self._size, self._grid)
        canvas.setPageSize(self._size)
        for text, font, size, drop in ((name, BOLD, 16, 12), (author, FONT, 10, 26)):
            canvas.setFont(font, min(size, size * (width - 2 * _MARGIN) / max(1, canvas.stringWidth(text, font, size))))
            canvas.drawString(_MARGIN, height - _MARGIN - drop, text)
        for index, item in enumerate(self._items):
            row, column = divmod(index, self._grid[0])
            middle = _MARGIN + column * (slot_width + _GAP) + slot_width / 2
            top, cell = height - _MARGIN - _HEADER - row * (slot_height + _GAP), _cell(item, slot_width, slot_height)
            paint(canvas, item.drawing, middle - item.drawing.width * cell / 2, top, cell)
            below = top - item.drawing.height * cell
            for line, is_label in _lines(item, slot_width):
                below -= _LINE
                canvas.setFont(BOLD if is_label and item.text else FONT, 9.5)
                if is_label:
                    canvas.drawCentredString(middle, below, line)
                else:
                    canvas.drawString(middle - slot_width / 2, below, line)
        canvas.setFont(FONT, 8.5)
        for index, line in enumerate(reversed(self._footer(width))):
            canvas.drawString(_MARGIN, _MARGIN + 11 * index, line)
        canvas.showPage()


def _lines(item: Item, width: float) -> list[tuple[str, bool]]:
    label, text = (
        simpleSplit(drawable(words), font, 9.5, width) for words, font in ((item.label, BOLD), (item.text, FONT))
    )
    return [*((line, True) for line in label), *((line, False) for line in text)]


def _cell(item: Item, width: float, height: float) -> float:
    room = height - _LINE * len(_lines(item, width))
    return min(_LARGEST_CELL, width / item.drawing.width, room / item.drawing.height)
