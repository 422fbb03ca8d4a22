"""Which page of a PDF, and which board of a page, is read."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..errors import PuzzleError
from ..genres import GENRES
from . import remarks
from .loading import load_pixels
from .locating import boards_in, in_reading_order
from .nets import one_thread
from .pdf_pages import page_count, page_pixels
from .pixels import Pixels
from .prediction import Prediction
from .reading import PictureReading, read_board
from .signature import is_pdf

_SEARCHED_PAGES = 8
"""A booklet opens with a cover and the rules."""


class PickedBoard(NamedTuple):
    place: str
    """Such as "board 2 (top right)". Empty if there is no other."""
    reading: PictureReading | PuzzleError
    notes: list[str]
    """What was picked unasked."""


def read_boards(
    content: bytes, genre: str | None, page: int | None, board: int | Literal["all"] | None
) -> Iterator[PickedBoard]:
    """By default the largest board, on the first page that has one."""
    with one_thread():
        image, boards, notes = _page(content, genre, page)
    ordered = in_reading_order(boards)
    places = remarks.places([each.lattice for each in ordered])
    if board is None:
        picked = [ordered.index(_largest([each for each in boards if each.genre == genre] or boards, ordered))]
        notes += [remarks.about_board(places, picked[0])] if len(boards) > 1 else []
    elif board == "all":
        picked = range(len(boards))
    elif 1 <= board <= len(boards):
        picked = [board - 1]
    else:
        raise PuzzleError(f"there is no board {board}; found only {len(boards)}")
    for index in picked:
        try:
            with one_thread():
                reading = read_board(image, ordered[index])
            if genre and genre != (shown := reading.puzzle.genre):
                raise PuzzleError(f"the picture shows a {GENRES[shown].name} board, not {GENRES[genre].name}")
        except PuzzleError as error:
            reading = error
        yield PickedBoard(f"board {places[index]}" if len(boards) > 1 else "", reading, notes)


def _page(content: bytes, genre: str | None, page: int | None) -> tuple[Pixels, list[Prediction], list[str]]:
    count = page_count(content) if is_pdf(content) else 1
    if page is not None and not 1 <= page <= count:
        raise PuzzleError(f"there is no page {page}; the last is page {count}")
    numbers, is_searched = [page] if page else range(1, min(count, _SEARCHED_PAGES) + 1), not page and count > 1
    for number in numbers:
        image = page_pixels(content, number) if is_pdf(content) else load_pixels(content)
        boards = boards_in(image)
        if any(not is_searched or genre in (None, each.genre) for each in boards):
            return image, boards, [remarks.about_page(number, count)] if is_searched else []
    if not is_pdf(content):
        raise PuzzleError(remarks.NO_BOARD)
    name = GENRES[genre].name if genre else "Slitherlink, Masyu or Yajilin"
    where = f"pages 1 to {numbers[-1]} of the PDF" if is_searched else f"page {numbers[0]} of the PDF"
    raise PuzzleError(f"found no {name} board on {where}" + "; pick a page with --page" * (count > len(numbers) > 1))


def _largest(boards: list[Prediction], ordered: list[Prediction]) -> Prediction:
    """Of boards that are much the same size, the first on the page."""
    area = boards[0].lattice.area
    return next(each for each in ordered if each in boards and abs(each.lattice.area - area) <= 0.15 * area)
