"""A page's words in the colours of their roles. `Reink` swaps these inks in the dark theme."""

from rich.style import Style
from rich.text import Text

from ...draw.palettes import ON_PAPER
from ...story.pages import Page, TextRole
from ...story.pointing import letters_in

_STYLES: dict[TextRole, Style] = {
    "plain": Style(),
    "strong": Style(bold=True),
    "aside": Style(color="#666666"),
    "evidence": ON_PAPER.evidence,
    "supposed": ON_PAPER.supposed,
    "new": ON_PAPER.new,
    "follow-up": Style(color=ON_PAPER.new.color),
    "failure": Style(color="#c81e1e", bold=True),
}


def painted(page: Page) -> Text:
    pieces = ((text, _STYLES[role]) for role, text in page.pieces)
    words = Text.assemble(*pieces)
    for start, end in letters_in(words.plain, [page.scene] if page.scene else []):
        words.stylize(ON_PAPER.letter, start, end)
    return Text.assemble((page.heading, _STYLES["strong"]), "\n", words)
