"""What was read from a picture, for a yes."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from ....puzzles.formats import Entry
from ...edit.mending import MendController
from .clue_screen import ClueScreen


class MendScreen(ClueScreen[Entry]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,y", "accept", "Yes, go on"),
        Binding("u,ctrl+z", "undo", "Undo"),
        Binding("z", "resize", "Resize"),
        Binding("question_mark", "legend", "Help"),
        Binding("escape", "dismiss", "Cancel"),
    ]
    KEYS = """\
Enter  go on with these clues      Esc  cancel     z  resize
click, space  the next clue   right-click, Delete  erase   u r  undo, redo
A clue in brackets was hard to read. Marks can be mended in the game.
"""

    def __init__(self, mending: MendController) -> None:
        super().__init__(mending)
        self.mending = mending

    def action_accept(self) -> None:
        self.dismiss(self.mending.entry)
