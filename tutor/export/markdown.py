"""A document as Markdown that GitHub renders."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from ..draw.legend import key_drawing
from ..draw.svg import to_svg
from .document import ADDRESS, Document, DocumentBlock, Illustration, Legend, Links, Para, picture_key
from .text import boards_text, legend_rows

_KEY_WIDTH = 26
"""In cells."""
_TEXT_WIDTH = 100


def escaped(text: str) -> str:
    if ADDRESS.fullmatch(text):
        return f"<{text}>"
    return re.sub(r"([\\`*_\[\]<>#&|~$!@]|:(?=\S))", r"\\\1", text)


def shown_in(markdown: str, folder: str) -> list[str]:
    """The names of the numbered pictures that `to_markdown` put in `folder`."""
    return re.findall(rf"\]\({re.escape(quote(folder, errors='surrogateescape'))}/(\d+\.svg)\)", markdown)


def to_markdown(
    documents: Sequence[Document], folder: str | None = None, ascii_only: bool = False
) -> tuple[str, dict[str, str]]:
    """The text, and the SVG files that it expects in `folder`. With no folder, boards are drawn in text."""
    pictures: dict[str, str] = {}

    def image(svg: str, caption: str) -> str:
        name = f"{len(pictures) + 1:02}.svg"
        pictures[name] = svg + "\n"
        return f"![{escaped(caption)}]({quote(f'{folder}/{name}', errors='surrogateescape')})"

    def parts(block: DocumentBlock) -> Iterator[str]:
        match block:
            case Para(_, lead, label, depth):
                opening = " ".join(filter(None, (label, lead)))
                bold = f"**{escaped(opening)}** " if opening else ""
                words = escaped(block.whole)
                if block.tone == "cue":
                    yield f"{bold}*{words.removesuffix('.')}*." if words else bold
                elif depth > 1 and label[1:-1].isdigit():
                    yield f"{label[1:]} {words}"
                elif block.tone == "aside":
                    yield f"<sub>{bold}{words}</sub>"
                else:
                    yield "> " * max(0, depth - 1) + bold + words
            case Illustration(caption=caption):
                yield (
                    image(to_svg(block.drawing, block.description), block.description)
                    if folder
                    else f"```text\n{boards_text(block, _TEXT_WIDTH, ascii_only).plain}\n```"
                )
                if caption:
                    yield f"*{escaped(caption)}*"
            case Links():
                pass
            case Legend() if folder:
                yield image(to_svg(key_drawing(block.entries, _KEY_WIDTH), picture_key(block)), "Legend")
            case Legend():
                yield "\n".join(("```text", *legend_rows(block, ascii_only), "```"))

    out: list[str] = []
    for document in documents:
        out.append(f"# {escaped(document.title)}")
        if document.byline:
            out.append(f"By {escaped(document.byline)}")
        for section in document.sections:
            out += [f"## {escaped(section.heading)}", *(part for block in section.blocks for part in parts(block))]
    return "\n\n".join(out) + "\n", pictures
