"""A lesson: the idea on a board, before and after, and then its drills."""

from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.binding import Binding, BindingType

from ....puzzles.board import Board
from ....puzzles.genres import GENRES
from ....puzzles.puzzle import Puzzle
from ....rules.core.rule import Rule
from ....rules.wording.words import Words
from ....solver.engine.examples import example_steps
from ...draw.scene import Scene
from ...learn.drills import Drill, drills_for
from ...story.pages import ASIDE, Page, page, step_pages
from ...story.paragraphs import Paragraph
from ..widgets.background import in_background
from ..widgets.board_view import BoardView
from ..widgets.context import tutor_app
from .drill_screen import DrillScreen
from .page_screen import PageScreen
from .question_screen import Ending


class Material(NamedTuple):
    worked: list[Page]
    drills: list[Drill]


def example_scene(rule: Rule, genre: str) -> Scene:
    """The position before the rule fires. A plug-in need not have an example, and then the board is bare."""
    if rule.example:
        return Scene(rule.example.board, rule.example.known)
    return Scene(Board(Puzzle.from_clues(genre, 3, 3, {})))


def worked_example(rule: Rule, before: Scene) -> list[Page]:
    pages: list[Page] = []
    for step in example_steps(rule):
        pages += step_pages(Words(before.board), before, Paragraph(step))
        before = Scene(before.board, (*before.known, *step.finds))
    return pages


class LessonScreen(PageScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,right,enter", "forward", "Next"),
        Binding("left,backspace", "back", "Back"),
        Binding("down", "conclude", show=False),
        Binding("d", "drills", "Drills"),
        Binding("question_mark", "legend", "Help"),
        Binding("escape", "dismiss", "Close"),
    ]
    KEYS = """\
space →  next page    ↓  skip to the conclusion    d    go to the drills
←        back         PgUp PgDn  scroll the text   Esc  close the lesson
"""

    def __init__(self, rule: Rule, genre: str) -> None:
        self._before = example_scene(rule, genre)
        super().__init__(BoardView(self._before))
        self.rule, self._genre = rule, genre
        self._pages = [self._idea("Setting up the example…")]
        self._drills: list[Drill] = []
        self._at = self._unaided = 0
        self._ready = self._summed_up = False

    def on_mount(self) -> None:
        self._go(0)
        rule, genre = self.rule, self._genre
        in_background(self, lambda: Material(worked_example(rule, self._before), drills_for(rule.id, genre)), self._set)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drills" or bool(self._drills)

    def action_forward(self) -> None:
        if self._at + 1 < len(self._pages):
            self._go(self._at + 1)
        elif self._drills and not self._summed_up:
            self.action_drills()
        elif self._ready:
            self.dismiss()

    def action_back(self) -> None:
        self._go(max(self._at - 1, 0))

    def action_conclude(self) -> None:
        self._go(len(self._pages) - 1)

    def action_drills(self) -> None:
        self._unaided = 0
        self._drill(0)

    def _idea(self, prompt: str) -> Page:
        shown = self._before.board.genre
        borrowed = f"The picture is a {shown.name}; the idea is the same in {GENRES[self._genre].name}."
        aside = Text(borrowed if shown is not GENRES[self._genre] else "", ASIDE)
        return page(self._before, self.rule.name, self.rule.lesson, aside, Text(prompt, ASIDE))

    def _set(self, material: Material | Exception) -> None:
        if isinstance(material, Exception):
            self._pages = [self._idea(f"The example could not be worked: {material}")]
        else:
            self._drills = material.drills
            onward = "Space starts the drills." if self._drills else "This technique has no drills."
            prompt = "What follows on this board? Space shows it." if material.worked else onward
            self._pages = [self._idea(prompt), *material.worked]
            if material.worked:
                self._pages[-1].text.append(f"\n\n{onward}", ASIDE)
        self._ready = True
        self.refresh_bindings()
        self._go(0)

    def _go(self, index: int) -> None:
        self._at, self._summed_up = index, False
        part = f"Example {index} of {len(self._pages) - 1}" if index else "The idea"
        self.show_page(self._pages[index], self.rule.name, str(self.rule.band), part)

    def _drill(self, index: int) -> None:
        def ended(ending: Ending | None) -> None:
            self._unaided += ending is Ending.UNAIDED
            if ending is Ending.LEFT:
                self._go(0)
            elif index + 1 < len(self._drills):
                self._drill(index + 1)
            else:
                self._sum_up()

        tutor_app(self).push_screen(DrillScreen(self.rule, self._drills[index], index + 1, len(self._drills)), ended)

    def _sum_up(self) -> None:
        self._at, self._summed_up = len(self._pages), True
        score = f"You found {self._unaided} of {len(self._drills)} at the first try, without a hint."
        onward = Text("Space closes the lesson; d goes through the drills again.", ASIDE)
        self.show_page(page(self._pages[-1].scene, "Lesson finished", score, onward), self.rule.name)
