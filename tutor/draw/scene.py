"""What a picture of a board shows, whatever it is drawn on."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from itertools import chain, filterfalse, islice
from typing import TYPE_CHECKING, NamedTuple, cast

from ...puzzles.board import Board, Place
from ...puzzles.facts import CONTRADICTION, Fact, is_mark, place_of, to_fact
from ...puzzles.genres.looks import PearlSign
from ...puzzles.marks import Answer
from ...rules.core.deduction import Case, Step, negated
from ...rules.core.figure import Figure, Region, Trail, figure_of

if TYPE_CHECKING:
    from ...solver.proof.verdict import Verdict


class Role(IntEnum):
    """Why something is in a picture. Where two roles meet, the higher shows."""

    KNOWN = 1
    SUPPOSED = 2
    EVIDENCE = 3
    NEW = 4


def legend_roles(supposes: bool) -> list[Role]:
    """In the order in which a printed legend shows them."""
    roles = [Role.KNOWN, Role.NEW, Role.EVIDENCE]
    return [*roles, Role.SUPPOSED] if supposes else roles


@dataclass(frozen=True)
class SoFar:
    """The first `count` marks of a solve, and some notes. All its pictures share `turns`, and need not search it."""

    turns: Mapping[Fact, int]
    """Each mark's place in the order of the solve."""
    count: int
    notes: Sequence[Fact]

    def __iter__(self) -> Iterator[Fact]:
        return chain(islice(self.turns, self.count), self.notes)

    def __len__(self) -> int:
        return self.count + len(self.notes)

    def __contains__(self, fact: object) -> bool:
        return self.turns.get(cast("Fact", fact), self.count) < self.count or fact in self.notes


@dataclass(frozen=True)
class Scene:
    """Marks and notes on a board. A fact is drawn if it is in any of the collections, which may overlap."""

    board: Board
    known: Collection[Fact] = ()
    new: Collection[Fact] = ()
    evidence: Collection[Fact] = ()
    clues: Collection[Place] = ()
    """The clues that the reason cites."""
    supposed: Collection[Fact] = ()
    """Pencilled in: a supposition and what has followed from it."""
    nested: Collection[Fact] = ()
    """Those of the supposed that belong to a trial within a trial."""
    paired: Collection[Fact] = ()
    """Signed tiles, in two colours that do not say which is inside."""
    numbers: Collection[tuple[Fact, int]] = ()
    """The number of each move, at the place that it speaks of or beside a fact that it found."""
    failure: Collection[Place] = ()
    """Where a contradiction falls."""
    cursor: Place | None = None
    lit: Collection[Place] = ()
    """The lines of the path under the cursor."""
    finished: Collection[Place] = ()
    """The clues that a player's marks satisfy."""
    steady: bool = False
    """Whether the view stays where the player left it, rather than scrolling to the `focus`."""
    following: Collection[Fact] = ()
    """Marks that came on the way, by routine: as light as the known ones, in the colour of the new."""
    listed: Collection[Fact] = ()
    """The marks of steps that the words only list. With any, the `numbers` are those of steps."""
    letters: Collection[tuple[Place, str]] = ()
    """What the words call some places."""
    telling: Collection[str] = ()
    """The letters that only the conclusion names, and that so give it away."""
    trails: Collection[Trail] = ()
    regions: Collection[Region] = ()

    @cached_property
    def roles(self) -> dict[Fact, Role]:
        roles = dict.fromkeys(self.following, Role.KNOWN)
        for role, facts in zip(Role, (self.known, self.supposed, self.evidence, self.new), strict=True):
            roles.update(dict.fromkeys(facts, role))
        roles.pop(CONTRADICTION, None)
        return roles

    @cached_property
    def notes(self) -> list[Fact]:
        """Those of the `roles` that are not marks. On a large board they are quicker to find than the rest."""
        known = self.known.notes if isinstance(self.known, SoFar) else self.known
        board, facts = self.board, chain(self.following, known, self.supposed, self.evidence, self.new)
        others = dict.fromkeys(filterfalse(board.marks.__contains__, facts))
        return [fact for fact in others if fact != CONTRADICTION and not is_mark(board, fact)]

    def only_at(self, places: Collection[Place]) -> "Scene":
        """Without the known marks elsewhere."""
        kept, known = {*places, *negated(places), *self.notes}, self.known
        if not isinstance(known, SoFar):
            return replace(self, known=list(filter(kept.__contains__, known)))
        turns, count = known.turns, known.count
        return replace(self, known=[*(mark for mark in turns.keys() & kept if turns[mark] < count), *known.notes])

    @property
    def numbers_moves(self) -> bool:
        """Whether the numbers are those of a what-if's moves."""
        return bool(self.numbers and self.supposed and not self.listed)

    def is_pearl(self, place: Place) -> bool:
        clues = self.board.clues
        return place in clues and isinstance(self.board.genre.sign(clues[place]), PearlSign)

    @cached_property
    def colours(self) -> list[Fact]:
        """The notes that say which side of the loop a place is on."""
        tiles = frozenset(self.board.tiles if self.notes else ())
        return [fact for fact in self.notes if abs(fact) in tiles]

    @property
    def focus(self) -> list[Place]:
        """The places in play, most important first, for a picture that cannot show the whole board."""
        if self.steady:
            return []
        board = self.board
        new, evidence, supposed = (
            [place_of(board, fact) for fact in facts if fact != CONTRADICTION]
            for facts in (self.new, self.evidence, self.supposed)
        )
        lettered = [*(place for place, _ in self.letters), *(place_of(board, fact) for fact, _ in self.numbers)]
        figure = [place for trail in self.trails for leg in trail.legs for place in leg]
        figure += (place for region in self.regions for place in region.places)
        places = (*self.failure, *new[:1], *lettered, *self.clues, *new[1:], *supposed[::-1], *evidence, *figure)
        return [place for place in places if board.contains(place)]


class Snapshot(NamedTuple):
    """One picture inside a what-if."""

    owner: Step
    """The what-if whose case this is."""
    case: Case
    move: Step | None
    """None for the supposition itself."""
    number: int
    """The move's number in its case, from 1; 0 for the supposition."""
    depth: int
    """How many other suppositions this one lies within."""
    scene: Scene


def step_scene(before: Scene, step: Step) -> Scene:
    """One step, on top of the position `before` it."""
    failed = CONTRADICTION in step.finds
    return replace(
        before,
        new=[fact for fact in step.finds if fact != CONTRADICTION],
        evidence=step.uses,
        clues=step.clues,
        failure=failure_of(before, step) if failed else (),
    )


def with_figure(scene: Scene, figure: Figure) -> Scene:
    """What is only tried gives way to any mark in its place."""
    if not figure:
        return scene
    roles = scene.roles
    tried = [fact for trial in figure.trials for fact in trial.facts if fact not in roles and -fact not in roles]
    return replace(
        scene,
        known=[*scene.known, *(fact for trail in figure.trails for fact in trail.colours)],
        supposed=[*scene.supposed, *tried],
        failure=[*scene.failure, *(place for trial in figure.trials for place in trial.fails_at)],
        trails=figure.trails,
        regions=figure.regions,
    )


def unfold(before: Scene, step: Step, depth: int = 0) -> Iterator[Snapshot]:
    """Each case of `step` in turn: its supposition, then each move, with a move's own cases ahead of it."""
    for case in step.cases:
        scene = replace(before, supposed=(*before.supposed, *case.assume), numbers=())
        yield Snapshot(step, case, None, 0, depth, scene)
        for number, move in enumerate(case.steps, 1):
            yield from unfold(scene, move, depth + 1)
            finds = [fact for fact in move.finds if fact != CONTRADICTION]
            scene = replace(scene, numbers=(*scene.numbers, *((fact, number) for fact in finds[:1])))
            yield Snapshot(step, case, move, number, depth, step_scene(scene, move))
            scene = replace(scene, supposed=(*scene.supposed, *finds))


def answer_scene(board: Board, answer: Answer) -> Scene:
    return Scene(board, [to_fact(board, mark) for mark in answer.marks()])


def difference_scenes(board: Board, verdict: "Verdict") -> list[Scene]:
    """Each of two answers, with what the other lacks as its new marks."""
    return [
        replace(answer_scene(board, answer), new=[to_fact(board, mark) for mark in own])
        for answer, own in zip(verdict.answers, verdict.differences, strict=False)
    ]


def clash_scene(board: Board, verdict: "Verdict") -> Scene:
    return Scene(board, failure=[board.cell(spot) for spot in verdict.clash])


def failure_of(before: Scene, step: Step) -> list[Place]:
    """Where a step's contradiction falls."""
    board = before.board
    if step.clash is not None:
        y, x = board.locate(place_of(board, step.clash))
        return [board.at(min(max(y, 0), board.height - 1), min(max(x, 0), board.width - 1))]
    if figure_of(board, step.why).trails:  # a fence fails as a whole
        return []
    if step.rule.closes_early:  # its clue is only a bystander
        return [arg for arg in step.why.args[:1] if isinstance(arg, int)]
    if 0 < len(step.clues) <= 2:
        return list(step.clues)
    places = [place_of(board, fact) for fact in step.uses]
    touched = [set(board.ends(place)) if board.is_edge(place) else {place} for place in places]
    if touched and len(shared := touched[0].intersection(*touched)) == 1:
        return list(shared)
    # The failure is spread out, as when an area is cut off: blame the last move that it rests on.
    return [place_of(board, fact) for fact in before.supposed if fact in step.uses][-1:]
