"""A typed file: one grid or many, in the plain form or in any other that people keep."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, NoReturn

from ...errors import PuzzleError
from ...puzzle import MAX_SIDE, check_size
from ...search.deadline import OutOfTimeError
from ..entry import Entry
from ..genre_names import titled_genre
from ..proof import OUT_OF_TIME
from ..text import Line, blaming, quoted
from . import unread_forms
from .alphabets import is_blank, is_cell, misspelling
from .blocks import LEAST_AREA, Block, blocks_in, board_a_line
from .cells import cut
from .cuts import tables_of
from .grid import PlainGrid, plain_grid
from .line_kinds import Kind, kind_of
from .lists import unlisted
from .readings import TypedReading, any_is_proper, chosen_entry, is_proper, readings_of
from .tables import checked_table

_ANSWER_TITLE = re.compile(r"\W*(?:solution|solved|answer|lösung|moves)\w*\W*(?:np\.array\W*)?$", re.IGNORECASE)
_LINES_TRIED, _BLANKS_TRIED, _MOST_FAILED = 2, 4, 50


class _Plain(NamedTuple):
    """The whole file as one grid in the plain form."""

    grid: PlainGrid | None
    readings: list[TypedReading]
    error: PuzzleError


def holds_grid(lines: Sequence[Line]) -> bool:
    return any(any(tables_of(block)) for block in blocks_in(unlisted(lines)))


def read_typed(lines: Sequence[Line], genre: str | None) -> Iterator[Entry]:
    """`lines` has the blank lines and the comments too. Raises `PuzzleError` only before the first entry."""
    if refusal := unread_forms.other_tiling(lines):
        raise refusal
    entries = _entries_of(lines, genre)
    if refusal := unread_forms.document(lines):
        yield from _up_to_a_puzzle(entries, unread_forms.coordinate_list(lines) or refusal)
    yield from entries


def _up_to_a_puzzle(entries: Iterator[Entry], refusal: PuzzleError) -> list[Entry]:
    """Any JSON or XML has lists that look like grids. If some fail and none is proper, one message is enough."""
    read = list[Entry]()
    try:
        for entry in entries:
            read.append(entry)
            if len(read) > _MOST_FAILED or (entry.puzzle and len(read) > 1 and is_proper(entry.puzzle)):
                break
    except PuzzleError as error:
        if "is not read" in str(error) or not str(error).startswith("line "):
            raise
        raise PuzzleError(f"{error}. If no grid is meant there, {refusal}") from error
    has_failed = len(read) > 1 and any(entry.error for entry in read)
    if has_failed and not any(is_proper(entry.puzzle) for entry in read if entry.puzzle):
        raise refusal
    return read


def _entries_of(lines: Sequence[Line], genre: str | None) -> Iterator[Entry]:
    plain = _plain(lines, genre)
    blocks = [part for block in blocks_in(unlisted(lines)) for part in _boards_in(block, genre)]
    if len(blocks) > 1 and not _is_one_grid(plain, blocks, genre):
        yield from _entries(blocks, genre, lines)
    else:
        entry = _only_entry(plain, blocks[0] if len(blocks) == 1 else None, genre, lines)
        yield replace(entry, warnings=(*entry.warnings, *_passed_over(plain, blocks[1:], entry, genre)))


def _plain(lines: Sequence[Line], genre: str | None) -> _Plain:
    try:
        grid = plain_grid(lines)
        genre = genre or titled_genre(grid.titles)
    except PuzzleError as error:
        return _Plain(None, [], error)
    return _Plain(grid, list(readings_of([grid.table], genre)), misspelling(grid.table.cells, genre))


def _readings(block: Block, genre: str | None) -> list[TypedReading]:
    return list(readings_of(tables_of(block), genre or _titled(block)))


def _titled(block: Block) -> str | None:
    """In JSON, what stands before the last closing brace describes the puzzle before."""
    text = "\n".join(line.text[-2000:] for line in block.head[-50:]).rpartition("}")[2]
    return titled_genre([Line(0, text)])


def _is_proper(block: Block, genre: str | None, unlike: Entry | None = None) -> bool:
    try:
        return any_is_proper([each for each in _readings(block, genre) if not unlike or each.puzzle != unlike.puzzle])
    except PuzzleError:
        return False


def _boards_in(block: Block, genre: str | None) -> list[Block]:
    return _parted_at_blanks(block, genre) if block.drawn else _by_line(block, genre)


def _parted_at_blanks(block: Block, genre: str | None) -> list[Block]:
    """In a lattice, a blank line is a row without clues, or the gap before the next board."""
    blanks = [index for index, line in enumerate(block.rows) if not line.text.strip()]
    if block.drawn and block.drawn.warnings and blanks and not _is_proper(block, genre):
        for index in blanks[:_BLANKS_TRIED]:
            above = blocks_in(block.rows[:index])
            if len(above) == 1 and above[0].drawn and _is_proper(board := replace(above[0], head=block.head), genre):
                return [board, *(part for rest in blocks_in(block.rows[index:]) for part in _boards_in(rest, genre))]
    return [block]


def _by_line(block: Block, genre: str | None) -> list[Block]:
    """Long rows may each be a whole board."""
    if block.size_line or len(block.rows) < 2 or len(cut(block.rows[0])) < 2 * LEAST_AREA - 2:
        return [block]
    boards = board_a_line(block)
    are_boards = all(_is_proper(board, genre) for board in boards[:_LINES_TRIED]) and not _is_proper(block, genre)
    return boards if are_boards else [block]


def _is_one_grid(plain: _Plain, blocks: Sequence[Block], genre: str | None) -> bool:
    """A blank line may part two grids of one width, or lie inside one."""
    if not plain.grid:
        return False
    return any_is_proper(plain.readings) or not any(_is_proper(block, genre) for block in blocks[:_LINES_TRIED])


def _passed_over(plain: _Plain, blocks: Sequence[Block], entry: Entry, genre: str | None) -> list[str]:
    """The plain form ends at a line such as `solution`, whatever follows."""
    end = plain.grid.table.rows[-1][0].line if plain.grid else 0
    later = [block for block in blocks if block.rows[0].number > end][:_BLANKS_TRIED]
    puzzles = [block.rows[0].number for block in later if _is_proper(block, genre, unlike=entry)]
    return [f"the puzzle on line {line} is not read, as it follows a line such as 'solution'" for line in puzzles[:1]]


def _only_entry(plain: _Plain, block: Block | None, genre: str | None, lines: Sequence[Line]) -> Entry:
    readings, unnamed = plain.readings, None
    try:
        others = _readings(block, genre) if block else []
    except PuzzleError as error:
        others, unnamed = [], error
    literal = [reading for reading in readings if not reading.guesses]
    if literal and plain.grid and (plain.grid.is_sized or literal[0].puzzle.rows > 1):
        others = [reading._replace(needs_proof=True) for reading in others]
    if block and not literal and any(row.text.lstrip().startswith("#") for row in block.rows):
        readings = []  # the plain form took those rows for comments
    readings = [*readings, *(_warned(reading, block, lines) for reading in others if block)]
    if not (literal and plain.grid and plain.grid.is_sized):
        _check_form(readings, block, lines, are_titles_binding=not literal)
    first = plain.grid.line if plain.grid else block.rows[0].number if block else 1
    if entry := chosen_entry(readings, first):
        return entry
    if unnamed or (unnamed := None if block and plain.grid else unread_forms.document(lines)):
        raise unnamed
    if block and not (plain.grid and plain.grid.is_sized):
        _refuse(block, genre)
    raise plain.error


def _check_form(
    readings: Sequence[TypedReading], block: Block | None, lines: Sequence[Line], are_titles_binding: bool
) -> None:
    """A proper puzzle outweighs any sign of a form that we do not read."""
    refusal = unread_forms.coordinate_list(lines)
    if block and are_titles_binding and not block.is_oversized:
        refusal = refusal or unread_forms.variant(block.head, block.rows)
    if refusal and not any_is_proper(readings):
        raise refusal


def _warned(reading: TypedReading, block: Block, lines: Sequence[Line]) -> TypedReading:
    table = reading.table
    return reading._replace(table=replace(table, warnings=(*_strays(block, lines), *table.warnings)))


def _strays(block: Block, lines: Sequence[Line]) -> list[str]:
    """A mistyped first or last row can look like words."""
    first, last = block.rows[0], block.rows[-1]
    beside = [lines[number - 1] for number in (first.number - 1, last.number + 1) if 0 < number <= len(lines)]
    words = [line for line in beside if kind_of(line.text) is Kind.OTHER and not re.search(r"[=:\[{]", line.text)]
    strays = [line for line in words if 2 < len(cut(line)) == len(cut(first)) and line != block.size_line]
    return [f"line {line.number} is skipped: {quoted(line.text.strip())}" for line in strays]


def _refuse(block: Block, genre: str | None) -> NoReturn:
    """Raises the reason why a block has no reading."""
    if block.is_oversized:
        with blaming(f"line {block.rows[0].number}"):
            check_size(len(block.rows), len(cut(block.rows[0])))
    tables = [table for table in tables_of(block) if not table.needs_proof or "labels" in "".join(table.guesses)]
    table = min(
        tables, key=lambda table: sum(not is_cell(cell.text) for cell in table.cells if cell.text), default=None
    )
    if table is None:
        rows = [(line, cut(line)) for line in block.rows]
        sizes = block.sizes if block.size_line else []
        if len(rows) == 1 and not sizes:
            raise PuzzleError(
                f"line {block.rows[0].number}: these {len(rows[0][1])} cells make no board "
                f"with sides of 1 to {MAX_SIDE}; give it a line for each row, under the line 'ROWS COLUMNS'"
            )
        size = next((size for size in sizes if size[0] == len(rows)), next(iter(sizes), None))
        table = checked_table(rows, size)
    raise misspelling(table.cells, genre or _titled(block))


def _entries(blocks: Sequence[Block], genre: str | None, lines: Sequence[Line]) -> Iterator[Entry]:
    """A puzzle's answer, or its blocks of marks, may follow it."""
    if (refusal := unread_forms.coordinate_list(lines)) and not _is_proper(blocks[0], genre):
        raise refusal
    has_grids = any(len(block.rows) > 1 for block in blocks)
    has_puzzles = not all(map(_is_answer_title, blocks))
    held, last, waiting = None, None, list[str]()
    for block in blocks:
        is_stray = has_grids and len(block.rows) == 1 and not block.size_line
        with suppress(OutOfTimeError):  # it is then reported as an entry
            if (has_puzzles and _is_answer_title(block)) or (
                (is_stray or (last and _accompanies(block, last))) and not _is_proper(block, genre, unlike=held)
            ):
                waiting.append(f"{_span(block)} skipped, as not a puzzle")
                continue
        if held:
            yield replace(held, warnings=(*held.warnings, *waiting))
            waiting = []
        held, last = _entry_among_many(block, genre, lines), block
    if not held:
        raise PuzzleError(f"line {blocks[0].rows[0].number}: this file's grids are answers or marks; none is a puzzle")
    yield replace(held, warnings=(*held.warnings, *waiting))


def _entry_among_many(block: Block, genre: str | None, lines: Sequence[Line]) -> Entry:
    try:
        readings = [_warned(reading, block, lines) for reading in _readings(block, genre)]
        _check_form(readings, block, (), are_titles_binding=True)
        entry = chosen_entry(readings, block.rows[0].number) or _refuse(block, genre)
    except PuzzleError as error:
        return Entry(block.rows[0].number, error=str(error))
    except OutOfTimeError:
        return Entry(block.rows[0].number, error=OUT_OF_TIME)
    # A bad row in the middle of a grid parts it in two, and neither part is a puzzle.
    with suppress(OutOfTimeError):
        if block.size_line or is_proper(entry.required_puzzle) is not False:
            return entry
    return replace(entry, warnings=(*entry.warnings, f"{_span(block)} read as a grid of its own"))


def _span(block: Block) -> str:
    first, last = block.rows[0].number, block.rows[-1].number
    return f"lines {first} to {last} are" if last > first else f"the grid on line {first} is"


def _is_answer_title(block: Block) -> bool:
    words = [line.text[-200:] for line in block.head if re.search(r"[^\W\d]", line.text) and line != block.size_line]
    return bool(words and _ANSWER_TITLE.search(words[-1]))


def _accompanies(block: Block, puzzle: Block) -> bool:
    """Whether it is about as large as the puzzle before, and either repeats its clues or is not spelled like it."""
    own, theirs = _signs(block), _signs(puzzle)
    clues = {place: sign for place, sign in theirs.items() if not is_blank(sign)}
    if own.keys() == theirs.keys() and own != theirs and all(own[place] == sign for place, sign in clues.items()):
        return True
    shared = set(own.values()) & set(theirs.values())
    is_alike = any(not is_blank(sign) for sign in shared) and any(map(is_blank, shared)) == (len(clues) < len(theirs))
    (rows, _), (own_rows, _) = max(theirs, default=(0, 0)), max(own, default=(0, 0))
    return (not is_alike or block.drawn is not None) and rows - 1 <= own_rows <= 3 * rows + 4 and not _is_titled(block)


def _is_titled(block: Block) -> bool:
    try:
        return _titled(block) is not None
    except PuzzleError:
        return True


def _signs(block: Block) -> dict[tuple[int, int], str]:
    rows = block.drawn.rows if block.drawn else map(cut, block.rows)
    return {
        (r, c): "-" if is_blank(cell.text) else cell.text for r, row in enumerate(rows) for c, cell in enumerate(row)
    }
