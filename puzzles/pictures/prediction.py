"""What the reader sees on a lattice: the odds of each genre, clue and mark."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

import numpy as np

from ..marks import EMPTY, Spot
from . import nets
from .lattice import Lattice
from .pixels import Pixels

Odds = list[tuple[float, str]]
"""The tokens that a cell may hold, the likeliest first."""
_FAINTEST = 1e-4


@dataclass(frozen=True, eq=False)
class Prediction:
    """Each head's odds have a ring of cells round the board, so a cell's row and column, from 1, index them."""

    lattice: Lattice
    board: Pixels
    heads: dict[str, Pixels]

    @classmethod
    def of(cls, lattice: Lattice, board: Pixels) -> "Prediction":
        return cls(lattice, board, _heads(board))

    def with_views(self, boards: Sequence[Pixels]) -> "Prediction":
        """The mean over this view of the board and others."""
        views = [self.heads, *map(_heads, boards)]
        return replace(self, heads={name: np.mean([view[name] for view in views], axis=0) for name in nets.HEADS})

    @property
    def on_board(self) -> Pixels:
        return 1 - self.heads["genre"][..., 0]

    @property
    def confidence(self) -> float:
        """How much like a board it looks, from 0 to 1."""
        return float(self.on_board[1:-1, 1:-1].mean())

    @property
    def clue_count(self) -> int:
        clue_kinds = [nets.CONTENTS.index(kind) for kind in ("number", "white", "black", "arrow")]
        return int((self.heads["content"][1:-1, 1:-1, clue_kinds].sum(axis=2) > 0.5).sum())

    @property
    def has_dots_for_pearls(self) -> bool:
        """On a lattice of half the true pitch, a Slitherlink's dots are a black pearl in every other cell."""
        black = self.heads["content"][1:-1, 1:-1, nets.CONTENTS.index("black")]
        return min(black.shape) > 4 and any(black[r::2, c::2].mean() > 0.8 for r in (0, 1) for c in (0, 1))

    @property
    def genre(self) -> str:
        """By its clues, since the empty cells of two genres can look alike."""
        content = self.heads["content"][1:-1, 1:-1].sum(axis=(0, 1))
        amount = dict(zip(nets.CONTENTS, content.tolist(), strict=True))
        clues = amount["number"], amount["white"] + amount["black"], amount["arrow"]
        votes = (np.array(clues) + 0.5) * (self.heads["genre"][1:-1, 1:-1, 1:].mean(axis=(0, 1)) + 0.1)
        return nets.GENRES[1 + int(votes.argmax())]

    @property
    def unsureness(self) -> float:
        """How many of its cells are expected to be misread."""
        return sum(1 - each[0][0] for each in self.odds(self.genre).values())

    def odds(self, genre: str) -> dict[Spot, Odds]:
        """Of every cell."""
        content = dict(zip(nets.CONTENTS, np.moveaxis(self.heads["content"], 2, 0), strict=True))
        count, heading = self.heads["count"], self.heads["heading"]
        tokens = {EMPTY: content["empty"] + content["shaded"] + content["dot"]}
        if genre == "masyu":
            tokens |= {"w": content["white"], "b": content["black"]}
        else:
            tokens["?"], numbered = content["unknown"], content["number"] + content["arrow"]
            if genre == "slitherlink":
                tokens |= {str(n): numbered * count[..., n] for n in range(5)}
            else:
                ways = list(enumerate(nets.HEADINGS))
                tokens |= {
                    f"{n}{way}": numbered * count[..., n] * heading[..., i]
                    for n in range(count.shape[2])
                    for i, way in ways
                }
        names, table = list(tokens), np.stack(list(tokens.values()), axis=2)[1:-1, 1:-1]
        best = np.argsort(-table, axis=2)[..., :4]
        return {
            (r + 1, c + 1): [
                (float(table[r, c, i]), names[i])
                for rank, i in enumerate(best[r, c])
                if not rank or table[r, c, i] > _FAINTEST
            ]
            for r, c in np.ndindex(table.shape[:2])
        }


def _heads(board: Pixels) -> dict[str, Pixels]:
    parts = np.split(nets.run("reader", nets.for_reader(board)), list(accumulate(nets.HEADS.values()))[:-1], axis=2)
    raised = (np.exp(part - part.max(axis=2, keepdims=True)) for part in parts)
    return {name: part / part.sum(axis=2, keepdims=True) for name, part in zip(nets.HEADS, raised, strict=True)}
