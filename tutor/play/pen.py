"""What each gesture on a board adds and removes, whether it came from the mouse or from a key."""

from collections.abc import Collection, Sequence

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, corner_notes, one_shaded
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
        board = self._board
        here = [place, -place, one_shaded(board, place)]
        if board.is_tile(place):
            here += (note for d, e in board.turns for note in corner_notes(board, place + d + e, -d, -e))
        return Move((), tuple(fact for fact in here if fact in self._facts))

    def _toggle(self, fact: Fact) -> Move:
        return self._cycle([(fact,)], also=(-fact,))

    def _cycle(self, states: Sequence[tuple[Fact, ...]], also: tuple[Fact, ...] = ()) -> Move:
        """From nothing through each of `states` and back to nothing, removing `also` on the way."""
        present = {fact for state in (*states, also) for fact in state if fact in self._facts}
        index = next((index for index, state in enumerate(states) if present == set(state)), -1)
        following = (*states, ())[index + 1]
        return Move(tuple(f for f in following if f not in present), tuple(sorted(present.difference(following))))
