"""A numbered set of puzzles, such as a teacher gives a class, which ticks off what is solved."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....puzzles.board import Board
from ....puzzles.puzzle import Puzzle
from ...draw.scene import Scene
from ...draw.scene_data import scene_data
from ...play.game import Game
from ...store.store import Store
from ...story.titles import title_of
from ..addresses import set_address
from ..menus import MenuScreen
from ..screen import Command, Host
from ..views import View


class PuzzleSet(NamedTuple):
    title: str
    puzzles: Sequence[Puzzle]

    def tally(self, store: Store) -> str:
        return f"{sum(store.among('finished', self.puzzles))} of {len(self.puzzles)} solved"


class SetScreen(MenuScreen):
    name, verb = "set", "Play"

    def __init__(self, app: Host, puzzles: PuzzleSet) -> None:
        super().__init__(app)
        self._set = puzzles
        self._scenes = [scene_data(Scene(Board(puzzle))) for puzzle in puzzles.puzzles]

    @property
    def address(self) -> str:
        return set_address(*self._set)

    def on_top(self) -> None:
        store, puzzles = self.app.store, self._set.puzzles
        solved, begun, self._tally = (
            store.among("finished", puzzles),
            store.among("games", puzzles),
            self._set.tally(store),
        )
        states = ["✓ solved" if done else "begun" if going else "" for done, going in zip(solved, begun, strict=True)]
        self.rows = [
            {
                "before": [str(index + 1)],
                "label": title_of(puzzle),
                "after": [states[index]],
                "scene": self._scenes[index],
            }
            for index, puzzle in enumerate(puzzles)
        ]
        self.selected = solved.index(False) if False in solved else 0

    def view(self) -> View:
        pictures: View = {"pictures": [{"caption": "", "scene": self._scenes[self.selected]}]}
        return {**super().view(), **pictures, "title": [self._set.title, self._tally]}

    def commands(self) -> Iterable[Command]:
        if self.app.site:
            yield Command(
                "copy-link", "Copy the link", lambda: self.app.copy(f"{self.app.site}#{self.address}"), "main"
            )
        yield from super().commands()

    def _chosen(self) -> None:
        self.app.play(self.app.store.under_way(Game(self._set.puzzles[self.selected])))
