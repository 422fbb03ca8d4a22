"""Corner marks: notes on how many lines the two sides of a cell at one dot hold."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import cache
from itertools import product
from typing import NamedTuple

from ....puzzles.board import Board, Place, Way
from ....puzzles.facts import corner_notes
from ...core.deduction import Deduction, Later, Phrase, broken, say
from ...core.position import Position
from ...core.rule import Band, Rule, Site
from .clue_count import COUNTED

# Four edges in a ring, at a dot or round a cell, make sixteen slots: the edges, then three notes for each
# corner. Corner i lies between edges i and i + 1, and its note k rules out k lines there.
_RING = [
    (*edges, *(int(edges[i] + edges[(i + 1) % 4] != 2 * k - 2) for i in range(4) for k in range(3)))
    for edges in product((1, -1), repeat=4)
]
_COUNTS: dict[tuple[int, ...], str] = {
    (0,): "no line",
    (1,): "exactly one line",
    (2,): "two lines",
    (0, 1): "at most one line",
    (1, 2): "at least one line",
    (0, 2): "two lines or none",
}


def _half(corner: int) -> set[int]:
    """The slots of a corner: its two edges and its notes."""
    corner %= 4
    return {corner, (corner + 1) % 4, *range(4 + 3 * corner, 7 + 3 * corner)}


def _held(filling: Sequence[int], corner: int) -> int:
    return (filling[corner % 4] > 0) + (filling[(corner + 1) % 4] > 0)


def _allowed(totals: Sequence[int], state: Sequence[int], slots: Iterable[int]) -> list[tuple[int, ...]]:
    """The fillings with one of `totals` lines that agree with the `state` of some slots."""
    slots = list(slots)
    return [f for f in _RING if f[:4].count(1) in totals and all(f[slot] == state[slot] for slot in slots)]


class _Finding(NamedTuple):
    slots: tuple[tuple[int, int], ...]
    """The slots found, with their signs. Empty for a contradiction."""
    because: tuple[int, ...]


_Known = Callable[[Set[int]], Phrase]
"""Says what some slots hold."""


@cache
def _findings(totals: tuple[int, ...], state: tuple[int, ...]) -> list[_Finding]:
    """What follows when the ring holds one of `totals` lines, each with the fewest known slots that show it."""
    known = [slot for slot in reversed(range(16)) if state[slot]]

    def fewest(goal: Sequence[tuple[int, int]]) -> tuple[int, ...]:
        kept = known
        for slot in known:
            left = _allowed(totals, state, rest := [other for other in kept if other != slot])
            if all(goal and filling[at] == sign for filling in left for at, sign in goal or [(0, 0)]):
                kept = rest
        return tuple(sorted(kept))

    left = _allowed(totals, state, known)
    if not left:
        return [_Finding((), fewest(()))]
    forced = [(slot, left[0][slot]) for slot in range(16) if not state[slot] and len({f[slot] for f in left}) == 1]
    by_reason: dict[tuple[int, ...], list[tuple[int, int]]] = {}
    for slot, sign in forced:
        if slot < 4:
            by_reason.setdefault(fewest([(slot, sign)]), []).append((slot, sign))
    findings = [_Finding(tuple(goal), because) for because, goal in by_reason.items()]
    if not findings:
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
    burden = 5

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
            why = say("{0}", Later(self._reason, (site, state, _Finding(found, because))))
            yield (
                Deduction([slots[slot] * sign for slot, sign in found], why, clues, uses)
                if found
                else broken(why, clues, uses)
            )

    def _reason(self, board: Board, site: Site, state: Sequence[int], finding: _Finding) -> Phrase:
        """Where one corner decides, it goes from that corner to the other two edges, or back."""
        found, because = {slot for slot, _ in finding.slots}, set(finding.because)
        premise, totals = self.premise(board, site.at), self.totals(board, site.at)

        def known(slots: Set[int]) -> Phrase:
            facts = [site.watch[slot] * state[slot] for slot in sorted(slots)]
            shown = [fact for fact in facts if fact > board.size or abs(fact) in board.edge_ends]
            if len(shown) == len(facts):
                return say("{0:facts}", shown)
            return say("{0:facts}, and the border blocks an edge", shown) if shown else say("the border blocks an edge")

        def given(slots: Set[int]) -> Phrase:
            if all(slot >= 4 for slot in slots):
                return say("{0:given}", [site.watch[slot] * state[slot] for slot in sorted(slots)])
            return say("{0}. ", known(slots))

        def count(corner: int, slots: Set[int]) -> str:
            return _COUNTS.get(tuple(sorted({_held(f, corner) for f in _allowed(totals, state, slots)})), "")

        if not because:
            return say("{0}{1}.", premise, ", and can skip only one side" if totals == (3,) else "")
        for corner in range(4) if found else ():
            near, far = _half(corner), _half(corner + 2)
            if because | found <= near:
                return say("{0}.", known(because))
            if found <= far and because <= near | far and (left := count(corner + 2, because & near)):
                if self.makes_notes and len(because) == 1 and min(because) < 4:
                    return say("{0}, and {1}.", known(because), premise)
                rest = say(" And {0}.", known(because & far)) if because & far else ""
                if self.makes_notes and not rest and site.at not in board.clues:
                    return say("{0}{1}.", given(because), premise)
                ways = [site.watch[edge % 4] - site.at for edge in (corner + 2, corner + 3)]
                others = say("its {0:side} sides" if site.at in board.clues else "the edges going {0:way}", ways)
                return say("{0}{1}, which leaves {2} for {3}.{4}", given(because & near), premise, left, others, rest)
        if found and (plainer := self.plain_reason(site, state, finding, known)):
            return plainer
        opening = say("{0}. Here {1}.", premise, known(because))
        if not found:
            return opening
        fillings = _allowed(totals, state, because)
        ways = [[edge - site.at for edge, on in zip(site.watch[:4], f, strict=False) if on > 0] for f in fillings]
        return say("{0} {1}", opening, self.ways_left(ways))

    def plain_reason(self, site: Site, state: Sequence[int], finding: _Finding, known: _Known) -> Phrase | None:
        """For the usual cases in which a mark tells on a neighbouring corner."""
        raise NotImplementedError

    def ways_left(self, ways: Sequence[Sequence[Way]]) -> Phrase:
        """Each way in which the ring can still take its lines."""
        raise NotImplementedError


def _ruling_out(lines: int, slots: Iterable[int]) -> set[int]:
    """The notes among `slots` that rule out so many lines in their corner."""
    return {slot for slot in slots if slot >= 4 and (slot - 4) % 3 == lines}


class ClueRing(RingRule):
    def sites(self, board: Board) -> Iterator[Site]:
        for clue in board.clued(*COUNTED):
            notes = (note for d, e in board.turns for note in corner_notes(board, clue + d + e, -d, -e))
            yield Site(clue, (*board.around(clue), *notes), kind=board.clues[clue], detail=(True,) * 4)

    def totals(self, board: Board, at: Place) -> tuple[int, ...]:
        return (int(board.clues[at]),)

    def premise(self, board: Board, at: Place) -> Phrase:
        return say("{0:clue} needs {1:lines} in all", at, int(board.clues[at]))

    def plain_reason(self, site: Site, state: Sequence[int], finding: _Finding, known: _Known) -> Phrase | None:
        if site.kind != "2" or len(finding.because) > 1 or not (paired := _ruling_out(1, finding.because)):
            return None
        template = (
            "{0}, so {1:clue} takes both sides there, or else the other two. Either way, just one of its lines is in "
            "each neighbouring corner."
        )
        return say(template, known(paired), site.at)

    def ways_left(self, ways: Sequence[Sequence[Way]]) -> Phrase:
        taken = [say("its {0:side} sides" if way[1:] else "its {0:side} side", way) for way in ways]
        return say("The clue can then take only {0:or}.", taken)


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
        return say("{0}, like any dot, has two lines or none", at)

    def plain_reason(self, site: Site, state: Sequence[int], finding: _Finding, known: _Known) -> Phrase | None:
        visited, paired, unturned = (_ruling_out(lines, finding.because) for lines in range(3))
        if paired and len(finding.because) == 1:
            corner = (min(paired) - 4) // 3
            pair = [site.watch[edge % 4] - site.at for edge in (corner, corner + 1)]
            template = "{0}. So at that dot a line going {1:way} pairs only with one going {2:way}, and the reverse."
            return say(template, known(paired), *pair)
        crosses = set(finding.because) - visited - unturned
        if len(visited) != 1 or len(unturned) != 1 or any(state[slot] > 0 for slot in crosses):
            return None
        slot, sign = finding.slots[0]
        if sign < 0 or len(finding.slots) > 1 or (slot >= 4 and not _ruling_out(0, [slot])):
            return None
        corner = (slot - 4) // 3
        edges = [site.watch[edge] for edge in ([slot] if slot < 4 else [corner, (corner + 1) % 4])]
        template = "{0}, so the loop passes through that dot. But {1}.{2} Every way left through the dot uses {3:or}."
        return say(
            template, known(visited), known(unturned), say(" Also, {0}.", known(crosses)) if crosses else "", edges
        )

    def ways_left(self, ways: Sequence[Sequence[Way]]) -> Phrase:
        passes = [say("{0:way}", way) for way in ways if way]
        if not passes:
            return say("No line can then reach it.")
        return say("{0} can then only go {1:or}.", "Its lines" if all(ways) else "Any lines there", passes)
