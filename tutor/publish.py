"""The public names for pictures of a board."""

from .export.board_picture import draw

__all__ = ["draw"]
