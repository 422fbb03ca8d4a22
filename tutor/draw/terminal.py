"""A scene as text, for a terminal or a pipe."""

from rich.text import Text

from .canvas import Canvas
from .layout import Layout
from .palettes import ANY_TERMINAL
from .scene import Scene
from .window import Window


def board_text(scene: Scene, ascii_only: bool = False, window: Window | None = None) -> Text:
    """The board, or a window on it, under its column numbers. New marks differ in shape as well as in colour."""
    board, faint = scene.board, ANY_TERMINAL.faint
    layout = Layout(board)
    rows, columns, gap = range(layout.height), slice(0, layout.width), ""
    if window and window != Window.whole(board):
        (top, left), (bottom, right) = (layout.position(board.cell(corner)) for corner in (window[:2], window[2:]))
        rows = range(top - board.inset, bottom + board.inset + 1)
        columns, gap = slice(left - 2 - board.inset, right + 3), " "
    canvas = Canvas(scene, ascii_only, columns=columns)
    lines = [Text(" " * layout.gutter + gap + layout.column_labels()[columns], faint)]
    for row in rows:
        marks = ((segment.text, segment.style or "") for segment in canvas.row(row))
        lines.append(Text.assemble((layout.row_label(row) + gap, faint), *marks))
    for line in lines:
        line.rstrip()
    return Text("\n", no_wrap=True, overflow="ignore").join(lines)
