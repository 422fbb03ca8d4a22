"""A document as Markdown that GitHub renders."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from ..draw.signs import legend
from ..draw.svg import to_svg
from ..draw.terminal import board_text
from .document import Document, DocumentBlock, Illustration, Legend, Para, picture_key
from .text import legend_rows


def escaped(text: str) -> str:
    if re.fullmatch(r"https://puzz\.link/p\?[\w./+-]+", text):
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
                yield "> " * max(0, depth - 1) + bold + escaped(block.whole)
            case Illustration(scene, window, caption, closer):
                window = closer or window
                yield (
                    image(to_svg(block.drawing, block.description), block.description)
                    if folder
                    else f"```text\n{board_text(scene, ascii_only, window).plain}\n```"
                )
                if caption:
                    yield f"*{escaped(caption)}*"
            case Legend(genre, supposes) if folder:
                yield picture_key(block)
                yield image(to_svg(legend(genre, supposes), "Legend"), "Legend")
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
