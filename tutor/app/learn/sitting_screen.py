"""The screen of a lesson, or of a round of practice."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from ...learn.sitting import Sitting, SittingView
from ..widgets.board_view import BoardView
from ..widgets.page_screen import PageScreen
from .drill_screen import DrillScreen


class SittingScreen(PageScreen[SittingView, bool]):
    """Dismissed with whether it was gone through to the end."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space,right", "forward", "Next", key_display="enter"),
        Binding("left,backspace", "back", "Back"),
        Binding("down", "conclude", show=False),
        Binding("d", "drills", "Drills"),
        Binding("question_mark", "legend", "Help"),
        Binding("escape", "dismiss(False)", "Close"),
    ]
    KEYS = """\
Enter →  next page    ↓  skip to the conclusion    d    go to the drills
←        back         PgUp PgDn  scroll the text   Esc  close
"""

    def __init__(self, sitting: Sitting) -> None:
        assert sitting.view.page.scene
        super().__init__(sitting, BoardView(sitting.view.page.scene))
        self.sitting = sitting

    def draw(self, view: SittingView) -> None:
        if view.is_over:
            self.dismiss(True)
        elif view.drill:
            self.app.push_screen(DrillScreen(view.drill), self._drill_closed)
        else:
            self.show_page(view.page, view.title)
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drills" or self.sitting.view.has_drills

    def action_forward(self) -> None:
        self.act(self.sitting.forward)

    def action_back(self) -> None:
        self.act(self.sitting.back)

    def action_conclude(self) -> None:
        self.act(self.sitting.conclude)

    def action_drills(self) -> None:
        self.act(self.sitting.start_drills)

    def _drill_closed(self, go_on: bool | None) -> None:
        self.act(self.sitting.next_drill if go_on else self.sitting.leave_drills)
