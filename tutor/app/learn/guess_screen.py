"""The walk's "guess first" mode: the next step as a question."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from ...learn.guess import Guess
from .question_screen import QuestionScreen


class GuessScreen(QuestionScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "end('SKIPPED')", "Show", priority=True),
        Binding("tab", "end('PLAY')", "Play", priority=True),
        Binding("g,escape", "end('LEFT')", "Stop", priority=True),
    ]
    KEYS = f"""\
{QuestionScreen.MARKING_KEYS}
h  hint, one rung a press    n  show the step    g Esc  stop guessing
Tab  play from here          PgUp PgDn  scroll the text
"""

    def __init__(self, guess: Guess, title: str) -> None:
        super().__init__(guess, title, "Your guess", "What is the next move? The walk takes the easiest one there is.")
