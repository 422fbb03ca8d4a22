"""Reading and writing puzzles. The format of a text is recognised by its content."""

from .entry import Entry
from .grid import to_grid
from .pzprv3 import to_pzprv3
from .reader import read_entries, read_puzzle
from .tatham import to_tatham
from .url import to_url

__all__ = ["Entry", "read_entries", "read_puzzle", "to_grid", "to_pzprv3", "to_tatham", "to_url"]
