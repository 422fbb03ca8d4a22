"""Rules written as pictures. The symmetries, the evidence and the example all come from the picture."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

from ...puzzles.board import Board, Place
from ...puzzles.errors import PuzzleError
from ...puzzles.facts import Fact
from ...puzzles.puzzle import TURNS
from ..analysis.small_loops import left_out
from ..core.deduction import Deduction, Phrase, say
from ..core.figure import Trial, drawn
from ..core.position import YES, Position
from ..core.rule import Band, Rule, Site
from .picture import Example, Offset, Picture, read_picture


@dataclass(frozen=True)
class Shape:
    """One picture of a pattern. In `why`, `{0}`, `{1}`... are its clues in reading order, then its shaded cells,
    and `{A}` is the place marked `A`. A cross in the picture also matches the border. In Yajilin every point that is
    drawn must be a free cell.
    """

    why: str
    picture: str
    at_border: bool = False
    """Whether its known crosses must be the border itself."""
    unless_loop_round: tuple[Offset, ...] = ()
    """The tiles inside a small loop that is the one exception. The shape fires once that loop is ruled out."""

    @cached_property
    def parsed(self) -> Picture:
        return read_picture(self.picture)


class _Placed(NamedTuple):
    """A shape in one orientation, as differences of places from its anchor."""

    shape: Shape
    why: str
    named: tuple[int, ...]
    points: tuple[int, ...]
    clues: tuple[tuple[int, str], ...]
    known: tuple[tuple[int, int], ...]
    found: tuple[tuple[int, int], ...]
    small_loop: tuple[int, ...]


class Pattern(Rule):
    """A technique that is one or more fixed shapes."""

    shapes: tuple[Shape, ...]
    is_pattern = True

    def __init__(self) -> None:
        shapes: Any = getattr(self, "shapes", None)
        if type(shapes) not in (tuple, list) or not shapes or not all(map(_is_shape, shapes)):
            raise PuzzleError(f"{type(self).__name__}.shapes must be a tuple of Shape(why, picture), both text")
        if self.example is None:
            self.example = Example(self.genres[0], self.shapes[0].picture, margin=1)

    def sites(self, board: Board) -> Iterator[Site]:
        clues, free = board.clues, board.free
        for shape in self.shapes:
            first = next(iter(shape.parsed.clues.values()), None)
            anchors = board.clued(first) if first else board.points
            for placed in _orientations(shape, board.stride):
                matches = anchors
                for step, token in placed.clues[1:]:
                    matches = [at for at in matches if clues.get(at + step) == token]
                if board.shadable:  # a point in the picture stands for a cell that is shaded or on the loop
                    matches = [at for at in matches if all(at + step in free for step in placed.points)]
                if shape.at_border:
                    for step, _ in placed.known:
                        matches = [at for at in matches if not board.contains(at + step)]
                kind = None if placed.small_loop else tuple(sign for _, sign in placed.known)
                for at in matches:
                    needs = [sign * (at + step) for step, sign in placed.known]
                    yield Site(at, list(map(abs, needs)), kind, placed, needs)

    def find(self, position: Position, site: Site) -> Iterator[Deduction]:
        at, values = site.at, position.values
        placed: _Placed = site.detail
        uses = site.needs
        for fact in uses:
            if values[fact] != YES:
                return
        finds = [sign * (at + step) for step, sign in placed.found]
        why = say(placed.why, *(at + step for step in placed.named))
        clues = [at + step for step, _ in placed.clues]
        if not placed.small_loop:
            yield Deduction(finds, self.reworded(position, why, finds), clues, uses)
        elif not all(map(position.holds, finds)) and (
            guard := left_out(position, [at + step for step in placed.small_loop])
        ):
            why = self.with_exception(self.reworded(position, why, finds), guard.why)
            if self.band > Band.EASY:  # an easy step has one picture, and its own marks would hide the loop
                why = drawn(why, Trial([at + step for step in placed.small_loop]))
            yield Deduction(finds, why, [*clues, *guard.clues], [*uses, *guard.uses])

    def reworded(self, position: Position, why: Phrase, finds: Sequence[Fact]) -> Phrase:
        """A shape's words, for a rule that adds directions or a figure. `finds` are in the picture's reading order."""
        return why

    def with_exception(self, why: Phrase, fault: Phrase) -> Phrase:
        """`fault` completes the words "a loop that ..."."""
        return say("{0} The only exception is a small loop here, and that {1}.", why, fault)


def _is_shape(shape: object) -> bool:
    return isinstance(shape, Shape) and all(type(text) is str for text in (shape.why, shape.picture))


@cache
def _orientations(shape: Shape, stride: int) -> list[_Placed]:
    picture = shape.parsed
    anchor = next(iter(picture.clues), None) or picture.points[0]
    named = [*picture.clues, *(offset for offset in picture.points if picture.known.get(offset) == YES)]
    why = shape.why
    for label, offset in picture.labels.items():
        why = why.replace("{" + label, "{" + str(len(named)))
        named.append(offset)
    sides = [(y + dy, x + dx) for y, x in shape.unless_loop_round for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0))]
    distinct: dict[frozenset[tuple[Place, object]], _Placed] = {}
    for turn in TURNS:
        step: dict[Offset, int] = {}
        for y, x in (*named, *picture.points, *picture.known, *picture.found, *sides):
            down, right = turn.vector(y - anchor[0], x - anchor[1])
            step[y, x] = down * stride + right
        placed = _Placed(
            shape,
            why,
            tuple(step[offset] for offset in named),
            tuple(step[offset] for offset in picture.points),
            tuple((step[offset], token) for offset, token in picture.clues.items()),
            tuple((step[offset], sign) for offset, sign in picture.known.items()),
            tuple((step[offset], sign) for offset, sign in picture.found.items()),
            tuple(step[side] for side in sides if sides.count(side) == 1),
        )
        content = [*placed.clues, *placed.known, *((at, 2 * sign) for at, sign in placed.found)]
        least = min(at for at, _ in content)
        distinct.setdefault(frozenset((at - least, what) for at, what in content), placed)
    return list(distinct.values())
