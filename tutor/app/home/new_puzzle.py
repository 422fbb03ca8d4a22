"""Choosing a new puzzle by genre, size, and band or technique, and the wait while it is made."""

import random
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from ....puzzles.board import Board
from ....puzzles.genres import GENRES
from ....puzzles.puzzle import Puzzle
from ....puzzles.search.deadline import check_time
from ....solver.generator.request import GenerationError
from ...draw.scene import Scene
from ...learn.credit import Event
from ...play.choosing import BANDS, SIDES, USUAL_SIDE, PuzzleChoice, choice_for, in_stock, meets, side_for
from ...play.game import Game
from ..forms import FormScreen
from ..jobs import described
from ..menus import preview
from ..screen import Command, Host, Screen
from ..views import Field, View

_GENRES = {genre.name: genre for genre in GENRES.values()}
_SIZES = {f"{side}×{side}": side for side in SIDES}
_BANDS = {**{str(band): band for band in BANDS}, "my level": None}


class NewPuzzleScreen(FormScreen):
    name, verb = "new", "Play"

    def __init__(self, app: Host) -> None:
        genre = app.path_genre()
        is_rated = app.store.progress().ratings[genre].results > 0
        fields: list[Field] = [
            {"label": "Genre", "value": GENRES[genre].name if genre else next(iter(_GENRES)), "options": [*_GENRES]},
            {"label": "Size", "value": f"{USUAL_SIDE}×{USUAL_SIDE}", "options": [*_SIZES]},
            {"label": "Difficulty", "value": [*_BANDS][-1 if is_rated else 0], "options": [*_BANDS]},
            {"label": "Technique", "value": "any"},
        ]
        super().__init__(app, "A new puzzle", fields)
        self._update()

    def view(self) -> View:
        return {**super().view(), **self._preview}

    def commands(self) -> Iterable[Command]:
        first, *others = super().commands()
        return first, Command("generate", "Generate", partial(self._find, []), "main"), *others

    def set(self, index: int, value: str) -> None:
        super().set(index, value)
        self._update()

    def _update(self) -> None:
        name, size, band, technique = self.values
        genre, side = _GENRES[name], _SIZES[size]
        course = self.app.course(genre.id)
        lessons = {rule.name: rule for rule in course.lessons if not rule.assumes_unique}
        needs = lessons.get(technique)
        self.fields[-1] = {"label": "Technique", "value": needs.name if needs else "any", "options": ["any", *lessons]}
        self._choice = choice = choice_for(course, self.app.store.progress(), side, _BANDS[band], needs)
        self._stock = in_stock(choice.request, self.app.store.unplayed)
        self._ready = self._stock[0] if self._stock and not (choice.rules or needs) else None
        shown = Scene(Board(self._ready or Puzzle.from_clues(genre.id, side, side, {})))
        self._preview = preview(shown, f"{needs.name}. {needs.summary}" if needs else genre.goal)
        if choice.rules or needs:
            uses = " that uses this technique" if needs else ""
            level = ", and needs only what you have met" if choice.rules else ""
            self.note = f"A puzzle{uses}: {choice.request.band}{level}."
        elif self._stock:
            self.note = f"The library has {len(self._stock)} of these that you have not played."
        else:
            self.note = "The library has no unplayed one of these, so Play makes a new one."

    def _accept(self) -> None:
        if self._ready:
            self._play(self._ready)
        else:
            self._find(self._stock)

    def _find(self, stock: Sequence[Puzzle]) -> None:
        self.app.open(GeneratingDialog(self.app, self._choice, stock, self._play))

    def _play(self, puzzle: Puzzle) -> None:
        self.close()  # so that leaving the game leads home
        self.app.play(Game(puzzle))


def play_at_my_level(app: Host, genre: str) -> None:
    """The rating chooses the size as well."""
    course, ledger = app.course(genre), app.store.progress()
    choice = choice_for(course, ledger, side_for(ledger.ratings[genre].value), None, None)

    def play(puzzle: Puzzle) -> None:
        app.close(dialog)
        app.store.record(Event("", "played", genre))  # so that the path moves on, even if this one is left
        app.play(Game(puzzle))

    app.open(dialog := GeneratingDialog(app, choice, in_stock(choice.request, app.store.unplayed), play))


class GeneratingDialog(Screen):
    name, shape, is_dialog = "generating", "form", True

    def __init__(
        self, app: Host, choice: PuzzleChoice, stock: Sequence[Puzzle], then: Callable[[Puzzle], None]
    ) -> None:
        """A puzzle of the `stock` that meets the choice saves making one."""
        super().__init__(app)
        self._choice, self._then = choice, then
        self._drafts, self._spent, self._seconds, self._problem = 0, 0.0, 0.0, ""
        self._start(partial(self._make, stock), self._made)

    def view(self) -> View:
        request = self._choice.request
        title = [f"Making a new {request.band} {GENRES[request.genre].name} {request.rows}×{request.cols}"]
        if self._problem:
            return {"title": title, "problem": self._problem}
        note = (
            f"{self._drafts} drafts tried in {self._seconds:.0f} s, which is {self._spent:.0%} of the limit.\n"
            "It stops at the first draft with one solution and the right difficulty."
        )
        return {"title": title, "note": note, "progress": self._spent}

    def tick(self, seconds: float) -> None:
        self._seconds += seconds

    def _make(self, stock: Sequence[Puzzle]) -> Puzzle:
        from ....solver.generator.setter import generate

        choice, rules = self._choice, self._choice.rules or self.app.rules
        found = next((puzzle for puzzle in stock if meets(puzzle, choice, rules)), None)
        return found or generate(choice.request, random.getrandbits(32), rules=rules, on_work=self._on_work).puzzle

    def _on_work(self, spent: float) -> None:
        check_time()
        self._drafts, self._spent = self._drafts + 1, spent

    def _made(self, outcome: Puzzle | Exception) -> None:
        if isinstance(outcome, GenerationError):
            self._problem = (
                "No such puzzle turned up within the limit. Try again, or choose another size or difficulty."
            )
        elif isinstance(outcome, Exception):
            self._problem = f"The puzzle could not be made: {described(outcome)}"
        else:
            self._then(outcome)
