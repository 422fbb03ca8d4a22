from collections.abc import Iterator
from itertools import combinations, pairwise

from ...puzzles.board import Board, Place
from ..analysis.sketch import Tried, shared
from ..core.deduction import Deduction, Phrase, say
from ..core.position import OPEN, YES, Position
from ..core.rule import THIS_SITE, Band, Rule, Site
from ..patterns.picture import Example
from .common.arrow_rule import shaded_cells
from .common.shading import apart, placement, try_shading
from .common.spans import Span, spans

_LARGEST_BLOCK = 14


class BlockCapacity(Rule):
    """Two arrows in neighbouring lines share their room. A free 2x2 or 2x3 block holds at most two shaded cells, a
    2x4 three, and a 2x5 or 2x6 four; against a wall, fewer. If the arrows need all that their blocks can hold, every
    block is full.

    Any more would touch, shut a cell in or make the line branch. A full 2x2 has its shaded cells on a diagonal, so no
    line runs inside it and the cells round it are on the loop.
    """

    id = "block-capacity"
    name = "Block capacity"
    builds_on = ("all-placements", "wall-rule")
    band = Band.HARD
    genres = ("yajilin",)
    effort = 9
    in_what_ifs = False
    example = Example(
        "yajilin",
        """
        .   .   .   .   .   .   .

        .   .   .   .   .   .   .

        1>  o   . * .   o   o   o
            !   *   *
        1>  o   . * .   o   o   o

        .   .   .   .   .   .   .

        .   .   .   .   .   .   .
        """,
    )

    def sites(self, board: Board) -> Iterator[Site]:
        for one, other in combinations([span for span in spans(board) if span.needs], 2):
            side = 2 * board.across(one.way)
            if abs(one.way) == abs(other.way) and any(
                c + side in other.cells or c - side in other.cells for c in one.cells
            ):
                cells = one.cells + other.cells
                watch = sorted({place for cell in cells for place in (cell, *board.around(cell))})
                yield Site(one.clues[0], watch, THIS_SITE, (one, other))

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        pair: tuple[Span, Span] = site.detail
        cells, board = pair[0].cells + pair[1].cells, position.board
        missing = [span.needs - len(position.having(YES, span.cells)) for span in pair]
        blocks = _blocks(board, position.having(OPEN, cells), abs(pair[0].way))
        if min(missing) < 1 or not blocks or max(map(len, blocks)) > _LARGEST_BLOCK:
            return
        if sum(max(_greedy(position, block), _greedy(position, block[::-1])) for block in blocks) != sum(missing):
            return  # listing every filling is slow, and this nearly always shows that there is room to spare
        tried = [_fill_block(position, block) for block in blocks]
        room = [max(len(cells) for cells, trial in trials.items() if not trial.objection) for trials in tried]
        if sum(room) != sum(missing):
            return
        clues = [*pair[0].clues, *pair[1].clues]
        uses = [
            *position.known(cells),
            *(f for trials in tried for t in trials.values() if t.objection for f in t.objection.uses),
        ]
        holds = [say("{1:n} in {0}", _block_name(board, block), most) for block, most in zip(blocks, room, strict=True)]
        template = (
            "{0}, and {1}: {2} in all. There is only just room, with {3}: any more would touch, shut a cell in, or "
            "make the line branch or close early. Every way of filling {4} agrees."
        )
        for block, trials, most in zip(blocks, tried, room, strict=True):
            full = [trial for cells, trial in trials.items() if len(cells) == most and not trial.objection]
            clues += (clue for t in trials.values() if t.objection for clue in t.objection.clues)
            for found, _ in shared(full):
                total = shaded_cells(sum(missing), more=True)
                why = say(
                    template,
                    pair[0].claim,
                    pair[1].claim,
                    total,
                    holds,
                    _block_name(board, block) if len(blocks) > 1 else "it",
                )
                yield Deduction(found.finds, why, clues, [*uses, *found.uses])


def _blocks(board: Board, cells: list[Place], way: int) -> list[list[Place]]:
    """Split the undecided cells of two neighbouring lines wherever both lines have a gap."""

    def along(cell: Place) -> int:
        return cell % board.stride if way == 1 else cell // board.stride

    ordered = sorted(cells, key=lambda cell: (along(cell), cell))
    blocks = [ordered[:1]] if ordered else []
    for before, cell in pairwise(ordered):
        if along(cell) - along(before) > 2:
            blocks.append([])
        blocks[-1].append(cell)
    return blocks


def _greedy(position: Position, block: list[Place]) -> int:
    """How many cells of a block can be shaded by taking each that still fits."""
    cells: list[Place] = []
    for cell in block:
        if apart(position.board, [*cells, cell]) and not try_shading(position, [*cells, cell])[1]:
            cells.append(cell)
    return len(cells)


def _fill_block(position: Position, block: list[Place]) -> dict[tuple[Place, ...], Tried]:
    """Every way to shade cells of a block that do not touch, except those that extend a way that already fails."""
    tried: dict[tuple[Place, ...], Tried] = {(): placement(position, (), block)}
    ways: list[tuple[Place, ...]] = [()]
    for cells in ways:
        for cell in block[block.index(cells[-1]) + 1 if cells else 0 :]:
            if apart(position.board, more := (*cells, cell)):
                tried[more] = placement(position, more, block)
                if not tried[more].objection:
                    ways.append(more)
    return tried


def _block_name(board: Board, block: list[Place]) -> Phrase:
    if len(block) == 1:
        return say("{0}", block[0])
    rows, cols = zip(*(divmod(cell, board.stride) for cell in block), strict=True)
    corners = [min(rows) * board.stride + min(cols), max(rows) * board.stride + max(cols)]
    return say("the block from {0} to {1}", *sorted(corners, key=board.locate))
