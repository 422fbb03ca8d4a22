"""The wait for a new puzzle, with progress and a cancel."""

import random
import time
from collections.abc import Sequence
from threading import Event

from textual.app import ComposeResult
from textual.message import Message
from textual.widgets import Static

from ....puzzles.genres import GENRES
from ....puzzles.puzzle import Puzzle
from ....solver.generator.request import GenerationError
from ....solver.generator.setter import generate
from ...play.choosing import Wish, meets
from ..widgets.background import daemon
from ..widgets.context import tutor_app
from ..widgets.dialogs import Dialog

_BAR = 40


class _CancelledError(Exception):
    """Unwinds the generator."""


class GeneratingDialog(Dialog[Puzzle]):
    class Finished(Message):
        def __init__(self, outcome: Puzzle | str) -> None:
            super().__init__()
            self.outcome = outcome

    def __init__(self, wish: Wish, stock: Sequence[Puzzle] = ()) -> None:
        """A puzzle of the `stock` that meets the wish saves making one."""
        super().__init__()
        self._wish, self._request, self._stock, self._cancelled = wish, wish.request, stock, Event()
        self._trials, self._spent, self._started = 0, 0.0, time.monotonic()
        self._status = Static(id="status", markup=False)
        self.thread = daemon(self._generate)

    def compose(self) -> ComposeResult:
        request = self._request
        title = f"Making a new {request.band} {GENRES[request.genre].name} {request.rows}×{request.cols}"
        yield self.panel(title, "Esc cancels", self._status)

    def on_mount(self) -> None:
        self._rules = tutor_app(self).rules
        self._ticker = self.set_interval(0.2, self._show_progress)
        self._show_progress()
        self.thread.start()

    def on_unmount(self) -> None:
        self._cancelled.set()

    def on_generating_dialog_finished(self, message: Finished) -> None:
        self._ticker.stop()
        if isinstance(message.outcome, str):
            self._status.update(message.outcome)
        elif self.is_active:
            self.dismiss(message.outcome)

    def _show_progress(self) -> None:
        filled, seconds = round(self._spent * _BAR), time.monotonic() - self._started
        self._status.update(
            f"{self._trials} drafts tried in {seconds:.0f} s\n\n"
            f"[{'█' * filled}{'░' * (_BAR - filled)}] {self._spent:.0%} of the limit\n\n"
            "It stops at the first draft with one solution and the right difficulty."
        )

    def _on_work(self, spent: float) -> None:
        if self._cancelled.is_set():
            raise _CancelledError
        self._trials, self._spent = self._trials + 1, spent

    def _generate(self) -> None:
        try:
            outcome = next((puzzle for puzzle in self._stock if meets(puzzle, self._wish, self._rules)), None)
            rules, seed = self._wish.rules or self._rules, random.getrandbits(32)
            outcome = outcome or generate(self._request, seed, rules=rules, on_work=self._on_work).puzzle
        except _CancelledError:
            return
        except GenerationError:
            outcome = "No such puzzle turned up within the limit. Try again, or choose another size or difficulty."
        except Exception as error:  # a faulty plug-in rule must not leave the screen waiting for ever
            outcome = f"The puzzle could not be made. {type(error).__name__}: {error}"
        self.post_message(self.Finished(outcome))
