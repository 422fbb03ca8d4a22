"""A grid as cut into cells, before anything is known of what its signs mean."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...errors import PuzzleError
from ...genres.looks import Lattice
from ...marks import Mark
from ...puzzle import MAX_SIDE, check_size
from .alphabets import Cell
from .cells import Row, Size


@dataclass(frozen=True)
class Table:
    rows: Sequence[Sequence[Cell]]
    guesses: tuple[str, ...] = ()
    """How the cut departs from the plain form. Each follows the words "read as Masyu, with"."""
    needs_proof: bool = False
    """Whether the cut is too far-fetched to take unless it gives a puzzle with exactly one solution."""
    warnings: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    lattice: Lattice | None = None
    """Where the marks lie."""

    @property
    def shape(self) -> Size:
        return len(self.rows), len(self.rows[0])

    @property
    def cells(self) -> list[Cell]:
        return [cell for row in self.rows for cell in row]

    @property
    def is_board(self) -> bool:
        widths = {len(row) for row in self.rows}
        return len(widths) == 1 and 0 < min(self.shape) <= max(self.shape) <= MAX_SIDE

    def recut(self, rows: Sequence[Sequence[Cell]], guess: str, needs_proof: bool = True) -> "Table":
        return replace(self, rows=rows, guesses=(*self.guesses, guess), needs_proof=self.needs_proof or needs_proof)


def checked_table(table: Sequence[Row], size: Size | None) -> Table:
    """Without a `size`, the first row gives the width."""
    if not table:
        raise PuzzleError("the grid has no rows")
    rows, cols = size or (len(table), len(table[0][1]))
    for line, row in table:
        if len(row) != cols:
            source = "the size says" if size else f"on line {table[0][0].number}"
            column = row[cols].column if len(row) > cols else len(line.text.rstrip(" ")) + 1
            found = "the row has 1 cell" if len(row) == 1 else f"the row has {len(row)} cells"
            raise PuzzleError(f"line {line.number}, column {column}: {found}; expected {cols}, as {source}")
    if len(table) != rows:
        line = table[min(rows, len(table) - 1)][0]
        raise PuzzleError(f"line {line.number}: the grid has {len(table)} rows; expected {rows}, as the size says")
    check_size(rows, cols)
    return Table([row for _, row in table])
