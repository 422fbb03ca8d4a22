"""A document apart from its format. All its text is plain: each format escapes it in its own way."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ...puzzles.genres.genre import Genre
from ..draw.graphics import Drawing
from ..draw.scene import Scene
from ..draw.vector import close_up, draw
from ..draw.window import Window

Detail = Literal["key", "normal", "full"]


@dataclass(frozen=True)
class DocumentStyle:
    """How to write a worked example."""

    detail: Detail = "normal"
    long_coordinates: bool = False
    """"row 2, column 3" in place of r2c3."""
    title: str = ""
    author: str = ""
    paper: Literal["a4", "a5", "letter"] = "a4"
    ascii_only: bool = False
    """For text."""
    what_ifs: bool = False
    """Whether a puzzle with several solutions is followed beyond its direct steps."""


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

    @property
    def drawing(self) -> Drawing:
        return close_up(self.scene, self.closer) if self.closer else draw(self.scene, self.window)

    @property
    def description(self) -> str:
        return self.caption or "The board, with what the words name marked on it."


class Legend(NamedTuple):
    """What the pictures hold, so that the key explains no more than that."""

    genre: Genre
    supposes: bool
    notes: frozenset[str]
    """The kinds of note that the pictures show."""
    trails: bool = False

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


def picture_key(legend: Legend) -> str:
    """For the vector pictures."""
    sentences = ["Boxed clues and marks on a pale band are the evidence. Thin orange marks are recent."]
    if legend.trails:
        sentences.append("Green squares show where the loop crosses a dotted line.")
    if legend.supposes:
        sentences.append("Dashed and ringed marks are only supposed, in numbered order.")
    if "clear" in legend.genre.mark_kinds:
        sentences.append("A dot marks a cell as on the loop.")
    sentences += [
        *legend.notes_key(
            '"in" and "out" say which side of the loop a place is on.',
            "A figure in a corner counts the lines on its two edges (1+: at least one; 0/2: none or two).",
            "An oval joins two cells of which exactly one is shaded.",
        ),
    ]
    return " ".join(sentences)
