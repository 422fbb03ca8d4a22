"""Inside and outside."""

from collections.abc import Iterator

from ...puzzles.board import Board, Place
from ..areas import pieces_by_cut_point
from ..colouring import OUTSIDE, Hop, colours
from ..deduction import Deduction, say
from ..picture import Example
from ..position import NO, OPEN, YES, Moment, Position
from ..rule import AreaRule, Band, Rule, Site
from ..walks import colour_claim, crossings, evidence, route

_LONGEST_WALK = 8


class InsideOutside(AreaRule):
    """The loop parts the board into an inside and an outside. Start beyond the border, which is outside, and
    switch sides at every line you step over.

    A cross keeps you on the same side. In Slitherlink the cells get the colours; in Masyu and Yajilin, the corners
    between the cells do. Stepping diagonally through a white pearl always crosses the loop once.
    """

    id = "inside-outside"
    name = "Inside or outside"
    band = Band.HARD
    effort = 6
    makes_notes = True
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .   .

        .   .   .   .   .   .
        x   |   x
        .   .   .   .   .   .

        .   .   .   .   .   .
        """,
        found_notes=("inside r2c3",),
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        groups, values = colours(position), position.values
        waiting = sorted(t for t in position.having(OPEN, groups.moved_since(since)) if groups.group[t] == OUTSIDE)
        walks: dict[Place, list[Hop]] = {}
        for tile in waiting:
            if hop := next((hop for hop in groups.hops(position, tile) if values[hop.end] != OPEN), None):
                walks[tile] = [hop._replace(start=hop.end, end=tile)]
        queue = list(walks)
        for tile in queue:
            hops = walks[tile]
            source, odd = hops[0].start * values[hops[0].start], sum(hop.odd for hop in hops) % 2 == 1
            template = "{0}. Walk from there to {1}, {2}: that {3}."
            why = say(template, colour_claim(position, source), tile, route(hops), crossings(hops))
            found = evidence(hops, why, [tile if (source > 0) != odd else -tile])
            yield found._replace(uses=[source, *found.uses])
            for hop in groups.hops(position, tile) if len(hops) < _LONGEST_WALK else ():
                if values[hop.end] == OPEN and hop.end not in walks:
                    walks[hop.end] = [*hops, hop]
                    queue.append(hop.end)


class ColourEdge(Rule):
    """An edge between inside and outside is a line. An edge with the same colour on both sides is a cross."""

    id = "colour-edge"
    name = "Colours decide an edge"
    band = Band.HARD
    effort = 6
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .

        .   .   .   .   .
                !
        .   .   .   .   .

        .   .   .   .   .
        """,
        notes=("inside r2c2", "outside r2c3"),
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(edge, (edge, *board.flanks(edge)), kind=()) for edge in board.edges)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        if position.values[site.at] == OPEN and len(sides := position.known(site.watch[1:])) == 2:
            unlike = (sides[0] > 0) != (sides[1] > 0)
            verdict = (
                "The loop runs wherever inside meets outside" if unlike else "A line always parts inside from outside"
            )
            why = say("{0}. {1}.", colour_claim(position, *sides), verdict)
            yield Deduction([site.at if unlike else -site.at], why, uses=sides)


class NoChequers(Rule):
    """The four colours round a point never make a chequerboard, as four lines would meet there. So if two diagonal
    ones match and a third differs, the fourth matches the first two.
    """

    id = "no-chequers"
    name = "No chequerboard"
    band = Band.HARD
    effort = 5
    makes_notes = True
    in_what_ifs = False
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .

        .   .   .   .   .

        .   .   .   .   .

        .   .   .   .   .

        .   .   .   .   .
        """,
        notes=("inside r2c2", "inside r3c3", "outside r2c3"),
        found_notes=("inside r3c2",),
    )

    def sites(self, board: Board) -> Iterator[Site]:
        return (Site(point, board.diagonals(point), kind=()) for point in board.points)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        if len(blank := position.having(OPEN, site.watch)) == 1:
            values, tiles = position.values, site.watch
            index = tiles.index(blank[0])
            if values[tiles[index - 1]] == values[tiles[index - 3]] != values[tiles[index - 2]]:
                known = position.known(tiles)
                template = "{0:facts}. If inside and outside alternated round {1}, four lines would meet there."
                why = say(template, known, site.at)
                yield Deduction([blank[0] * values[tiles[index - 1]]], why, uses=known)


class ColourConnects(AreaRule):
    """The inside of the loop is one connected piece, and all of the outside connects to the border. So the only
    link between two pieces of one colour has that colour, and what cannot reach a colour has the other.
    """

    id = "colour-connects"
    name = "Colours stay connected"
    band = Band.HARD
    effort = 9
    makes_notes = True
    in_what_ifs = False
    example = Example(
        "slitherlink",
        """
        .   .   .   .   .   .

        .   .   .   .   .   .

        .   .   .   .   .   .

        .   .   .   .   .   .
        """,
        notes=("inside r2c1", "inside r2c5", "outside r1c3", "outside r3c3"),
        found_notes=("inside r2c3",),
    )

    def survey(self, position: Position, since: Moment) -> Iterator[Deduction]:
        for colour in (YES, NO):
            yield from self._links(position, colour)

    def _links(self, position: Position, colour: int) -> Iterator[Deduction]:
        board, values = position.board, position.values
        walls = colours(position, crosses_only=True)  # tiles joined by crosses are one node, to keep the graph small
        group = walls.group
        home = OUTSIDE if colour == NO else next(iter(position.having(YES, board.tiles)), None)
        if home is None:
            return
        flanks = map(board.flanks, position.having(OPEN, board.edges))
        links = [(group[a], group[b]) for a, b in flanks if -colour not in (values[a], values[b])]
        anchors = {group[tile]: tile for tile in position.having(colour, board.tiles)}
        for link, piece in pieces_by_cut_point(links, alone=[group[home]]):
            anchor = min((anchors[node] for node in piece if node in anchors), default=None)
            if group[home] not in piece and (anchor is None) == (link is None) and link not in (*anchors, OUTSIDE):
                members = {tile for node in piece for tile in walls.members[node]}
                gate = set(walls.members[link] if link else ())
                yield from filter(None, [_enclosed(position, colour, members, gate, anchor, home)])


def _enclosed(
    position: Position, colour: int, members: set[Place], gate: set[Place], anchor: Place | None, home: Place
) -> Deduction | None:
    """`members` can reach the rest of their colour only through `gate`, which may be empty."""
    board, values = position.board, position.values
    fence = [edge for tile in sorted(members) for edge in board.around(tile) if 2 * edge - tile not in members]
    beyond = {edge: next(tile for tile in board.flanks(edge) if tile not in members) for edge in fence}
    entries = sorted({tile for edge, tile in beyond.items() if tile in gate and values[edge] != YES})
    uses = [
        edge if values[edge] == YES else -colour * tile
        for edge, tile in beyond.items()
        if values[edge] == YES or tile not in gate
    ]
    if len(entries) > 1 or not all(map(position.holds, uses)):
        return None
    uses += [home] if colour == YES else []
    name, goal = ("inside", home) if colour == YES else ("outside", "the border")
    if anchor is None:
        template = "The {0} is all connected, but lines and the other colour shut {1} off from {2}."
        blank = position.having(OPEN, sorted(members))[:1]
        return Deduction([-colour * tile for tile in blank], say(template, name, blank, goal), uses=uses)
    template = "The {0} is all connected, and the only way from {1} to {2} is through {3}."
    why = say(template, name, anchor, goal, entries)
    return Deduction([colour * tile for tile in entries], why, uses=[*uses, colour * anchor])
