from ..core.rule import Band, Rule


class Search(Rule):
    """When no technique applies, try a move and backtrack through every way of going on. This is trial and error.

    A search step decides one mark and hands back to the techniques. It shows its reasoning if that is short
    enough to read.
    """

    id = "search"
    name = "Search"
    family = "Search"
    band = Band.EXTREME
    kind = "search"
    effort = 20
