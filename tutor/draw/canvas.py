"""A scene as rows of styled characters, painted only as they are asked for."""

from collections import defaultdict
from dataclasses import replace
from itertools import groupby, starmap
from operator import itemgetter

from rich.segment import Segment
from rich.style import Style

from ...puzzles.board import Place
from ...puzzles.facts import Fact, Plane, place_of
from .glyphs import NESTED, glyphs_for
from .grounds import cell_columns, grounds
from .layout import Layout
from .lettering import Lettering
from .palettes import ANY_TERMINAL, Palette
from .scene import Role, Scene
from .tags import Tag, Tagger, clue_columns

_PEARLS_IN_LIGHT_INK = str.maketrans("○●", "●○")
_UNDERLINED, _STRUCK, _LIGHT_FACE = Style(underline=True), Style(strike=True), Style(bold=False)
_KNOWN = Role.KNOWN
_CHARACTER, _STYLE = itemgetter(0), itemgetter(1)


class Canvas:
    def __init__(
        self,
        scene: Scene,
        ascii_only: bool = False,
        palette: Palette = ANY_TERMINAL,
        zoom: int = 1,
        columns: slice = slice(None),
        compact: bool = False,
        in_app: bool = False,
    ) -> None:
        self.scene, self.layout = scene, Layout(scene.board, zoom, compact)
        left, right, _ = columns.indices(self.layout.width)
        self._columns = range(left, right)
        xs = self.layout.xs_near(self._columns)
        self._xs = [[(x, self.layout.column(x)) for x in xs if x % 2 == parity] for parity in (0, 1)]
        """The even columns of places and the odd, each with its column of characters."""
        self._ascii_only, self._palette = ascii_only, palette
        self._dominoes = Plane.ONE_SHADED * scene.board.size
        self._glyphs = glyphs_for(ascii_only, in_app)
        if not (scene.known or scene.evidence or scene.supposed or scene.clues):  # as when a loop is shown as solved
            self._glyphs = replace(self._glyphs, bead="")
        self._nested = frozenset(scene.nested if in_app else ())
        self._line = palette.known + palette.line
        # ASCII has no heavy lines, so its clues give way.
        self._clue = palette.clue + _LIGHT_FACE if ascii_only and in_app else palette.clue
        self._cited, self._failure = frozenset(scene.clues), frozenset(scene.failure)
        self._finished = frozenset(scene.finished) - self._cited - self._failure
        self._lit = {place for line in scene.lit for place in (line, *scene.board.ends(line))}
        # Blanks share the style of dots and crosses, so that a row falls into few runs.
        blank_row = [(" ", palette.faint)] * self.layout.width
        self._rows: dict[int, list[tuple[str, Style]]] = defaultdict(blank_row.copy)
        self._painted: set[int] = set()
        self._tagged: set[int] = set()
        self._tags: dict[int, list[Tag]] = defaultdict(list)
        labels = Lettering(scene, self.layout, ascii_only, palette).tags() if in_app else None
        for tag in Tagger(scene, self.layout, ascii_only, palette).tags(labels):
            self._tags[tag.row].append(tag)
        self._grounds = grounds(scene, self.layout)
        self._following = frozenset(map(abs, scene.following))
        self._tinted = self._following.union(self._lit, self._failure)

    def rows_unlike(self, other: "Canvas") -> set[int]:
        """The rows that may differ from those of another canvas."""
        board, layout, zoom = self.scene.board, self.layout, self.layout.zoom
        if (self.layout, self._glyphs, self._palette) != (other.layout, other._glyphs, other._palette):
            return set(range(max(self.layout.height, other.layout.height)))
        marked = {place_of(board, fact) for fact, _ in self.scene.roles.items() ^ other.scene.roles.items()}
        marked.update(place_of(board, fact) for fact in self._nested ^ other._nested)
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
            rows.update(range(layout.row(y) - reach, layout.row(y) + reach + 1))
        if self.scene.cursor != other.scene.cursor:
            rows.update(self.layout.position(at)[0] for at in (self.scene.cursor, other.scene.cursor) if at is not None)
        for mine, theirs in ((self._tags, other._tags), (self._grounds, other._grounds)):
            rows.update(row for row in (*mine, *theirs) if mine.get(row) != theirs.get(row))
        return rows

    def row(self, row: int) -> list[Segment]:
        return list(starmap(Segment, self.runs(row)))

    def runs(self, row: int) -> list[tuple[str, Style]]:
        for y in sorted(set(self.layout.ys_in(row)) - self._painted):
            self._painted.add(y)
            self._paint(y)
        if row not in self._tagged:
            self._tagged.add(row)
            for tag in self._tags.get(row, ()):
                self._paint_tag(tag)
            self._paint_ground(row)
            if self.scene.cursor is not None:
                self._paint_cursor(self.scene.cursor, row)
        runs = groupby(self._rows[row][self._columns.start : self._columns.stop], key=_STYLE)
        return [("".join(map(_CHARACTER, run)), style) for style, run in runs]

    def _paint_tag(self, tag: Tag) -> None:
        column = next((at for at in tag.columns if self._has_room(tag.row, at, tag.text)), tag.or_else)
        if column is not None and (tag.partner is None or self._has_room(tag.row, *tag.partner)):
            self._write(tag.row, column, tag.text, tag.style)
            if tag.partner:
                self._write(tag.row, *tag.partner, tag.style)

    def _paint_ground(self, row: int) -> None:
        cells, palette, glyphs = self._rows[row], self._palette, self._glyphs
        over = self._grounds.get(row, {})
        if palette.tints:
            tint = palette.tints.cell
            for column in cell_columns(self.layout, row):
                if column in self._columns and column not in over:
                    character, style = cells[column]
                    cells[column] = character, tint + style
        for column, ground in over.items():
            if column in self._columns:
                character, style = cells[column]
                if ground.signed and (character == " " or (character == glyphs.dot and ground.tint == "trail")):
                    character, style = glyphs.trail if ground.tint == "trail" else glyphs.region, palette.trail
                cells[column] = character, getattr(palette.tints, ground.tint) + style if palette.tints else style

    def _paint_cursor(self, place: Place, row: int) -> None:
        """Brackets show it without colour, or a rule under it where they have no room. A pearl keeps its own ink."""
        layout, board = self.layout, self.scene.board
        y, x = board.locate(place)
        if row != layout.row(y):
            return
        cells, style, column = self._rows[row], self._palette.cursor, layout.column(x)
        own = clue_columns(layout, place, self._ascii_only)
        left, right = own.start - 1, own.stop
        labelled = {at for tag in self._tags.get(row, ()) if tag.is_label for at in tag.covers}
        beside = labelled.intersection(range(left - 1, right + 2))
        if not (layout.compact or beside) and self._has_room(row, left, "[") and self._has_room(row, right, "]"):
            self._write(row, left, "[", style)
            self._write(row, right, "]", style)
        else:
            style += _UNDERLINED
            if layout.compact:
                own = range(own.start, layout.column(x + 1))
            elif len(own) == 1:
                clues = (at for at in (place - board.right, place + board.right) if at in board.clues)
                labelled.update(at for clue in clues for at in clue_columns(layout, clue, self._ascii_only))
                own = [column, *(at for at in (left, right) if at not in labelled)]
        for at in own:
            if at != column or not self.scene.is_pearl(place):
                character, under = cells[at]
                self._write(row, at, character, style + _STRUCK if under.strike else style)

    def _write(self, row: int, column: int, text: str, style: Style) -> None:
        cells = self._rows[row]
        if len(text) == 1 and 0 <= column < len(cells):  # as most are
            cells[column] = text, style
            return
        for at, character in enumerate(text, column):
            if 0 <= at < len(cells):
                cells[at] = (character, style)

    def _has_room(self, row: int, column: int, text: str) -> bool:
        cells = self._rows[row][max(column, 0) : column + len(text)]
        return len(cells) == len(text) and all(c == " " or c in self._glyphs.across for c, _ in cells)

    def _style(self, place: Place, role: Role, known: Style | None = None, is_nested: bool = False) -> Style:
        if place in self._failure:
            return self._palette.failure
        if role != Role.KNOWN:
            return self._palette.nested if is_nested else self._palette.of(role)
        if place in self._lit:
            return self._palette.lit
        return self._palette.following if place in self._following else known or self._palette.known

    def _look(self, fact: Fact, role: Role, known: Style | None = None) -> tuple[int, Style]:
        """Which of its glyphs a mark takes, and its style."""
        if role is _KNOWN and abs(fact) not in self._tinted:  # as most are
            return 0, known or self._palette.known
        is_nested = role == Role.SUPPOSED and fact in self._nested
        return NESTED if is_nested else role - 1, self._style(abs(fact), role, known, is_nested)

    def _paint(self, y: int) -> None:
        """Edges go first, so that a wide clue or a shaded cell covers the end of a line."""
        board, row = self.scene.board, self.layout.row(y)
        first = board.at(y, 0)
        for x, column in self._xs[1 - y % 2]:
            self._paint_edge(first + x * board.right, y, x, row, column)
        for x, column in self._xs[y % 2]:
            if (place := first + x * board.right) in board.clues:
                self._paint_clue(place, row, column)
            elif y % 2 == 0:
                self._paint_point(place, y, x, row, column)

    def _paint_edge(self, edge: Place, y: int, x: int, row: int, column: int) -> None:
        board, roles, glyphs, layout = self.scene.board, self.scene.roles, self._glyphs, self.layout
        if role := roles.get(edge):
            kind, style = self._look(edge, role, self._line)
            if y % 2:
                rows = layout.rows_round(y)
                for covered, stroke in zip(rows, glyphs.line(kind, len(rows), is_upright=True), strict=True):
                    self._write(covered, column, stroke, style)
            else:
                columns = layout.columns_round(x)
                self._write(row, columns.start, glyphs.line(kind, len(columns)), style)
            return
        aside = 0
        if (role := roles.get(-edge)) and edge in board.edge_ends:
            kind, style = self._look(-edge, role, self._palette.faint)
            self._write(row, column, glyphs.cross[kind], style)
            aside = 1  # for a domino's sign
        if role := roles.get(domino := edge + self._dominoes):
            style = self._style(edge, role)
            if role == Role.SUPPOSED and domino in self._nested:
                style = self._palette.nested + _UNDERLINED
            self._write(row, column - aside, glyphs.one_shaded[role - 1], style)

    def _paint_point(self, point: Place, y: int, x: int, row: int, column: int) -> None:
        board, roles, glyphs, layout = self.scene.board, self.scene.roles, self._glyphs, self.layout
        if role := roles.get(point):
            (kind, style), columns = self._look(point, role), layout.cell_columns(x)
            left, middle, right = glyphs.shaded[kind]
            block = left + middle * (len(columns) - 2) + right
            if layout.compact:
                block = left + middle
            for covered in layout.rows_round(y):
                self._write(covered, columns.start, block, style)
            return
        edges = point - board.down, point + board.right, point + board.down, point - board.right
        clear = roles.get(-point)
        lines = [roles.get(edge) for edge in edges]
        if any(lines):
            role = max(line for line in lines if line)
            exits = sum(1 << bit for bit, line in enumerate(lines) if line)
            follows = role is _KNOWN and any(e in roles for e in self._following.intersection(edges))
            is_nested = role == Role.SUPPOSED and all(e in self._nested for e in edges if roles.get(e) == role)
            style = self._style(point, max(role, clear or role), self._line, is_nested)
            joint = glyphs.joints[NESTED if is_nested else role - 1][exits]
            self._write(row, column, joint, self._palette.following if follows else style)
        elif clear:
            kind, style = self._look(-point, clear)
            self._write(row, column, glyphs.clear[kind], style)
        else:
            self._write(row, column, glyphs.dot, self._look(point, _KNOWN, self._palette.faint)[1])

    def _paint_clue(self, clue: Place, row: int, column: int) -> None:
        palette, text = self._palette, self._clue_text(clue)
        if self.scene.is_pearl(clue):
            # A pearl's colour is its meaning, so nothing may tint it.
            style = palette.cited + palette.pearl if clue in self._cited else palette.pearl
            if palette.light_ink:
                text = text.translate(_PEARLS_IN_LIGHT_INK)
        else:
            style = palette.failure if clue in self._failure else palette.cited if clue in self._cited else self._clue
        if clue in self._finished:
            style = palette.pearl + palette.finished_pearl if self.scene.is_pearl(clue) else palette.faint
        self._write(row, column - (len(text) - 1) // 2, text, style)

    def _clue_text(self, clue: Place) -> str:
        board = self.scene.board
        return board.genre.glyph(board.clues[clue], self._ascii_only)
