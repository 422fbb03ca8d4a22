"""Strokes, discs, boxes and labels, measured in cells. SVG, PDF and PNG all draw these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

Point = tuple[float, float]


class Stroke(NamedTuple):
    points: tuple[Point, ...]
    colour: str
    width: float
    dashed: bool = False


class Disc(NamedTuple):
    centre: Point
    radius: float
    fill: str | None
    outline: str | None = None
    width: float = 0.05


class Box(NamedTuple):
    centre: Point
    side: float
    fill: str | None
    outline: str | None = None
    width: float = 0.05
    dashed: bool = False


class Label(NamedTuple):
    centre: Point
    text: str
    size: float
    colour: str = "#111111"
    bold: bool = False


class Conclusion(NamedTuple):
    """Shapes that a page may hide until they are asked for."""

    shapes: Sequence["Graphic"]


Graphic = Stroke | Disc | Box | Label | Conclusion


@dataclass
class Drawing:
    """x runs right and y down. Later shapes lie on top."""

    width: float
    height: float
    shapes: list[Graphic] = field(default_factory=list[Graphic])
    origin: Point = (0, 0)
    """Where the middle of r1c1 would be."""
    zoom: float = 1
    """How much larger than usual a cell should be drawn."""
    letters: list[tuple[str, Point]] = field(default_factory=list[tuple[str, Point]])

    @property
    def plain_shapes(self) -> list[Graphic]:
        """For a medium that hides nothing."""
        return [part for each in self.shapes for part in (each.shapes if isinstance(each, Conclusion) else [each])]
