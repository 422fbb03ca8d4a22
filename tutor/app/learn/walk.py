"""A walk: a solution one step at a time, which the reader may guess first."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from typing import cast

from ....puzzles.board import Board
from ....puzzles.facts import Fact, Truth, is_mark, to_mark
from ....puzzles.formats import to_url
from ....puzzles.puzzle import Puzzle
from ....rules.core.deduction import Step
from ....rules.core.registry import Registry
from ....solver.explanation import explain
from ....solver.proof.verdict import verdict_of
from ...coach.hints import MOVE
from ...draw.scene import Scene
from ...edit.draft import Draft
from ...learn.credit import Event, Help, guess_credit
from ...learn.guess import Guess
from ...links import address
from ...play.game import Game
from ...story.confirming import confirmed_picture
from ...story.pages import Page, page
from ...story.plurals import counted
from ...story.script import Script, opening
from ...story.summaries import step_cell
from ...story.titles import title_of
from ..boards import BoardScreen
from ..jobs import described
from ..saving import SaveDialog, Writer
from ..screen import Command, Host
from ..views import Field, Row, View
from .question import QuestionScreen, QuestionText

_TASK = "What is the next move? The walk takes one of the easiest there are."
_DETAILS = {
    "Key: only the turning points": "key",
    "Normal: routine moves folded in": "normal",
    "Full: every step": "full",
}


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


class WalkScreen(BoardScreen):
    """An entry is a row of the step list."""

    name = "walk"

    def __init__(self, app: Host, puzzles: Sequence[Puzzle], start: Collection[Fact], from_game: bool) -> None:
        """`start` is a position in the first puzzle. `from_game` says that the screen below is a game there."""
        super().__init__(app)
        self.puzzles, self._given, self._from_game = puzzles, frozenset(start), from_game
        self._rows: list[Row] = []
        self._question: QuestionScreen | None = None
        self._index = self._entry = self._page = 0
        self._guessing = False
        self._scripts: dict[int, Script | Exception] = {}
        self.go_to(0)

    @property
    def script(self) -> Script | None:
        """None until the puzzle on show has been explained."""
        script = self._scripts.get(self._index)
        return script if isinstance(script, Script) else None

    @property
    def title(self) -> list[str]:
        return self._title(self._entry)

    @property
    def address(self) -> str:
        return "" if self._from_game else address(w=to_url(self.puzzles[self._index]))

    def view(self) -> View:
        if self.script and not self._rows:
            self._rows = [_row(self.script, entry) for entry in range(len(self.script.labels))]
        return {**super().view(), "rows": self._rows, "selected": self._entry}

    def commands(self) -> Iterable[Command]:
        yield Command("forward", "Next", self.forward, "main")
        yield Command("back", "Back", self.back, "main")
        yield Command("go-to", "", self.go_to)
        yield Command("skip", "Skip a what-if", self.skip)
        yield Command("previous-step", "The step before", lambda: self.go_to(max(self._entry - 1, 0)))
        yield Command("first", "The start", partial(self.go_to, 0))
        yield Command("last", "The end", lambda: self.script and self.go_to(len(self.script.labels) - 1))
        if len(self.puzzles) > 1:
            yield Command("next-puzzle", "Next puzzle", partial(self.change_puzzle, 1), "main")
            yield Command("previous-puzzle", "The puzzle before", partial(self.change_puzzle, -1))
        if self.page.links:
            yield Command("why", "Why?", self.why, "main")
        yield Command("guess", "Stop guessing" if self._guessing else "Guess", self.toggle_guessing, "main")
        yield Command("export", "Export", self.export, "main")
        yield Command("play", "Play", self.play, "main")
        yield Command("edit", "Edit this puzzle", lambda: self.app.edit(Draft(self.puzzles[self._index])))
        yield Command("close", "Close", self.close, "main")

    def go_to(self, entry: int, page_index: int = 0) -> None:
        """Show a page of an entry; -1 is its last page."""
        script = self.script
        if script is None:
            self._entry = self._page = 0
            self._start_explaining()
            self.page = self._waiting_page()
        elif 0 <= entry < len(script.labels):
            pages = script.pages(entry)
            self._entry, self._page = entry, page_index % len(pages)
            self.page = pages[self._page]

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
        if self.script:
            self.script.open_links(self._entry, self._page)
            self.go_to(self._entry, self._page)

    def change_puzzle(self, change: int) -> None:
        self._index, self._rows = (self._index + change) % len(self.puzzles), []
        self.go_to(0)

    def toggle_guessing(self) -> None:
        self._guessing = not self._guessing
        self.go_to(self._entry, self._page)
        if self._guessing and self._is_concluded:
            self._ask_next()

    def show_next(self) -> None:
        """Show the next step without asking for it."""
        self.go_to(self._entry + 1)

    def play(self) -> None:
        """Play on from the marks now shown, or go back to the game that this walk has not moved on from."""
        puzzle, script = self.puzzles[self._index], self.script
        board = script.explanation.board if script else Board(puzzle)
        facts = script.position(self._entry, self._is_concluded) if script else self._own_start
        if self._from_game and self._index == 0 and self._given.issuperset(facts):
            self.close()
        else:
            self.app.play(self.app.store.under_way(Game(puzzle, [to_mark(board, fact) for fact in facts])))

    def export(self) -> None:
        from ...export.document import Detail, DocumentStyle
        from ...export.saving import export

        if (script := self.script) is None:
            self.app.tell("There are no steps to export yet.")
            return

        def writer(detail: str) -> Writer:
            return partial(export, script.explanation, style=DocumentStyle(detail=cast("Detail", _DETAILS[detail])))

        puzzle = script.explanation.board.puzzle
        stem, detail = (
            f"{puzzle.genre}-{puzzle.rows}x{puzzle.cols}",
            Field(label="Detail", value=[*_DETAILS][1], options=[*_DETAILS]),
        )
        self.app.open(
            SaveDialog(self.app, "Export a worked example", stem, (".pdf", ".html", ".md", ".txt"), writer, detail)
        )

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
        exits = [
            Command("show", "Show", self.show_next, "main"),
            Command("play", "Play", self.play, "main"),
            Command("guess", "Stop guessing", self.toggle_guessing),
            Command("close", "Stop", self.toggle_guessing, "main"),
        ]
        text = QuestionText(self._title(entry), "Your guess", _TASK)
        self._question = QuestionScreen(self.app, guess, text, partial(self._guessed, guess.step), exits)
        self.app.open(self._question)
        return True

    def _guessed(self, step: Step, taken: Help) -> None:
        assert self._question
        self._question.close()
        self.app.store.record(Event(step.rule.id, guess_credit(taken), self.puzzles[self._index].genre))
        self.show_next()
        if taken.rungs < MOVE:
            heading, pieces, scene, *_ = self.page
            if scene and self._is_concluded:
                scene, pieces = confirmed_picture(scene, pieces, step)
            self.page = self.page._replace(heading=f"Right. {heading}", pieces=pieces, scene=scene)

    def _title(self, entry: int) -> list[str]:
        which = f"Puzzle {self._index + 1} of {len(self.puzzles)}" if len(self.puzzles) > 1 else ""
        progress = self.script.progress(entry) if self.script else ""
        return [which, title_of(self.puzzles[self._index]), progress, "Guess first" if self._guessing else ""]

    def _waiting_page(self) -> Page:
        start = Scene(Board(self.puzzles[self._index]), self._own_start)
        if isinstance(error := self._scripts.get(self._index), Exception):
            return page(start, "This puzzle could not be explained", described(error))
        return opening(start, "Working out the steps…")

    def _start_explaining(self) -> None:
        """One puzzle at a time, so that paging through many does not pile up work."""
        if not self.is_busy and self._index not in self._scripts:
            work = partial(script_from, self.puzzles[self._index], self.app.rules, self._own_start)
            self._start(work, partial(self._explained, self._index))

    def _explained(self, index: int, script: Script | Exception) -> None:
        is_waiting = self.script is None
        self._scripts[index] = script
        if is_waiting:
            self.go_to(0)


def _row(script: Script, entry: int) -> Row:
    idea, board = script.idea(entry), script.explanation.board
    return {"label": script.labels[entry], "before": [str(idea.number), step_cell(board, idea.step)] if idea else []}
