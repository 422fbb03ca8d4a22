"""Words that point at a picture. They letter the places that they name, in place of giving coordinates."""

from collections import Counter
from collections.abc import Collection, Generator, Iterable, Sequence
from contextlib import contextmanager

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, kind_of
from ..core.deduction import Phrase, Step, say
from ..core.figure import Region, Trail
from .words import Words, capitalised, listing

LETTERS = "ABCDEFGHJKNPQRYLMTVW"
"""None is a shape that a sentence speaks of. Those like a sign on an ASCII board come last."""
_NAMED_APART, _ROOM_TO_SPARE = 3, 3
_IN_SIGHT = 6
"""In half cells: a like pearl so near could be taken for the one that is meant."""


class Pointer(Words):
    """For one picture, in which the `cited` clues are boxed and the `new` marks stand out.

    Afterwards, `letters` and `boxed` hold all else that the picture must mark.
    """

    def __init__(self, board: Board, cited: Iterable[Place] = (), new: Collection[Fact] = ()) -> None:
        super().__init__(board)
        self._cited, self._new = list(dict.fromkeys(cited)), new
        self.letters: dict[Place, str] = {}
        self.boxed: dict[Place, None] = {}
        self.unsaid: set[Place] = set()
        """Places that only the longer form of a phrase names. The picture need not show them."""
        self._met: set[Place] | None = None
        self._near_clues: Sequence[Place] = ()
        self.just_said: Collection[Fact] = ()
        self.subject: Place | None = None
        self._wants_subject = False
        self._spent: set[str] = set()
        """The letters of earlier pictures, which go to another place only when no others are left."""

    def seek_subject(self, wanted: bool = True) -> None:
        """The next place to be named alone becomes the `subject`. It is "this dot", as a number will stand by it."""
        self.subject, self._wants_subject = None, wanted

    @contextmanager
    def citing(self, clues: Iterable[Place]) -> Generator[None, None, None]:
        """Meanwhile a clue that has been named once need only be told from these."""
        self._near_clues, self._met = list(clues), set()
        try:
            yield
        finally:
            self._met = None

    @contextmanager
    def by_coordinates(self) -> Generator[None, None, None]:
        """Meanwhile clues are named in full, for words that are read before the picture."""
        cited, self._cited = self._cited, []
        try:
            yield
        finally:
            self._cited = cited

    def briefly(self, whole: Phrase, brief: Phrase) -> str:
        scratch = Pointer(self.board)
        scratch.fill(whole)
        self.unsaid.update(scratch.letters, scratch.boxed)
        return self.fill(brief)

    def given(self, facts: Sequence[Fact]) -> str:
        return super().given([fact for fact in facts if fact not in self.just_said])

    def statements(self, facts: Iterable[Fact]) -> str:
        facts = list(facts)
        if len(facts) > 1 and all(kind_of(self.board, fact) == "one-shaded" for fact in facts):
            return "each ringed pair is a domino, with exactly one shaded cell"
        return super().statements(facts)

    def next_picture(self, cited: Iterable[Place] = (), new: Collection[Fact] = ()) -> "Pointer":
        """Within one argument, a place keeps its letter. Only when few are left does the later half come free."""
        words, uses = Pointer(self.board, cited, new), Counter(self.letters.values())
        kept = [(place, letter) for place, letter in self.letters.items() if uses[letter] == 1]
        words.letters = dict(kept if len(kept) <= len(LETTERS) - _ROOM_TO_SPARE else kept[: len(LETTERS) // 2])
        words._spent = self._spent.union(uses)
        return words

    def about(self, *steps: Step) -> "Pointer":
        return self

    def clue(self, place: Place) -> str:
        is_first = place not in self.boxed
        self.boxed[place] = None
        name = self._short_name(place)
        if name and (is_first or place == self.subject) and self._has_a_double(place):
            return f"{name} at {self.cell(place)}"
        return name or super().clue(place)

    def _has_a_double(self, clue: Place) -> bool:
        """Whether it is a pearl among others of its colour, in a picture that boxes several."""
        board = self.board
        alike = (other for other in board.clued(board.clues[clue]) if 0 < board.distance(clue, other) <= _IN_SIGHT)
        return clue in board.free and len(self._cited) > 1 and any(alike)

    def corner(self, dot: Place, cell: Place, noun: str = "corner") -> str:
        said = super().corner(dot, cell, noun)
        if cell == self.subject:
            return f"its {said.removeprefix('the ').partition(' of ')[0]}"
        if cell in self.board.clues and (name := self._short_name(cell)):
            self.boxed[cell] = None
            return f"{name}'s {said.removeprefix('the ').partition(' of ')[0]}"
        if cell in self.board.clues:
            self.boxed[cell] = None
        elif self._is_subject(cell):
            return said.replace(self.cell(cell), "this cell")
        elif letter := self._letter([cell]):
            return said.replace(self.cell(cell), letter)
        return said

    def place(self, place: Place) -> str:
        return self.these([place]) if self._is_subject(place) else self._named([place], "")

    def edges(self, edges: Iterable[Place]) -> str:
        return self._named(list(edges), "edges")

    def cells(self, cells: Iterable[Place]) -> str:
        cells = sorted(cells, key=self.board.locate)
        return self._named(cells, "cells" if all(map(self.board.is_cell, cells)) else "points")

    def these(self, places: Sequence[Place]) -> str:
        if places[1:] and self._met is not None:  # a chain does not draw what one of its moves only tries
            return super().these(places)
        noun = self._noun(places[0])
        return f"these {noun}s" if len(places) > 1 else f"this {noun}"

    def lines(self, edges: Sequence[Place]) -> str:
        return self.edges(edges)

    def path(self, edges: Sequence[Place]) -> str:
        if all(edge in self._new for edge in edges):
            return self.fill(say("for {0:n} more {1}", len(edges), "edge" if len(edges) == 1 else "edges"))
        middles = [(points[len(points) // 2 - 1] + points[len(points) // 2]) // 2 for points in self.strokes(edges)]
        return f"through {self.edges(middles)}"

    def part(self, part: Trail | Region) -> str:
        if isinstance(part, Trail):
            is_one_step = sum(len(leg) - 1 for leg in part.legs) <= 2 and part.kind == "route"
            look = "marked" if part.kind == "diagonal" else "dotted"
            return "the short route" if is_one_step else f"the {look} {part.kind}"
        return "the marked area" if part.capacity is None else f"block {self._letter(part.places[:1])}"

    def options(self, sentences: Sequence[str]) -> str:
        """Each starts a line, as it may get a picture of its own."""
        return "".join(f"\n{capitalised(sentence)}" for sentence in sentences)

    def instructions(self, facts: Iterable[Fact]) -> str:
        facts = list(facts)
        edges = [fact for fact in facts if fact in self._new and abs(fact) in self.board.edge_ends]
        if all(abs(fact) in self.letters for fact in edges):
            return super().instructions(facts)
        lines = sum(fact > 0 for fact in edges)
        reached = {-point for fact in edges if fact > 0 for point in self.board.ends(fact)}
        rest = super().instructions(fact for fact in facts if fact not in edges and fact not in reached)
        counts = (lines, "line", "lines"), (len(edges) - lines, "cross", "crosses")
        new = [self.fill(say("{0:n} heavy {1}", n, many)) if n > 1 else f"heavy {one}" for n, one, many in counts if n]
        return ", and ".join(filter(None, (rest, f"add the {' and the '.join(new)}")))

    def _is_subject(self, place: Place) -> bool:
        if self._wants_subject and self.board.contains(place):
            self.subject, self._wants_subject = place, False
        return place == self.subject

    def _noun(self, place: Place) -> str:
        board = self.board
        if board.is_edge(place) or board.is_cell(place):
            return "edge" if board.is_edge(place) else "cell"
        return board.genre.lattice.point_name if board.is_point(place) else "corner"

    def _short_name(self, clue: Place) -> str | None:
        """ "The 3", if no other cited clue could be meant."""
        board, met = self.board, self._met
        name = board.genre.clue_name(board.clues[clue])
        if self._is_subject(clue):
            return name.replace("the ", "this ", 1)
        rivals = self._near_clues if met is not None and clue in met else self._cited
        if met is not None:
            met.add(clue)
        alike = [other for other in rivals if board.clues[other] == board.clues[clue] and other not in self.unsaid]
        return name if set(alike) == {clue} else None

    def _named(self, places: Sequence[Place], plural: str) -> str:
        """A few get a letter each. Many share one, and then some of them can be named only by coordinates."""
        fresh = [place for place in places if self._takes_letter(place) and place not in self.letters]
        if len(fresh) > _NAMED_APART:
            self._letter(fresh)
        elsewhere = {letter for place, letter in self.letters.items() if place not in places}
        names = dict.fromkeys(
            Words(self.board).place(place) if self.letters.get(place) in elsewhere else self._name(place)
            for place in places
        )
        groups = Counter(map(self.letters.get, places))
        return listing([f"the {plural} marked {name}" if groups[name] > 1 else name for name in names])

    def _name(self, place: Place) -> str:
        if place in self.board.clues:
            self.boxed[place] = None
        return (self._takes_letter(place) and self._letter([place])) or Words(self.board).place(place)

    def _takes_letter(self, place: Place) -> bool:
        return self.board.contains(place) and place not in self.board.clues

    def _letter(self, places: Sequence[Place]) -> str:
        """Empty once the letters have run out."""
        if places[0] not in self.letters and (free := sorted(set(LETTERS).difference(self.letters.values()))):
            self.letters.update(dict.fromkeys(places, min(free, key=self._spent.__contains__)))
        return self.letters.get(places[0], "")
