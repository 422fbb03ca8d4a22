"""The walk's "guess first" mode: the next step as a question."""

from typing import ClassVar, Literal

from textual.binding import Binding, BindingType

from ...learn.question import QuestionView
from .question_screen import QuestionScreen

GuessExit = Literal["answered", "show", "play", "stop"]


class GuessScreen(QuestionScreen[GuessExit]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "dismiss('show')", "Show", priority=True),
        Binding("tab", "dismiss('play')", "Play", priority=True),
        Binding("g,escape", "dismiss('stop')", "Stop", priority=True),
    ]
    KEYS = f"""\
{QuestionScreen.MARKING_KEYS}
h  hint, one rung a press    n  show the step    g Esc  stop guessing
Tab  play from here          PgUp PgDn  scroll the text
"""

    def draw(self, view: QuestionView) -> None:
        if view.is_answered:
            self.dismiss("answered")  # the walk shows the step
        else:
            super().draw(view)
