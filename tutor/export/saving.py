"""Documents in whichever format a file's name asks for."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ...puzzles.errors import PuzzleError
from ...solver.explanation import Explanation
from ..draw.svg import is_our_svg
from ..safe_write import replacing
from .document import Document, DocumentStyle
from .worked_example import worked_example

SUFFIXES = {".txt": "text", ".md": "markdown", ".markdown": "markdown", ".html": "html", ".htm": "html", ".pdf": "pdf"}


def rendered(
    documents: Sequence[Document], form: str, style: DocumentStyle, path: Path | None = None
) -> tuple[bytes, list[str]]:
    """The file's content, and any warnings. Markdown for a `path` gets its pictures written to a folder beside it."""
    if form == "pdf":
        from .paper import font_warnings
        from .pdf import to_pdf

        headings = (text for document in documents for text in (document.title, document.byline))
        return to_pdf(documents, style.paper, style.font), font_warnings(headings, style.font)
    if form == "html":
        from .html import to_html

        return to_html(documents).encode(), []
    if form == "markdown":
        from .markdown import to_markdown

        folder = pictures_folder(path)
        text, pictures = to_markdown(documents, folder.name if folder else None, style.ascii_only)
        if path and folder:
            stale = [each for each in _earlier_pictures(path, folder) if each.name not in pictures]
            _write_pictures(folder, pictures)
            for each in stale:
                with suppress(OSError):
                    each.unlink()
        return text.encode(), []
    from .text import document_text

    blocks = (block.plain for document in documents for block in document_text(document, 80, style.ascii_only))
    return ("\n\n".join(blocks) + "\n").encode(), []


def pictures_folder(path: Path | None) -> Path | None:
    """Where the pictures of Markdown at `path` go, if anywhere. Ask before the work starts: it may be unusable."""
    if path is None or (path.exists() and not path.is_file()):
        return None
    folder = path.with_name(f"{path.stem}-pictures")
    if folder.exists() and not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise PuzzleError(f"cannot write pictures to {folder}: it is {'read-only' if folder.is_dir() else 'a file'}")
    return folder


def _earlier_pictures(markdown: Path, folder: Path) -> Iterator[Path]:
    """Those that the Markdown now at this path shows, and that we drew."""
    from .markdown import shown_in

    with suppress(OSError):
        for name in shown_in(markdown.read_text("utf-8", "replace"), folder.name):
            with suppress(OSError):
                if is_our_svg((folder / name).read_text("utf-8", "replace")):
                    yield folder / name


def _write_pictures(folder: Path, pictures: dict[str, str]) -> None:
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise PuzzleError(f"cannot make the folder {folder}: {error.strerror}") from error
    for name, svg in pictures.items():
        with replacing(folder / name) as stream:
            stream.write(svg.encode())


def export(explanation: Explanation, path: Path | str, style: DocumentStyle | None = None) -> list[str]:
    """Write a worked example as `.pdf`, `.html`, `.md` or `.txt`. Returns any warnings."""
    path = Path(path)
    if (form := SUFFIXES.get(path.suffix.lower())) is None:
        raise PuzzleError(f"cannot tell the format of {path.name!r}; end its name in .pdf, .html, .md or .txt")
    with replacing(path) as stream:
        content, warnings = rendered([worked_example(explanation, style)], form, style or DocumentStyle(), path)
        stream.write(content)
    return warnings
