"""Two neighbouring cells of which exactly one is shaded."""

from collections.abc import Iterator
from itertools import pairwise

from ....puzzles.board import Board, Place
from ....puzzles.facts import one_shaded
from ...core.position import OPEN, Position
from ...core.rule import Band, Rule, Site
from .shading import surroundings
from .spans import spans


class DominoRule(Rule):
    band = Band.HARD
    genres = ("yajilin",)
    effort = 5
    in_what_ifs = False
    tries_dominoes = True

    def sites(self, board: Board) -> Iterator[Site]:
        for span in spans(board):
            for a, b in pairwise(span.cells):
                if span.needs and b - a == 2 * span.way:
                    yield Site(a + span.way, (one_shaded(board, a + span.way), a, b, *surroundings(board, (a, b))))

    def undecided(self, position: Position, site: Site) -> list[Place]:
        """The two cells, if they are a domino that is still open."""
        cells = position.having(OPEN, site.watch[1:3]) if position.holds(site.watch[0]) else []
        return cells if len(cells) == 2 else []
