from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from ..analysis.options import MOST_OPTIONS, effect
from ..core.deduction import Deduction, Phrase, say
from ..core.figure import EACH_OPTION, Region, Trial, drawn
from ..core.position import NO, OPEN, YES, Position
from ..core.rule import THIS_SITE, Band, Rule, Site
from ..patterns.picture import Example
from .common.room import added
from .common.shading import apart, shade
from .common.spans import Span, spans

_LARGEST_BLOCK = 14


class BlockCapacity(Rule):
    """Two arrows in neighbouring lines share their room. A free 2x2 or 2x3 block holds at most two shaded cells, a
    2x4 three, and a 2x5 or 2x6 four; against a wall, fewer. If the arrows need all that their blocks can hold, every
    block is full.

    Any more would touch, or leave a cell among them fewer than two exits. A full 2x2 has its shaded cells on a
    diagonal, so no line runs inside it.
    """

    id = "block-capacity"
    name = "Block capacity"
    family = "Arrows"
    counts_shading = True
    builds_on = ("all-placements", "wall-rule")
    look_for = (
        "Look for arrows along two neighbouring rows or columns, with large numbers for the few undecided cells that "
        "they have side by side."
    )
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
                *   *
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
        if sum(_greedy(position, block) for block in blocks) > sum(missing):
            return  # listing every filling is slow, and this nearly always shows that there is room to spare
        packings = [_Packing(position, block) for block in blocks]
        if sum(packing.room for packing in packings) != sum(missing):
            return
        for packing in packings:
            if len(packing.fullest) <= MOST_OPTIONS and (finds := packing.shared()):
                template = "{0}, and {1}: {2:n} in all. {3}, as any more would touch or strand a cell. So {5} full. {4}"
                needs = [span.still_needs(span.needs - count) for span, count in zip(pair, missing, strict=True)]
                full = "each block must be" if packings[1:] else "they must be"
                why = say(template, *needs, sum(missing), _room(packings), packing.ways(finds), full)
                uses = [*position.known(cells), *(wall for each in packings for wall in each.walls)]
                yield Deduction(finds, why, [*pair[0].clues, *pair[1].clues], uses)


class _Packing:
    """The ways to shade most cells of a block, so that none touch and each neighbour keeps two exits."""

    def __init__(self, position: Position, block: list[Place]) -> None:
        self._position, self.block = position, block
        self.walls: dict[Fact, None] = {}
        """The crosses that helped to rule a way out."""
        ways: list[tuple[Place, ...]] = [()]
        for cells in ways:
            later = block[block.index(cells[-1]) + 1 :] if cells else block
            ways += ((*cells, cell) for cell in later if _fits(position, cells, cell, self.walls))
        self.room = len(ways[-1])
        self.fullest = [way for way in ways if len(way) == self.room]

    def shared(self) -> list[Fact]:
        """The cells that are always shaded; or else what always lies next to a shaded cell."""
        position, board = self._position, self._position.board
        if always := [cell for cell in self.block if all(cell in way for way in self.fullest)]:
            return always
        halos = [
            {place for cell in way for place in (*board.around(cell), *board.neighbours(cell))} for way in self.fullest
        ]
        return [-place for place in position.having(OPEN, sorted(halos[0].intersection(*halos)))]

    def ways(self, finds: Sequence[Fact]) -> Phrase:
        """The fullest ways, each with `finds`; first, if there is space for it, how one more shaded cell fails."""
        templates = ["The only way to fit {1:n} is to shade {0:these}{2}."]
        if others := self.fullest[1:]:
            middle = ["Another is to shade {0:these}{2}."] * (len(others) - 1)
            templates = [
                "One way to fit {1:n} is to shade {0:these}{2}.",
                *middle,
                "The only other that strands no cell is to shade {0:these}{2}.",
            ]
        gives = say(", which would {0}", effect(self._position.board, finds)) if others and not finds[2:] else ""
        sentences = [
            drawn(say(template, way, self.room, gives), Trial(sorted({*way, *finds})))
            for template, way in zip(templates, self.fullest, strict=True)
        ]
        if len(sentences) < MOST_OPTIONS and (crowded := self._crowded()):
            sentences.insert(0, crowded)
        return say(EACH_OPTION, sentences)

    def _crowded(self) -> Phrase | None:
        position = self._position
        for cells in combinations(self.block, self.room + 1):
            if apart(position.board, cells) and (objection := shade(position, cells)[1]):
                self.walls.update(dict.fromkeys(objection.uses))
                return say("{0:n}, such as {1:these}, would {2}.", len(cells), cells, objection.why)
        return None


def _room(packings: Sequence[_Packing]) -> Phrase:
    regions = [Region(packing.block, capacity=packing.room) for packing in packings]
    cells = sorted(cell for packing in packings for cell in packing.block)
    template = "Block by block, {0:these} hold at most {1}" if packings[1:] else "Together, {0:these} hold at most {1}"
    return drawn(say(template, cells, added(regions)), *regions)


def _fits(position: Position, cells: Sequence[Place], cell: Place, walls: dict[Fact, None]) -> bool:
    """Whether `cell` can be shaded as well as `cells`. If crosses help to prevent it, they are added to `walls`."""
    board, neighbours = position.board, position.board.neighbours(cell)
    if any(other in neighbours for other in cells):
        return False
    for between in filter(board.free.__contains__, neighbours):
        edges = [
            edge for edge in board.around(between) if 2 * edge - between != cell and 2 * edge - between not in cells
        ]
        crosses = position.having(NO, edges)
        if len(edges) - len(crosses) < 2:
            walls.update(dict.fromkeys(-edge for edge in crosses))
            return False
    return True


def _greedy(position: Position, block: list[Place]) -> int:
    """How many cells of a block can be shaded by taking each that still fits."""
    cells: list[Place] = []
    for cell in block:
        if _fits(position, cells, cell, {}):
            cells.append(cell)
    return len(cells)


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
