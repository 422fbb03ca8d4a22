"""A scene as text, for a terminal or a pipe."""

from dataclasses import replace

from rich.style import Style
from rich.text import Text

from ...rules.core.deduction import negated
from .canvas import Canvas
from .layout import Layout
from .palettes import ANY_TERMINAL
from .scene import Scene
from .window import Window

_SPARE = 6
"""In half cells: a canvas paints a little beyond its window."""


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
    pieces = _trimmed([(" " * layout.gutter + gap + layout.column_labels()[columns], faint)])
    for row in rows:
        marks = ((segment.text, segment.style or "") for segment in canvas.row(row))
        pieces += ("\n", ""), *_trimmed([(layout.row_label(row) + gap, faint), *marks])
    return Text.assemble(*pieces, no_wrap=True, overflow="ignore")


def _cropped(scene: Scene, window: Window) -> Scene:
    """Without the known marks that lie far from the window, which on a large board are nearly all."""
    board = scene.board
    (top, left), (bottom, right) = (board.locate(board.cell(corner)) for corner in (window[:2], window[2:]))
    rows, columns = range(top - _SPARE, bottom + _SPARE + 1), range(left - _SPARE, right + _SPARE + 1)
    near = [board.at(y, 0) + x * board.right for y in rows for x in columns]
    kept = {*near, *negated(near), *scene.notes}
    return replace(scene, known=list(filter(kept.__contains__, scene.known)))


def _trimmed(line: list[tuple[str, Style | str]]) -> list[tuple[str, Style | str]]:
    while line:
        text, style = line.pop()
        if text := text.rstrip():
            return [*line, (text, style)]
    return line
