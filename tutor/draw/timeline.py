"""A game's timeline in characters."""

from collections.abc import Mapping, Sequence

_SIGNS = {"mistake": "!", "hint": "?", "pause": "z", "leap": "^"}
TIMELINE_KEY = "  ".join(f"{sign} {kind}" for kind, sign in _SIGNS.items())


def column_of(share: float, width: int) -> int:
    return min(int(share * width), width - 1)


def timeline(moments: Mapping[str, Sequence[float]], width: int) -> str:
    signs = {column_of(share, width): _SIGNS[kind] for kind in reversed(_SIGNS) for share in moments[kind]}
    return "".join(signs.get(column, "·") for column in range(width))
