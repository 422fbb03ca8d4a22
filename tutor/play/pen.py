"""What each gesture on a board adds and removes, whether it came from the mouse or from a key."""

from collections.abc import Collection, Iterable, Sequence

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, corner_notes, notes_at, one_shaded
from .board_aids import automatic_crosses
from .game import Move

NOTHING = Move((), ())


class Pen:
    def __init__(self, board: Board, facts: Collection[Fact]) -> None:
        self._board, self._facts = board, facts

    def mark(self, place: Place, sign: int) -> Move:
        """Toggle a line or a shaded cell, or with a `sign` of -1 a cross or a clear cell."""
        if self._board.can_mark(place):
            return self._toggle(sign * place)
        return NOTHING

    def note(self, place: Place) -> Move:
        """The next colour of a tile, or the one-of-two note of a domino."""
        board = self._board
        if board.is_tile(place):
            return self._cycle([(place,), (-place,)])
        if "one-shaded" in board.genre.note_kinds and place in board.edge_ends:
            return self._toggle(one_shaded(board, place))
        return NOTHING

    def corner(self, tile: Place, down: int, right: int) -> Move:
        """The next note in the corner of `tile` that lies `down` and `right` of its middle, each 1 or -1."""
        board = self._board
        d, e = down * board.down, right * board.right
        if not board.is_tile(tile) or tile + d + e not in board.free:
            return NOTHING
        least, even, most = corner_notes(board, tile + d + e, -d, -e)
        return self._cycle([(least,), (most,), (least, most), (even,)])

    def erase(self, place: Place) -> Move:
        here = place, -place, *notes_at(self._board, place)
        return Move((), tuple(fact for fact in here if fact in self._facts))

    def paint(self, tiles: Iterable[Place], like: Place) -> Move:
        """Give some tiles the colour of another, or none if it has none."""
        sign = (like in self._facts) - (-like in self._facts)
        tiles = [tile for tile in tiles if self._board.is_tile(tile)]
        unlike = (fact for tile in tiles for fact in (tile, -tile) if fact in self._facts and fact != sign * tile)
        return Move(tuple(sign * tile for tile in tiles if sign and sign * tile not in self._facts), tuple(unlike))

    def colour_region(self, tile: Place) -> Move:
        """The next colour, for all the tiles that no line could part from this one."""
        board = self._board
        if not board.is_tile(tile):
            return NOTHING
        shut, region = {*self._facts, *automatic_crosses(board, self._facts)}, {tile: None}
        queue = [tile]
        for here in queue:
            for edge in board.around(here):
                other = 2 * edge - here
                if (-edge in shut or edge not in board.edge_ends) and board.contains(other) and other not in region:
                    region[other] = None
                    queue.append(other)
        first = self.note(tile)
        rest = Pen(board, {*self._facts, *first.add}.difference(first.remove)).paint(region, tile)
        return Move(first.add + rest.add, first.remove + rest.remove)

    def _toggle(self, fact: Fact) -> Move:
        return self._cycle([(fact,)], also=(-fact,))

    def _cycle(self, states: Sequence[tuple[Fact, ...]], also: tuple[Fact, ...] = ()) -> Move:
        """From nothing through each of `states` and back to nothing, removing `also` on the way."""
        present = {fact for state in (*states, also) for fact in state if fact in self._facts}
        index = next((index for index, state in enumerate(states) if present == set(state)), -1)
        following = (*states, ())[index + 1]
        return Move(tuple(f for f in following if f not in present), tuple(sorted(present.difference(following))))
