"""The full-screen tutor. Importing this package loads Textual, which is slow, so import it only to show a screen."""

from collections.abc import Sequence

from ...puzzles.puzzle import Puzzle
from ...rules.registry import Registry
from .application import TutorApp

__all__ = ["run"]


def run(puzzles: Sequence[Puzzle] = (), rules: Registry | None = None) -> None:
    """Walk through `puzzles`, or open the home screen if there are none."""
    app = TutorApp(puzzles, rules)
    app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
