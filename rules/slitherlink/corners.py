"""Corner marks: notes on how many lines the two sides of a cell at one dot hold."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, corner_notes
from ..deduction import Deduction, Phrase, broken, say
from ..guard import left_out
from ..picture import Example
from ..position import OPEN, YES, Position, end_signal
from ..rule import Band, Rule, Site
from .counting import SLITHERLINK
from .options import COUNTED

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
    for corner in () if findings else range(4):
        goal = tuple((slot, 1) for slot, sign in forced if sign == 1 and (slot - 4) // 3 == corner)
        if goal and not state[corner] and not state[(corner + 1) % 4]:
            findings.append(_Finding(goal, fewest(goal)))
    return findings


class RingRule(Rule):
    """Reads four edges in a ring with the notes on their corners, and finds either notes or marks."""

    band = Band.HARD
    genres = SLITHERLINK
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


class CornerFromClue(ClueRing):
    """Two opposite corners of a cell share its four sides, so their lines add up to the clue. What you know of one
    corner tells you about the other.

    Every corner of a 3 has at least one line, and every corner of a 1 at most one. A 2 passes "exactly one" and
    "two or none" on to its opposite corner, so these marks travel down a whole diagonal of 2s.
    """

    id = "corner-from-clue"
    name = "Corner mark from a clue"
    makes_notes = True
    example = Example(
        "slitherlink",
        """
        .   .   .   .

        .   .   .   .
              2
        .   .   .   .

        .   .   .   .
        """,
        notes=("at-least-one r2c3-r2c2-r3c2",),
        found_notes=("at-most-one r2c3-r3c3-r3c2",),
    )


class CornerAcrossDot(DotRing):
    """A dot has two lines or none, so what you know of its edges on one side marks the corner on the other.

    "Exactly one" passes across a dot unchanged, and so does "two or none". "At least one" comes out as "at most
    one".
    """

    id = "corner-across-dot"
    name = "Corner mark across a dot"
    makes_notes = True
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .

        .   .   .   .   .
              3
        .   .   .   .   .
                  2
        .   .   .   .   .

        .   .   .   .   .
        """,
        notes=("at-least-one r2c3-r3c3-r3c2",),
        found_notes=("at-most-one r3c4-r3c3-r4c3",),
    )


class CornersSettleClue(ClueRing):
    """Corner marks leave a clue fewer ways to take its lines. Often that decides some of its sides."""

    id = "corners-settle-clue"
    name = "Corner marks settle a clue"
    example = Example(
        "slitherlink",
        """
        .   .   .   .

        .   .   .   .
              3 !
        .   .===.   .

        .   .   .   .
        """,
        notes=("at-most-one r2c3-r2c2-r3c2",),
    )


class CornersSettleDot(DotRing):
    """Corner marks leave a dot fewer ways to take its two lines or none. Often that decides some of its edges.

    In a corner marked "exactly one", a line on one side means a cross on the other; in one marked "two or none",
    the two sides match.
    """

    id = "corners-settle-dot"
    name = "Corner marks settle a dot"
    example = Example(
        "slitherlink",
        """
        .   .   .   .
            x
        .===.   .   .
              2
        .   .   .   .

        .   .   .   .
        """,
        notes=("at-most-one r2c3-r2c2-r3c2", "at-least-one r2c3-r2c2-r3c2"),
    )


class ClosingCorner(Rule):
    """If the two ends of one path lie at opposite dots of a cell, two lines round either corner between them would
    close the loop. Each of those corners has at most one line.
    """

    id = "closing-corner"
    name = "Closing corner"
    band = Band.HARD
    genres = SLITHERLINK
    effort = 5
    makes_notes = True
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .
          1
        .   .   .   .   .
                  2 |
        .   .   .---.   .

        .   .   .   .   .
        """,
        found_notes=("at-most-one r2c4-r2c3-r3c3",),
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(dot, [end_signal(board, dot)]) for dot in board.points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        end, far, board = site.at, position.far_end[site.at], position.board
        if abs(far - end - 2 * board.stride) != 2:
            return
        down, side = board.stride, (far - end) // 2 - board.stride
        for d, e in ((down, side), (side, down)):
            dot = end + 2 * d
            note, edges = corner_notes(board, dot, -d, e)[2], [dot - d, dot + e]
            if position.values[note] != YES and len(position.having(OPEN, edges)) == 2:
                path, reached = position.path_from(end)
                if reached == far and not position.degree[dot] and (guard := left_out(position, [*edges, *path])):
                    template = "Two lines round {0:corner} would join the ends of one path, closing a loop that {1}."
                    why = say(template, (dot, dot - d + e), guard.why)
                    yield Deduction([note], why, guard.clues, [*path, *guard.uses])
