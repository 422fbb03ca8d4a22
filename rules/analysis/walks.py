"""A walk between tiles, as evidence and in words."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from ..core.deduction import Deduction, Later, Phrase, say
from ..core.figure import Trail
from ..core.position import OPEN, Position
from .colouring import ONE_CROSSING, Hop, colours

_SHORT_WALK = 4
_LISTED = 10
_ACROSS = "across {0}"
_PAST_CLUE = "past the clue at {0}"
_ROUND_OUTSIDE = say("round the outside")


def evidence(hops: Sequence[Hop], why: Phrase, finds: Sequence[Fact] = ()) -> Deduction:
    return Deduction(finds, why, [clue for hop in hops for clue in hop.clues], [f for hop in hops for f in hop.uses])


def fence(hops: Sequence[Hop], gap: Place = 0) -> Later:
    """A walk that closes on itself, across `gap` if there is one. It may close round the outside."""
    return Later(_fence, (hops, gap))


def route(hops: Sequence[Hop], source: Fact = 0) -> Later:
    """A walk between two tiles. It shows their colours if it starts from that of a `source`."""
    return Later(_route, (hops, source))


def asides(hops: Sequence[Hop]) -> str:
    return "".join(f" {aside}" for aside in dict.fromkeys(hop.aside for hop in hops) if aside)


def tally(hops: Sequence[Hop]) -> Later:
    """How often a walk crosses the loop, and at what: "three times (two lines and one white pearl)"."""
    return Later(_tally, (hops,))


def _tally(_: Board, hops: Sequence[Hop]) -> Phrase:
    counts = Counter(hop.noun for hop in hops if hop.odd)
    if set(counts) <= {"line"}:
        return say("{0:times}", counts.total()) if counts else say("nowhere")
    items = [
        say("{0:n} {1}", n, noun if n == 1 else f"{noun}{'es' if noun[-1] == 'o' else 's'}")
        for noun, n in counts.items()
    ]
    return say("{0:times} ({1})", counts.total(), items)


def _fence(board: Board, hops: Sequence[Hop], gap: Place) -> Phrase:
    if not gap:
        return say("{0}", _trail(hops, "fence", _spelt(board, hops, ())))
    a, b = board.flanks(gap)
    trail = _trail(hops, "fence", say("across {0}, then {1}", gap, _spelt(board, hops, (a, b))))
    return say("{0}", trail._replace(legs=[(a, gap, b), *trail.legs]))


def _route(board: Board, hops: Sequence[Hop], source: Fact) -> Phrase:
    colours: list[Fact] = []
    for hop in hops if source else ():
        source = hop.end if (source > 0) != hop.odd else -hop.end
        colours += [source] if board.contains(hop.end) else []
    return say("{0}", _trail(hops, "route", _spelt(board, hops, ()))._replace(colours=colours))


def _trail(hops: Sequence[Hop], kind: str, spelt: Phrase) -> Trail:
    legs = [(hop.start, (hop.start + hop.end) // 2, hop.end) for hop in hops]
    crossed = [leg[1] for leg, hop in zip(legs, hops, strict=True) if hop.odd]
    return Trail(legs, kind, crossed, spelt=spelt, aside=asides(hops))


def _spelt(board: Board, hops: Sequence[Hop], ends: Sequence[Place]) -> Phrase:
    """What a walk passes, in order. A fence gives the two tiles that it must join as `ends`."""
    legs: list[Phrase] = []
    here = ends[:1]
    for hop in hops:
        if here and hop.start not in here and hop.end not in here:
            legs.append(_ROUND_OUTSIDE)
        legs.append(hop.through or _over_edge(board, abs(hop.uses[0])))
        here = (hop.start, hop.end)
    if ends and ends[-1] not in here:
        legs.append(_ROUND_OUTSIDE)
    parts: list[Phrase] = []
    for template, group in groupby(legs, lambda leg: leg.template):
        run = list(group)
        if template == _ACROSS:
            edges = [say("{0}", *leg.args) for leg in run]
            many = say("across {0:n} marked edges, starting with {1}", len(edges), edges[:3])
            parts.append(many if len(edges) > _LISTED else say(_ACROSS, edges))
        elif template == ONE_CROSSING and len(run) > 1:
            parts.append(say("through {0} (one crossing each)", [leg.args[0] for leg in run]))
        elif template == _PAST_CLUE and len(clues := list(dict.fromkeys(leg.args[0] for leg in run))) > 1:
            parts.append(say("past the clues at {0}", [say("{0}", clue) for clue in clues]))
        else:
            parts += dict.fromkeys(run)
    return say(", then ".join(f"{{{index}}}" for index in range(len(parts))) or "round the outside", *parts)


def _over_edge(board: Board, edge: Place) -> Phrase:
    if board.free.issuperset(board.ends(edge)):
        return say(_ACROSS, edge)
    clue = next((point for point in board.ends(edge) if point in board.clues), None)
    return _ROUND_OUTSIDE if clue is None else say(_PAST_CLUE, clue)


def crossings(hops: Sequence[Hop]) -> Phrase:
    """How often a walk meets the loop, to follow its route."""
    return say("crosses the loop {0}", tally(hops)) if any(hop.odd for hop in hops) else say("does not cross the loop")


def along_a_route(board: Board, source: Fact, tile: Place, way: Later | Trail, count: Phrase, aside: str) -> Phrase:
    """Why a tile has its colour, given that of the `source`."""
    if board.contains(abs(source)):
        return say("{0:given}From {1} to {2}, {3} {4}.{5}", [source], abs(source), tile, way, count, aside)
    return say("From outside the border to {0}, {1} {2}.{3}", tile, way, count, aside)


def relation(position: Position, a: Place, b: Place) -> Deduction | None:
    """Why two tiles of one group are alike or unlike: by their colours, or by a walk. The phrase is a whole claim."""
    groups, values = colours(position), position.values
    coloured = values[a] != OPEN and values[b] != OPEN and (values[a] != values[b]) == (groups.odd[a] != groups.odd[b])
    hops = groups.walk(position, a, b, _SHORT_WALK) if coloured else groups.walk(position, a, b)
    if hops is None:
        facts = position.known((a, b))
        return Deduction((), colour_claim(position, *facts), (), facts) if coloured else None
    template = "from {0} to {1}, {2}{6} {3}, so they are on {4} of it{5}"
    sides = "opposite sides" if groups.odd[a] != groups.odd[b] else "the same side"
    ends = (tile if position.board.contains(tile) else "beyond the border" for tile in (a, b))
    aside = f".{asides(hops)}".removesuffix(".")
    is_broken = any({one.start, one.end}.isdisjoint((two.start, two.end)) for one, two in pairwise(hops))
    joined = say("{0:briefly}", [say(""), say(", whose parts join outside the board,")]) if is_broken else ""
    return evidence(hops, say(template, *ends, route(hops), crossings(hops), sides, aside, joined))


def colour_claim(position: Position, *facts: Fact) -> Phrase:
    noted = position.not_given(facts)
    claims = [say("{0:facts}", noted)] if noted else []
    if len(noted) < len(facts):
        claims.append(say("everything beyond the border is outside"))
    return say("{0}", claims)
