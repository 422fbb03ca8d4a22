"""Writing a place in the app as the fragment of a link. `app/addresses.py` lists the fields, and opens them."""

from collections.abc import Collection
from urllib.parse import quote, urlencode

from ..puzzles.board import Board
from ..puzzles.facts import Fact, spell
from ..puzzles.formats import to_url


def address(**fields: str) -> str:
    return urlencode({name: value for name, value in fields.items() if value}, quote_via=quote)


def position_address(board: Board, facts: Collection[Fact] = ()) -> str:
    from base64 import urlsafe_b64encode
    from zlib import compress

    marks = "\n".join(sorted(spell(board, fact) for fact in facts)).encode()
    return address(p=to_url(board.puzzle), m=urlsafe_b64encode(compress(marks)).decode().rstrip("=") if facts else "")
