"""Small widgets that are drawn again only when what they show has changed."""

from collections.abc import Sequence

from rich.text import Text
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from ..app.views import Row
from .painting import row_lines


class Words(Static):
    """It is hidden while empty."""

    def __init__(self, name: str) -> None:
        super().__init__(classes=name, markup=False)
        self.text, self.display = Text(), False

    def show(self, text: Text | str) -> bool:
        """Whether it is new."""
        if (text := Text(text) if isinstance(text, str) else text) == self.text:
            return False
        self.text, self.display = text, bool(text)
        # Laying the screen out again draws all of it twice, so that waits for words that need other room.
        self.update(text, layout=False)
        (width, height), window = self.size, self.screen.size
        least = int(self.styles.min_height.resolve(window, window)) if self.styles.min_height else 0
        if not width or (
            self.styles.is_auto_height and max(self.get_content_height(window, window, width), least) != height
        ):
            self.refresh(layout=True)
        return True


class Rows(OptionList, can_focus=False):
    def __init__(self) -> None:
        super().__init__(markup=False)
        self._rows: Sequence[Row] = ()
        self._texts: list[str] = []
        self._room, self.display = 80, False

    def show(self, rows: Sequence[Row], selected: int) -> None:
        room = self.size.width or self._room  # it has no size while hidden
        if (rows, room) != (self._rows, self._room):
            before, self._texts = self._texts, row_lines(rows, room)
            self._rows, self._room, self.display = rows, room, bool(rows)
            if [option.disabled for option in self.options] != [row.get("kind") == "heading" for row in rows]:
                self.set_options(map(_option, rows, self._texts))
            else:  # a long list is slow to make, and coming home changes a row or two
                for index in (index for index, text in enumerate(self._texts) if text != before[index]):
                    self.replace_option_prompt_at_index(index, _option(rows[index], self._texts[index]).prompt)
        self.highlighted = selected if rows else None

    def on_resize(self) -> None:
        self.show(self._rows, self.highlighted or 0)
        self.scroll_to_highlight()


def _option(row: Row, line: str) -> Option:
    if row.get("kind") == "heading":
        return Option(f"\n{line}", disabled=True)
    return Option(Content.assemble((line[0], "bold"), line[1:]) if "command" in row else line)
