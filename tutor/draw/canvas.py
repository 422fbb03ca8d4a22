"""A scene as rows of styled characters, painted only as they are asked for."""

from collections import defaultdict
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style

from ...puzzles.board import Place
from ...puzzles.facts import Plane, place_of
from .glyphs import ASCII, UNICODE
from .grounds import Ground, cell_columns, grounds
from .layout import MARGIN, Layout
from .palettes import ANY_TERMINAL, Palette
from .scene import Role, Scene
from .tags import Tag, Tagger

_PEARLS_IN_LIGHT_INK = str.maketrans("○●", "●○")
_CHARACTER, _STYLE = itemgetter(0), itemgetter(1)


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
        left, right, _ = columns.indices(self.layout.width)
        self._columns = range(left, right)
        xs = range(max(0, left // (2 * zoom) - 3), min(scene.board.width, right // (2 * zoom) + 3))
        # Edges go first, so that a wide clue or a shaded cell covers the end of a line.
        self._xs = [sorted(xs, key=lambda x, y=y: (x + y) % 2 == 0) for y in (0, 1)]
        """The order of painting, in even rows of places and in odd."""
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
        self._tags: dict[int, list[Tag]] = defaultdict(list)
        for tag in Tagger(scene, self.layout, ascii_only, palette).tags():
            self._tags[tag.row].append(tag)
        self._grounds = grounds(scene, self.layout)
        self._following = frozenset(map(abs, scene.following))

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
            self._following ^ other._following,
        ):
            # An upright edge also decides the joints at its ends.
            y = board.locate(place)[0]
            reach = zoom if y % 2 and board.is_edge(place) else zoom - 1
            rows.update(range(zoom * y - reach, zoom * y + reach + 1))
        if self.scene.cursor != other.scene.cursor:
            rows.update(self.layout.position(at)[0] for at in (self.scene.cursor, other.scene.cursor) if at is not None)
        for mine, theirs in ((self._tags, other._tags), (self._grounds, other._grounds)):
            rows.update(row for row in (*mine, *theirs) if mine.get(row) != theirs.get(row))
        return rows

    def row(self, row: int) -> list[Segment]:
        board, zoom = self.scene.board, self.layout.zoom
        for y in sorted({row // zoom, -(-row // zoom)} - self._painted):
            self._painted.add(y)
            first = board.at(y, 0)
            for x in self._xs[y % 2]:
                self._paint(first + x * board.right, y, x)
        if row not in self._tagged:
            self._tagged.add(row)
            for tag in self._tags.get(row, ()):
                self._paint_tag(tag)
            self._paint_ground(row)
        if self.scene.cursor is not None:
            self._paint_cursor(self.scene.cursor, row)
        runs = groupby(self._rows[row][self._columns.start : self._columns.stop], key=_STYLE)
        return [Segment("".join(map(_CHARACTER, run)), style) for style, run in runs]

    def _paint_tag(self, tag: Tag) -> None:
        column = next((at for at in tag.columns if self._has_room(tag.row, at, tag.text)), tag.or_else)
        if column is not None and (tag.partner is None or self._has_room(tag.row, *tag.partner)):
            self._write(tag.row, column, tag.text, tag.style)
            if tag.partner:
                self._write(tag.row, *tag.partner, tag.style)

    def _paint_ground(self, row: int) -> None:
        cells, palette, glyphs = self._rows[row], self._palette, self._glyphs
        under = dict.fromkeys(cell_columns(self.layout, row), Ground("cell")) if palette.tints else {}
        for column, ground in (under | self._grounds.get(row, {})).items():
            if column in self._columns:
                character, style = cells[column]
                if ground.signed and (character == " " or (character == glyphs.dot and ground.tint == "trail")):
                    character, style = glyphs.trail if ground.tint == "trail" else glyphs.region, palette.trail
                cells[column] = character, getattr(palette.tints, ground.tint) + style if palette.tints else style

    def _paint_cursor(self, place: Place, row: int) -> None:
        """Brackets, where they hide no note, show the cursor without colour. A pearl keeps its own ink."""
        cursor_row, column = self.layout.position(place)
        if row != cursor_row:
            return
        style = self._palette.cursor
        for at, bracket in ((column - 1, "["), (column + 1, "]")):
            self._write(row, at, bracket if self._has_room(row, at, bracket) else self._rows[row][at][0], style)
        if not self.scene.is_pearl(place):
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
        if place in self._following and role == Role.KNOWN:
            return self._palette.following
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
            return
        if (role := roles.get(-edge)) and board.free.issuperset(board.ends(edge)):
            self._write(row, column, glyphs.cross[role - 1], self._style(edge, role, quiet=True))
            column -= 1  # for a domino's sign
        if role := roles.get(edge + Plane.ONE_SHADED * board.size):
            self._write(row, column, glyphs.one_shaded[role - 1], self._style(edge, role))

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
            follows = role == Role.KNOWN and any(e in self._following and e in roles for e in board.around(point))
            style = self._palette.following if follows else self._style(point, max(role, clear or role))
            self._write(row, column, glyphs.joints[role - 1][exits], style)
        elif clear:
            self._write(row, column, glyphs.clear[clear - 1], self._style(point, clear))
        else:
            self._write(row, column, glyphs.dot, self._style(point, Role.KNOWN, quiet=True))

    def _paint_clue(self, clue: Place, row: int, column: int) -> None:
        palette, text = self._palette, self._clue_text(clue)
        if self.scene.is_pearl(clue):
            # A pearl's colour is its meaning, so nothing may tint it.
            style = palette.cited + palette.pearl if clue in self._cited else palette.pearl
            if palette.light_ink:
                text = text.translate(_PEARLS_IN_LIGHT_INK)
        else:
            style = palette.failure if clue in self._failure else palette.cited if clue in self._cited else palette.clue
        if clue in self._finished:
            style = palette.pearl + palette.finished_pearl if self.scene.is_pearl(clue) else palette.faint
        self._write(row, column - (len(text) - 1) // 2, text, style)

    def _clue_text(self, clue: Place) -> str:
        board = self.scene.board
        return board.genre.glyph(board.clues[clue], self._ascii_only)
