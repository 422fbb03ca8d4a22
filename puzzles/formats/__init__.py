"""Reading and writing puzzles. The format of a text is recognised by its content."""

from .entry import Entry
from .links.url import to_url
from .penpa.writing import to_penpa
from .pzprv3 import to_pzprv3
from .reader import read_entries, read_puzzle
from .tatham.game_id import to_tatham
from .typed.grid import to_grid

__all__ = ["Entry", "read_entries", "read_puzzle", "to_grid", "to_penpa", "to_pzprv3", "to_tatham", "to_url"]
