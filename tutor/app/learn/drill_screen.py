"""One drill of a lesson."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from ....rules.core.rule import Rule
from ...coach.hints import MOVE, Hint
from ...learn.drills import Drill
from ...story.pages import ASIDE
from ..widgets.context import tutor_app
from .question_screen import Ending, QuestionScreen, reasoning


class DrillScreen(QuestionScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,enter", "go_on", "Next", priority=True),
        Binding("n", "skip", "Skip", priority=True),
        Binding("escape", "end('LEFT')", "Lesson", priority=True),
    ]
    KEYS = f"""\
{QuestionScreen.MARKING_KEYS}
h  hint, one rung a press    n  next drill    Esc  back to the lesson
PgUp PgDn  scroll the text
"""

    def __init__(self, rule: Rule, drill: Drill, number: int, count: int) -> None:
        title = f"{rule.name} · Drill {number} of {count} · {drill.board.genre.name}"
        task = "Find the move that its notes lead to." if rule.makes_notes else "Find where it applies here."
        super().__init__(drill, title, rule.name, f"{rule.summary}\n\n{task}")
        self._rule = rule

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        # Until the drill is answered, space and Enter belong to the board.
        return self._ending is not None if action == "go_on" else action != "hint" or self._ending is None

    def action_go_on(self) -> None:
        self.dismiss(self._ending)

    def action_skip(self) -> None:
        self.dismiss(self._ending or Ending.SKIPPED)

    def answered(self, hint: Hint) -> None:
        outcome = "drill-wrong" if self._slipped else "hinted" if self._rung else "drill-right"
        tutor_app(self).store.record(self._rule.id, outcome)
        heading = "The move" if self._ending is Ending.SHOWN else "Right"
        scene = hint.scene(MOVE, frozenset(self._known))
        self._say(scene, heading, reasoning(hint), Text("Space goes on.", ASIDE))
        self.refresh_bindings()
