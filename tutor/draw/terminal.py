"""A scene as text, for a terminal or a pipe."""

from functools import lru_cache
from itertools import accumulate, pairwise

from rich.style import Style
from rich.text import Span, Text

from .canvas import Canvas
from .layout import Layout
from .palettes import ANY_TERMINAL
from .scene import Scene
from .window import Window

_SPARE = 6
"""In half cells: a canvas paints a little beyond its window."""
_column_labels = lru_cache(maxsize=1)(Layout.column_labels)


def board_text(scene: Scene, ascii_only: bool = False, window: Window | None = None) -> Text:
    """The board, or a window on it, under its column numbers. New marks differ in shape as well as in colour."""
    board, faint = scene.board, ANY_TERMINAL.faint
    layout = Layout(board)
    rows, columns, gap = range(layout.height), slice(0, layout.width), ""
    if window and window != Window.whole(board):
        (top, left), (bottom, right) = (layout.position(board.cell(corner)) for corner in (window[:2], window[2:]))
        rows = range(top - board.inset, bottom + board.inset + 1)
        columns, gap = slice(left - 2 - board.inset, right + 3), " "
        scene = _cropped(scene, window)
    canvas = Canvas(scene, ascii_only, columns=columns)
    pieces = _trimmed([(" " * layout.gutter + gap + _column_labels(layout)[columns], faint)])
    for row in rows:
        pieces += ("\n", ""), *_trimmed([(layout.row_label(row) + gap, faint), *canvas.runs(row)])
    # Text.assemble gives the same, but slowly.
    bounds = pairwise(accumulate((len(text) for text, _ in pieces), initial=0))
    spans = [Span(start, end, style) for (start, end), (_, style) in zip(bounds, pieces, strict=True) if style]
    return Text("".join(text for text, _ in pieces), no_wrap=True, overflow="ignore", spans=spans)


def _cropped(scene: Scene, window: Window) -> Scene:
    """Without the known marks that lie far from the window, which on a large board are nearly all."""
    board = scene.board
    (top, left), (bottom, right) = (board.locate(board.cell(corner)) for corner in (window[:2], window[2:]))
    rows, columns = range(top - _SPARE, bottom + _SPARE + 1), range(left - _SPARE, right + _SPARE + 1)
    steps = [x * board.right for x in columns]
    return scene.only_at([first + step for first in (board.at(y, 0) for y in rows) for step in steps])


def _trimmed(line: list[tuple[str, Style | str]]) -> list[tuple[str, Style | str]]:
    while line:
        text, style = line.pop()
        if text := text.rstrip():
            return [*line, (text, style)]
    return line
