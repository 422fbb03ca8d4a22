"""How a genre's clues are written down: in a typed grid, in a link and in a pzprv3 file."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


class Alphabet(NamedTuple):
    """One way to type the clues of a grid."""

    expected: str
    """For an error message."""
    clue: Callable[[str], str | None]
    """The token for a spelling in lower case, or None if this alphabet lacks it."""
    long_clue: str = ""
    """A pattern for any clue of several characters, so that a row without blanks can be cut into cells."""
    is_usual: bool = True
    """If not, it is tried only where no usual alphabet fits, and a warning says what its signs were taken for."""
    needs_proof: bool = False
    """Whether it is taken only if it gives a puzzle with exactly one solution."""


class LinkCode(NamedTuple):
    """The last part of a puzz.link URL, which lists the cells."""

    link_name: str
    token: re.Pattern[str]
    expected: str
    """What `token` matches, for an error message."""
    decode: Callable[[str, list[str]], list[str]]
    """The cells of one token. It adds any warning to the list."""
    encode: Callable[[Sequence[str]], Iterator[str]]
    variant_flags: Mapping[str, str]
    """Flags that change the rules, and how."""
    drawing_flags: str = ""


class FileCode(NamedTuple):
    """The cells of a pzprv3 file."""

    read: Callable[[str], str | None]
    write: Callable[[str], str]
    expected: str

    @classmethod
    def from_table(cls, tokens: Mapping[str, str], expected: str) -> "FileCode":
        return cls(tokens.get, {clue: token for token, clue in tokens.items()}.__getitem__, expected)


class PenpaCode(NamedTuple):
    clues_as: Literal["numbers", "pearls", "arrows"]
    style: str
    """How Penpa+ draws the grid, and the tool that the player starts with."""


def gap(length: int, letters: str) -> str:
    """A run of empty cells, where the nth letter stands for n of them."""
    full, rest = divmod(length, len(letters))
    return letters[-1] * full + (letters[rest - 1] if rest else "")
