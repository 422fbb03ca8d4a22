"""Corner marks: notes on how many lines the two sides of a cell at one dot hold."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from ....puzzles.board import Board, Place
from ....puzzles.facts import Fact, corner_notes
from ...core.deduction import Deduction, Phrase, broken, say
from ...core.position import Position
from ...core.rule import Band, Rule, Site
from .clue_count import COUNTED

# Four edges in a ring, at a dot or round a cell, make sixteen slots: the edges, then three notes for each
# corner. Corner i lies between edges i and i + 1, and its note k rules out k lines there.
_RING = [
    (*edges, *(int(edges[i] + edges[(i + 1) % 4] != 2 * k - 2) for i in range(4) for k in range(3)))
    for edges in product((1, -1), repeat=4)
]


class _Finding(NamedTuple):
    slots: tuple[tuple[int, int], ...]
    """The slots found, with their signs. Empty for a contradiction."""
    because: tuple[int, ...]


@cache
def _findings(totals: tuple[int, ...], state: tuple[int, ...]) -> list[_Finding]:
    """What follows when the ring holds one of `totals` lines, each with the fewest known slots that show it."""
    fillings = [filling for filling in _RING if filling[:4].count(1) in totals]
    known = [slot for slot in reversed(range(16)) if state[slot]]

    def allowed(slots: Sequence[int]) -> list[tuple[int, ...]]:
        return [filling for filling in fillings if all(filling[slot] == state[slot] for slot in slots)]

    def fewest(goal: Sequence[tuple[int, int]]) -> tuple[int, ...]:
        kept = known
        for slot in known:
            left = allowed(rest := [other for other in kept if other != slot])
            if all(goal and filling[at] == sign for filling in left for at, sign in goal or [(0, 0)]):
                kept = rest
        return tuple(sorted(kept))

    left = allowed(known)
    if not left:
        return [_Finding((), fewest(()))]
    forced = [(slot, left[0][slot]) for slot in range(16) if not state[slot] and len({f[slot] for f in left}) == 1]
    by_reason: dict[tuple[int, ...], list[tuple[int, int]]] = {}
    for slot, sign in forced:
        if slot < 4:
            by_reason.setdefault(fewest([(slot, sign)]), []).append((slot, sign))
    findings = [_Finding(tuple(goal), because) for because, goal in by_reason.items()]
    if not (findings):
        for corner in range(4):
            goal = tuple((slot, 1) for slot, sign in forced if sign == 1 and (slot - 4) // 3 == corner)
            if goal and not state[corner] and not state[(corner + 1) % 4]:
                findings.append(_Finding(goal, fewest(goal)))
    return findings


class RingRule(Rule):
    """Reads four edges in a ring with the notes on their corners, and finds either notes or marks."""

    band = Band.HARD
    genres = ("slitherlink",)
    effort = 5

    def totals(self, board: Board, at: Place) -> tuple[int, ...]:
        raise NotImplementedError

    def premise(self, board: Board, at: Place) -> Phrase:
        raise NotImplementedError

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        board, slots = position.board, site.watch
        state = tuple(position.values[place] for place in slots)
        clues = [site.at] if site.at in board.clues else []
        for found, because in _findings(self.totals(board, site.at), state):
            corner = (found[0][0] - 4) // 3 if found else -1
            uses = [slots[slot] * state[slot] for slot in because]
            if self.makes_notes != (corner >= 0) or not (
                site.detail[corner] if self.makes_notes else state[4:].count(1)
            ):
                continue
            why = self._reason(position, site.at, uses)
            yield (
                Deduction([slots[slot] * sign for slot, sign in found], why, clues, uses)
                if found
                else broken(why, clues, uses)
            )

    def _reason(self, position: Position, at: Place, uses: list[Fact]) -> Phrase:
        shown = position.not_given(uses)
        aside = ", and lies on the border" if len(shown) < len(uses) else ""
        if not uses and position.board.clues.get(at) == "3":
            aside = ", and can skip only one side"
        template = "{0}{1}. We know that {2:facts}." if shown else "{0}{1}."
        return say(template, self.premise(position.board, at), aside, shown)


class ClueRing(RingRule):
    def sites(self, board: Board) -> Iterator[Site]:
        for clue in board.clued(*COUNTED):
            notes = (note for d, e in board.turns for note in corner_notes(board, clue + d + e, -d, -e))
            yield Site(clue, (*board.around(clue), *notes), kind=board.clues[clue], detail=(True,) * 4)

    def totals(self, board: Board, at: Place) -> tuple[int, ...]:
        return (int(board.clues[at]),)

    def premise(self, board: Board, at: Place) -> Phrase:
        return say("{0:clue} needs {1:lines} in all", at, int(board.clues[at]))


class DotRing(RingRule):
    def sites(self, board: Board) -> Iterator[Site]:
        for dot in board.points:
            clued = tuple(board.clues.get(cell) in COUNTED for cell in board.diagonals(dot))
            if any(clued):  # a note is worth making only in the corner of a clue
                notes = (note for d, e in board.turns for note in corner_notes(board, dot, d, e))
                yield Site(dot, (*board.around(dot), *notes), kind=clued, detail=clued)

    def totals(self, board: Board, at: Place) -> tuple[int, ...]:
        return (0, 2)

    def premise(self, board: Board, at: Place) -> Phrase:
        return say("{0} must have two lines or none", at)
