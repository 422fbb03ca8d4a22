"""ASCII mode: when it is called for, and the filter that keeps a whole screen to it."""

import os
import sys
from functools import cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from ..draw.ascii_text import in_ascii


@cache
def _plain(character: str) -> str:
    """As wide as the character that it stands for, so that nothing moves."""
    return character if character.isascii() else in_ascii(character)[:1] * cell_len(character)


class AsciiOnly(LineFilter):
    """For borders, scroll bars and words. Boards have ASCII glyphs of their own."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            segment if segment.text.isascii() else segment._replace(text="".join(map(_plain, segment.text)))
            for segment in segments
        ]


def ascii_demanded() -> bool:
    """By the environment, or by a terminal that cannot show anything else."""
    if setting := os.environ.get("LOOPTUTOR_ASCII"):
        return setting != "0"
    # Python writes UTF-8 even in the C locale, so the locale's own word counts too.
    locale = os.environ.get("LC_ALL", "")
    encoding = getattr(sys.__stdout__, "encoding", None) or "utf-8"
    return locale in ("C", "POSIX") or not encoding.lower().startswith("utf")
