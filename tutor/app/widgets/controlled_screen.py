"""The link between a screen and its controller."""

from collections.abc import Callable
from typing import Generic, TypeVar, TypeVarTuple

from textual.screen import Screen

from ...control.controller import Controller, ViewT
from .background import in_background
from .themes import WIDTH_CLASSES

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class ControlledScreen(Screen[T], Generic[ViewT, T]):
    """A subclass passes each key to `act`, and writes `draw`. It is dismissed with a `T`."""

    HORIZONTAL_BREAKPOINTS = WIDTH_CLASSES

    def __init__(self, controller: Controller[ViewT]) -> None:
        super().__init__()
        self._controller = controller
        self._drawn: ViewT | None = None

    def draw(self, view: ViewT) -> None:
        """Called once for each new view."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.catch_up()

    def act(self, action: Callable[[*Arguments], object], *arguments: *Arguments) -> None:
        action(*arguments)
        self.catch_up()

    def catch_up(self) -> None:
        """Draw the controller's view if it is new, and start its next job."""
        view = self._controller.view
        if view is not self._drawn:
            self._drawn = view
            self.draw(view)
        if job := self._controller.next_job():
            in_background(self, job.work, lambda result: self.act(job.done, result))
