"""One drill, or one position to try again."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from ...learn.question import QuestionView
from .question_screen import QuestionScreen


class DrillScreen(QuestionScreen[bool]):
    """Dismissed with whether to go on to the next drill."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "go_on", "Next", key_display="enter", priority=True),
        Binding("n", "dismiss(True)", "Skip", priority=True),
        Binding("escape", "dismiss(False)", "Back", priority=True),
    ]
    KEYS = f"""\
{QuestionScreen.MARKING_KEYS}
h  hint, one rung a press    n  next drill    Esc  leave the drills
PgUp PgDn  scroll the text
"""

    def draw(self, view: QuestionView) -> None:
        super().draw(view)
        if view.is_answered:
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_answered = self.asking.view.is_answered
        if action == "go_on":
            return is_answered  # until then, space and Enter belong to the board
        return not (action == "hint" and is_answered)

    def action_go_on(self) -> None:
        self.dismiss(True)
