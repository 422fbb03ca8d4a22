"""Pictures of a board: one description, and a painter for each medium."""

from .scene import Role, Scene
from .terminal import board_text

__all__ = ["Role", "Scene", "board_text"]
