"""A game in progress: the player's moves, with undo, trials, the clock, and a journal of all that happened."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, partial
from itertools import chain
from typing import Any, Literal, NamedTuple, get_args
from uuid import uuid4

from ...puzzles.board import Board
from ...puzzles.check import faults
from ...puzzles.errors import PuzzleError
from ...puzzles.facts import Fact, is_mark, spell, to_answer, to_fact
from ...puzzles.formats import read_puzzle, to_url
from ...puzzles.marks import Mark
from ...puzzles.puzzle import Puzzle

PAIRED = 1 << 40
"""Added to a tile, it makes a colour that claims only a side: the same as its own kind, and opposite to the other.
Moves hold these beside facts, so that they are undone alike, but no rule ever sees one."""
_PAIRED_WORD = "paired "


def is_paired(item: int) -> bool:
    return abs(item) > PAIRED


def paired(colour: Fact, change: int = PAIRED) -> int:
    """With a negative `change`, the reverse."""
    return colour + change if colour > 0 else colour - change


class Move(NamedTuple):
    add: tuple[Fact, ...]
    remove: tuple[Fact, ...]


Doing = Literal["move", "trial", "given", "filled", "undo", "hint", "kept"]
"""A move by the player, in a trial, by a hint or by filling in; any going back or forward; a hint asked for, and a
trial kept. The last two change nothing, and hold the marks concerned. These words are stored."""


class Happening(NamedTuple):
    at: float | None
    """On the game's clock. Unknown for moves that were saved in format 1."""
    doing: Doing
    add: tuple[Fact, ...]
    remove: tuple[Fact, ...] = ()

    def applied_to(self, facts: frozenset[Fact]) -> frozenset[Fact]:
        return facts if self.doing in ("hint", "kept") else facts.difference(self.remove).union(self.add)


class Game:
    def __init__(self, puzzle: Puzzle, marks: Iterable[Mark] = (), lesson: str = "") -> None:
        self.id = uuid4().hex
        self.lesson = lesson
        """The id of the technique that it was set to practise, if any."""
        self.journal: list[Happening] = []
        """Unlike the moves, it keeps what was taken back."""
        self.puzzle, self.board = puzzle, Board(puzzle)
        given = {to_fact(self.board, mark) for mark in marks}
        self.start = frozenset(fact for fact in given if fact > 0 or -fact not in given)
        self._held: frozenset[int] = self.start
        self._split: tuple[frozenset[int], frozenset[Fact], list[Fact]] = self.start, self.start, []
        self._moves: list[Move] = []
        self._joined: set[int] = set()
        """The indexes of the moves that are undone and redone with the one before."""
        self.played = 0
        """How many moves are on the board. Any later ones have been undone, and can be redone."""
        self.trials: list[int] = []
        """How many moves had been played when each open trial began, outermost first."""
        self.seconds = 0.0
        self.hints = 0
        self.auto_crosses = False
        self.techniques: dict[str, Counter[str]] = {"unaided": Counter(), "hinted": Counter()}
        """For each outcome, how often each rule's id was credited."""
        self.url = to_url(puzzle)
        self._spell, self._spelled_once = cache(partial(_spell, self.board)), cache(self._spelled)
        self._checked: tuple[frozenset[Fact] | None, str | None, bool] = None, None, False

    @property
    def facts(self) -> frozenset[Fact]:
        return self._parts()[0]

    @property
    def pairs(self) -> list[Fact]:
        """The paired colours, as signed tiles."""
        return self._parts()[1]

    def _parts(self) -> tuple[frozenset[Fact], list[Fact]]:
        if self._split[0] is not (held := self._held):
            pairs = sorted(item for item in held if not -PAIRED < item < PAIRED)
            self._split = held, held.difference(pairs), [paired(item, -PAIRED) for item in pairs]
        return self._split[1:]

    @property
    def answer_marks(self) -> list[Fact]:
        """The lines, and the cells that they leave to be shaded."""
        return with_shading(self.board, [fact for fact in self.facts if fact in self.board.edge_ends])

    @property
    def solved(self) -> bool:
        return self._check()[1]

    @property
    def closed_loop_fault(self) -> str | None:
        """Once the lines have no loose end, the first reason why they are not the answer."""
        return self._check()[0]

    def _check(self) -> tuple[str | None, bool]:
        """A screen asks many times for each move, and the full check is slow on a large board."""
        if self._checked[0] is not self.facts:
            board, fault = self.board, None
            lines = [fact for fact in self.facts if 0 < fact < board.size and board.is_edge(fact)]
            if closed := set(Counter(chain.from_iterable(map(board.ends, lines))).values()) == {2}:
                shaded = (fact for fact in self.facts if fact > 0 and is_mark(board, fact))
                fault = next(faults(self.puzzle, to_answer(board, {*shaded, *with_shading(board, lines)})), None)
            self._checked = self.facts, fault, closed and fault is None
        return self._checked[1:]

    def tentative(self, depth: int = 0) -> frozenset[Fact]:
        """What has been added since the trial at that depth began."""
        return self.facts - self._after(self.trials[depth]) if depth < len(self.trials) else frozenset()

    @property
    def suppositions(self) -> list[Fact]:
        """The player's own marks in the innermost trial, oldest first."""
        own = {
            fact: happening.doing == "trial"
            for happening in self.journal
            for fact in happening.add
            if happening.doing != "undo"
        }
        since = max(self.trials, default=self.played)
        return [f for f, move in self.move_numbers().items() if move > since and own.get(f) and is_mark(self.board, f)]

    def play(
        self, add: Iterable[Fact] = (), remove: Iterable[Fact] = (), joined: bool = False, doing: Doing = "move"
    ) -> Move | None:
        """Make one move, in which a fact replaces its opposite. None if it would change nothing.

        A `joined` move shares one undo with the move before it, as the edges of a drag do.
        """
        added = tuple(fact for fact in dict.fromkeys(add) if fact not in self._held)
        removed = tuple(fact for fact in dict.fromkeys((*remove, *(-fact for fact in added))) if fact in self._held)
        if not added and not removed:
            return None
        self._moves[self.played :] = [Move(added, removed)]
        self._joined = {index for index in self._joined if index < self.played}
        if joined:
            self._joined.add(self.played)
        self._forward()
        self.note("trial" if self.trials and doing == "move" else doing, added, removed)
        return self._moves[-1]

    def note(self, doing: Doing, add: Iterable[Fact], remove: Iterable[Fact] = ()) -> None:
        added, removed = (tuple(item for item in items if not is_paired(item)) for items in (add, remove))
        if added or removed or doing == "kept":
            self.journal.append(Happening(round(self.seconds, 1), doing, added, removed))

    def undo(self) -> Move | None:
        """Take back a move, but none from before the innermost trial."""
        move, before = None, self._held
        while self.played > max(self.trials, default=0) and (move is None or self.played in self._joined):
            self.played -= 1
            move = self._moves[self.played]
            self._held = self._held.difference(move.add).union(move.remove)
        self._note_travel(before)
        return move

    def redo(self) -> Move | None:
        move, before = None, self._held
        while self.played < len(self._moves) and (move is None or self.played in self._joined):
            move = self._forward()
        self._note_travel(before)
        return move

    def rewind(self, played: int) -> None:
        """Go back to the position after `played` moves, leaving the trials that began later."""
        self.trials = [start for start in self.trials if start <= played]
        before, self._held, self.played = self._held, self._after(played), played
        self._note_travel(before)

    def restart(self) -> None:
        """As one move, which can be undone."""
        self.trials = []
        self.play(sorted(self.start), sorted(self._held - self.start), doing="undo")

    def begin_trial(self) -> None:
        self.trials.append(self.played)

    def keep_trial(self) -> None:
        if len(self.trials) == 1:
            self.note("kept", (fact for fact, move in self.move_numbers().items() if move > self.trials[0]))
        del self.trials[-1:]

    def discard_trial(self) -> None:
        if self.trials:
            self.rewind(self.trials.pop())

    def _forward(self) -> Move:
        move = self._moves[self.played]
        self.played += 1
        self._held = self._held.difference(move.remove).union(move.add)
        return move

    def _note_travel(self, before: frozenset[Fact]) -> None:
        if before != self._held:
            self.note("undo", sorted(self._held - before), sorted(before - self._held))

    def _after(self, played: int) -> frozenset[Fact]:
        facts = set(self.start)
        for move in self._moves[:played]:
            facts.difference_update(move.remove)
            facts.update(move.add)
        return frozenset(facts)

    def move_numbers(self) -> dict[Fact, int]:
        """For each fact on the board, oldest first, the number of its move: from 1, or 0 if it came with the puzzle."""
        numbers = dict.fromkeys(sorted(self.start), 0)
        for number, move in enumerate(self._moves[: self.played], 1):
            for fact in move.remove:
                del numbers[fact]
            numbers.update(dict.fromkeys(move.add, number))
        return {fact: number for fact, number in numbers.items() if not is_paired(fact)}

    def to_record(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "puzzle": self.url,
            "lesson": self.lesson,
            "start": sorted(map(self._spell, self.start)),
            "moves": list(map(self._spelled_once, self._moves)),
            "joined": sorted(self._joined),
            "played": self.played,
            "trials": list(self.trials),
            "journal": list(map(self._spelled_once, self.journal)),
            "seconds": self.seconds,
            "hints": self.hints,
            "auto_crosses": self.auto_crosses,
            "techniques": {outcome: dict(counts) for outcome, counts in self.techniques.items()},
        }

    def _spelled(self, change: Move | Happening) -> dict[str, Any]:
        marks = {"add": list(map(self._spell, change.add)), "remove": list(map(self._spell, change.remove))}
        return marks if isinstance(change, Move) else {"at": change.at, "doing": change.doing, **marks}

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Game":
        try:
            game = cls(read_puzzle(record["puzzle"]), map(Mark.parse, record["start"]), str(record["lesson"]))
            game._restore(record)
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError, PuzzleError) as error:
            raise PuzzleError(f"the saved game is damaged: {error}") from error
        return game

    def _restore(self, record: Mapping[str, Any]) -> None:
        @cache
        def fact_of(text: str) -> Fact:
            fact = to_fact(self.board, Mark.parse(text.removeprefix(_PAIRED_WORD)))
            return paired(fact) if text.startswith(_PAIRED_WORD) else fact

        def move_in(entry: Mapping[str, Any]) -> Move:
            return Move(*(tuple(map(fact_of, entry[key])) for key in Move._fields))

        for number, move in enumerate(map(move_in, record["moves"]), 1):
            if self.play(*move) != move:
                raise ValueError(f"move {number} does not follow from the moves before it")
        self._joined = {_count(index, self.played) for index in record["joined"]}
        self.rewind(_count(record["played"], self.played))
        self.trials = sorted(_count(start, self.played) for start in record["trials"])
        self.journal = [
            Happening(None if entry["at"] is None else _time(entry["at"]), entry["doing"], *move_in(entry))
            for entry in record["journal"]
        ]
        if any(happening.doing not in get_args(Doing) for happening in self.journal):
            raise ValueError("its journal has an entry of no known kind")
        self.id, self.seconds, self.hints = record["id"], _time(record["seconds"]), _count(record["hints"])
        if not (self.id.isascii() and self.id.replace("-", "").isalnum()):
            raise ValueError(f"{self.id!r} is not a game's id")
        self.auto_crosses = bool(record["auto_crosses"])
        for outcome, counts in self.techniques.items():
            counts.update({rule: _count(times) for rule, times in record["techniques"][outcome].items()})


def with_shading(board: Board, lines: list[Fact]) -> list[Fact]:
    visited = {point for line in lines for point in board.ends(line)}
    return [*lines, *(cell for cell in board.shadable if cell not in visited)]


def _spell(board: Board, item: int) -> str:
    return _PAIRED_WORD + spell(board, paired(item, -PAIRED)) if is_paired(item) else spell(board, item)


def _time(value: Any) -> float:
    if not 0 <= (seconds := float(value)) < math.inf:
        raise ValueError(f"{value} is not a time")
    return seconds


def _count(value: object, most: float = math.inf) -> int:
    if not (isinstance(value, int) and 0 <= value <= most):
        raise ValueError(f"{value!r} is out of range")
    return value
