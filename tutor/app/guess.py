"""The walk's "guess first" mode: the next step as a question."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal

from textual.binding import Binding, BindingType

from ...puzzles.board import Board
from ...puzzles.facts import Fact, Truth
from ...puzzles.marks import Answer
from ..coach import Hint
from ..paragraphs import Paragraph
from .question import QuestionScreen


@dataclass(frozen=True)
class Guess:
    board: Board
    facts: Collection[Fact]
    paragraph: Paragraph
    answer: Answer

    def hint(self) -> Hint:
        return Hint(self.board, self.paragraph.step, ())

    def judge(self, fact: Fact) -> Literal["intended", "other", "wrong"]:
        if fact in self.paragraph.step.finds:
            return "intended"
        return "other" if fact in self._truth else "wrong"

    @cached_property
    def _truth(self) -> Truth:
        return Truth(self.board, self.answer)


class GuessScreen(QuestionScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "end('SKIPPED')", "Show me", priority=True),
        Binding("tab", "end('PLAY')", "Play", priority=True),
        Binding("g,escape", "end('LEFT')", "Stop guessing", priority=True),
    ]
    KEYS = f"""\
{QuestionScreen.MARKING_KEYS}
h  hint, one rung a press    n  show the step    g Esc  stop guessing
Tab  play from here          PgUp PgDn  scroll the text
"""

    def __init__(self, guess: Guess, title: str) -> None:
        super().__init__(guess, title, "Your guess", "What is the next move? The walk takes the easiest one there is.")
