"""A scene as a drawing to play on: bold lines, every mark that the player has made, and finished clues dimmed."""

from collections.abc import Iterator

from ...puzzles.facts import Fact, kind_of
from . import signs
from .graphics import Disc, Drawing, Graphic, Label, Stroke
from .scene import Role, Scene
from .vector import Painter
from .window import Window

LOOP, DIMMED, BLACK_PEARL, WHITE_PEARL = "#1f6f5c", "#a9a9a9", "#000000", "#fefefe"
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
        if kind_of(self._board, fact) != "line":
            yield from super()._mark(role, fact)
            return
        line = signs.line(*self._frame.ends(fact), role)
        yield line._replace(width=_WIDTHS[role], colour=LOOP if role == Role.KNOWN else line.colour)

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
