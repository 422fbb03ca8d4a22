"""A page is a picture and the words that go with it. The words have roles, which each medium styles in its own way."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..draw.scene import Scene

TextRole = Literal["plain", "strong", "aside", "evidence", "supposed", "new", "follow-up", "failure"]
Piece = tuple[TextRole, str]
Passage = str | Piece | list[Piece]
"""What stands between blank lines."""


class Page(NamedTuple):
    heading: str
    pieces: Sequence[Piece]
    scene: Scene | None = None
    """None leaves the reader's own board on show."""
    onward: str = ""
    """What turning the page leads to."""
    in_what_if: bool = False
    links: Sequence["Page"] = ()
    """For the gist of an idea: the pages that "why?" puts before it."""

    @property
    def text(self) -> str:
        return f"{self.heading}\n" + "".join(text for _, text in self.pieces)

    def plus(self, *passages: Passage) -> "Page":
        """With more passages at the end. Empty ones are left out."""
        pieces = list(self.pieces)
        for passage in passages:
            if more := [piece for piece in _pieces(passage) if piece[1]]:
                if pieces:
                    pieces.append(("plain", "\n\n"))
                pieces += more
        return self._replace(pieces=pieces)


def page(scene: Scene | None, heading: str, *passages: Passage) -> Page:
    return Page(heading, (), scene).plus(*passages)


def with_links_open(pages: Sequence[Page], index: int) -> list[Page]:
    """The first of that page's links takes its index."""
    gist = pages[index]
    return [*pages[:index], *gist.links, gist._replace(links=()), *pages[index + 1 :]]


def _pieces(passage: Passage) -> list[Piece]:
    if isinstance(passage, str):
        return [("plain", passage)]
    return passage if isinstance(passage, list) else [passage]
