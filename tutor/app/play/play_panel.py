"""The words beside the board in play: advice, choices, and commands that can be clicked."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widgets import OptionList, Static

from ...play.words import KeyOffer
from ...story.pages import Page
from ..widgets.key_list import key_list
from ..widgets.painting import painted


class PlayPanel(Vertical):
    def __init__(self) -> None:
        super().__init__(id="play-panel")
        self._words = Static(id="words", markup=False)
        self.reading = VerticalScroll(self._words, id="play-reading", can_focus=False)
        self.choices = OptionList(id="choices", markup=False)
        self._commands = Static(id="commands", markup=False)
        self._shown: tuple[Page, Sequence[str], Sequence[KeyOffer]] | None = None

    def compose(self) -> ComposeResult:
        yield self.reading
        yield self.choices
        yield self._commands

    def show(self, page: Page, choices: Sequence[str], commands: Sequence[KeyOffer]) -> None:
        # Laying the panel out again after each line of a drag would make the board lag.
        if self._shown == (page, choices, commands):
            return
        self._shown = page, choices, commands
        self._words.update(painted(page))
        self.reading.scroll_home(animate=False, immediate=True)
        self.choices.clear_options().add_options(choices)
        self.choices.highlighted = 0 if choices else None
        self.set_class(bool(choices), "-choosing")
        self._commands.update(key_list(commands))
