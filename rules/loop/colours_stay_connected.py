from collections.abc import Iterator

from ...puzzles.board import Place
from ..analysis.areas import pieces_by_cut_point
from ..analysis.colouring import OUTSIDE, colours
from ..core.deduction import Deduction, say
from ..core.figure import Region
from ..core.position import NO, OPEN, YES, Moment, Position
from ..core.rule import AreaRule, Band
from ..patterns.picture import Example


class ColoursStayConnected(AreaRule):
    """The inside of the loop is one connected piece, and all of the outside connects to the border. So the only
    link between two pieces of one colour has that colour, and what cannot reach a colour has the other.

    One loop that never touches itself encloses just one area. A second piece of inside, or a shut-in pocket of outside,
    would need a second loop round it.
    """

    id = "colour-connects"
    name = "Colours stay connected"
    family = "Colouring"
    builds_on = ("colour-edge", "cut-off-area")
    look_for = "Look for a patch of one colour nearly ringed by the other colour or by lines, with one gap left."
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
    walls = "lines and outside cells" if colour == YES else "lines and inside cells"
    if anchor is None:
        blank = position.having(OPEN, sorted(members))[:1]
        area = Region(sorted(members), say("the area round {0}", blank))
        why = say("The {0} is all connected, but {1} shut {2} off from {3}.", name, walls, area, goal)
        return Deduction([-colour * tile for tile in blank], why, uses=uses)
    area = Region(sorted(members), say("the area round {0}", anchor))
    template = "The {0} is all connected, so {1} must reach {2}. But {3} wall in {4}, except at {5}."
    why = say(template, name, anchor, goal, walls, area, entries)
    return Deduction([colour * tile for tile in entries], why, uses=[*uses, colour * anchor])
