"""A scene as rows of styled characters, painted only as they are asked for."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from ...puzzles.board import Place
from ...puzzles.facts import CORNER_PLANES, Plane, corner_of, place_of
from ...puzzles.genres.looks import PearlSign
from .glyphs import ASCII, CORNER_KINDS, UNICODE
from .layout import MARGIN, Layout
from .palettes import ANY_TERMINAL, Palette
from .scene import Role, Scene


class _Tag(NamedTuple):
    """Small print that goes at the first of `columns` where it hides nothing, or else is left out."""

    text: str
    columns: tuple[int, ...]
    style: Style


class Canvas:
    def __init__(
        self,
        scene: Scene,
        ascii_only: bool = False,
        palette: Palette = ANY_TERMINAL,
        zoom: int = 1,
        columns: slice = slice(None),
    ) -> None:
        self.scene, self.layout = scene, Layout(scene.board, zoom)
        self._columns = columns
        left, right, _ = columns.indices(self.layout.width)
        self._xs = range(max(0, left // (2 * zoom) - 3), min(scene.board.width, right // (2 * zoom) + 3))
        self._ascii_only, self._palette = ascii_only, palette
        self._glyphs = ASCII if ascii_only else UNICODE
        self._cited, self._failure = frozenset(scene.clues), frozenset(scene.failure)
        self._finished = frozenset(scene.finished) - self._cited - self._failure
        self._lit = {place for line in scene.lit for place in (line, *scene.board.ends(line))}
        # Blanks share the style of dots and crosses, so that a row falls into few runs.
        blank_row = [(" ", palette.faint)] * self.layout.width
        self._rows: dict[int, list[tuple[str, Style]]] = defaultdict(blank_row.copy)
        self._painted: set[int] = set()
        self._tagged: set[int] = set()
        self._tags: dict[int, list[_Tag]] = defaultdict(list)
        for row, tag in self._all_tags():
            self._tags[row].append(tag)

    def rows_unlike(self, other: "Canvas") -> set[int]:
        """The rows that may differ from those of another canvas."""
        board, zoom = self.scene.board, self.layout.zoom
        if (self.layout, self._ascii_only, self._palette) != (other.layout, other._ascii_only, other._palette):
            return set(range(max(self.layout.height, other.layout.height)))
        marked = {place_of(board, fact) for fact, _ in self.scene.roles.items() ^ other.scene.roles.items()}
        rows: set[int] = set()
        for place in marked.union(
            self._cited ^ other._cited,
            self._failure ^ other._failure,
            self._finished ^ other._finished,
            self._lit ^ other._lit,
        ):
            # An upright edge also decides the joints at its ends.
            y = board.locate(place)[0]
            reach = zoom if y % 2 and board.is_edge(place) else zoom - 1
            rows.update(range(zoom * y - reach, zoom * y + reach + 1))
        if self.scene.cursor != other.scene.cursor:
            rows.update(self.layout.position(at)[0] for at in (self.scene.cursor, other.scene.cursor) if at is not None)
        return rows | {row for row in (*self._tags, *other._tags) if self._tags.get(row) != other._tags.get(row)}

    def row(self, row: int) -> list[Segment]:
        board, zoom = self.scene.board, self.layout.zoom
        for y in sorted({row // zoom, -(-row // zoom)} - self._painted):
            self._painted.add(y)
            # Edges go first, so that a wide clue or a shaded cell covers the end of a line.
            for x in sorted(self._xs, key=lambda x, y=y: (x + y) % 2 == 0):
                self._paint(board.at(y, x), y, x)
        if row not in self._tagged:
            self._tagged.add(row)
            for tag in self._tags.get(row, ()):
                if (column := next((c for c in tag.columns if self._has_room(row, c, tag.text)), None)) is not None:
                    self._write(row, column, tag.text, tag.style)
        if self.scene.cursor is not None:
            self._paint_cursor(self.scene.cursor, row)
        runs = groupby(self._rows[row][self._columns], key=itemgetter(1))
        return [Segment("".join(map(itemgetter(0), run)), style) for style, run in runs]

    def _paint_cursor(self, place: Place, row: int) -> None:
        """Brackets, where they hide no note, show the cursor without colour. A pearl keeps its own ink."""
        cursor_row, column = self.layout.position(place)
        if row != cursor_row:
            return
        style = self._palette.cursor
        for at, bracket in ((column - 1, "["), (column + 1, "]")):
            self._write(row, at, bracket if self._has_room(row, at, bracket) else self._rows[row][at][0], style)
        if not self._is_pearl(place):
            self._write(row, column, self._rows[row][column][0], style)

    def _write(self, row: int, column: int, text: str, style: Style) -> None:
        cells = self._rows[row]
        for at, character in enumerate(text, column):
            if 0 <= at < len(cells):
                cells[at] = (character, style)

    def _has_room(self, row: int, column: int, text: str) -> bool:
        cells = self._rows[row][max(column, 0) : column + len(text)]
        return len(cells) == len(text) and all(c == " " or c in self._glyphs.across for c, _ in cells)

    def _style(self, place: Place, role: Role, quiet: bool = False) -> Style:
        if place in self._failure:
            return self._palette.failure
        if place in self._lit and role == Role.KNOWN:
            return self._palette.lit
        return self._palette.faint if quiet and role == Role.KNOWN else self._palette.of(role)

    def _paint(self, place: Place, y: int, x: int) -> None:
        row, column = self.layout.zoom * y, 2 * self.layout.zoom * x + MARGIN
        if (y + x) % 2:
            self._paint_edge(place, row, column, upright=bool(y % 2))
        elif place in self.scene.board.clues:
            self._paint_clue(place, row, column)
        elif y % 2 == 0:
            self._paint_point(place, row, column)

    def _paint_edge(self, edge: Place, row: int, column: int, upright: bool) -> None:
        board, roles, glyphs, zoom = self.scene.board, self.scene.roles, self._glyphs, self.layout.zoom
        if role := roles.get(edge):
            style = self._style(edge, role)
            if upright:
                for covered in range(row - zoom + 1, row + zoom):
                    self._write(covered, column, glyphs.upright[role - 1], style)
            else:
                self._write(row, column - 2 * zoom + 1, glyphs.across[role - 1] * (4 * zoom - 1), style)
        elif role := roles.get(edge + Plane.ONE_SHADED * board.size):
            self._write(row, column, glyphs.one_shaded[role - 1], self._style(edge, role))
        elif (role := roles.get(-edge)) and board.free.issuperset(board.ends(edge)):
            self._write(row, column, glyphs.cross[role - 1], self._style(edge, role, quiet=True))

    def _paint_point(self, point: Place, row: int, column: int) -> None:
        board, roles, glyphs = self.scene.board, self.scene.roles, self._glyphs
        if role := roles.get(point):
            style, block = self._style(point, role), glyphs.shaded[role - 1]
            block = block[0] + block[1] * (2 * self.layout.zoom - 1) + block[2]
            reach = self.layout.zoom - 1
            for covered in range(row - reach, row + reach + 1):
                self._write(covered, column - len(block) // 2, block, style)
            return
        lines = [roles.get(point + way) for way in (-board.down, board.right, board.down, -board.right)]
        clear = roles.get(-point)
        if role := max(filter(None, lines), default=None):
            exits = sum(1 << bit for bit, line in enumerate(lines) if line)
            self._write(row, column, glyphs.joints[role - 1][exits], self._style(point, max(role, clear or role)))
        elif clear:
            self._write(row, column, glyphs.clear[clear - 1], self._style(point, clear))
        else:
            self._write(row, column, glyphs.dot, self._style(point, Role.KNOWN, quiet=True))

    def _paint_clue(self, clue: Place, row: int, column: int) -> None:
        palette, text = self._palette, self._clue_text(clue)
        if self._is_pearl(clue):
            # A pearl's colour is its meaning, so nothing may tint it.
            style = palette.cited + palette.pearl if clue in self._cited else palette.pearl
            if palette.wide_pearls:
                for side in (column - 1, column + 1):
                    self._write(row, side, self._rows[row][side][0], palette.pearl)
        else:
            style = palette.failure if clue in self._failure else palette.cited if clue in self._cited else palette.clue
        if clue in self._finished:
            style = palette.pearl + palette.finished_pearl if self._is_pearl(clue) else palette.faint
        self._write(row, column - (len(text) - 1) // 2, text, style)

    def _is_pearl(self, place: Place) -> bool:
        board = self.scene.board
        return place in board.clues and isinstance(board.genre.sign(board.clues[place]), PearlSign)

    def _clue_text(self, clue: Place) -> str:
        board = self.scene.board
        return board.genre.glyph(board.clues[clue], self._ascii_only)

    def _all_tags(self) -> Iterator[tuple[int, _Tag]]:
        """Most important first, as they compete for room."""
        scene, palette, position = self.scene, self._palette, self.layout.position
        yield from self._corner_tags()
        for place in self._failure:
            yield from self._brackets(place, "!!", palette.failure)
        tiles = frozenset(scene.board.tiles)
        for tile, fact in {abs(fact): fact for fact in scene.roles if abs(fact) in tiles}.items():
            (row, column), role = position(tile), scene.roles[fact]
            glyph = (self._glyphs.inside if fact > 0 else self._glyphs.outside)[role - 1]
            for offset in (0, -1, 1):
                yield row, _Tag(glyph, (column + offset,), self._style(tile, role, quiet=True))
        for clue in self._cited:
            yield from self._brackets(clue, "()", palette.cited)
        for fact, number in scene.numbers:
            row, column = position(place_of(scene.board, fact))
            text = "".join(self._glyphs.digits[int(digit)] for digit in str(number))
            columns = (column + 1, column - len(text), column + 2)
            yield row, _Tag(text, columns, palette.of(scene.roles.get(fact, Role.SUPPOSED)))

    def _brackets(self, place: Place, pair: str, style: Style) -> Iterator[tuple[int, _Tag]]:
        row, column = self.layout.position(place)
        length = len(self._clue_text(place)) if place in self.scene.board.clues else 1
        start = column - (length - 1) // 2
        yield row, _Tag(pair[0], (start - 1,), style)
        yield row, _Tag(pair[1], (start + length,), style)

    def _corner_tags(self) -> Iterator[tuple[int, _Tag]]:
        board, glyphs, roles = self.scene.board, self._glyphs, self.scene.roles
        corners: dict[tuple[Place, int, int], list[int]] = defaultdict(list)
        for note in sorted(fact for fact in roles if fact > board.size and fact // board.size in CORNER_PLANES):
            corners[corner_of(board, note)].append(note)
        taken: set[tuple[int, int]] = set()
        for (dot, d, e), notes in sorted(corners.items(), key=lambda item: -max(map(roles.__getitem__, item[1]))):
            kind = CORNER_KINDS.get(tuple(Plane(note // board.size) for note in notes), 2)
            dot_row, dot_column = self.layout.position(dot)
            down, right = (1 if way in (d, e) else -1 for way in (board.down, board.right))
            row, column = dot_row + down, dot_column + right
            glyph = (glyphs.upper_corners if down > 0 else glyphs.lower_corners)[kind]
            if (row, column) in taken or not 0 <= row < self.layout.height:
                # A small cell has one row for its upper and lower corners; the second note leans in from the edge.
                row = dot_row
                glyph = (
                    glyph if self._ascii_only else (glyphs.lower_corners if down > 0 else glyphs.upper_corners)[kind]
                )
            taken.add((row, column))
            yield row, _Tag(glyph, (column,), self._palette.of(max(roles[note] for note in notes)))
