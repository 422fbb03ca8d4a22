"""A scene as text, for a terminal or a pipe."""

from rich.text import Text

from .canvas import Canvas
from .palettes import ANY_TERMINAL
from .scene import Scene


def board_text(scene: Scene, ascii_only: bool = False) -> Text:
    """The whole board under its column numbers. New marks differ from old ones in shape as well as in colour."""
    canvas, faint = Canvas(scene, ascii_only), ANY_TERMINAL.faint
    layout = canvas.layout
    lines = [Text(" " * layout.gutter + layout.column_labels(), faint)]
    for row in range(layout.height):
        marks = ((segment.text, segment.style or "") for segment in canvas.row(row))
        lines.append(Text.assemble((layout.row_label(row), faint), *marks))
    for line in lines:
        line.rstrip()
    return Text("\n", no_wrap=True, overflow="ignore").join(lines)
