"""The screen of a review."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Static

from ...draw.scene import Scene
from ...review.controller import ReviewController, ReviewView
from ..widgets.board_view import BoardView
from ..widgets.context import tutor_app
from ..widgets.key_list import key_list
from ..widgets.page_screen import PageScreen
from .drill_screen import DrillScreen


class ReviewScreen(PageScreen[ReviewView, None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "forward", "Next", key_display="enter"),
        Binding("right", "replay(1)", "Replay", key_display="←→"),
        Binding("left", "replay(-1)", show=False),
        Binding("down", "jump(1)", "Moments", key_display="↑↓"),
        Binding("up", "jump(-1)", show=False),
        Binding("home", "jump(-9999)", show=False),
        Binding("end", "jump(9999)", show=False),
        Binding("t", "try_again", show=False),
        Binding("L,l", "lesson", show=False),
        Binding("1", "practise(0)", show=False),
        Binding("2", "practise(1)", show=False),
        Binding("question_mark", "legend", "Help"),
        Binding("escape", "dismiss", "Close"),
    ]
    KEYS = """\
Enter  next page        ← →  replay the moves    ↑ ↓  other moments
t      try it again     L    open its lesson     1 2  practise
Home End  the summary, what to practise          Esc  close
A leap is a correct move that no technique supported yet.
"""

    def __init__(self, reviewing: ReviewController) -> None:
        super().__init__(reviewing, BoardView(Scene(reviewing.game.board)))
        self.reviewing = reviewing
        self._timeline, self._commands = Static(id="timeline", markup=False), Static(id="commands", markup=False)

    def under_the_words(self) -> Iterable[Widget]:
        return self._timeline, self._commands

    def draw(self, view: ReviewView) -> None:
        if view.is_over:
            tutor_app(self).follow_path(self.reviewing.game.puzzle.genre)
        elif view.retry:
            self.app.push_screen(DrillScreen(view.retry), lambda _: self.act(self.reviewing.retried))
        else:
            self.show_page(view.page, view.title)
            self._timeline.update(view.timeline)
            self._commands.update(key_list(view.keys))

    def action_forward(self) -> None:
        self.act(self.reviewing.forward)

    def action_replay(self, moves: int) -> None:
        self.act(self.reviewing.replay, moves)

    def action_jump(self, entries: int) -> None:
        self.act(self.reviewing.jump, entries)

    def action_try_again(self) -> None:
        self.act(self.reviewing.try_again)

    def action_lesson(self) -> None:
        if rule := self.reviewing.lesson_on_offer:
            tutor_app(self).teach(rule, self.reviewing.game.puzzle.genre)

    def action_practise(self, index: int) -> None:
        if rule := self.reviewing.practice_on_offer(index):
            tutor_app(self).practise(self.reviewing.game.puzzle.genre, rule)
