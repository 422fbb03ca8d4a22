"""A document apart from its format. All its text is plain: each format escapes it in its own way."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Literal, NamedTuple

from ...puzzles.genres.genre import Genre
from ..draw.graphics import Drawing
from ..draw.legend import KeyEntry, key_entries
from ..draw.qr import with_code
from ..draw.scene import Scene
from ..draw.vector import close_up_zoom, draw, side_by_side, tagged
from ..draw.window import Window

Detail = Literal["key", "normal", "full"]
ADDRESS = re.compile(r"https://puzz\.link/p\?[\w./+-]+", re.ASCII)
"""A paragraph that is just this becomes a link."""
_WIDEST_ROW = 24
"""Of options side by side, in cells."""


@dataclass(frozen=True)
class DocumentStyle:
    """How to write a worked example."""

    detail: Detail = "normal"
    long_coordinates: bool = False
    """"row 2, column 3" in place of r2c3."""
    title: str = ""
    author: str = ""
    paper: Literal["a4", "a5", "letter", "6x9"] = "a4"
    ascii_only: bool = False
    """For text."""
    what_ifs: bool = False
    """Whether a puzzle with several solutions is followed beyond its direct steps."""
    font: str = ""
    """For a PDF's title and author: the name that `load_font` gave to the user's own."""


class Para(NamedTuple):
    text: str
    lead: str = ""
    """In bold, before the text."""
    label: str = ""
    """A step's or a move's number, which hangs in the margin."""
    depth: int = 0
    """0 for prose, 1 for a step, more for the moves of a what-if."""
    conclusion: str = ""
    """After the text. A page may hide it until it is asked for."""
    tone: Literal["plain", "cue", "aside"] = "plain"
    """A cue says where to look, before a step. An aside explains a term, or lists what a picture adds."""
    anchor: str = ""
    """A name by which a page's links reach it."""
    links: Sequence[tuple[str, str]] = ()
    """Words and their target, for a format that can be clicked."""

    @property
    def is_option(self) -> bool:
        return self.label.startswith("(") and self.label[1:2].isalpha()

    @property
    def whole(self) -> str:
        return f"{self.text} {self.conclusion}".strip()


class Illustration(NamedTuple):
    scene: Scene
    window: Window
    caption: str = ""
    closer: Window | None = None
    """Just what the words speak of, for a format that can enlarge it."""
    others: Sequence[Scene] = ()
    """Further options, in the same window. With any, all stand side by side, and the words call them (a), (b)..."""
    cell_mm: float = 0
    """The side of a cell on paper, if that is not left to the layout."""
    link: str = ""
    """To print with it as a QR code. This needs `cell_mm`."""

    @property
    def scenes(self) -> list[Scene]:
        return [self.scene, *self.others]

    @property
    def is_busy(self) -> bool:
        """Whether it holds a whole argument, with suppositions or numbered links, and so needs large cells."""
        scenes = self.scenes if self.closer else ()
        return any(scene.supposed or scene.trails or (scene.numbers and not scene.listed) for scene in scenes)

    @property
    def tags(self) -> list[str]:
        """What the words call each scene. A lone one has no tag."""
        return [f"({chr(ord('a') + index % 26)})" if self.others else "" for index in range(len(self.scenes))]

    def drawings(self, window: Window, zoom: float) -> list[Drawing]:
        drawn = [draw(scene, window, zoom=zoom) for scene in self.scenes]
        if self.link:
            drawn[0] = with_code(drawn[0], self.link, self.cell_mm)
        return [tagged(each, tag) if tag else each for each, tag in zip(drawn, self.tags, strict=True)]

    @property
    def drawing(self) -> Drawing:
        """All in one, as close up as may be."""
        zoom = close_up_zoom(self.closer) if self.closer and not self.others else 1
        options = self.drawings(self.closer or self.window, zoom)
        return side_by_side(options, evenly(len(options), int(_WIDEST_ROW / options[0].width)))

    @property
    def description(self) -> str:
        return self.caption or "The board, with what the words name marked on it."


class Legend(NamedTuple):
    """What the pictures hold, so that the key explains no more than that."""

    genre: Genre
    supposes: bool
    notes: frozenset[str]
    """The kinds of note that the pictures show."""
    signs: frozenset[str] = frozenset()
    """Those of the vector pictures, from `signs_in`."""
    folded_signs: frozenset[str] = frozenset()
    """Those of the pictures in `Links`."""

    @property
    def entries(self) -> list[KeyEntry]:
        return key_entries(self.genre, self.signs)

    def notes_key(self, sides: str, corners: str, pairs: str) -> list[str]:
        """Those of the three explanations that are needed."""
        kinds = {"inside", "outside"}, {"at-least-one", "at-most-one", "both-or-neither"}, {"one-shaded"}
        return [text for text, kind in zip((sides, corners, pairs), kinds, strict=True) if kind & self.notes]


class Links(NamedTuple):
    """The step before it, link by link. Only a format that can fold them away shows them."""

    blocks: Sequence[Para | Illustration]


DocumentBlock = Para | Illustration | Legend | Links


class Section(NamedTuple):
    heading: str
    blocks: list[DocumentBlock]
    new_page: bool = False


class Document(NamedTuple):
    title: str
    byline: str
    sections: list[Section]


def one_line(text: str) -> str:
    """Someone's title or name, without the control characters that a terminal or a file format would act on."""
    kept = (" " if unicodedata.category(character) in ("Cc", "Cs") else character for character in text)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def in_long_coordinates(text: str) -> str:
    cell = r"r(\d+)c(\d+)"
    text = re.sub(f"{cell}-{cell}", r"the edge from (row \1, column \2) to (row \3, column \4)", text)
    text = re.sub(rf"\({cell}\)", r"(row \1, column \2)", text)
    return re.sub(cell, r"(row \1, column \2)", text)


def evenly(count: int, most: int) -> int:
    """How many to put in a row that holds `most`, so that the last row is not left nearly empty."""
    return ceil(count / ceil(count / max(1, most)))


def picture_key(legend: Legend) -> str:
    """The key to the vector pictures, for a reader who cannot see it."""
    return f"Key: {'; '.join(entry.meaning for entry in legend.entries)}."
