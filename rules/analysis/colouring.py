"""Which tiles are known to lie on the same side of the loop, and the walks that show it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ...puzzles.board import Board, Place
from ...puzzles.facts import CORNER_PLANES, Fact, Plane, corner_notes, corner_of
from ..core.deduction import Phrase, say
from ..core.position import NO, YES, Moment, Position

OUTSIDE = 0
"""The group of everything beyond the border, and the one tile that stands for it in a walk."""

ONE_CROSSING = "through {0} (one crossing)"
_PEARL = "The loop always crosses a white pearl's diagonal once."
_ODD_CORNER = "The one line at a marked corner must carry on through that dot, so the loop crosses there."
_EVEN_CORNER = "Slipping past a corner marked two lines or none adds two crossings or none."
_DOMINO = (
    "One half of a domino is shaded. With a clue or the border at each end, the loop can only run straight across the "
    "other half: one crossing."
)


class Hop(NamedTuple):
    """A move from one tile to another, and the evidence for whether it crosses the loop an odd number of times."""

    start: Place
    end: Place
    odd: bool
    uses: tuple[Fact, ...]
    clues: tuple[Place, ...] = ()
    through: Phrase | None = None
    """What it passes, if that is more than one edge."""
    aside: str = ""
    """Why its count is known, if that is not plain."""
    noun: str = "line"
    """What its crossing is."""


class _Merge(NamedTuple):
    fact_number: int
    moved: list[Place]
    old_group: int
    flipped: bool


class Groups:
    """Tiles joined by known edges, each with its colour relative to its group. It follows the position lazily."""

    def __init__(self, board: Board, crosses_only: bool) -> None:
        self._board, self._crosses_only = board, crosses_only
        self.group, self.odd = [OUTSIDE] * board.size, [False] * board.size
        self.members: dict[int, list[Place]] = {OUTSIDE: []}
        for tile in board.tiles:
            self.group[tile], self.members[tile] = tile, [tile]
        self.conflicts: list[tuple[int, Hop]] = []
        self._long_hops: dict[Place, list[Hop]] = {}
        self._hop_log: list[tuple[int, Hop]] = []
        self._merges: list[_Merge] = []
        self._seen: list[Fact] = []
        self._checkpoints = [0]
        self._borders: dict[int, list[tuple[Place, int]]] = {}
        for edge in {edge for cell in sorted(board.blocked) for edge in board.around(cell)}:
            self._join(-1, *board.flanks(edge), False)
        straight = () if crosses_only else board.genre.straight_clues(board)
        for pearl in straight:
            for d, e in board.turns[:2]:
                through = say("diagonally through {0:clue} (one crossing)", pearl)
                self._add_long_hop(
                    -1, Hop(pearl + d + e, pearl - d - e, True, (), (pearl,), through, _PEARL, "white pearl")
                )

    def moved_since(self, since: Moment) -> Iterable[Place]:
        """Of any two tiles that have come into one group since then, at least one is among these."""
        if not since.facts:
            return self._board.tiles
        moved: dict[Place, None] = {}
        for merge in reversed(self._merges):
            if merge.fact_number < since.facts:
                break
            moved.update(dict.fromkeys(merge.moved))
        return moved

    def border(self, label: int) -> list[tuple[Place, int]]:
        """Each edge round a group, with the group beyond it."""
        if label not in self._borders:
            group, around = self.group, self._board.around
            sides = ((edge, group[2 * edge - tile]) for tile in self.members[label] for edge in around(tile))
            self._borders[label] = [side for side in sides if side[1] != label]
        return self._borders[label]

    def hops(self, position: Position, tile: Place) -> list[Hop]:
        values, hops = position.values, list[Hop]()
        for edge, over_cross, over_line in _short_hops(self._board.stride, tile):
            if (value := values[edge]) == NO:
                hops.append(over_cross)
            elif value == YES and not self._crosses_only:
                hops.append(over_line)
        return hops + self._long_hops[tile] if tile in self._long_hops else hops

    def walk(self, position: Position, start: Place, end: Place, longest: int = 10**6) -> list[Hop] | None:
        """A shortest walk between two tiles of one group, which may leave the board and come back elsewhere."""
        on_board, odd = self._on_board, self.odd
        trees: tuple[dict[Place, Hop | None], ...] = ({on_board(start): None}, {on_board(end): None})
        fronts = [[on_board(start)], [on_board(end)]]
        meeting = on_board(start) if on_board(start) == on_board(end) else None
        for depth in range(longest):
            if meeting is not None or not any(fronts):
                break
            side = depth % 2 if fronts[depth % 2] else 1 - depth % 2
            tree, front, fronts[side] = trees[side], fronts[side], []
            for hop in [hop for tile in front if tile != OUTSIDE for hop in self.hops(position, tile)]:
                reached = hop.end if hop.end in self.members else OUTSIDE
                if reached not in tree and hop.odd == (odd[hop.start] != odd[hop.end]):
                    tree[reached] = hop
                    fronts[side].append(reached)
                    if reached in trees[1 - side]:
                        meeting = reached
                        break
        if meeting is None:
            return None
        first, second = (list(_back(tree, meeting)) for tree in trees)
        return first[::-1] + second

    def catch_up(self, position: Position) -> None:
        trail, seen, board = position.trail, self._seen, self._board
        if seen == trail:
            return
        self._borders.clear()
        while len(seen) > len(trail) or seen != trail[: len(seen)]:
            self._checkpoints.pop()
            self._roll_back(self._checkpoints[-1])
        if len(seen) == len(trail):
            return
        for number in range(len(seen), len(trail)):
            fact = trail[number]
            if abs(fact) >= board.size:
                if not self._crosses_only:
                    for hop in _hops_of_note(position, fact):
                        self._add_long_hop(number, hop)
            elif abs(fact) in board.edge_ends and (fact < 0 or not self._crosses_only):
                a, b = board.flanks(abs(fact))
                if not self._join(number, a, b, fact > 0):
                    self.conflicts.append((number, Hop(a, b, fact > 0, (fact,))))
        seen += trail[len(seen) :]
        self._checkpoints.append(len(seen))

    def _on_board(self, tile: Place) -> Place:
        return tile if tile in self.members else OUTSIDE

    def _add_long_hop(self, number: int, hop: Hop) -> None:
        for way_round in (hop, hop._replace(start=hop.end, end=hop.start)):
            self._long_hops.setdefault(way_round.start, []).append(way_round)
            self._hop_log.append((number, way_round))
        if not self._join(number, hop.start, hop.end, hop.odd):
            self.conflicts.append((number, hop))

    def _join(self, number: int, a: Place, b: Place, odd: bool) -> bool:
        """Returns False if the two tiles are already known to be the other way round."""
        group, members = self.group, self.members
        small, large, flipped = group[a], group[b], (self.odd[a] != self.odd[b]) != odd
        if small == large:
            return not flipped
        if small == OUTSIDE or (large != OUTSIDE and len(members[small]) > len(members[large])):
            small, large = large, small
        self._relabel(members[small], large, flipped)
        members[large] += members[small]
        self._merges.append(_Merge(number, members[small], small, flipped))
        return True

    def _relabel(self, tiles: list[Place], label: int, flipped: bool) -> None:
        group, odd = self.group, self.odd
        for tile in tiles:
            group[tile] = label
            odd[tile] ^= flipped

    def _roll_back(self, facts: int) -> None:
        while self._merges and self._merges[-1].fact_number >= facts:
            _, moved, old_group, flipped = self._merges.pop()
            del self.members[self.group[moved[0]]][-len(moved) :]
            self._relabel(moved, old_group, flipped)
        while self._hop_log and self._hop_log[-1][0] >= facts:
            self._long_hops[self._hop_log.pop()[1].start].pop()
        while self.conflicts and self.conflicts[-1][0] >= facts:
            self.conflicts.pop()
        del self._seen[facts:]


_kept: WeakKeyDictionary[Position, dict[bool, Groups]] = WeakKeyDictionary()


def colours(position: Position, crosses_only: bool = False) -> Groups:
    """The tile groups of a position. With `crosses_only`, lines and notes join nothing."""
    kept = _kept.setdefault(position, {})
    if crosses_only not in kept:
        kept[crosses_only] = Groups(position.board, crosses_only)
    kept[crosses_only].catch_up(position)
    return kept[crosses_only]


@lru_cache(maxsize=4_000)
def _short_hops(stride: int, tile: Place) -> list[tuple[Place, Hop, Hop]]:
    """Each edge, with the hop over it as a cross and as a line."""
    edges = (tile + 1, tile + stride, tile - 1, tile - stride)
    return [(e, Hop(tile, 2 * e - tile, False, (-e,)), Hop(tile, 2 * e - tile, True, (e,))) for e in edges]


def _back(tree: dict[Place, Hop | None], tile: Place) -> Iterator[Hop]:
    while hop := tree[tile]:
        yield hop
        tile = hop.start


def _hops_of_note(position: Position, note: Fact) -> Iterator[Hop]:
    board = position.board
    plane, place = divmod(note, board.size)
    if plane in CORNER_PLANES:
        point, d, e = corner_of(board, note)
        at_least_one, even, at_most_one = corner_notes(board, point, d, e)
        other = at_least_one + at_most_one - note
        if note == even or (position.holds(other) and position.trail.index(other) < position.trail.index(note)):
            uses = (note,) if note == even else (at_least_one, at_most_one)
            if board.is_cell(point):
                name = say("the pair {0}", (point + d, point + e))
            else:
                name = say("{0:corner}", (point, point + d + e))
            through = say("through {0} (two crossings or none, not counted)" if note == even else ONE_CROSSING, name)
            yield Hop(
                point + d - e,
                point - d + e,
                note != even,
                uses,
                (),
                through,
                _EVEN_CORNER if note == even else _ODD_CORNER,
                "marked corner",
            )
    elif plane == Plane.ONE_SHADED:
        a, b = board.ends(place)
        along, side = place - a, board.across(place - a)
        if position.is_given(a - along) and position.is_given(b + along):
            through = say("along {0} (one is shaded, and the loop crosses the other)", (a, b))
            for offset in (side, -side):
                yield Hop(a - along + offset, b + along + offset, True, (note,), (), through, _DOMINO, "domino")
