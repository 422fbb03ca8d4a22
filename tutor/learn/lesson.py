"""A lesson: the idea on a board, before and after, and then its drills."""

from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.genres import GENRES
from ...puzzles.puzzle import Puzzle
from ...rules.core.registry import Registry
from ...rules.core.rule import Rule
from ...solver.engine.examples import example_steps
from ..control.controller import Controller
from ..draw.scene import Scene
from ..story.ideas import Idea, labelled_name
from ..story.pages import Page, page
from ..story.step_pages import step_pages
from ..story.titles import title_bar
from .credit import Help, Recorder, drill_credit
from .drills import Drill, drills_for
from .question import QuestionController, QuestionText


class LessonView(NamedTuple):
    title: str
    page: Page
    has_drills: bool
    drill: QuestionController | None = None
    """The drill that is open over the lesson."""
    is_over: bool = False


class _Material(NamedTuple):
    example: list[Page]
    drills: list[Drill]


def example_scene(rule: Rule, genre: str) -> Scene:
    """The position before the rule fires. A plug-in need not have an example, and then the board is bare."""
    if rule.example:
        return Scene(rule.example.board, rule.example.known)
    return Scene(Board(Puzzle.from_clues(genre, 3, 3, {})))


def _example_pages(rule: Rule, before: Scene) -> list[Page]:
    pages: list[Page] = []
    for step in example_steps(rule):
        pages += step_pages(before, Idea(step))
        before = Scene(before.board, (*before.known, *step.finds))
    return pages


class LessonController(Controller[LessonView]):
    def __init__(self, rule: Rule, genre: str, rules: Registry | None, record: Recorder) -> None:
        super().__init__()
        self.rule, self._genre, self._rules, self._record = rule, genre, rules, record
        self.example = example_scene(rule, genre)
        self._pages = [self._idea("Setting up the example…")]
        self._drills: list[Drill] = []
        self._at = 0
        """The index of the page on show. The score comes one past the last."""
        self._drill_index = self._unaided = 0
        self._go(0)
        self._start(lambda: _Material(_example_pages(rule, self.example), drills_for(rule.id, genre)), self._set_up)

    def forward(self) -> None:
        last = len(self._pages) - 1
        if self._at < last:
            self._go(self._at + 1)
        elif self._at == last and self._drills:
            self.start_drills()
        elif not self.is_busy:
            self.view = self.view._replace(is_over=True)

    def back(self) -> None:
        self._go(max(self._at - 1, 0))

    def conclude(self) -> None:
        self._go(len(self._pages) - 1)

    def start_drills(self) -> None:
        if self._drills:
            self._unaided = 0
            self._open_drill(0)

    def next_drill(self) -> None:
        """Go on, whether or not this drill has been answered."""
        if self._drill_index + 1 < len(self._drills):
            self._open_drill(self._drill_index + 1)
        else:
            self._show_score()

    def leave_drills(self) -> None:
        self._go(0)

    def _idea(self, prompt: str) -> Page:
        shown, wanted = self.example.board.genre, GENRES[self._genre]
        borrowed = "" if shown is wanted else f"The picture is a {shown.name}; the idea is the same in {wanted.name}."
        return page(self.example, labelled_name(self.rule), self.rule.lesson, ("aside", borrowed), ("aside", prompt))

    def _set_up(self, material: _Material | Exception) -> None:
        if isinstance(material, Exception):
            self._pages = [self._idea(f"The example could not be worked: {material}")]
        else:
            self._drills = material.drills
            onward = "Space starts the drills." if self._drills else "This technique has no drills."
            if material.example:
                *earlier, last = material.example
                idea = self._idea("What follows on this board? Space shows it.")
                self._pages = [idea, *earlier, last.plus(("aside", onward))]
            else:
                self._pages = [self._idea(onward)]
        self._go(0)

    def _go(self, index: int) -> None:
        self._at = index
        part = f"Example {index} of {len(self._pages) - 1}" if index else "The idea"
        title = title_bar(self.rule.name, str(self.rule.band), part)
        self.view = LessonView(title, self._pages[index], bool(self._drills))

    def _open_drill(self, index: int) -> None:
        self._drill_index, rule, drill = index, self.rule, self._drills[index]
        title = title_bar(rule.name, f"Drill {index + 1} of {len(self._drills)}", drill.board.genre.name)
        task = "Find the move that its notes lead to." if rule.makes_notes else "Find where it applies here."
        text = QuestionText(title, rule.name, f"{rule.summary}\n\n{task}")
        self.view = self.view._replace(drill=QuestionController(drill, text, self._rules, self._drill_answered))

    def _drill_answered(self, taken: Help) -> None:
        self._record(self.rule.id, drill_credit(taken))
        if not taken.needed:
            self._unaided += 1

    def _show_score(self) -> None:
        self._at = len(self._pages)
        score = f"You found {self._unaided} of {len(self._drills)} at the first try, without a hint."
        onward = "Space closes the lesson; d goes through the drills again."
        finished = page(self._pages[-1].scene, "Lesson finished", score, ("aside", onward))
        self.view = LessonView(self.rule.name, finished, has_drills=True)
