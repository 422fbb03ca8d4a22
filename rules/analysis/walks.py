"""A walk between tiles, as evidence and in words."""

from collections.abc import Sequence
from itertools import groupby

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from ..core.deduction import Deduction, Later, Phrase, say
from ..core.position import OPEN, Position
from .colouring import ONE_CROSSING, Hop, colours

_SHORT_WALK = 4
_LISTED = 10
_ACROSS = "across {0}"
_PAST_CLUE = "past the clue at {0}"
_ROUND_OUTSIDE = say("round the outside")


def evidence(hops: Sequence[Hop], why: Phrase, finds: Sequence[Fact] = ()) -> Deduction:
    return Deduction(finds, why, [clue for hop in hops for clue in hop.clues], [f for hop in hops for f in hop.uses])


def route(hops: Sequence[Hop], ends: Sequence[Place] = ()) -> Later:
    """What a walk passes, in order: "across r2c3-r2c4, then diagonally through the white pearl at r4c4".

    A fence gives the two tiles that it must join as `ends`, as it may reach one of them round the outside.
    """
    return Later(_route, (hops, ends))


def _route(board: Board, hops: Sequence[Hop], ends: Sequence[Place]) -> Phrase:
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
    count = sum(hop.odd for hop in hops)
    return say("crosses the loop {0:times}", count) if count else say("does not cross the loop")


def relation(position: Position, a: Place, b: Place) -> Deduction | None:
    """Why two tiles of one group are alike or unlike: by their colours, or by a walk. The phrase is a whole claim."""
    groups, values = colours(position), position.values
    coloured = values[a] != OPEN and values[b] != OPEN and (values[a] != values[b]) == (groups.odd[a] != groups.odd[b])
    hops = groups.walk(position, a, b, _SHORT_WALK) if coloured else groups.walk(position, a, b)
    if hops is None:
        facts = position.known((a, b))
        return Deduction((), colour_claim(position, *facts), (), facts) if coloured else None
    template = "walk from {0} to {1}: go {2}. That {3}, which puts the two on {4}"
    sides = "opposite sides of it" if groups.odd[a] != groups.odd[b] else "the same side of it"
    ends = (tile if position.board.contains(tile) else "beyond the border" for tile in (a, b))
    return evidence(hops, say(template, *ends, route(hops), crossings(hops), sides))


def colour_claim(position: Position, *facts: Fact) -> Phrase:
    noted = position.not_given(facts)
    claims = [say("{0:facts}", noted)] if noted else []
    if len(noted) < len(facts):
        claims.append(say("everything beyond the border is outside"))
    return say("{0}", claims)
