"""Where the app puts a text board's letters and numbers, so that each can be read apart from what is round it."""

from collections.abc import Iterator
from itertools import product

from rich.style import Style

from ...puzzles.board import Place
from ...puzzles.facts import one_shaded, place_of
from .glyphs import glyphs_for
from .grounds import Character
from .layout import Layout
from .palettes import Palette
from .scene import Role, Scene
from .tags import Tag, clue_columns


class Lettering:
    """A label covers no other place's sign, and touches no clue, cross or label but that of its own place."""

    def __init__(self, scene: Scene, layout: Layout, ascii_only: bool, palette: Palette) -> None:
        self._scene, self._layout, self._ascii_only, self._palette = scene, layout, ascii_only, palette
        self._print: dict[Character, Place | None] = {}
        """What a label must not touch, with the place whose labels may."""
        self._ink: set[Character] = set()
        """What it may touch, but not cover."""
        self._dots: set[Character] = set()
        self._surveyed: set[Place] = set()

    def tags(self) -> Iterator[Tag]:
        scene = self._scene
        numbers = [(place_of(scene.board, fact), number) for fact, number in scene.numbers]
        for place, _ in (*scene.letters, *numbers):
            self._survey_round(place)
        # A letter can always fall back on its own place, so that is kept for it.
        self._print.update((self._layout.position(place), place) for place, _ in scene.letters)
        for place, letter in scene.letters:
            yield from self._letter(place, letter.lower() if self._ascii_only else letter)
        for place, number in numbers:
            yield from self._number(place, number)

    def _letter(self, place: Place, text: str) -> Iterator[Tag]:
        """Beside a mark that it would hide. With no room there, on the mark: struck through, if that is a cross."""
        board, roles, style = self._scene.board, self._scene.roles, self._palette.letter
        row, column = self._layout.position(place)
        if place in board.clues or self._would_hide(place):
            own = clue_columns(self._layout, place, self._ascii_only)
            for at, beyond in ((own.stop, own.stop + len(text)), (own.start - len(text), own.start - len(text) - 1)):
                if self._fits(place, row, at, text):
                    yield self._put(row, at, text, style)
                    if (row, beyond) in self._dots and (row, beyond) not in self._print:
                        yield Tag(row, " ", (), self._palette.faint, beyond)
                    return
            style += Style(strike=board.is_edge(place) and -place in roles)
        yield self._put(row, column, text, style)

    def _would_hide(self, place: Place) -> bool:
        board, roles = self._scene.board, self._scene.roles
        if board.is_point(place):
            return roles.get(-place) == Role.NEW
        if not board.is_edge(place):
            return False
        if place in roles:  # a line shows on either side of a letter, but not its bead
            return roles[place] == Role.NEW or (board.locate(place)[0] % 2 == 1 and self._layout.zoom == 1)
        return -place in roles or one_shaded(board, place) in roles

    def _number(self, place: Place, number: int) -> Iterator[Tag]:
        """Beside its place, or else just above or below. The words list the moves too, so one may be left out."""
        text = "".join(glyphs_for(self._ascii_only).digits[int(digit)] for digit in str(number))
        row, column = self._layout.position(place)
        # It would read as a digit of the clue.
        owner = None if place in self._scene.board.clues else place
        for at in product((row, row - 1, row + 1), (column + 1, column - len(text), column)):
            if self._fits(owner, *at, text):
                yield self._put(*at, text, self._palette.supposed)
                return

    def _fits(self, owner: Place | None, row: int, column: int, text: str) -> bool:
        stop = column + len(text)
        if not (0 <= row < self._layout.height and column >= 0 and stop <= self._layout.width):
            return False
        if any(spot in self._print or spot in self._ink for spot in product([row], range(column, stop))):
            return False
        neighbours = (self._print[row, at] for at in (column - 1, stop) if (row, at) in self._print)
        return all(place is not None and place == owner for place in neighbours)

    def _put(self, row: int, column: int, text: str, style: Style) -> Tag:
        tag = Tag(row, text, (), style, column, is_label=True)
        self._print.update(dict.fromkeys(product([row], tag.covers)))
        return tag

    def _survey_round(self, middle: Place) -> None:
        board = self._scene.board
        y, x = board.locate(middle)
        ys, xs = range(max(y - 1, 0), min(y + 2, board.height)), range(max(x - 2, 0), min(x + 3, board.width))
        for at in product(ys, xs):
            if (place := board.at(*at)) not in self._surveyed:
                self._surveyed.add(place)
                self._survey(place, *at)

    def _survey(self, place: Place, y: int, x: int) -> None:
        layout, board, roles = self._layout, self._scene.board, self._scene.roles
        spot = row, column = layout.row(y), layout.column(x)
        if place in board.clues:
            own = clue_columns(layout, place, self._ascii_only)
            self._print.update(dict.fromkeys(product([row], own), place))
        elif board.is_point(place):
            if place in roles:
                self._ink.update(product(layout.rows_round(y), layout.cell_columns(x)))
            elif any(edge in roles for edge in board.around(place)):
                self._ink.add(spot)
            elif -place in roles:
                self._print[spot] = place
            else:
                self._ink.add(spot)
                self._dots.add(spot)
        elif not board.is_edge(place):
            return
        elif place in roles:
            self._ink.update(product(layout.rows_round(y) if y % 2 else [row], [column]))
        else:
            is_crossed = -place in roles and board.free.issuperset(board.ends(place))
            signs = is_crossed + (one_shaded(board, place) in roles)
            self._print.update(((row, column - index), place) for index in range(signs))
