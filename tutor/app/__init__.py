"""The full-screen tutor. Importing this package loads Textual, which is slow, so import it only to show a screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .application import TutorApp

if TYPE_CHECKING:
    from ...puzzles.puzzle import Puzzle
    from ...rules.registry import Registry
    from ..game import Game

__all__ = ["run"]


def run(puzzles: Sequence[Puzzle] = (), rules: Registry | None = None, games: Sequence[Game] = ()) -> None:
    """Play the first of `games`, or walk through `puzzles`, or open the home screen if there are neither."""
    app = TutorApp(puzzles, rules, games)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
