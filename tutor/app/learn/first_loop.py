"""The first minute: the player draws a whole loop, guided, and so learns the controls."""

from collections.abc import Iterable

from ....puzzles.board import Board
from ....puzzles.facts import Fact, Truth, to_fact
from ....puzzles.genres import GENRES
from ....solver.proof.verdict import verdict_of
from ...draw.scene import Scene
from ...learn.credit import Event
from ...learn.first_loop import FIRST_LOOPS, Task
from ...learn.samples import puzzle_from
from ...play.game import Move
from ...story.pages import page
from ..boards import BoardScreen
from ..marking import Marking
from ..screen import Command, Host
from ..views import View


class FirstLoopScreen(BoardScreen):
    name = "first-loop"

    def __init__(self, app: Host, genre: str) -> None:
        super().__init__(app)
        self._genre, (grid, self._tasks) = genre, FIRST_LOOPS[genre]
        self._board = Board(puzzle_from(genre, grid))
        self._truth, self._made = Truth(self._board, verdict_of(self._board).answers[0]), set[Fact]()
        self.marking = Marking(self._board, lambda: self._made, self._edit)
        self._task: Task | None = None
        self._show()

    @property
    def title(self) -> list[str]:
        step = f"Step {self._tasks.index(self._task) + 1} of {len(self._tasks)}" if self._task else ""
        return ["Your first loop", GENRES[self._genre].name, step]

    def view(self) -> View:
        if self._task is None:
            return super().view()
        return {**super().view(), **self.marking.view(self.scene), "lit": [], "teaches": self._task.gesture}

    def commands(self) -> Iterable[Command]:
        if task := self._task:
            yield from self.marking.commands()
            yield Command("show", "Do it for me", lambda: self._edit(Move(tuple(self._left(task)), ())), "main")
        else:
            yield Command("go-on", "Your first lesson", lambda: self.app.follow_path(self._genre), "main")
        yield from super().commands()

    def _left(self, task: Task) -> list[Fact]:
        return [fact for mark in task.marks if (fact := to_fact(self._board, mark)) not in self._made]

    def _edit(self, move: Move, _: bool = False) -> None:
        """A right mark stays, so going over it again does no harm."""
        self._made.update(fact for fact in move.add if fact in self._truth)
        self._show(is_astray=not self._made.issuperset(move.add))

    def _show(self, is_astray: bool = False) -> None:
        board, before = self._board, self._task
        for task in (task for task in self._tasks if not self._left(task)):
            self._made.update(to_fact(board, mark) for mark in task.then)
        is_closed = not any(fact > 0 for task in self._tasks for fact in self._left(task))
        self._task = task = None if is_closed else next(task for task in self._tasks if self._left(task))
        if task is None:
            self.app.store.record(Event("", "first-loop", self._genre))
            said = "Every puzzle goes like this: each clue forces a little, and you never have to guess."
            loop = Scene(board, new=[fact for fact in self._made if fact > 0])
            self.page = page(
                loop,
                "You closed your first loop!",
                said,
                ("aside", "The tutor names a cell by its place: r2c3 is row 2, column 3."),
            )
            return
        left = self._left(task)
        if task is not before or is_astray:
            self.marking.cursor = self._start_of(left) if task.gesture == "draw" else abs(left[0])
        again = "Not that one. The purple marks show what to make." if is_astray else ""
        scene = Scene(board, set(self._made), supposed=left, steady=True)
        self.page = page(scene, task.heading, ("failure", again), task.text)

    def _start_of(self, lines: list[Fact]) -> int:
        """The end of the first line that does not lead on to the next."""
        ends, onward = self._board.ends(lines[0]), [end for line in lines[1:2] for end in self._board.ends(line)]
        touched = [end for line in self._made if line in self._board.edge_ends for end in self._board.ends(line)]
        return min(ends, key=lambda end: (end in onward, end not in touched))
