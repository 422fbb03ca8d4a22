"""Asking for a move and checking it: a lesson's drill, or a guess before a step of a walk."""

from dataclasses import replace
from enum import Enum, auto
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from ....puzzles.facts import Fact, is_mark, place_of
from ....rules.wording.words import Words
from ...coach.coach import Coach
from ...coach.hints import MOVE, REASONING, Hint
from ...draw.scene import Scene
from ...learn.drills import Drill
from ...learn.guess import Guess
from ...story.pages import ASIDE, FAILURE, HEADING, ROLES, page
from ..widgets.background import in_background
from ..widgets.context import tutor_app
from ..widgets.play_board import PlayBoard
from .page_screen import PageScreen


class Ending(Enum):
    UNAIDED = auto()
    HELPED = auto()
    SHOWN = auto()
    SKIPPED = auto()
    LEFT = auto()
    PLAY = auto()


class QuestionScreen(PageScreen[Ending]):
    """Takes marks until one is the move asked for. Other correct marks stay on the board; wrong ones do not."""

    AUTO_FOCUS = "PlayBoard"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h", "hint", "Hint", priority=True),
        Binding("question_mark", "legend", "Help"),
    ]
    MARKING_KEYS = """\
click or drag  draw    right-click  cross    arrows  move the cursor
space  line or shade   x  cross or clear     w a s d  draw a line"""

    def __init__(self, question: Drill | Guess, title: str, heading: str, prompt: str) -> None:
        super().__init__(PlayBoard(Scene(question.board, question.facts)))
        self._question, self._title_text, self._heading, self._prompt = question, title, heading, prompt
        self._known = set(question.facts)
        self._hint: Hint | None = None
        self._early: list[PlayBoard.Edited] = []
        self._rung = 0
        self._last_wrong: Fact | None = None
        self._refuting = self._slipped = False
        self._ending: Ending | None = None

    def on_mount(self) -> None:
        self._ask()
        in_background(self, self._prepare, self._prepared)

    def on_play_board_edited(self, edit: PlayBoard.Edited) -> None:
        if self._ending:
            return
        if self._hint is None:
            self._early.append(edit)
            return
        self._last_wrong = None
        self._known -= set(edit.remove).difference(self._question.facts)
        verdicts = {fact: self._question.judge(fact) for fact in edit.add if fact not in self._known}
        if wrong := [fact for fact in verdicts if verdicts[fact] == "wrong"]:
            self._reject(wrong[0])
            return
        self._known.update(verdicts)
        if "intended" in verdicts.values():
            self._end(self._hint)
        elif any(is_mark(self._question.board, fact) for fact in verdicts):
            self._ask(Text.assemble(("Also correct", HEADING), ", but not the move asked for. Keep looking."))
        else:
            self._ask()

    def action_hint(self) -> None:
        if self._hint and not self._ending:
            self._rung += 1
            self._last_wrong = None
            if self._rung == MOVE:
                self._end(self._hint)
            else:
                self._ask()

    def action_end(self, ending: str) -> None:
        self.dismiss(Ending[ending])

    def answered(self, hint: Hint) -> None:
        """The move has been found, or given away by the last rung of the ladder."""
        self.dismiss(self._ending)

    def _end(self, hint: Hint) -> None:
        helped = Ending.SHOWN if self._rung == MOVE else Ending.HELPED
        self._ending = helped if self._rung or self._slipped else Ending.UNAIDED
        self.answered(hint)

    def _prepare(self) -> Hint:
        hint = self._question.hint()
        # The first verdict may have to solve the puzzle, so it is not left to the UI thread.
        self._question.judge(-hint.marks[0])
        return hint

    def _prepared(self, hint: Hint | Exception) -> None:
        if isinstance(hint, Exception):
            self._say(self._board.scene, "This position could not be set up", f"{type(hint).__name__}: {hint}")
            return
        self._hint = hint
        for edit in self._early:
            self.on_play_board_edited(edit)

    def _ask(self, remark: Text | str = "") -> None:
        if self._hint and self._rung:
            said = reasoning(self._hint) if self._rung == REASONING else self._hint.text(self._rung)
            scene = self._hint.scene(self._rung, frozenset(self._known))
            more = Text("h makes the move." if self._rung == REASONING else "h says more.", ASIDE)
            self._say(scene, f"Hint {self._rung} of {MOVE}", remark, said, more)
        else:
            how = Text("One of its marks is enough: click or space marks, right-click or x crosses.", ASIDE)
            self._say(Scene(self._question.board, frozenset(self._known)), self._heading, remark, self._prompt, how)

    def _reject(self, fact: Fact) -> None:
        self._slipped, self._last_wrong = True, fact
        self._show_wrong(fact, None)
        self._refute(fact)

    def _refute(self, fact: Fact) -> None:
        """One at a time, so that a drag across many wrong edges does not pile up work."""
        if self._refuting:
            return
        self._refuting = True
        puzzle, rules, known = self._question.board.puzzle, tutor_app(self).rules, frozenset(self._known)

        def refuted(why: Hint | Exception | None) -> None:
            self._refuting = False
            if self._last_wrong == fact:
                self._show_wrong(fact, why if isinstance(why, Hint) else None)
            elif self._last_wrong is not None:
                self._refute(self._last_wrong)

        in_background(self, lambda: Coach(puzzle, rules).refute(known, fact), refuted)

    def _show_wrong(self, fact: Fact, why: Hint | None) -> None:
        board, known = self._question.board, frozenset(self._known)
        scene = why.scene(REASONING, known) if why else Scene(board, known)
        said = Text(f"The solution does not have {Words(board).statements([fact])}.", FAILURE)
        again = Text("The mark is taken back. Try again, or press h.", ASIDE)
        self._say(replace(scene, failure=[place_of(board, fact)]), "Wrong", reasoning(why) if why else said, again)

    def _say(self, scene: Scene, heading: str, *blocks: Text | str) -> None:
        self.show_page(page(replace(scene, own=frozenset(self._known)), heading, *blocks), self._title_text)


def reasoning(hint: Hint) -> Text:
    return Text.assemble(*((words, role) if role in ROLES else words for role, words in hint.reasoning()))
