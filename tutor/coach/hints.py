"""A hint, and its four rungs: where to look, which technique, the reasoning as a question, the move."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...puzzles.board import Board
from ...puzzles.facts import Fact, place_of
from ...rules.core.deduction import Phrase, Step
from ...rules.core.figure import figure_of
from ...rules.wording.pointing import Pointer
from ...rules.wording.sentences import closing, question, reason, supposition
from ...rules.wording.words import Words, capitalised, listing
from ...solver.engine.notes import NextStep
from ...solver.engine.step_finder import StepFinder
from ..draw.scene import Scene
from ..story.confirming import confirmed_picture, confirmed_words
from ..story.cues import cue
from ..story.ideas import Idea, heading, labelled_name
from ..story.links import links
from ..story.moves import moves_of
from ..story.pages import Page, Piece
from ..story.panels import Panel, panels
from ..story.pointing import as_drawn
from ..story.step_pages import argument_pages

WHERE, TECHNIQUE, REASONING, MOVE = 1, 2, 3, 4
_CLUES_NAMED = 2


@dataclass(frozen=True)
class Hint:
    board: Board
    step: Step
    """It finds a mark, unless a note was asked about."""
    before: tuple[Step, ...] = ()
    """The steps that it needs first: notes, except in the explanation of a mistake that takes a while to show."""
    taken: tuple[Fact, ...] = ()
    """The obvious marks that the player left out, and that the reasoning takes as known."""
    start: Sequence[Fact] = field(default=(), compare=False, repr=False)
    """All that was on the board, with every obvious mark. A hard step's cue is read from it."""
    gain: int | None = field(default=None, compare=False)
    """How many marks it gives, with the medium techniques after it. Counted at a stall, and up to `FULL_PAYOFF`."""

    @classmethod
    def of(cls, finder: StepFinder, lead: NextStep) -> "Hint":
        used = dict.fromkeys(fact for step in (*lead.before, lead.step) for fact in step.uses)
        return cls(finder.engine.board, *lead, tuple(fact for fact in used if fact in finder.obvious), finder.start)

    @property
    def marks(self) -> tuple[Fact, ...]:
        return self.step.finds

    @property
    def steps(self) -> tuple[Step, ...]:
        return *self.before, self.step

    @property
    def finds(self) -> list[Fact]:
        """With those of the steps before it."""
        return [fact for step in self.steps for fact in step.finds]

    @property
    def goal(self) -> str:
        """What it draws, if it draws anything."""
        return "line" if any(fact in self.board.edge_ends for fact in self.marks) else "shaded cell"

    def text(self, level: int) -> str:
        words = Words(self.board).about(self.step)
        if level == WHERE:
            return capitalised(words.fill(self._cue)) if self._cue else f"Look {self._where(words)}."
        if level == TECHNIQUE:
            rule = self.step.rule
            notes = listing(list(dict.fromkeys(f'"{labelled_name(step.rule)}"' for step in self.before)))
            named = f"{heading(labelled_name(rule))} {rule.summary}"
            if rule.family_name != rule.name and not rule.assumes_unique:
                named = f"{rule.family_name}: {named}"
            return f"{named} First use {notes}." if notes else named
        if level == REASONING:
            return "".join(text for _, text in self.reasoning(asks=True))
        return capitalised(f"{words.instructions(self.marks)}.")

    def pages(self, known: Collection[Fact], title: str, asks: bool = False) -> list[Page]:
        """The reasoning for a screen, link by link and move by move. If it `asks`, the conclusion is left out."""
        first, *rest = argument_pages(self._position(known), self._idea, title, asks)
        return [first.plus(("aside", self.caveats)), *rest]

    def panels(self, known: Collection[Fact], asks: bool = False) -> list[Panel]:
        """The reasoning for print, in as few pictures as it can be."""
        return panels(self._position(known), self._idea, asks=asks, cued=not asks)

    def at_a_glance(self, known: Collection[Fact], level: int) -> tuple[Scene, list[Piece]]:
        """The reasoning on one page. What needs several pictures is spelt out instead."""
        return self._on_one_page(known, level) or (self.scene(level, known), self.reasoning())

    def confirmed(self, known: Collection[Fact]) -> tuple[Scene, list[Piece]]:
        """At a glance, for a player who has found the move."""
        if (shown := self._on_one_page(known, MOVE)) is None:
            return self.scene(MOVE, known), confirmed_words(self.reasoning(), Words(self.board), self.step)
        return confirmed_picture(*shown, self.step)

    def _on_one_page(self, known: Collection[Fact], level: int) -> tuple[Scene, list[Piece]] | None:
        first, *rest = self.pages(known, "")
        if rest or first.scene is None:
            return None
        shown = replace(first.scene, new=self.marks, supposed=(), failure=()) if level == MOVE else first.scene
        return shown, list(first.pieces)

    @property
    def caveats(self) -> str:
        taken = "The board also shows obvious marks that you have left out." if self.taken else ""
        label = "".join({assumption(step) for step in self.steps})
        return f"{label}{taken}".strip()

    @property
    def _idea(self) -> Idea:
        return Idea(self.step, notes=self.before)

    @property
    def size(self) -> int:
        """How many links and moves its reasoning tells."""
        moves = sum(len(moves_of(self.board, case)) for case in self._as_told.step.cases)
        return len(links(Scene(self.board, self.start), self._idea)) + max(1, moves)

    @cached_property
    def _as_told(self) -> Idea:
        return as_drawn(Scene(self.board, self.start), self._idea)

    @cached_property
    def _cue(self) -> Phrase | None:
        return cue(Scene(self.board, self.start), self._as_told)

    def _position(self, known: Collection[Fact]) -> Scene:
        return Scene(self.board, [*known, *self.taken])

    def reasoning(self, asks: bool = False) -> list[Piece]:
        """For a reader with no picture."""
        words, pieces = Words(self.board), list[Piece]()
        if self.taken:
            pieces.append(("plain", f"You have not marked it, but {words.statements(self.taken[:4])}"))
            pieces.append(("plain", ", among other obvious marks.\n" if len(self.taken) > 4 else ".\n"))
        for step in self.before:
            pieces += _pieces(words, step)
            pieces.append(("plain", "\n"))
        *argument, conclusion = _pieces(words, self.step)
        return [*pieces, *argument, ("strong", question(words, self.step)) if asks else conclusion]

    def scene(self, level: int, known: Collection[Fact]) -> Scene:
        """The lower rungs show where to look, but not what is to be found there."""
        steps, board = self.steps, self.board
        if level < REASONING and self._cue:
            words = Pointer(board)
            words.fill(self._cue)
            cells = [*words.boxed, *map(self._cell_nearest, words.letters)]
            return Scene(board, known, clues=cells, regions=figure_of(board, self._cue).regions)
        if level < REASONING:
            return Scene(board, known, clues=self._clues_to_look_at() or [self._nearest_cell])
        scene = Scene(
            board,
            known,
            evidence=[fact for step in steps for fact in step.uses],
            clues=[clue for step in steps for clue in step.clues],
            supposed=[fact for case in self.step.cases[:1] for fact in case.assume if len(self.step.cases) == 1],
        )
        return scene if level == REASONING else replace(scene, new=self.marks, supposed=())

    def _where(self, words: Words) -> str:
        clues = [words.clue(clue) for clue in self._clues_to_look_at()]
        return f"at {listing(clues)}" if clues else f"round {words.cell(self._nearest_cell)}"

    def _clues_to_look_at(self) -> list[int]:
        """The step's own clues, but not one far off that only shows that a small loop would be wrong."""
        board, spot = self.board, self._nearest_cell
        clues = () if self.step.cases else self.step.clues
        own = [clue for clue in clues if board.genre.bears_on(board, clue, spot) or not self.step.uses]
        return own[:_CLUES_NAMED]

    @cached_property
    def _nearest_cell(self) -> int:
        return self._cell_nearest(place_of(self.board, self.marks[0]))

    def _cell_nearest(self, place: int) -> int:
        return min(self.board.cells, key=lambda cell: (self.board.distance(cell, place), cell not in self.step.clues))


def assumption(step: Step) -> str:
    """Goes before the reasoning, which a hint may show without the technique's name."""
    return "This assumes one solution. " if step.rule.assumes_unique else ""


def _pieces(words: Words, step: Step, inside: bool = False) -> Iterator[Piece]:
    if label := assumption(step):
        yield "aside", label
    if why := reason(words, step):
        yield "evidence", why + " "
    for case in step.cases:
        yield "supposed", supposition(words, step, case) + "\n"
        for number, move in enumerate(case.steps, 1):
            yield "plain", f"({number}) "
            yield from _pieces(words, move, inside=True)
            yield "plain", "\n"
    yield "supposed" if inside else "new", closing(words, step)
