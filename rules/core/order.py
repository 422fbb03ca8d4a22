"""The order of the built-in rules among those of one band and effort.

It decides which of two equally easy steps is taken, and so moves scores. It owes nothing to file names.
"""

_ORDER = """
    what-if either-way long-what-if long-either-way every-option no-early-closing closing-corridor inside-outside
    colour-edge no-chequers colour-connects two-doors chokepoint single-door cut-parity full-point one-way-on
    dead-end must-visit cut-off-area last-route even-ends end-pairing search trapped-end three-exits one-door

    line-into-three line-into-one line-into-two closed-corner colours-at-clue colours-mark-corner no-lone-cell
    corner-from-clue corner-across-dot corners-settle-clue corners-settle-dot closing-corner clue-met
    clue-needs-rest threes-through-twos chain-of-twos zero corner-clue three-beside-zero three-diagonal-to-zero
    adjacent-threes diagonal-threes ones-on-wall one-three-on-wall backed-two corner-two-beside-three
    three-flanked-by-ones diagonal-ones diagonal-one-three flanked-corner three-one-one-three square-of-twos
    no-u-turn clue-options shut-in-two closing-through-three following-clue

    colours-at-black pearl-closes-early pearl-options white-pair adjacent-blacks three-whites whites-on-border
    black-with-diagonal-whites black-facing-whites arm-past-white between-blacks black-pearl-orientation
    white-pearl-axis turn-transfer white-nearby-turn l-of-whites following-pearl

    arrow-met arrow-needs-rest tight-run same-way-arrows wall-rule facing-arrows shaded-never-touch line-means-clear
    stranded-cell corner-or-corridor squeezed-cell colours-at-cell chessboard-balance one-in-domino
    domino-either-way domino-flanks closing-cell third-way closing-neighbour would-branch all-placements
    block-capacity second-row starved-arrow
"""
_RANKS = {rule_id: rank for rank, rule_id in enumerate(_ORDER.split())}


def tie_break(rule_id: str) -> tuple[int, str]:
    """A rule that is not listed comes after those that are, by id."""
    return _RANKS.get(rule_id, len(_RANKS)), rule_id
