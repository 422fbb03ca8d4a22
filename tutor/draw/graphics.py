"""Strokes, discs, boxes, patches and labels, measured in cells. SVG, PDF and PNG all draw these."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

Point = tuple[float, float]
DASH, GAP = 0.17, 0.11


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


class Patch(NamedTuple):
    rings: tuple[tuple[Point, ...], ...]
    """A ring within another is a hole."""
    fill: str


class Label(NamedTuple):
    centre: Point
    text: str
    size: float
    colour: str = "#111111"
    bold: bool = False


class Conclusion(NamedTuple):
    """Shapes that a page may hide until they are asked for."""

    shapes: Sequence["Graphic"]


Graphic = Stroke | Disc | Box | Patch | Label | Conclusion


def moved(shape: Graphic, right: float, down: float) -> Graphic:
    def shifted(points: Sequence[Point]) -> tuple[Point, ...]:
        return tuple((x + right, y + down) for x, y in points)

    match shape:
        case Conclusion(shapes):
            return Conclusion([moved(each, right, down) for each in shapes])
        case Stroke(points):
            return shape._replace(points=shifted(points))
        case Patch(rings):
            return shape._replace(rings=tuple(map(shifted, rings)))
        case _:
            return shape._replace(centre=shifted([shape.centre])[0])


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
