"""A walk: a solution one step at a time, which the reader may guess first."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.facts import Fact, Truth, is_mark, to_mark
from ...puzzles.marks import Mark
from ...puzzles.puzzle import Puzzle
from ...rules.core.registry import Registry
from ...rules.core.rule import Rule
from ...solver.explanation import explain
from ...solver.proof.verdict import verdict_of
from ..coach.hints import MOVE
from ..control.controller import Controller
from ..draw.scene import Scene
from ..story.pages import Page, page
from ..story.plurals import counted
from ..story.script import Script, opening
from ..story.titles import title_bar, title_of
from .credit import Event, Help, Recorder, guess_credit
from .guess import Guess
from .question import QuestionController, QuestionText

_TASK = "What is the next move? The walk takes one of the easiest there are."


class WalkView(NamedTuple):
    title: str
    page: Page
    labels: Sequence[str] = ()
    """The step list."""
    entry: int = 0
    guess: QuestionController | None = None
    """The question that is open over the walk."""


class Handover(NamedTuple):
    """A position to play on from."""

    puzzle: Puzzle
    marks: list[Mark]
    is_the_start: bool
    """Whether the walk has added nothing to the position that it was given."""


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
    remark = f"The walk leaves out {counted(wrong, 'wrong mark')} of yours." if wrong else ""
    return Script(explain(puzzle, rules, correct), remark)


class WalkController(Controller[WalkView]):
    """An entry is a line of the step list. `start` is a position in the first puzzle."""

    def __init__(
        self, puzzles: Sequence[Puzzle], rules: Registry | None, record: Recorder, start: Collection[Fact] = ()
    ) -> None:
        super().__init__()
        self.puzzles, self._rules, self._record, self._given = puzzles, rules, record, frozenset(start)
        self._index = self._entry = self._page = 0
        self._guessing = False
        self._scripts: dict[int, Script | Exception] = {}
        self.go_to(0)

    @property
    def script(self) -> Script | None:
        """None until the puzzle on show has been explained."""
        script = self._scripts.get(self._index)
        return script if isinstance(script, Script) else None

    def go_to(self, entry: int, page_index: int = 0) -> None:
        """Show a page of an entry; -1 is its last page."""
        script = self.script
        if script is None:
            self._entry = self._page = 0
            self._start_explaining()
            self.view = WalkView(self._title(""), self._waiting_page())
        elif entry < len(script.labels):
            pages = script.pages(entry)
            self._entry, self._page = entry, page_index % len(pages)
            self.view = WalkView(self._title(script.progress(entry)), pages[self._page], script.labels, entry)

    def forward(self) -> None:
        if self._is_concluded:
            self._advance()
        else:
            self.go_to(self._entry, self._page + 1)

    def back(self) -> None:
        if self._page:
            self.go_to(self._entry, self._page - 1)
        elif self._entry:
            self.go_to(self._entry - 1, -1)

    def skip(self) -> None:
        """To the conclusion of a what-if, or else to the next step."""
        if self._is_concluded:
            self._advance()
        else:
            self.go_to(self._entry, -1)

    def why(self) -> None:
        """Open the links of the gist on show."""
        if self.script and self.view.page.links:
            self.script.open_links(self._entry, self._page)
            self.go_to(self._entry, self._page)

    def previous_step(self) -> None:
        self.go_to(max(self._entry - 1, 0))

    def finish(self) -> None:
        if self.script:
            self.go_to(len(self.script.labels) - 1)

    def change_puzzle(self, change: int) -> None:
        self._index = (self._index + change) % len(self.puzzles)
        self.go_to(0)

    def toggle_guessing(self) -> None:
        self._guessing = not self._guessing
        self.go_to(self._entry, self._page)
        if self._guessing and self._is_concluded:
            self._ask_next()

    def show_next(self) -> None:
        """Show the next step without asking for it."""
        self.go_to(self._entry + 1)

    def hand_over(self) -> Handover:
        """The marks now shown, for a game. An open question is dropped."""
        self.view = self.view._replace(guess=None)
        puzzle, script = self.puzzles[self._index], self.script
        board = script.explanation.board if script else Board(puzzle)
        facts = script.position(self._entry, self._is_concluded) if script else self._own_start
        is_the_start = self._index == 0 and self._given.issuperset(facts)
        return Handover(puzzle, [to_mark(board, fact) for fact in facts], is_the_start)

    @property
    def _own_start(self) -> Collection[Fact]:
        return self._given if self._index == 0 else ()

    @property
    def _is_concluded(self) -> bool:
        return self.script is None or self._page == len(self.script.pages(self._entry)) - 1

    def _advance(self) -> None:
        if not (self._guessing and self._ask_next()):
            self.show_next()

    def _ask_next(self) -> bool:
        """Ask for the next entry's move, if it has one to guess."""
        script, entry = self.script, self._entry + 1
        if script is None or (guess := Guess.at(script, entry)) is None:
            return False
        text = QuestionText(self._title(script.progress(entry)), "Your guess", _TASK)
        question = QuestionController(guess, text, self._rules, partial(self._guessed, guess.step.rule))
        self.view = self.view._replace(guess=question)
        return True

    def _guessed(self, rule: Rule, taken: Help) -> None:
        self._record(Event(rule.id, guess_credit(taken), self.puzzles[self._index].genre))
        self.show_next()
        if taken.rungs < MOVE:
            shown = self.view.page
            self.view = self.view._replace(page=shown._replace(heading=f"Right. {shown.heading}"))

    def _title(self, progress: str) -> str:
        which = f"Puzzle {self._index + 1} of {len(self.puzzles)}" if len(self.puzzles) > 1 else ""
        mode = "Guess first" if self._guessing else ""
        return title_bar(which, title_of(self.puzzles[self._index]), progress, mode)

    def _waiting_page(self) -> Page:
        start = Scene(Board(self.puzzles[self._index]), self._own_start)
        if error := self._scripts.get(self._index):
            return page(start, "This puzzle could not be explained", f"{type(error).__name__}: {error}")
        return opening(start, "Working out the steps…")

    def _start_explaining(self) -> None:
        """One puzzle at a time, so that paging through many does not pile up work."""
        if not self.is_busy and self._index not in self._scripts:
            work = partial(script_from, self.puzzles[self._index], self._rules, self._own_start)
            self._start(work, partial(self._explained, self._index))

    def _explained(self, index: int, script: Script | Exception) -> None:
        is_waiting = self.script is None
        self._scripts[index] = script
        if is_waiting:
            self.go_to(0)
