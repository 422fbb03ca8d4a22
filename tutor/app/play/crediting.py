"""What a game adds to the player's record: techniques found and hinted, and once it is solved, its result."""

from collections.abc import Callable, Container, Iterable
from functools import partial

from ....puzzles.facts import Fact
from ....solver.calls import grade
from ...coach.coach import Coach
from ...coach.hints import Hint
from ...coach.move_reasons import MoveReason
from ...learn.credit import Credit, Event, GameCredit
from ...learn.drills import Drill
from ...play.game import Game

Chore = Callable[[Coach], Callable[[], None]]
"""Slow work with the coach, which gives what to do with its result."""
_FEW_HINTS = 2


class Crediting:
    def __init__(self, game: Game, record: Callable[[Event], None], familiar: Container[str] | None) -> None:
        """A lesson's puzzle credits only `familiar` techniques, which are all that it needs."""
        self._familiar = familiar
        self._game, self._record, self._genre = game, record, game.puzzle.genre
        self.credit = GameCredit(game.facts)
        self._chores: list[Chore] = []
        self._last_move, self._was_solved = game.seconds, game.solved

    def take_chores(self) -> list[Chore]:
        chores, self._chores = self._chores, []
        return chores

    def moved(self, before: frozenset[Fact], made: Iterable[Fact]) -> None:
        wait, self._last_move = self._game.seconds - self._last_move, self._game.seconds
        self._chores += (partial(self._explain, before, fact, wait) for fact in self.credit.claim(made))

    def hinted(self, hint: Hint) -> bool:
        """Whether it gave anything away. If so its position is kept, to be practised."""
        game, rule = self._game, hint.step.rule
        if is_news := self.credit.give_away(hint.marks):
            game.note("hint", hint.marks)
            game.techniques["hinted"][rule.id] += 1
            self._record(Drill.at(rule, game.board, game.facts).event("hinted", is_own=True))
        return is_news

    def solved(self) -> None:
        if not self._was_solved:
            self._was_solved = True
            self._record(Event("", "solved", self._genre))
            if self._game.lesson:
                self._record(Event(self._game.lesson, "played", self._genre))
            if not self._game.start:
                self._chores.append(self._grade)

    def _explain(self, before: frozenset[Fact], fact: Fact, wait: float, coach: Coach) -> Callable[[], None]:
        return partial(self._explained, coach.reason_for(before, fact), wait)

    def _explained(self, reason: MoveReason | None, wait: float) -> None:
        found = self.credit.found(reason, wait) if reason else ()
        for rule in (rule for rule in found if self._familiar is None or rule.id in self._familiar):
            self._game.techniques["unaided"][rule.id] += 1
            self._record(Event(rule.id, "unaided", self._genre))

    def _grade(self, coach: Coach) -> Callable[[], None]:
        found = grade(self._game.puzzle) if coach.verdict.status == "unique" else None
        return partial(self._graded, found.level, str(found.band)) if found else lambda: None

    def _graded(self, level: int, band: str) -> None:
        """A loop that was copied, or mostly guessed, says nothing of the player. A lesson's hints are free."""
        game, puzzle = self._game, self._game.puzzle
        if not (self.credit.seems_copied or (game.lesson and game.hints)):
            result: Credit = "won" if not game.hints else "helped" if game.hints <= _FEW_HINTS else "led"
            kind = f"{puzzle.rows}×{puzzle.cols} {band}"
            event = Event("", result, self._genre, position=kind, is_own=not game.lesson)
            self._record(event._replace(level=level, seconds=round(game.seconds, 1)))
