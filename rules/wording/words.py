"""Names for places and facts, and the sentences made from them."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import Any

from ...puzzles.board import Board, Place, Way
from ...puzzles.facts import CORNER_PLANES, Fact, corner_of, kind_of
from ...puzzles.genres.looks import ALONG_SIDES
from ...puzzles.marks import spot_name
from ..core.deduction import Later, Phrase, Step
from ..core.figure import Region, Trail, Trial

_FIELD = re.compile(r"\{(\d+)(?::([a-z]+))?\}")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SIDES = {"up": "top", "down": "bottom", "left": "left", "right": "right"}
_WHERE = {"up": "above", "down": "below", "left": "to its left", "right": "to its right"}
_SIDE_ORDER = ("top", "bottom", "left", "right")
_CORNER_COUNTS: dict[tuple[str, ...], str] = {
    ("at-least-one",): "at least one line",
    ("at-most-one",): "at most one line",
    ("both-or-neither",): "two lines or none",
    ("at-least-one", "at-most-one"): "exactly one line",
    ("at-least-one", "both-or-neither"): "two lines",
    ("at-most-one", "both-or-neither"): "no line",
}


def listing(items: Sequence[str], joiner: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    together = "|".join(items)
    comma = "," if " and " in together or "," in together else ""
    return f"{', '.join(items[:-1])}{comma} {joiner} {items[-1]}"


def capitalised(text: str) -> str:
    """Start each sentence with a capital, except one that starts with a cell's name."""
    sentences = text.split(". ")
    return ". ".join(s if s[:1] == "r" and s[1:2].isdigit() else s[:1].upper() + s[1:] for s in sentences)


@lru_cache(maxsize=2000)
def _parsed(template: str) -> tuple[str, list[tuple[int, str | None, str]]]:
    """The text before the first field; then each field's index, its spec and the text after it."""
    first, *rest = _FIELD.split(template)
    return first, [(int(rest[at]), rest[at + 1], rest[at + 2]) for at in range(0, len(rest), 3)]


class Words:
    """Fills in phrases about one board. In a template, `{0}` names a place or a list of places, and the specs are:

    `clue` the 3 at r2c3; `way` left; `side` top; `where` above; `axis` horizontally; `corner` (a dot and a cell) the
    top-left corner of r2c3; `n` two; `lines` two lines; `times` twice; `facts` r2c3 is shaded; `moves` shade r2c3;
    `path` from r2c3 up to r1c3; `or` a list joined by "or"; `semi` a list joined by ";"; `all` one sentence after
    another; `these` places that a picture shows without letters; `given` facts as an opening sentence, which a chain
    leaves out if it has just said them; `briefly` a pair of phrases, the second for use beside a picture.

    Slitherlink's dots and edges are named by a cell that they touch, so that a reader needs only one numbering.
    """

    def __init__(self, board: Board, near: Collection[Place] = ()) -> None:
        self.board = board
        self._edges_are_sides = board.genre.lattice is ALONG_SIDES
        self._near = near
        """Where there is a choice: cells to name dots and edges by, and points to start a line from."""

    def about(self, *steps: Step) -> "Words":
        """Words that name things from the steps' own clues and lines."""
        ends, near = self.board.edge_ends, set[Place]()
        for step in steps:
            near.update(step.clues, *[ends[fact] for fact in step.uses if fact in ends])
        return Words(self.board, near)

    def fill(self, phrase: Phrase) -> str:
        text, fields = _parsed(phrase.template)
        for index, spec, after in fields:
            text += self._field(phrase.args[index], spec) + after
        return text

    def cell(self, place: Place) -> str:
        return spot_name(self.board.spot(place))

    def clue(self, place: Place) -> str:
        return f"{self.board.genre.clue_name(self.board.clues[place])} at {self.cell(place)}"

    def way(self, way: Way) -> str:
        down, right = self.board.down, self.board.right
        return {-down: "up", down: "down", -right: "left", right: "right"}[way]

    def corner(self, dot: Place, cell: Place, noun: str = "corner") -> str:
        (dot_y, dot_x), (y, x) = self.board.locate(dot), self.board.locate(cell)
        which = f"the {'top' if dot_y < y else 'bottom'}-{'left' if dot_x < x else 'right'} {noun}"
        return f"{which} of {self.cell(cell)}"

    def place(self, place: Place) -> str:
        board = self.board
        if board.is_edge(place):
            return self.edges([place])
        if board.is_cell(place):
            return self.cell(place)
        noun = board.genre.lattice.point_name if board.is_point(place) else "corner"
        # Always by the same cell, so that it has one name throughout.
        return self.corner(place, max(board.diagonals(place), key=lambda c: (board.contains(c), board.locate(c))), noun)

    def edges(self, edges: Iterable[Place]) -> str:
        if self._edges_are_sides:
            return listing(self._sides_by_cell(list(edges)))
        spot, ends = self.board.spot, self.board.ends
        pairs = sorted([sorted(map(spot, ends(edge))) for edge in edges])
        return listing([f"{spot_name(a)}-{spot_name(b)}" for a, b in pairs])

    def cells(self, cells: Iterable[Place]) -> str:
        return listing([self.place(cell) for cell in sorted(cells, key=self.board.locate)])

    def these(self, places: Sequence[Place]) -> str:
        return self.edges(places) if self.board.is_edge(places[0]) else self.cells(places)

    def statements(self, facts: Iterable[Fact]) -> str:
        """Facts as claims: "r2c3 is shaded"."""
        groups = self._by_kind(facts)
        said: list[str] = []
        for kind, one, many in (("line", "a line", "lines"), ("cross", "a cross", "crosses")):
            if edges := groups.get(kind):
                said.append(f"{self.edges(edges)} {f'is {one}' if len(edges) == 1 else f'are {many}'}")
        states = {"shaded": "shaded", "clear": "on the loop", "inside": "inside the loop"}
        for kind, state in (states | {"outside": "outside the loop"}).items():
            if cells := groups.get(kind):
                said.append(f"{self.cells(cells)} {'is' if len(cells) == 1 else 'are'} {state}")
        for note in groups.get("one-shaded", ()):
            said.append(f"exactly one of {self.cells(self.board.ends(note % self.board.size))} is shaded")
        return listing(said + self._corner_statements(groups))

    def given(self, facts: Sequence[Fact]) -> str:
        return f"{self.statements(facts)}. " if facts else ""

    def briefly(self, whole: Phrase, brief: Phrase) -> str:
        return self.fill(whole)

    def instructions(self, facts: Iterable[Fact]) -> str:
        """Facts as moves: "shade r2c3"."""
        groups = self._by_kind(facts)
        said: list[str] = []
        if cells := groups.pop("shaded", None):
            said.append(f"shade {self.cells(cells)}")
        if edges := groups.pop("line", []):
            said.append(f"draw {self.lines(edges)}")
        drawn = {point for edge in edges for point in self.board.ends(edge)}
        if cells := [cell for cell in groups.pop("clear", ()) if cell not in drawn]:
            said.append(f"mark {self.cells(cells)} as on the loop")
        if edges := groups.pop("cross", None):
            said.append(f"cross out {self.edges(edges)}")
        if notes := [-place if kind == "outside" else place for kind in groups for place in groups[kind]]:
            said.append(f"note that {self.statements(notes)}")
        return ", and ".join(said) if len(said) == 2 else listing(said)

    def lines(self, edges: Sequence[Place]) -> str:
        """Lines as strokes of a pen: "from r3c1 up to r1c1 and right to r1c3"."""
        if self._edges_are_sides:
            return self.edges(edges)
        return listing([self._stroke(points) for points in self.strokes(edges)])

    def path(self, edges: Sequence[Place]) -> str:
        """Where a line runs."""
        return f"along {self.edges(edges)}" if self._edges_are_sides else self.lines(edges)

    def part(self, part: Trail | Region) -> str:
        if isinstance(part, Region):
            return self.fill(part.spelt) if part.spelt else f"the area round {self.place(part.places[0])}"
        if part.spelt:
            return f"the {part.kind} ({self.fill(part.spelt)})"
        return f"the {part.kind} from {self.place(part.legs[0][0])} to {self.place(part.legs[-1][-1])}"

    def options(self, sentences: Sequence[str]) -> str:
        return " ".join(sentences)

    def strokes(self, edges: Sequence[Place]) -> list[list[Place]]:
        """The points of each path that `edges` make. A path starts at the loose end that comes first in `edges`."""
        board, left = self.board, dict.fromkeys(edges)
        strokes: list[list[Place]] = []
        while left:
            points = [point for edge in left for point in sorted(board.ends(edge), key=self._start_rank)]
            path = [next((point for point in points if points.count(point) == 1), points[0])]
            while edge := next((edge for edge in board.around(path[-1]) if edge in left), None):
                del left[edge]
                path.append(2 * edge - path[-1])
            strokes.append(path)
        return strokes

    def _start_rank(self, point: Place) -> tuple[bool, tuple[int, int]]:
        return point not in self._near, self.board.locate(point)

    def _stroke(self, points: Sequence[Place]) -> str:
        legs = [
            f"{self.way((point - before) // 2)} to {self.cell(point)}"
            for before, point, after in zip(points, points[1:], [*points[2:], 0], strict=False)
            if after - point != point - before
        ]
        return f"from {self.cell(points[0])} {', then '.join(legs)}"

    def _field(self, value: Any, spec: str | None) -> str:
        if isinstance(value, int):
            return self._number_field(value, spec)
        if isinstance(value, Phrase):
            return self.fill(value)
        if isinstance(value, Later):
            return self.fill(value.make(self.board, *value.args))
        if isinstance(value, str):
            return value
        if isinstance(value, Trail | Region):
            return self.part(value)
        if isinstance(value, Trial):
            return self.statements(value.facts)
        items: list[Any] = list(value)
        if spec == "facts":
            return self.statements(items)
        if spec == "given":
            return self.given(items)
        if spec == "briefly":
            return self.briefly(*items)
        if spec == "path":
            return self.path(items)
        if spec == "these":
            return self.these(items)
        if spec == "moves":
            return self.instructions(items)
        if spec == "corner":
            return self.corner(*items)
        if spec is None and all(isinstance(item, int) for item in items):
            return self.edges(items) if items and self.board.is_edge(items[0]) else self.cells(items)
        parts = [self._field(item, None if spec in ("or", "semi", "all") else spec) for item in items]
        if spec == "all":
            return self.options(parts)
        return "; ".join(parts) if spec == "semi" else listing(parts, "or" if spec == "or" else "and")

    def _number_field(self, value: int, spec: str | None) -> str:
        match spec:
            case None:
                return self.place(value)
            case "clue":
                return self.clue(value)
            case "way":
                return self.way(value)
            case "side":
                return _SIDES[self.way(value)]
            case "where":
                return _WHERE[self.way(value)]
            case "axis":
                return "vertically" if abs(value) == abs(self.board.down) else "horizontally"
            case "n":
                return _NUMBERS[value] if 0 <= value < len(_NUMBERS) else str(value)
            case "lines":
                return "one line" if value == 1 else f"{self._number_field(value, 'n')} lines"
            case "times":
                return {1: "once", 2: "twice"}.get(value, f"{self._number_field(value, 'n')} times")
            case "facts":
                return self.statements([value])
            case _:
                raise ValueError(f"unknown format spec {spec!r}")

    def _by_kind(self, facts: Iterable[Fact]) -> dict[str, list[Place]]:
        groups: dict[str, list[Place]] = {}
        for fact in facts:
            groups.setdefault(kind_of(self.board, fact), []).append(abs(fact))
        return groups

    def _best_cell(self, cells: Iterable[Place]) -> Place:
        board = self.board
        return max(cells, key=lambda cell: (board.contains(cell), cell in self._near, board.locate(cell)))

    def _sides_by_cell(self, edges: list[Place]) -> list[str]:
        board, said = self.board, list[str]()
        while edges:
            sides: dict[Place, list[Place]] = {}
            for edge in edges:
                for cell in board.flanks(edge):
                    sides.setdefault(cell, []).append(edge)
            ranked = {c: (board.contains(c), c in self._near, len(sides[c]), c in board.clues) for c in sides}
            best = max(ranked.values())
            tied = [cell for cell in ranked if ranked[cell] == best]
            cell = self._best_cell(tied) if len(edges) == 1 else min(tied, key=board.locate)
            names = sorted((_SIDES[self.way(edge - cell)] for edge in sides[cell]), key=_SIDE_ORDER.index)
            which = "all four" if len(names) == 4 else f"the {listing(names)}"
            noun = "sides" if len(names) > 1 else "side"
            said.append(f"{which} {noun} of {self.cell(cell)}")
            edges = [edge for edge in edges if edge not in sides[cell]]
        return said

    def _corner_statements(self, groups: dict[str, list[Place]]) -> list[str]:
        kinds: dict[tuple[Place, Way, Way], list[str]] = {}
        for kind, notes in sorted(groups.items()):
            for note in notes:
                if note // self.board.size in CORNER_PLANES:
                    kinds.setdefault(corner_of(self.board, note), []).append(kind)
        return [
            f"{self._corner_name(*corner)} has {_CORNER_COUNTS.get(tuple(said), 'no possible count')}"
            for corner, said in kinds.items()
        ]

    def _corner_name(self, point: Place, d: Way, e: Way) -> str:
        if not self.board.is_cell(point):
            return self.corner(point, point + d + e)
        return f"the pair {self.edges([point + d, point + e])}"
