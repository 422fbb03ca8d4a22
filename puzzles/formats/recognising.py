"""Telling a text's format by its content, and handing it to that format's reader."""

from collections.abc import Iterable
from functools import cache
from itertools import islice

from ..errors import PuzzleError
from ..puzzle import MAX_SIDE
from .entry import Entry
from .links.json_records import read_records, records_in
from .links.messages import holds_links, holds_puzzle_link, lines_with_addresses, read_links
from .pzprv3 import holds_pzprv3, read_pzprv3
from .tatham.save_file import holds_save, read_save
from .tatham.task_string import holds_task, read_task
from .text import EXPECTED, Line, all_lines, content_lines, uncommented
from .typed.files import holds_grid, read_typed
from .typed.janko import holds_janko, read_janko

_HEAD = 5000
"""The lines that tell the format."""
_HEAD_OF_LONG = 200_000
"""And the characters, in a text that is too long to be grids."""
_MOST_TYPED_LINES, _MOST_TYPED = 100_000, 5_000_000


def read_text(text: str, genre: str | None) -> Iterable[Entry]:
    """Files may mention a link, so they are tried before links. A grid has no sign of its own, so it comes last."""
    is_too_long_for_grids = len(text) > _MOST_TYPED
    head = list(islice(uncommented(all_lines(text[:_HEAD_OF_LONG] if is_too_long_for_grids else text)), _HEAD))
    head = head or list(islice(uncommented(all_lines(text)), 1))
    if not any(line.text.strip() for line in head) and not (head and genre):
        raise PuzzleError(f"the input is empty; {EXPECTED}")
    if holds_pzprv3(head):
        return [read_pzprv3(list(islice(content_lines(all_lines(text)), _HEAD)), genre)]
    if holds_save(head):
        return [read_save(uncommented(all_lines(text)), genre)]
    if holds_janko(head):
        return read_janko(list(uncommented(_typed_lines(text))), genre)
    if holds_task(head):
        return [read_task(head, genre)]
    if records := records_in(text):
        return read_records(records, text, genre)
    has_grid = cache(lambda: not is_too_long_for_grids and holds_grid(list(islice(all_lines(text), _HEAD))))
    if holds_puzzle_link(head):
        return read_links(uncommented(all_lines(text)), genre)
    is_long = is_too_long_for_grids or len(head) == _HEAD
    if is_long and not has_grid() and holds_puzzle_link(list(islice(lines_with_addresses(text), _HEAD))):
        return read_links(lines_with_addresses(text), genre)
    if holds_links(head) and not has_grid():
        return read_links(uncommented(all_lines(text)), genre)
    if is_too_long_for_grids:
        raise _too_long()
    if is_long and not has_grid():
        raise PuzzleError(f"the first {_HEAD} lines hold no puzzle of at most {MAX_SIDE} rows; {EXPECTED}")
    return read_typed(_typed_lines(text), genre)


def _typed_lines(text: str) -> list[Line]:
    lines = list(islice(all_lines(text), _MOST_TYPED_LINES + 1))
    if len(lines) > _MOST_TYPED_LINES or len(text) > _MOST_TYPED:
        raise _too_long()
    return lines


def _too_long() -> PuzzleError:
    return PuzzleError(
        f"a file of grids may have at most {_MOST_TYPED_LINES:,} lines and {_MOST_TYPED // 1_000_000} MB; split it"
    )
