"""What a drill and a guess share: a board to answer on."""

from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType

from ...draw.scene import Scene
from ...learn.question import QuestionController, QuestionView
from ..widgets.page_screen import PageScreen
from ..widgets.play_board import PlayBoard

T = TypeVar("T")


class QuestionScreen(PageScreen[QuestionView, T]):
    AUTO_FOCUS = "PlayBoard"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h", "hint", "Hint", priority=True),
        Binding("question_mark", "legend", "Help"),
    ]
    MARKING_KEYS = """\
click or drag  draw    right-click  cross    arrows  move the cursor
space  line or shade   x  cross or clear     w a s d  draw a line
c  colour, or one of two    1 2 3 4  note in a corner    Del  erase"""

    def __init__(self, asking: QuestionController) -> None:
        super().__init__(asking, PlayBoard(Scene(asking.question.board, asking.question.facts)))
        self.asking = asking

    def draw(self, view: QuestionView) -> None:
        self.show_page(view.page, view.title)

    def on_play_board_edited(self, edit: PlayBoard.Edited) -> None:
        self.act(self.asking.edit, edit.add, edit.remove)

    def action_hint(self) -> None:
        self.act(self.asking.hint)
