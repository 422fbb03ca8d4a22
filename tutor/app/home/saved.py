"""Lists of what was saved: finished games to review, and drafts to edit."""

import time
from collections.abc import Iterable
from functools import partial

from ....puzzles.genres import GENRES
from ....puzzles.puzzle import Puzzle, parse_size
from ...draw.scene import Scene
from ...edit.draft import Draft
from ...play.game import Game
from ...store.shelf import Saved
from ...story.plurals import counted
from ...story.titles import clock, title_of
from ..forms import TextDialog
from ..menus import MenuScreen, ask_to_discard, preview
from ..screen import Command, Host
from ..views import Row, View

MOST_LISTED = 60


class FinishedScreen(MenuScreen):
    name, verb = "finished", "Review"

    def __init__(self, app: Host, saves: list[Saved[Game]]) -> None:
        super().__init__(app)
        self._games = [saved.item for saved in saves]
        for game, at, _ in saves:
            day = time.strftime("%d %b", time.localtime(min(max(at, 0), app.store.now())))
            self.rows.append({"before": [day], "label": title_of(game.puzzle), "after": [clock(game.seconds)]})

    def view(self) -> View:
        game = self._games[self.selected]
        scene = Scene(game.board, [fact for fact in game.facts if 0 < fact < game.board.size])
        about = f"{counted(game.played, 'move')} in {clock(game.seconds)}, {counted(game.hints, 'hint')}."
        return {**super().view(), **preview(scene, about), "title": ["Finished games"]}

    def _chosen(self) -> None:
        self.app.review(self._games[self.selected])


class DraftsDialog(MenuScreen):
    name, is_dialog, verb = "drafts", True, "Open"

    def on_top(self) -> None:
        self._drafts = self.app.store.drafts()
        self.rows = [*(Row(label=f"A new {genre.name}") for genre in GENRES.values()), *map(_row, self._drafts)]
        self.selected = min(self.selected, len(self.rows) - 1)

    def view(self) -> View:
        return {**super().view(), "title": ["Set a puzzle"]}

    def commands(self) -> Iterable[Command]:
        if (index := self.selected - len(GENRES)) >= 0:
            discard = partial(self.app.store.discard_draft, self._drafts[index])
            yield Command("discard", "Discard it", partial(ask_to_discard, self.app, "draft", discard), "main")
        yield from super().commands()

    def _chosen(self) -> None:
        if self.selected < len(GENRES):
            self.app.open(TextDialog(self.app, "Its size", {"Rows x columns": "8x8"}, self._begin))
        else:
            self._edit(self._drafts[self.selected - len(GENRES)])

    def _begin(self, size: str) -> None:
        self._edit(Draft(Puzzle.from_clues(list(GENRES)[self.selected], *parse_size(size), {})))

    def _edit(self, draft: Draft) -> None:
        self.close()
        self.app.edit(draft)


def _row(draft: Draft) -> Row:
    parts = draft.title[:30], title_of(draft.puzzle)
    return {
        "kind": "saved",
        "label": " · ".join(filter(None, parts)),
        "after": [counted(len(draft.puzzle.clues), "clue")],
    }
