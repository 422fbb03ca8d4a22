"""With several solutions, a mistake may be true of some, and only clash with the player's earlier marks."""

from collections.abc import Sequence

from ...puzzles.board import Board
from ...puzzles.facts import Fact
from ...rules.wording.words import Words

_NAMED = 3


def clash_sentence(board: Board, earlier: Sequence[Fact]) -> str:
    """To follow a statement of the mistake."""
    if len(earlier) > _NAMED:
        return f"No solution has that together with {len(earlier)} of your other marks."
    return f"No solution has that if, as you also marked, {Words(board).statements(earlier)}."
