"""How each shape of view is laid out."""

from collections.abc import Sequence
from dataclasses import replace

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll

from ..app.views import Picture, Row, View
from ..draw.glyphs import glyphs_for
from ..draw.scene import Scene
from ..draw.scene_data import scene_from
from .board_view import BoardView
from .fields import Fields
from .help import guide
from .painting import bar, link, links, painted, row_lines, under_the_words
from .step_list import StepList
from .widgets import Rows, Words

_NARROW = 10
"""The columns of a board that fits beside the words at 80 columns."""


class Controls(VerticalScroll, can_focus=False):
    """Fields and rows: the side of a menu, or the whole of a dialog."""

    def __init__(self, name: str) -> None:
        self.fields, self._rows = Fields(), Rows()
        self._caption, self.note, self._problem = Words("columns"), Words("note"), Words("problem")
        super().__init__(self._caption, self.fields, self._rows, self.note, self._problem, id=name)

    def show(self, view: View, note: Text | str = "") -> None:
        self._caption.show(view.get("caption", ""))
        self.fields.show(view.get("fields", ()), view.get("number", 0))
        self._rows.show(view.get("rows", ()), view.get("selected", 0))
        self.note.show(f"{bar(view['progress'], 40)}\n\n{note}" if "progress" in view else note)
        self._problem.show(view.get("problem", ""))


class MenuPane(Vertical):
    """A menu or a form, beside its pictures."""

    def __init__(self) -> None:
        super().__init__()
        self.controls = Controls("controls")
        self._tabs, self._words, self._note = Words("tabs"), Words("about"), Words("advice")
        self._figures = [(Words("caption"), BoardView()) for _ in range(2)]
        self._frames = [Vertical(*figure) for figure in self._figures]
        self._preview = Vertical(Horizontal(*self._frames), self._words)

    def compose(self) -> ComposeResult:
        yield from (self._tabs, Horizontal(self.controls, self._preview), self._note)

    def show(self, view: View) -> None:
        pictures, is_form = view.get("pictures", ()), "fields" in view
        tabs = [link("", f"{name} ", f"do('tab', {index})") for index, name in enumerate(view.get("tabs", ()))]
        if tabs:
            tabs[view.get("tab", 0)].stylize("bold reverse")
            tabs.append(Text(" ← →", "bold"))
        self._tabs.show(Text(" ").join(tabs))
        self.controls.display, self._preview.display = is_form or "rows" in view, bool(pictures)
        self.controls.set_classes("-whole" if not pictures else "-wide" if tabs else "")
        self.controls.show(view, view.get("note", "") if is_form else "")
        self._note.show("" if is_form else view.get("note", ""))
        self._words.show(painted(view, ()))
        for index, frame in enumerate(self._frames):
            frame.display = index < len(pictures)
        for (caption, board), picture in zip(self._figures, pictures, strict=False):
            caption.show(picture["caption"])
            board.show(scene_from(picture["scene"]))


class BoardPane(Horizontal):
    """A board beside its words."""

    def __init__(self) -> None:
        super().__init__()
        self.board, self.words = BoardView(), Words("words")
        self.reading = VerticalScroll(self.words, classes="reading", can_focus=False)
        self._choices, self._steps, self._commands = Rows(), StepList(), Words("commands")
        self._side = Vertical(self.reading, self._choices, self._steps, self._commands, classes="side")
        self.shows_more, self._number = False, 0
        self._wants_side = True
        self._dismissed: object = None
        """The words that were on show when the side was hidden, until others come."""
        self._pictures: Sequence[Picture] = ()
        self._scene: Scene = self.board.scene
        self._rows: Sequence[Row] = ()
        self._lines: list[str] = []

    def compose(self) -> ComposeResult:
        yield from (self.board, self._side)

    @property
    def shows_side(self) -> bool:
        return self._side.display

    def toggle_side(self, view: View) -> None:
        self._wants_side, self._dismissed, self.shows_more = not self.shows_side, view.get("words"), False
        self.board.may_be_compact = not self._wants_side

    def show(self, view: View, follows_cursor: bool) -> None:
        offered = {offer["id"] for offer in view.get("commands", ())}
        self.shows_more, self._number = self.shows_more and view.get("number") == self._number, view.get("number")
        if view.get("words") != self._dismissed:
            self._dismissed = None
        has_news = not (view.get("is_resting") or self._dismissed)
        self._side.display = self._wants_side or self.shows_more or has_news
        self._show_board(view, follows_cursor)
        how = guide(view, self._scene.board.genre) if view.get("teaches_input") or "teaches" in view else ""
        if self.words.show(painted(view, [self._scene], how)):
            self.reading.scroll_home(animate=False, immediate=True)
        rows, selected, has_steps = view.get("rows", ()), view.get("selected", 0), "go-to" in offered
        self.set_class(has_steps, "-stepping").set_class("choose" in offered, "-choosing")
        self.set_class("input" not in view and self._scene.board.puzzle.cols <= 8, "-wordy")
        self._choices.show(() if has_steps else rows, selected)
        if has_steps:
            if rows is not self._rows:
                self._rows, self._lines = rows, row_lines(rows, 0)
            self._steps.show(self._lines, selected)
        more = links(view, "more", 3)
        commands = more if more and self.shows_more else links(view, "side", 3)
        if self._scene.letters and "hint" in offered:
            commands.insert(-1, link("v", "Show it in a browser", "browser", 3))
        if "is_resting" in view and self._scene.board.puzzle.cols > _NARROW and not self.shows_more:
            commands.append(link("V", "Hide this panel", "side", 3))
        commands += [link("m", "Back" if self.shows_more else "More", "more", 3)] if more else []
        self._commands.show(Text("\n").join([*under_the_words(view, glyphs_for(self.board.ascii_only)), *commands]))

    def _show_board(self, view: View, follows_cursor: bool) -> None:
        pictures, cursor, before = view.get("pictures", []), view.get("cursor"), self.board.scene
        if is_new := pictures != self._pictures:
            self._pictures, self._scene = pictures, scene_from(pictures[0]["scene"])
        if is_new or (cursor, view.get("lit", ())) != (before.cursor, before.lit):
            if self._scene.board is not before.board:
                self.board.scroll_to(0, 0, animate=False, immediate=True)
            steady = self._scene.steady or not is_new
            self.board.show(replace(self._scene, cursor=cursor, lit=view.get("lit", ()), steady=steady))
            if follows_cursor and cursor not in (None, before.cursor):
                self.board.bring_into_view(cursor)
