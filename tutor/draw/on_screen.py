"""A scene as a drawing to play on: bold lines, every mark that the player has made, and finished clues dimmed."""

from collections.abc import Iterator

from ...puzzles.facts import Fact, kind_of
from . import signs
from .graphics import Box, Disc, Drawing, Graphic, Label, Stroke
from .scene import Role, Scene
from .vector import Painter
from .window import Window

LOOP, DIMMED, BLACK_PEARL, WHITE_PEARL = "#1f6f5c", "#a9a9a9", "#000000", "#fefefe"
NESTED, FIRST_OF_PAIR, SECOND_OF_PAIR = "#d6287f", "#c9ecef", "#f9d9e4"
_WIDTHS = {Role.KNOWN: 0.15, Role.EVIDENCE: 0.15, Role.SUPPOSED: 0.13, Role.NEW: 0.19}


def draw_on_screen(scene: Scene, numbered: bool = True) -> Drawing:
    return _ScreenPainter(scene, Window.whole(scene.board), numbered, 1).drawing()


class _ScreenPainter(Painter):
    gutter, pad = 0.55, 0.35

    def _numbering(self) -> Iterator[Graphic]:
        """Small, or they would be taken for clues where cells are large."""
        rows, cols = self._frame.window.size if self._numbered else (0, 0)
        size, first = min(0.07 + 0.022 * max(rows, cols), 0.32), self.gutter - 0.5
        yield from (Label((first + col, 0.22), str(col), size, signs.FAINT) for col in range(1, cols + 1))
        yield from (Label((0.22, first + row), str(row), size, signs.FAINT) for row in range(1, rows + 1))

    def _mark(self, role: Role, fact: Fact) -> Iterator[Graphic]:
        is_nested = role == Role.SUPPOSED and fact in self._scene.nested
        for shape in super()._mark(role, fact):
            if isinstance(shape, Stroke) and kind_of(self._board, fact) == "line":
                shape = shape._replace(width=_WIDTHS[role], colour=LOOP if role == Role.KNOWN else shape.colour)
            yield _nested(shape) if is_nested else shape

    def _ground(self) -> Iterator[Graphic]:
        for tile in self._scene.paired:
            (x, y), is_first = self._at(abs(tile)), tile > 0
            yield Box((x, y), 1, FIRST_OF_PAIR if is_first else SECOND_OF_PAIR)
            yield Label(
                (x + 0.3 * self._board.inset, y + 0.28 * self._board.inset), "ab"[not is_first], 0.24, signs.FAINT
            )
        yield from super()._ground()

    def _is_drawn(self, fact: Fact) -> bool:
        return (self._scene.steady and not self._board.is_point(-fact)) or super()._is_drawn(fact)

    def _clues(self) -> Iterator[Graphic]:
        """A pearl keeps its own colour in any theme."""
        finished = set(self._scene.finished)
        for clue, token in self._board.clues.items():
            for shape in signs.clue_sign(self._at(clue), self._board.genre.sign(token)):
                if isinstance(shape, Disc):
                    yield shape._replace(fill=BLACK_PEARL if shape.fill == signs.INK else WHITE_PEARL)
                else:
                    yield (
                        shape._replace(colour=DIMMED)
                        if clue in finished and isinstance(shape, Label | Stroke)
                        else shape
                    )


def _nested(shape: Graphic) -> Graphic:
    """In another colour, and lighter, so that colour is not all that tells it apart."""
    if isinstance(shape, Stroke):
        return shape._replace(colour=NESTED, width=min(shape.width, 0.08))
    return shape._replace(outline=NESTED) if isinstance(shape, Disc | Box) else shape
