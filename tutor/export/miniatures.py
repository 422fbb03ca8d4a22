"""The small puzzle that shows a genre's rules, before and after."""

from ...puzzles.board import Board
from ...solver.proof.verdict import verdict_of
from ..draw.scene import Scene, answer_scene
from ..learn.samples import MINIATURES


def miniature_scenes(genre: str) -> list[Scene]:
    """The puzzle and its solution; or nothing, for a genre with no miniature."""
    boards = [Board(puzzle) for puzzle in MINIATURES if puzzle.genre == genre]
    return [scene for board in boards for scene in (Scene(board), answer_scene(board, verdict_of(board).answers[0]))]
