"""The screen of a lesson."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from ...learn.lesson import LessonController, LessonView
from ..widgets.board_view import BoardView
from .drill_screen import DrillScreen
from .page_screen import PageScreen


class LessonScreen(PageScreen[LessonView, None]):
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

    def __init__(self, lesson: LessonController) -> None:
        super().__init__(lesson, BoardView(lesson.example))
        self.lesson = lesson

    def draw(self, view: LessonView) -> None:
        if view.is_over:
            self.dismiss()
        elif view.drill:
            self.app.push_screen(DrillScreen(view.drill), self._drill_closed)
        else:
            self.show_page(view.page, view.title)
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drills" or self.lesson.view.has_drills

    def action_forward(self) -> None:
        self.act(self.lesson.forward)

    def action_back(self) -> None:
        self.act(self.lesson.back)

    def action_conclude(self) -> None:
        self.act(self.lesson.conclude)

    def action_drills(self) -> None:
        self.act(self.lesson.start_drills)

    def _drill_closed(self, go_on: bool | None) -> None:
        self.act(self.lesson.next_drill if go_on else self.lesson.leave_drills)
