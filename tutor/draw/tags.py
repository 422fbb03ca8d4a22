"""The small print of a text board: letters, notes, brackets and numbers."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rich.style import Style

from ...puzzles.board import Place
from ...puzzles.facts import CORNER_PLANES, Plane, corner_of, one_shaded, place_of
from .glyphs import ASCII, CORNER_KINDS, UNICODE
from .layout import Layout
from .palettes import Palette
from .scene import Role, Scene


class Tag(NamedTuple):
    """It goes at the first of `columns` where it hides nothing. Else it goes at `or_else`, or is left out."""

    row: int
    text: str
    columns: tuple[int, ...]
    style: Style
    or_else: int | None = None
    partner: tuple[int, str] | None = None
    """A column and a text that go with it, both or neither."""


class Tagger:
    def __init__(self, scene: Scene, layout: Layout, ascii_only: bool, palette: Palette) -> None:
        self._scene, self._layout, self._ascii_only, self._palette = scene, layout, ascii_only, palette
        self._glyphs = ASCII if ascii_only else UNICODE

    def tags(self) -> Iterator[Tag]:
        """Most important first, as they compete for room."""
        scene, palette, position = self._scene, self._palette, self._layout.position
        yield from (self._letter(place, letter) for place, letter in scene.letters)
        yield from self._corners()
        for place in scene.failure:
            yield from (self._brackets(place, "!!", palette.failure), *self._halves(place))
        lettered = dict(scene.letters)
        dotted = {place for trail in scene.trails for leg in trail.legs for place in leg}
        for fact in (fact for fact in scene.colours if abs(fact) not in dotted or scene.roles[fact] > Role.KNOWN):
            (row, column), role = position(abs(fact)), scene.roles[fact]
            glyph = (self._glyphs.inside if fact > 0 else self._glyphs.outside)[role - 1]
            style = palette.faint if role == Role.KNOWN else palette.of(role)
            if abs(fact) not in lettered:  # the words say which side it is on
                yield from (
                    Tag(row, glyph, (column + offset,), style)
                    for offset in ((0,) if abs(fact) in dotted else (0, -1, 1))
                )
        yield from (self._brackets(clue, "()", palette.cited) for clue in scene.clues if clue not in dotted)
        for fact, number in scene.numbers:
            row, column = position(place_of(scene.board, fact))
            text = "".join(self._glyphs.digits[int(digit)] for digit in str(number))
            yield Tag(row, text, (column + 1, column - len(text), column + 2), palette.of(Role.SUPPOSED))

    def _letter(self, place: Place, letter: str) -> Tag:
        """On its place, unless that would hide a mark. A line's joint can be spared, as the lines show it."""
        board, roles = self._scene.board, self._scene.roles
        row, column = self._layout.position(place)
        text, style = letter.lower() if self._ascii_only else letter, self._palette.letter
        is_joint = board.is_point(place) and place not in roles and roles.get(-place) != Role.NEW
        signs = place, -place, one_shaded(board, place)
        is_wide = place in roles and board.is_point(place)
        if is_joint or is_wide or board.is_tile(place) or not any(fact in roles for fact in signs):
            return Tag(row, text, (), style, column)
        return Tag(row, text, (column, column + 1, column - 1), style, column + 1)

    def _brackets(self, place: Place, pair: str, style: Style) -> Tag:
        board = self._scene.board
        row, column = self._layout.position(place)
        length = len(board.genre.glyph(board.clues[place], self._ascii_only)) if place in board.clues else 1
        start = column - (length - 1) // 2
        return Tag(row, pair[0], (start - 1,), style, partner=(start + length, pair[1]))

    def _halves(self, place: Place) -> Iterator[Tag]:
        """A failure shows even where there is room on one side only."""
        both = self._brackets(place, "!!", self._palette.failure)
        yield both._replace(columns=(*both.columns, *(both.partner or ())[:1]), partner=None)

    def _corners(self) -> Iterator[Tag]:
        board, roles = self._scene.board, self._scene.roles
        corners: dict[tuple[Place, int, int], list[int]] = defaultdict(list)
        for note in sorted(fact for fact in roles if fact > board.size and fact // board.size in CORNER_PLANES):
            corners[corner_of(board, note)].append(note)
        taken: set[tuple[int, int]] = set()
        for (dot, d, e), notes in sorted(corners.items(), key=lambda item: -max(map(roles.__getitem__, item[1]))):
            kind = CORNER_KINDS.get(tuple(Plane(note // board.size) for note in notes), 2)
            dot_row, dot_column = self._layout.position(dot)
            down, right = (1 if way in (d, e) else -1 for way in (board.down, board.right))
            row, column = dot_row + down, dot_column + right
            # A small cell has one row for its upper and lower corners; the second note leans in from the edge.
            if (row, column) in taken or not 0 <= row < self._layout.height:
                row = dot_row
            taken.add((row, column))
            glyph = self._glyphs.corners[kind][2 * (down < 0) + (right < 0)]
            yield Tag(row, glyph, (column,), self._palette.of(max(roles[note] for note in notes)))
