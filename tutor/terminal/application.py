"""The Textual application. Each key and each touch of the board goes straight to the app, so they keep their order."""

from __future__ import annotations

from collections.abc import Sequence
from threading import Thread
from time import monotonic
from typing import TYPE_CHECKING, Any

import click
from rich.text import Text
from textual import events
from textual.app import App as TextualApp
from textual.app import ComposeResult
from textual.filter import LineFilter
from textual.widgets import OptionList

from ...rules.core.registry import Registry
from ..app.app import App
from ..app.jobs import Job
from ..app.views import View
from ..draw.glyphs import glyphs_for
from ..keys import ARROWS, command_for
from ..store.storage import FolderStorage
from .ascii_mode import AsciiOnly, ascii_demanded
from .board_view import BoardView
from .help import help_text
from .mouse import gestures
from .painting import footer, link, links
from .panes import BoardPane, Controls, MenuPane
from .safe_lines import SafeLines
from .step_list import StepList
from .themes import NIGHT, PAPER, WIDTH_CLASSES, Reink
from .widgets import Words

if TYPE_CHECKING:
    from ..web.server import PageServer

_REINK = {dark: Reink(dark) for dark in (False, True)}
_ASCII_ONLY, _SAFE = AsciiOnly(), SafeLines()
_TICK, _LONGEST_TYPED, _HELP_WIDTH = 0.25, 4096, 73
_PANS = {
    key: way for (arrow, way), letter in zip(ARROWS.items(), "kjhl", strict=True) for key in (f"shift+{arrow}", letter)
}
_READING = {"pageup": -4, "pagedown": 4}


class TerminalApp(TextualApp[None]):
    TITLE = "looptutor"
    CSS_PATH = "terminal.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = WIDTH_CLASSES
    AUTO_FOCUS = ""

    def __init__(self, rules: Registry | None = None, timeout: float | None = None) -> None:
        super().__init__()
        self.tutor = App(FolderStorage(), self._start_job, rules, timeout, uses_paths=True)
        self.views: list[View] = []
        self._pages: PageServer | None = None
        self.ascii_only = self.tutor.settings.ascii_only or ascii_demanded()
        self._shows_help, self._last_tick = False, monotonic()
        self.register_theme(PAPER)
        self.register_theme(NIGHT)
        self.theme = NIGHT.name if self.tutor.settings.dark else PAPER.name

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return PAPER.variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        # Inks are swapped before NO_COLOR turns them grey.
        return [_SAFE, _REINK[self.tutor.settings.dark], *super().get_line_filters(), *[_ASCII_ONLY] * self.ascii_only]

    def compose(self) -> ComposeResult:
        self._heading, self._footer = Words("title"), Words("footer")
        self.menu, self.pane, self.dialog = MenuPane(), BoardPane(), Controls("dialog")
        yield from (self._heading, self.menu, self.pane, self._footer, self.dialog)

    def on_mount(self) -> None:
        self._restyle()
        self.set_interval(_TICK, self._tick)

    def on_resize(self) -> None:
        if self.views:
            self.call_after_refresh(self._redraw)

    def on_unmount(self) -> None:
        self.tutor.quit()

    # Drawing

    def draw(self, follows_cursor: bool = True) -> None:
        if not self.is_running:  # a tick or a job may end while the widgets are being taken down
            return
        for effect in (effects := self.tutor.take_effects()):
            if effect["kind"] == "copy":
                self.copy_to_clipboard(effect["text"])
            elif effect["kind"] == "warning":
                self.notify(effect["text"], severity="warning", timeout=15, markup=False)
            elif effect["kind"] == "notice":
                self.notify(effect["text"], markup=False)
        before, self.views = self.views, self.tutor.views()
        if self._pages and (effects or self.views != before):
            self._pages.show(effects)
        if self.views == before:
            return
        view, top = self.views[0], self.views[-1]
        self._heading.show(" · ".join(view.get("title", ())))
        self.pane.display = is_board = view.get("shape") == "board"
        self.menu.display = not is_board
        if is_board:
            self.pane.show(view, follows_cursor)
        else:
            self.menu.show(view)
        self._footer.show(footer(view, self.size.width - 2, is_board and not self.pane.shows_side))
        self.dialog.display = is_covered = self._shows_help or top is not view
        self.screen.set_class(is_covered, "-covered").set_class(self._shows_help, "-helping")
        if self._shows_help:
            genre = self.pane.board.scene.board.genre if is_board else None
            text = help_text(top, genre, glyphs_for(self.ascii_only), min(self.size.width - 5, _HELP_WIDTH))
            self.dialog.show({}, text + ("" if genre else f"\n\nGames are saved in {self.tutor.store.storage}"))
            self.dialog.border_title, self.dialog.border_subtitle = (
                "Help",
                Text("↑ ↓ Scroll · ") + link("esc", "Close", "help"),
            )
        else:
            self.dialog.show(top if is_covered else {}, top.get("note", "") if is_covered else "")
            self.dialog.border_title = Text(" · ".join(top.get("title", ())) if is_covered else "")
            self.dialog.border_subtitle = Text(" · ").join(links(top, "main")) if is_covered else ""
        self.call_later(self._controls.fields.settle)
        self.call_after_refresh(self.tutor.save)  # the board need not wait for the disk

    def _redraw(self) -> None:
        self.views = []
        self.draw()

    def _restyle(self) -> None:
        for widget in self.screen.query("*"):
            if isinstance(widget, BoardView):
                widget.restyle(self.tutor.settings.dark, self.ascii_only)
            if widget.is_scrollable:
                widget.vertical_scrollbar.refresh()
                widget.horizontal_scrollbar.refresh()
            widget.refresh()
        self._redraw()

    # Input

    @property
    def _controls(self) -> Controls:
        return self.dialog if self.dialog.display else self.menu.controls

    async def on_event(self, event: events.Event) -> None:
        if not self.views or event.is_forwarded or self.return_code is not None:
            await super().on_event(event)
        elif isinstance(event, events.Key):
            await self._key(event.key, event.character if event.is_printable else None)
        elif isinstance(event, events.Paste):
            await self._paste(event.text)
        elif isinstance(event, events.MouseDown | events.MouseMove | events.MouseUp):
            if self.dialog.display and event.screen_offset not in self.dialog.region:
                return
            if kind := not self._shows_help and self.views[-1].get("input"):
                for command, *arguments in list(gestures(self.pane.board, event, kind)):
                    self.tutor.do(command, *arguments)
                self.draw(follows_cursor=False)
            await super().on_event(event)
        else:
            await super().on_event(event)

    async def _key(self, key: str, character: str | None) -> None:
        top, is_board = self.views[-1], self.views[-1].get("shape") == "board"
        if key in ("ctrl+c", "ctrl+q"):
            self.exit()
        elif key == "ctrl+g":
            self.ascii_only = not self.ascii_only
            self.tutor.change_settings(ascii_only=self.ascii_only)
            self._restyle()
        elif key == "ctrl+t" or (key, top.get("screen")) == ("t", "home"):
            self.tutor.change_settings(dark=not self.tutor.settings.dark)
            self.theme = NIGHT.name if self.tutor.settings.dark else PAPER.name
            self._restyle()
        elif not self._shows_help and await self._to_a_field(key, character):
            pass
        elif key == "q":
            self.exit()
        elif key == "question_mark" or (self._shows_help and key in ("escape", "space", "enter")):
            self.action_help()
        elif self._shows_help:
            self.dialog.scroll_relative(y=_READING.get(key, ARROWS.get(key, (0, 0))[0]), animate=False, immediate=True)
        elif is_board and key in _READING and self.pane.reading.max_scroll_y:
            self.pane.reading.scroll_relative(y=_READING[key], animate=False, immediate=True)
        elif is_board and key == "v":
            await self.action_browser()
        elif is_board and key == "V":
            self.action_side()
        elif key == "m" and links(top, "more"):
            self.action_more()
        elif command := command_for(top, key, character):
            self.action_do(*command)
        elif is_board and "cursor" not in top and key in _PANS:
            self.pane.board.scroll_relative(8 * _PANS[key][1], 4 * _PANS[key][0], animate=False, immediate=True)

    async def _paste(self, text: str) -> None:
        """A box holds one line, but a grid has many. A very long line would make the box slow."""
        is_short = 0 < len(text.strip()) < _LONGEST_TYPED and len(text.strip().splitlines()) == 1
        if not (is_short and await self._to_a_field("", text.strip())):
            self.action_do("paste", text)

    async def _to_a_field(self, key: str, text: str | None) -> bool:
        if "fields" not in self.views[-1]:
            return False
        await self._controls.fields.settle()
        if not isinstance(outcome := await self._controls.fields.take(key, text), bool):
            self.action_do(*outcome)
        return bool(outcome)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_do("choose", event.option_index)

    def on_step_list_chosen(self, message: StepList.Chosen) -> None:
        self.action_do("go-to", message.index)

    def action_do(self, command: str, *arguments: Any) -> None:
        self.tutor.do(command, *arguments)
        self.draw()

    def action_turn(self, index: int, change: int) -> None:
        self.action_do(*self._controls.fields.turned(index, change))

    def action_more(self) -> None:
        self.pane.shows_more = not self.pane.shows_more
        self._redraw()

    def action_side(self) -> None:
        self.pane.toggle_side(self.views[0])
        self._redraw()

    def action_help(self) -> None:
        self._shows_help = not self._shows_help
        self.dialog.scroll_home(animate=False, immediate=True)
        self._redraw()

    async def action_browser(self) -> None:
        """The page looks in on this very app, so both show the same hint, and a move in either is in both."""
        from ..web.server import PageServer  # few games need it
        from ..web.session import Session

        if not self._pages:
            self._pages = PageServer(lambda _: Session(self.tutor, is_guest=True), self.draw)
            await self._pages.start(0)
        Thread(target=click.launch, args=[self._pages.address], daemon=True).start()
        self.notify(f"If no window opens, go to {self._pages.address}", timeout=15, markup=False)

    # Time

    def _tick(self) -> None:
        before, self._last_tick = self._last_tick, monotonic()
        self.tutor.tick(0 if self._shows_help else self._last_tick - before)
        self.draw()

    def _start_job(self, job: Job) -> None:
        """Not a Textual worker: the process would wait for one of those before it could quit."""

        def done(result: object) -> None:
            job.done(result)
            self.draw()

        Thread(target=lambda: self.call_later(done, job.work()), daemon=True).start()
