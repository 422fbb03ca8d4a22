"""A game in progress: the player's moves, with undo, a trial, the clock and the help taken."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import cache, partial
from itertools import chain
from typing import Any, NamedTuple
from uuid import uuid4

from ...puzzles.board import Board
from ...puzzles.check import faults
from ...puzzles.errors import PuzzleError
from ...puzzles.facts import Fact, is_mark, spell, to_answer, to_fact
from ...puzzles.formats import read_puzzle, to_url
from ...puzzles.marks import Mark
from ...puzzles.puzzle import Puzzle


class Move(NamedTuple):
    add: tuple[Fact, ...]
    remove: tuple[Fact, ...]


class Game:
    def __init__(self, puzzle: Puzzle, marks: Iterable[Mark] = ()) -> None:
        self.id = uuid4().hex
        self.puzzle, self.board = puzzle, Board(puzzle)
        given = {to_fact(self.board, mark) for mark in marks}
        self._start = frozenset(fact for fact in given if fact > 0 or -fact not in given)
        self.facts: frozenset[Fact] = self._start
        self._moves: list[Move] = []
        self._joined: set[int] = set()
        """The indexes of the moves that are undone and redone with the one before. They are not saved."""
        self.played = 0
        """How many moves are on the board. Any later ones have been undone, and can be redone."""
        self.trial: int | None = None
        """How many moves had been played when the trial began."""
        self.seconds = 0.0
        self.hints = 0
        self.auto_crosses = False
        self.techniques: dict[str, Counter[str]] = {"unaided": Counter(), "hinted": Counter()}
        """For each outcome, how often each rule's id was credited."""
        self._spell = cache(partial(spell, self.board))
        self._checked: tuple[frozenset[Fact] | None, str | None, bool] = None, None, False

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
                marks = (fact for fact in self.facts if is_mark(board, fact))
                fault = next(faults(self.puzzle, to_answer(board, marks)), None)
            self._checked = self.facts, fault, closed and fault is None
        return self._checked[1:]

    @property
    def tentative(self) -> frozenset[Fact]:
        """What the trial has added."""
        return frozenset() if self.trial is None else self.facts - self.facts_after(self.trial)

    def play(self, add: Iterable[Fact] = (), remove: Iterable[Fact] = (), joined: bool = False) -> Move | None:
        """Make one move, in which a fact replaces its opposite. None if it would change nothing.

        A `joined` move shares one undo with the move before it, as the edges of a drag do.
        """
        added = tuple(fact for fact in dict.fromkeys(add) if fact not in self.facts)
        removed = tuple(fact for fact in dict.fromkeys((*remove, *(-fact for fact in added))) if fact in self.facts)
        if not added and not removed:
            return None
        self._moves[self.played :] = [Move(added, removed)]
        self._joined = {index for index in self._joined if index < self.played}
        if joined:
            self._joined.add(self.played)
        return self.redo()

    def undo(self) -> Move | None:
        """Take back a move, but none from before the trial."""
        move = None
        while self.played > (self.trial or 0) and (move is None or self.played in self._joined):
            self.played -= 1
            move = self._moves[self.played]
            self.facts = self.facts.difference(move.add).union(move.remove)
        return move

    def redo(self) -> Move | None:
        move = None
        while self.played < len(self._moves) and (move is None or self.played in self._joined):
            move = self._moves[self.played]
            self.played += 1
            self.facts = self.facts.difference(move.remove).union(move.add)
        return move

    def rewind(self, played: int) -> None:
        """Go back to the position after `played` moves, leaving a trial that began later."""
        if self.trial is not None and played < self.trial:
            self.trial = None
        self.facts, self.played = self.facts_after(played), played

    def begin_trial(self) -> None:
        self.trial = self.played

    def keep_trial(self) -> None:
        self.trial = None

    def discard_trial(self) -> None:
        if self.trial is not None:
            self.rewind(self.trial)
            self.trial = None

    def facts_after(self, played: int) -> frozenset[Fact]:
        facts = set(self._start)
        for move in self._moves[:played]:
            facts.difference_update(move.remove)
            facts.update(move.add)
        return frozenset(facts)

    def move_numbers(self) -> dict[Fact, int]:
        """For each fact on the board, oldest first, the number of its move: from 1, or 0 if it came with the puzzle."""
        numbers = dict.fromkeys(sorted(self._start), 0)
        for number, move in enumerate(self._moves[: self.played], 1):
            for fact in move.remove:
                del numbers[fact]
            numbers.update(dict.fromkeys(move.add, number))
        return numbers

    def to_record(self) -> dict[str, Any]:
        def spelled(facts: Collection[Fact]) -> list[str]:
            return list(map(self._spell, facts))

        return {
            "id": self.id,
            "puzzle": to_url(self.puzzle),
            "start": sorted(spelled(self._start)),
            "moves": [{"add": spelled(move.add), "remove": spelled(move.remove)} for move in self._moves],
            "played": self.played,
            "trial": self.trial,
            "seconds": self.seconds,
            "hints": self.hints,
            "auto_crosses": self.auto_crosses,
            "techniques": {outcome: dict(counts) for outcome, counts in self.techniques.items()},
        }

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> "Game":
        try:
            game = cls(read_puzzle(record["puzzle"]), map(Mark.parse, record["start"]))
            game._restore(record)
        except (AttributeError, KeyError, OverflowError, TypeError, ValueError, PuzzleError) as error:
            raise PuzzleError(f"the saved game is damaged: {error}") from error
        return game

    def _restore(self, record: Mapping[str, Any]) -> None:
        for number, entry in enumerate(record["moves"], 1):
            move = Move(*(tuple(to_fact(self.board, Mark.parse(text)) for text in entry[key]) for key in Move._fields))
            if self.play(*move) != move:
                raise ValueError(f"move {number} does not follow from the moves before it")
        self.rewind(_count(record["played"], self.played))
        self.trial = None if record["trial"] is None else _count(record["trial"], self.played)
        self.id, self.seconds, self.hints = record["id"], float(record["seconds"]), _count(record["hints"])
        if not (self.id.isascii() and self.id.replace("-", "").isalnum()):
            raise ValueError(f"{self.id!r} is not a game's id")
        if not 0 <= self.seconds < math.inf:
            raise ValueError(f"{self.seconds} is not a time")
        self.auto_crosses = bool(record["auto_crosses"])
        for outcome, counts in self.techniques.items():
            counts.update({rule: _count(times) for rule, times in record["techniques"][outcome].items()})


def _count(value: object, most: float = math.inf) -> int:
    if not (isinstance(value, int) and 0 <= value <= most):
        raise ValueError(f"{value!r} is out of range")
    return value
