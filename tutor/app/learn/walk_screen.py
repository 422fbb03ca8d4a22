"""The walk screen: a solution, one step at a time."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widget import Widget

from ....puzzles.board import Board
from ....puzzles.facts import Fact, Truth, is_mark, to_mark
from ....puzzles.puzzle import Puzzle
from ....rules.core.registry import Registry
from ....solver.explanation import explain
from ....solver.proof.verdict import verdict_of
from ...draw.scene import Scene
from ...play.game import Game
from ...story.pages import HEADING, Page, page
from ...story.script import Script, opening
from ...story.titles import title_of
from ..widgets.background import in_background
from ..widgets.board_view import BoardView
from ..widgets.context import tutor_app
from ..widgets.step_list import StepList
from .export_dialog import ExportDialog
from .guess_screen import GuessScreen
from .page_screen import PageScreen
from .question_screen import Ending


def script_from(puzzle: Puzzle, rules: Registry | None, start: Collection[Fact]) -> Script:
    """The walk from a player's marks, less any that cannot be trusted: no sound step rests on a mistake."""
    if not start:
        return Script(explain(puzzle, rules))
    board = Board(puzzle)
    verdict = verdict_of(board)
    if verdict.status != "unique":
        return Script(explain(puzzle, rules), "Your marks cannot be checked, so the walk starts from the bare board.")
    truth, marks = Truth(board, verdict.answers[0]), [fact for fact in start if is_mark(board, fact)]
    correct = [to_mark(board, fact) for fact in marks if fact in truth]
    wrong = len(marks) - len(correct)
    remark = f"The walk leaves out {wrong} wrong mark{'s' * (wrong > 1)} of yours." if wrong else ""
    return Script(explain(puzzle, rules, correct), remark)


class WalkScreen(PageScreen[None]):
    """`start` is a position in the first puzzle."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,right", "forward", "Next"),
        Binding("left,backspace", "back", "Back"),
        Binding("down", "skip", show=False),
        Binding("up", "previous_step", show=False),
        Binding("home", "start", show=False),
        Binding("end", "finish", show=False),
        Binding("n", "puzzle(1)", "Puzzle", key_display="n/p"),
        Binding("p", "puzzle(-1)", show=False),
        Binding("shift+left,h", "pan(-8, 0)", show=False),
        Binding("shift+right,l", "pan(8, 0)", show=False),
        Binding("shift+up,k", "pan(0, -4)", show=False),
        Binding("shift+down,j", "pan(0, 4)", show=False),
        Binding("g", "guess_first", "Guess"),
        Binding("e", "export", "Export"),
        Binding("tab", "play", "Play"),
        Binding("question_mark", "legend", "Help"),
        Binding("escape", "app.pop_screen", "Close"),
    ]
    KEYS = """\
space →  next move       ↓  skip a what-if    Home End   first, last
←        back            ↑  previous step     n p        other puzzles
h j k l  pan the board   g  guess first       PgUp PgDn  scroll the text
Tab      play from here  q  quit              Esc        close the walk
e        export a worked example as PDF, HTML, Markdown or text
"""

    def __init__(self, puzzles: Sequence[Puzzle], rules: Registry | None = None, start: Collection[Fact] = ()) -> None:
        super().__init__(BoardView(Scene(Board(puzzles[0]), start)))
        self._puzzles, self._rules, self._start = puzzles, rules, frozenset(start)
        self._index = self._entry = self._page = 0
        self._solving = self._guessing = False
        self._outcomes: dict[int, Script | Exception] = {}
        self._steps = StepList()

    @property
    def script(self) -> Script | None:
        """None until the puzzle on the screen has been explained."""
        outcome = self._outcomes.get(self._index)
        return outcome if isinstance(outcome, Script) else None

    def under_the_words(self) -> Iterable[Widget]:
        yield self._steps

    def on_mount(self) -> None:
        self._go(0)

    def on_step_list_chosen(self, message: StepList.Chosen) -> None:
        self._go(message.index)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "puzzle" or len(self._puzzles) > 1

    def action_forward(self) -> None:
        if self._page < self._last_page:
            self._go(self._entry, self._page + 1)
        else:
            self._advance()

    def action_back(self) -> None:
        if self._page:
            self._go(self._entry, self._page - 1)
        elif self._entry:
            self._go(self._entry - 1, -1)

    def action_skip(self) -> None:
        if self._page < self._last_page:
            self._go(self._entry, -1)
        else:
            self._advance()

    def action_previous_step(self) -> None:
        self._go(max(self._entry - 1, 0))

    def action_start(self) -> None:
        self._go(0)

    def action_finish(self) -> None:
        if self.script:
            self._go(len(self.script.labels) - 1)

    def action_puzzle(self, change: int) -> None:
        self._index = (self._index + change) % len(self._puzzles)
        self._board.scroll_to(0, 0, animate=False, immediate=True)
        self._go(0)

    def action_pan(self, right: int, down: int) -> None:
        self._board.scroll_relative(right, down, animate=False, immediate=True)

    def action_guess_first(self) -> None:
        self._guessing = not self._guessing
        self._go(self._entry, self._page)
        if self._guessing and self._page == self._last_page:
            self._ask(self._entry + 1)

    def action_export(self) -> None:
        if self.script:
            tutor_app(self).push_screen(ExportDialog(self.script.explanation))
        else:
            self.notify("There are no steps to export yet.", markup=False)

    def action_play(self) -> None:
        """Play on from the marks now shown, or go back to the game that this walk has not moved on from."""
        from ..play.play_screen import PlayScreen  # the two screens lead to each other

        app, script = tutor_app(self), self.script
        concluded = self._page == self._last_page
        facts = script.position(self._entry, concluded) if script else self._own_start
        if isinstance(app.screen_stack[-2], PlayScreen) and self._index == 0 and self._start.issuperset(facts):
            app.pop_screen()
        else:
            board = self._board.scene.board
            app.play(Game(board.puzzle, [to_mark(board, fact) for fact in facts]))

    @property
    def _own_start(self) -> Collection[Fact]:
        return self._start if self._index == 0 else ()

    @property
    def _last_page(self) -> int:
        return len(self.script.pages(self._entry)) - 1 if self.script else 0

    def _advance(self) -> None:
        if not (self._guessing and self._ask(self._entry + 1)):
            self._go(self._entry + 1)

    def _ask(self, entry: int) -> bool:
        """Ask for an entry's move, if it has one to guess."""
        script, app = self.script, tutor_app(self)
        if script is None or (guess := script.guess(entry)) is None:
            return False

        def ended(ending: Ending | None) -> None:
            if ending is Ending.PLAY:
                self.action_play()
            elif ending is Ending.LEFT:
                self.action_guess_first()
            else:
                if ending is not Ending.SKIPPED:
                    app.store.record(guess.step.rule.id, "unaided" if ending is Ending.UNAIDED else "hinted")
                self._go(entry, lead="Right. " if ending in (Ending.UNAIDED, Ending.HELPED) else "")

        app.push_screen(GuessScreen(guess, " · ".join(filter(None, self._titles(script.progress(entry))))), ended)
        return True

    def _go(self, entry: int, page_index: int = 0, lead: str = "") -> None:
        """Show a page of an entry in the step list; -1 is its last page."""
        script = self.script
        if script is None:
            self._entry = self._page = 0
            self._start_solving()
            self._show(self._waiting_page(), (), "")
        elif entry < len(script.labels):
            pages = script.pages(entry)
            self._entry, self._page = entry, page_index % len(pages)
            scene, text = pages[self._page]
            self._show(Page(scene, Text.assemble((lead, HEADING), text)), script.labels, script.progress(entry))

    def _show(self, shown: Page, labels: Sequence[str], progress: str) -> None:
        self.show_page(shown, *self._titles(progress))
        self._steps.show(labels, self._entry)

    def _titles(self, progress: str) -> tuple[str, ...]:
        puzzle = self._puzzles[self._index]
        which = f"Puzzle {self._index + 1} of {len(self._puzzles)}" if len(self._puzzles) > 1 else ""
        return which, title_of(puzzle), progress, "Guess first" * self._guessing

    def _waiting_page(self) -> Page:
        start = Scene(Board(self._puzzles[self._index]), self._own_start)
        if error := self._outcomes.get(self._index):
            return page(start, "This puzzle could not be explained", f"{type(error).__name__}: {error}")
        return opening(start, "Working out the steps…")

    def _start_solving(self) -> None:
        """One puzzle at a time, so that paging through many does not pile up work."""
        if not self._solving and self._index not in self._outcomes:
            self._solving = True
            work = partial(script_from, self._puzzles[self._index], self._rules, self._own_start)
            in_background(self, work, partial(self._explained, self._index))

    def _explained(self, index: int, outcome: Script | Exception) -> None:
        self._solving = False
        self._outcomes[index] = outcome
        self._go(self._entry, self._page)
