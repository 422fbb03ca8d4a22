"""The plug-in that the manual of 0.1.0 gives. It must work unchanged in every later release."""

from looptutor.rules import OPEN, Band, Deduction, Example, Pattern, Rule, Shape, Site, say


class OneDiagonalToZero(Pattern):
    """A 1 that touches a 0 at a dot has no line at that dot: it would need two."""

    id = "one-diagonal-to-zero"
    name = "1 diagonal to a 0"
    band = Band.EASY
    genres = ("slitherlink",)
    shapes = (
        Shape(
            "{0:clue} blocks the dot that it shares with {1:clue}, and a 1 cannot have two lines there.",
            """
            .   .
              0
            .   . * .
                * 1
                .   .
            """,
        ),
    )


class Four(Rule):
    """A 4 has a line on every side."""

    id = "four"
    name = "Four"
    band = Band.EASY
    genres = ("slitherlink",)
    example = Example("slitherlink", ".===.\n! 4 !\n.===.", margin=1)

    def sites(self, board):
        return [Site(at=clue, watch=board.around(clue)) for clue in board.clued("4")]

    def find(self, position, site):
        if sides := position.having(OPEN, site.watch):
            yield Deduction(finds=sides, why=say("{0:clue} needs every side.", site.at), clues=[site.at])
