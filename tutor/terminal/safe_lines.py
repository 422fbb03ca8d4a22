"""The filter that every line of the screen goes through, so that no user's text can command the terminal."""

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from ..safe_text import UNSAFE


class SafeLines(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment if segment.text.isprintable() else segment._replace(text=_safe(segment.text))
            for segment in segments
        ]


def _safe(text: str) -> str:
    """As wide as it was, so that nothing moves."""
    return UNSAFE.sub(lambda match: "?" * cell_len(match[0]), text)
