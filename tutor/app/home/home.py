"""The home screen: a menu and the unfinished games, beside a picture of what is selected."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ....puzzles.board import Board
from ....puzzles.formats import Entry
from ....puzzles.genres import GENRES
from ...draw.scene import Scene
from ...draw.scene_data import scene_data
from ...learn.daily import band_on, daily_puzzle
from ...learn.dates import day_of
from ...learn.samples import SAMPLES
from ...story.plurals import counted
from ...story.titles import clock, title_of
from ..menus import ChoiceDialog, MenuScreen, ask_to_discard, preview
from ..screen import Command, Host
from ..views import Row, View

if TYPE_CHECKING:
    from ...play.game import Game
    from .puzzle_set import PuzzleSet

_PICTURES = [Scene(Board(sample)) for sample in SAMPLES]
_LISTED_AT_ONCE = 3
"""Games that are read before the first screen. The others follow."""


class _Item(NamedTuple):
    id: str
    label: str
    run: Callable[[], object]
    about: str
    scene: Scene
    game: Game | None = None


class HomeScreen(MenuScreen):
    name = "home"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._games: list[Game] = []
        self._items: list[_Item | str] = []
        """One for each row. A string is a heading."""
        about = "Choose a puzzle, and draw your first loop."
        self._next = _Item("next-step", "New here? Start playing", app.follow_path, about, _PICTURES[0])
        self._is_read = False
        self.puzzle_set: PuzzleSet | None = None

    def on_top(self) -> None:
        self._games = self.app.store.games(None if self._is_read else _LISTED_AT_ONCE)
        if self.app.settings.genre or self.app.store.has_progress():
            self._next = self._next._replace(label="Your next step", about="")
            self._start(self._next_step, self._next_found)
        if not self._is_read:
            self._start(self.app.store.games, self._games_read)
        self.selected, self._items = 0, []
        self._list()

    def view(self) -> View:
        title = ["looptutor", "loop puzzles, explained step by step"]
        return {**super().view(), **preview(self._item.scene, self._item.about), "title": title}

    def commands(self) -> Iterable[Command]:
        yield from (command for command in super().commands() if command.id != "close")
        yield from (
            Command(item.id, item.label, item.run) for item in self._items if isinstance(item, _Item) and item.id
        )
        if not self._games:
            yield Command("continue", "Continue", partial(self.app.tell, "There is no unfinished game."))
        if game := self._item.game:
            discard = partial(ask_to_discard, self.app, title_of(game.puzzle), partial(self._discard, game))
            yield Command("discard", "Discard it", discard, "main")
        yield Command("paste", "", partial(self._open, "paste"))
        yield Command("file", "", partial(self._open, "file"))
        if self.app.uses_paths:
            yield Command("clipboard", "Open a picture on the clipboard", partial(self._open, "clipboard"))

    @property
    def _item(self) -> _Item:
        item = self._items[self.selected]
        assert isinstance(item, _Item)
        return item

    def _chosen(self) -> None:
        self._item.run()

    def _list(self) -> None:
        before = self._item.id if self._items else ""
        self._items = list(self._all_items())
        self.rows = list(map(_row, self._items))
        ids = [row.get("command") for row in self.rows]
        self.selected = ids.index(before) if before and before in ids else min(self.selected, len(ids) - 1)

    def _all_items(self) -> Iterator[_Item | str]:
        app, (first, second, third, *_) = self.app, _PICTURES
        if chosen := self.puzzle_set:
            yield _Item(
                "puzzle-set",
                chosen.title,
                partial(app.open_set, *chosen),
                chosen.tally(app.store),
                Scene(Board(chosen.puzzles[0])),
            )
        yield self._next
        for game in self._games[:1]:
            yield self._game_item(game)._replace(id="continue", label=f"Continue {title_of(game.puzzle)}")
        today = day_of(app.store.now())
        puzzle = daily_puzzle(today)
        is_solved = app.store.among("finished", [puzzle])[0]
        state = "Solved! Another comes tomorrow." if is_solved else "The same for everyone."
        about = f"{title_of(puzzle)}, {band_on(today)}. {state}"
        play = partial(app.open_entry, Entry(1, puzzle), "play")
        yield _Item("daily", f"Today's puzzle{' ✓' * is_solved}", play, about, Scene(Board(puzzle)))
        yield _Item("new", "New puzzle", self._new, "Choose a genre, a size and a difficulty.", second)
        yield _Item("open", "Open a picture, link or file", self._open, "Or paste or drop one at any time here.", third)
        yield _Item("lessons", "Lessons", self._course, "Learn each technique, then practise it.", first)
        yield _Item("practise", "Practice", self._practise, "Mixed drills, with the positions that you missed.", third)
        yield _Item("finished", "Review a game", self._finished, "Go back over a game that you finished.", first)
        about = "Your mastery of each chapter, and its trend."
        yield _Item("progress", "My progress", partial(self._course, True), about, second)
        about = "If you have played before, eight positions show where to start."
        yield _Item("placement", "Find my level", self._find_level, about, first)
        yield _Item("drafts", "Set a puzzle", self._drafts, "Place clues, and see at once what they force.", third)
        yield _Item("rules", "The rules", self._primer, "Each puzzle's rules in a picture, and its course.", first)
        about = "With this, hints, walks and lessons may rule a move out because it would allow a second solution."
        label = "Stop assuming one solution" if app.settings.assume_unique else "Assume one solution"
        yield _Item("uniqueness", label, self._switch_uniqueness, about, third)
        about = "Save your games and progress as a file. Open that on another device to add them there."
        yield _Item("backup", "Back up", self._back_up, about, second)
        yield "Walk through a sample"
        for number, scene in enumerate(_PICTURES, 1):
            genre = scene.board.genre
            yield _Item(f"sample-{number}", genre.name, partial(app.walk, [scene.board.puzzle]), genre.goal, scene)
        if self._games[1:]:
            yield "Other unfinished games"
            yield from map(self._game_item, self._games[1:])

    def _game_item(self, game: Game) -> _Item:
        title = title_of(game.puzzle)
        about = f"{title}: {counted(game.played, 'move')} in {clock(game.seconds)}."
        return _Item("", title, partial(self.app.play, game), about, Scene(game.board, game.facts), game)

    def _next_step(self) -> _Item:
        from ...learn.lesson_pages import first_scene
        from ...learn.path import next_step

        if not (genre := self.app.path_genre(ledger := self.app.store.progress())):
            return self._next
        course = self.app.course(genre)
        step = next_step(course, ledger, self.app.store.now())
        scene = first_scene(step.rule or course.path[0], genre)
        scene = Scene(step.puzzle.board, step.puzzle.facts) if step.puzzle else scene
        rating = ledger.ratings[genre]
        rated = f" Your {GENRES[genre].name} rating is {rating.value:.1f}." if rating.results else ""
        return self._next._replace(label=f"Next: {step.label}", about=step.about + rated, scene=scene)

    def _next_found(self, item: _Item | Exception) -> None:
        if not isinstance(item, Exception):
            index = self._items.index(self._next)
            self._next = self._items[index] = item
            self.rows = [*self.rows[:index], _row(item), *self.rows[index + 1 :]]

    def _games_read(self, _: object) -> None:
        """The store now has them at hand, and the player may have moved meanwhile."""
        self._is_read, self._games = True, self.app.store.games()
        self._list()

    def _discard(self, game: Game) -> None:
        from ...learn.credit import Event

        self.app.store.discard(game)
        if game.lesson:  # so that the path moves on
            self.app.store.record(Event(game.lesson, "played", game.puzzle.genre))

    def _switch_uniqueness(self) -> None:
        self.app.change_settings(assume_unique=not self.app.settings.assume_unique)
        self._list()

    def _practise(self) -> None:
        if genre := self.app.path_genre():
            self.app.practise(genre)
        else:
            self.app.tell("There is nothing to practise yet. Start with a lesson.")

    def _finished(self) -> None:
        from .saved import MOST_LISTED, FinishedScreen

        if saves := self.app.store.finished(MOST_LISTED):
            self.app.open(FinishedScreen(self.app, saves))
        else:
            self.app.tell("You have not finished a game yet.")

    def _drafts(self) -> None:
        from .saved import DraftsDialog

        self.app.open(DraftsDialog(self.app))

    def _back_up(self) -> None:
        from ..saving import backup_dialog

        self.app.open(backup_dialog(self.app))

    def _find_level(self) -> None:
        names = [genre.name for genre in GENRES.values()]
        self.app.open(
            ChoiceDialog(self.app, "In which puzzle?", names, lambda index: self.app.find_level([*GENRES][index]))
        )

    def _primer(self) -> None:
        from .primer import PrimerScreen

        self.app.open(PrimerScreen(self.app))

    def _new(self) -> None:
        from .new_puzzle import NewPuzzleScreen

        self.app.open(NewPuzzleScreen(self.app))

    def _course(self, shows_progress: bool = False) -> None:
        from ..learn.course import LessonsScreen, ProgressScreen

        self.app.open((ProgressScreen if shows_progress else LessonsScreen)(self.app))

    def _open(self, command: str = "", *arguments: str) -> None:
        from .opening import OpenDialog

        self.app.open(dialog := OpenDialog(self.app))
        for offered in (each for each in dialog.commands() if each.id == command):
            offered.run(*arguments)


def _row(item: _Item | str) -> Row:
    if isinstance(item, str):
        return {"label": item, "kind": "heading"}
    row = Row(label=item.label, about=item.about)
    if item.game:
        row["kind"] = "saved"
    if item.game or item.id.startswith(("puzzle-set", "next-step", "daily", "sample")):
        row["scene"] = scene_data(item.scene)
    return {**row, "after": [clock(item.game.seconds)]} if item.game and not item.id else {**row, "command": item.id}
