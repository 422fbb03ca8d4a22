"""Plain text on a sheet or in a book: measured, broken into lines and drawn."""

from functools import lru_cache
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import stringWidth  # pyright: ignore[reportUnknownVariableType]
from reportlab.pdfgen.canvas import Canvas

from .paper import font_runs

_LEADING = 1.27


class TextStyle(NamedTuple):
    size: float
    fonts: tuple[str, ...]
    """Each character takes the first that has it."""

    @property
    def leading(self) -> float:
        return _LEADING * self.size

    def width(self, text: str) -> float:
        return self.size * _width(text, self.fonts)

    def lines(self, text: str, width: float) -> list[str]:
        """Unlike ReportLab's own wrapping, this breaks a word that is wider than a line."""
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
                continue
            lines.append("")
            for part in [word] if self.width(word) <= width else word:
                if self.width(lines[-1] + part) > width:
                    lines.append("")
                lines[-1] += part
        return lines

    def draw(self, canvas: Canvas, text: str, x: float, baseline: float, align: float = 0) -> None:
        """`align` is 0 to start at `x`, 0.5 to centre on it and 1 to end there."""
        x -= align * self.width(text)
        for run, font in font_runs(text, *self.fonts):
            canvas.setFont(font, self.size)
            canvas.drawString(x, baseline, run)
            x += stringWidth(run, font, self.size)

    def paragraph(self, canvas: Canvas, text: str, left: float, top: float, width: float, align: float = 0) -> float:
        """Returns where it ends."""
        for line in self.lines(text, width):
            self.draw(canvas, line, left + align * width, top - self.size, align)
            top -= self.leading
        return top


@lru_cache(4096)
def _width(text: str, fonts: tuple[str, ...]) -> float:
    """At a size of one point. Choosing a page's grid measures each label many times."""
    return sum(stringWidth(run, font, 1) for run, font in font_runs(text, *fonts))
