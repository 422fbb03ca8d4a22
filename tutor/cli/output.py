"""Where results and messages go, and the exit statuses."""

from __future__ import annotations

import io
import json
import os
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, TextIO

from ...puzzles.errors import PuzzleError
from ..draw.ascii_text import in_ascii
from ..safe_text import harmless
from .streams import tell, writing_results

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

DONE, UNSETTLED, BAD_INPUT = 0, 1, 2
_WIDEST_TEXT = 100
_PICTURES = frozenset((".svg", ".png", ".pdf", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".eps"))
_make_room: list[Callable[[], AbstractContextManager[None]]] = [nullcontext]


@contextmanager
def writing_around(make_room: Callable[[], AbstractContextManager[None]]) -> Generator[None]:
    """Meanwhile, every line for a terminal is written inside `make_room`, which takes a live display away."""
    _make_room.append(make_room)
    try:
        yield
    finally:
        _make_room.pop()


def _write_line(stream: TextIO, text: str) -> None:
    room = _make_room[-1]() if stream.isatty() else nullcontext()
    with room, writing_results() if stream is sys.stdout else nullcontext():
        stream.write(f"{text}\n")  # in one piece, so that Ctrl-C leaves whole lines
        stream.flush()


def complain(message: str) -> None:
    with _make_room[-1]() if sys.stderr.isatty() else nullcontext():
        tell(f"looptutor: {message}")


def warn(message: str) -> None:
    complain(f"warning: {message}")


def refuse_picture_name(path: Path) -> None:
    """For a file that is about to hold anything but a picture."""
    if path.suffix.lower() in _PICTURES:
        raise PuzzleError(f"{path} is named as a picture, but would hold text; 'looptutor draw' makes pictures")


def named_format(path: Path) -> str | None:
    """What a file of this name is taken to hold, if the name says."""
    from ..export.saving import SUFFIXES

    return (SUFFIXES | {".json": "json", ".jsonl": "json", ".csv": "csv"}).get(path.suffix.lower())


def refuse_other_name(path: Path, form: str) -> None:
    """A name for plain text suits whatever can be read as that."""
    named = named_format(path)
    if form != "pdf" or named != "pdf":
        refuse_picture_name(path)
    if named not in (None, form) and (named != "text" or form in ("html", "pdf")):
        raise PuzzleError(
            f"{path} is named as {named}, but would hold the format {form!r}; change the name or the format"
        )


class Output:
    """Writes each result as it comes."""

    def __init__(self, stream: TextIO) -> None:
        self.stream = stream
        self._console: Console | None = None
        self._started = False

    @property
    def console(self) -> Console:
        if self._console is None:
            from rich.console import Console

            self._console = Console(file=self.stream, highlight=False, markup=False, emoji=False)
        return self._console

    @property
    def width(self) -> int:
        return min(self.console.width, _WIDEST_TEXT) if self.stream.isatty() else 80

    @property
    def ascii_only(self) -> bool:
        """Whether ASCII was asked for, or is all that the stream can be trusted with."""
        return (
            os.environ.get("LOOPTUTOR_ASCII", "0") not in ("", "0")
            or "utf" not in (self.stream.encoding or "utf").lower()
        )

    def line(self, text: str) -> None:
        self._styled_line(harmless(text))

    def _styled_line(self, text: str) -> None:
        _write_line(self.stream, text.replace("…", "~") if self.ascii_only else text)  # a table row that was cut

    def record(self, record: dict[str, Any]) -> None:
        self.line(json.dumps(record))

    def blocks(self, blocks: Iterable[RenderableType]) -> None:
        """Print with a blank line between blocks. Nothing is wrapped, so wide boards stay whole."""
        from rich.segment import Segments
        from rich.text import Text

        unwrapped = self.console.options.update(no_wrap=True, overflow="ignore")
        for block in blocks:
            if isinstance(block, Text) and not self.console.color_system:  # no style would show, and they are slow
                text = harmless(block.plain).rstrip("\n")
            else:
                pieces = (piece._replace(text=harmless(piece.text)) for piece in self.console.render(block, unwrapped))
                with self.console.capture() as capture:
                    self.console.print(Segments(pieces), soft_wrap=True)
                text = capture.get().rstrip("\n")
            if self.ascii_only:
                text = in_ascii(text)
            self._styled_line(f"\n{text}" if self._started else text)
            self._started = True


@contextmanager
def output_to(
    path: Path | None = None, keep_on_interrupt: bool = False, encoding: str | None = None
) -> Generator[Output]:
    """Standard output, or a file that is replaced only once it is complete. A file is always UTF-8."""
    if path is None:
        if reconfigure := getattr(sys.stdout, "reconfigure", None):
            reconfigure(encoding=encoding, errors="replace")
        yield Output(sys.stdout)
        return
    from ..safe_write import replacing

    refuse_picture_name(path)
    interrupted = False
    with replacing(path) as file:
        stream = io.TextIOWrapper(file, "utf-8", newline="\n", write_through=True)
        try:
            yield Output(stream)
        except KeyboardInterrupt:
            if not (interrupted := keep_on_interrupt):
                raise
        finally:
            stream.detach()
    if interrupted:
        raise KeyboardInterrupt


def format_for(path: Path | None, form: str | None) -> str:
    """The format that was named, or else that of the file's name."""
    if path is None:
        return form or "text"
    if not (form := form or (named_format(path) if path.suffix else "text")) or form == "csv":
        refuse_picture_name(path)
        raise PuzzleError(f"cannot tell the format of {path}; add --format, or end the name in .pdf, .html or .md")
    refuse_other_name(path, form)
    return form


@contextmanager
def document_to(path: Path | None, form: str) -> Generator[BinaryIO]:
    """For a PDF, a picture, HTML or Markdown. Whatever stands in its way is reported before the work starts."""
    from ..export.saving import pictures_folder
    from ..safe_write import replacing

    if path:
        with replacing(path) as stream:
            if form == "markdown":
                pictures_folder(path)
            yield stream
        return
    if form in ("pdf", "png") and sys.stdout.isatty():
        raise PuzzleError(f"a {form.upper()} cannot be shown in the terminal; add -o FILE.{form}")
    yield (content := io.BytesIO())
    written = content.getvalue()
    with writing_results():
        sys.stdout.buffer.write(harmless(written.decode()).encode() if sys.stdout.isatty() else written)
        sys.stdout.flush()
