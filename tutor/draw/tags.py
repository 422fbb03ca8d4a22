"""The small print of a text board: letters, notes, brackets and numbers."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from rich.style import Style

from ...puzzles.board import Place
from ...puzzles.facts import CORNER_PLANES, Fact, Plane, corner_of, one_shaded, place_of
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
    is_label: bool = False
    """Whether it is a letter or a number that has its own room, at `or_else`."""

    @property
    def covers(self) -> range:
        return range(0) if self.or_else is None else range(self.or_else, self.or_else + len(self.text))


def clue_columns(layout: Layout, place: Place, ascii_only: bool) -> range:
    """Those of the clue at a place, or else its one middle column."""
    board = layout.board
    length = len(board.genre.glyph(board.clues[place], ascii_only)) if place in board.clues else 1
    start = layout.position(place)[1] - (length - 1) // 2
    return range(start, start + length)


class Tagger:
    def __init__(self, scene: Scene, layout: Layout, ascii_only: bool, palette: Palette) -> None:
        self._scene, self._layout, self._ascii_only, self._palette = scene, layout, ascii_only, palette
        self._glyphs = ASCII if ascii_only else UNICODE

    def tags(self, labels: Iterable[Tag] | None = None) -> Iterator[Tag]:
        """Most important first, as they compete for room. `labels` are letters and numbers that have theirs already."""
        scene, palette, position = self._scene, self._palette, self._layout.position
        yield from (self._letter(place, letter) for place, letter in scene.letters) if labels is None else labels
        yield from self._corners()
        for place in scene.failure:
            yield from (self._brackets(place, "!!", palette.failure), *self._halves(place))
        lettered = dict(scene.letters)
        dotted = {place for trail in scene.trails for leg in trail.legs for place in leg}
        for fact in (fact for fact in scene.colours if abs(fact) not in dotted or scene.roles[fact] > Role.KNOWN):
            role = scene.roles[fact]
            glyph = (self._glyphs.inside if fact > 0 else self._glyphs.outside)[role - 1]
            style = palette.faint if role == Role.KNOWN else self._style([fact])
            if abs(fact) not in lettered:  # the words say which side it is on
                yield from self._filling(abs(fact), glyph, style, abs(fact) in dotted)
        yield from (self._brackets(clue, "()", palette.cited) for clue in scene.clues if clue not in dotted)
        for tile in () if lettered else scene.paired:  # or they would pass for letters
            yield from self._filling(abs(tile), "ab"[tile < 0], palette.faint)
        for fact, number in scene.numbers if labels is None else ():
            row, column = position(place_of(scene.board, fact))
            text = "".join(self._glyphs.digits[int(digit)] for digit in str(number))
            yield Tag(row, text, (column + 1, column - len(text), column + 2), palette.of(Role.SUPPOSED))

    def _filling(self, tile: Place, glyph: str, style: Style, is_narrow: bool = False) -> Iterator[Tag]:
        row, column = self._layout.position(tile)
        inner = self._layout.columns_round(self._scene.board.locate(tile)[1])
        columns = (column,) if is_narrow else (column, column - 1, column + 1)
        return (Tag(row, glyph, (at,), style) for at in columns if at in inner)

    def _style(self, notes: Collection[Fact]) -> Style:
        role = max(self._scene.roles[note] for note in notes)
        is_nested = role == Role.SUPPOSED and any(note in self._scene.nested for note in notes)
        return self._palette.nested + Style(underline=True) if is_nested else self._palette.of(role)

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
        row, own = self._layout.position(place)[0], clue_columns(self._layout, place, self._ascii_only)
        return Tag(row, pair[0], (own.start - 1,), style, partner=(own.stop, pair[1]))

    def _halves(self, place: Place) -> Iterator[Tag]:
        """A failure shows even where there is room on one side only."""
        both = self._brackets(place, "!!", self._palette.failure)
        yield both._replace(columns=(*both.columns, *(both.partner or ())[:1]), partner=None)

    def _corners(self) -> Iterator[Tag]:
        board, roles = self._scene.board, self._scene.roles
        corners: dict[tuple[Place, int, int], list[int]] = defaultdict(list)
        for note in sorted(fact for fact in self._scene.notes if fact // board.size in CORNER_PLANES):
            corners[corner_of(board, note)].append(note)
        taken: set[tuple[int, int]] = set()
        for (dot, d, e), notes in sorted(corners.items(), key=lambda item: -max(map(roles.__getitem__, item[1]))):
            kind = CORNER_KINDS.get(tuple(Plane(note // board.size) for note in notes), 2)
            dot_row, dot_column = self._layout.position(dot)
            down, right = (1 if way in (d, e) else -1 for way in (board.down, board.right))
            row, column = dot_row + down, dot_column + right
            if self._layout.compact and dot + d + e in board.clues:  # one column is left beside the clue
                column = self._layout.position(dot + d + e)[1] + 1
            # A small cell has one row for its upper and lower corners; the second note leans in from the edge.
            if (row, column) in taken or not 0 <= row < self._layout.height:
                row = dot_row
            taken.add((row, column))
            glyph = self._glyphs.corners[kind][2 * (down < 0) + (right < 0)]
            yield Tag(row, glyph, (column,), self._style(notes))
