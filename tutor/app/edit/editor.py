"""Editing: each change shows at once, and its analysis follows in stages. Work on an earlier draft is cancelled."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import TypeVar

from ....puzzles.board import Board
from ....puzzles.formats import to_url
from ....puzzles.formats.writer import Written, write_puzzle
from ....puzzles.marks import EMPTY, Spot, spot_name
from ....puzzles.search.deadline import check_time, until
from ....rules.core.rule import Band
from ....rules.wording.words import capitalised, listing
from ....solver.drafts.checking import Check, ClueChange, checks_of
from ....solver.drafts.finishing import Clues, Finished, finished, suggested_clues
from ....solver.generator.request import SYMMETRIES
from ...draw.scene import Scene
from ...edit.draft import Draft
from ...links import address
from ...play.choosing import BANDS
from ...play.game import Game
from ...story.draft_story import (
    BAND_KEY,
    break_in_said,
    changes_said,
    check_scene,
    reach_said,
    repair_said,
    solutions_said,
)
from ...story.pages import Passage, page
from ...story.plurals import counted
from ...story.titles import title_of
from ..forms import TextDialog
from ..jobs import described
from ..menus import ChoiceDialog
from ..saving import SaveDialog
from ..screen import Command, Host
from ..views import View
from .clues import ClueScreen

T = TypeVar("T")
_CAP, _KEPT_EMPTY = 200, "E"
_HEADINGS = {"unique": "One solution", "many": "Still open", "none": "No solution", "unknown": "Too open to tell"}


class EditScreen(ClueScreen):
    name = "edit"
    about = (
        "Here a mark's look says which techniques find it, the marked area is still open, and a cited clue is spare. "
        "The draft is saved after each change."
    )

    def __init__(self, app: Host, draft: Draft) -> None:
        super().__init__(app, draft)
        self._rules = app.rules.assuming_unique(False)
        self.checked: Check | None = None
        self._board = Board(draft.puzzle)
        self._turn = 0
        """Goes up whenever the work under way is no longer wanted."""
        self._is_analysing = self._unsaved = False
        self._remark = ""
        self._rng = Random(to_url(draft.puzzle))
        self._analyse()

    @property
    def title(self) -> list[str]:
        draft = self.draft
        symmetry = "" if draft.symmetry == "none" else f"{draft.symmetry} symmetry"
        clues = counted(len(draft.puzzle.clues), "clue")
        values = f"only {','.join(sorted(draft.theme.values))}" if draft.theme.values else ""
        return ["Editing", draft.title, title_of(draft.puzzle), clues, symmetry, values]

    @property
    def address(self) -> str:
        return address(e=to_url(self.draft.puzzle))

    def view(self) -> View:
        key = {role.name.lower(): meaning for role, meaning in BAND_KEY.items()}
        return {**super().view(), "key": key, "teaches_input": not self.draft.puzzle.clues}

    def commands(self) -> Iterable[Command]:
        app, draft = self.app, self.draft
        question, names = "Keep my clues, and finish it as", {"Title": draft.title, "Author": draft.author}
        finish = partial(ChoiceDialog, app, question, list(map(str, BANDS)), lambda index: self.finish(BANDS[index]))
        test = partial(ChoiceDialog, app, "Test it", ("Solve it myself", "Walk through its solution"), self._test)
        yield Command("suggest", "Suggest", self.suggest, "main")
        yield Command("finish", "Finish", lambda: app.open(finish()), "main")
        yield Command("symmetry", "Next symmetry", self.next_symmetry, "side")
        yield Command("clue-values", "Clue values", self._ask_for_values, "side")
        yield Command("keep-empty", "Keep this cell empty", self.keep_empty, "side")
        yield from super().commands()
        yield Command("test", "Test", lambda: app.open(test()), "main")
        yield Command("export", "Export", self._export, "main")
        yield Command(
            "name",
            "Title and author",
            lambda: app.open(TextDialog(app, "Title and author", names, self.rename)),
            "side",
        )
        yield Command("copy-link", "Copy the link", self._share)
        yield Command("copy-penpa", "Copy a Penpa+ link", self._share_penpa)
        is_searching = self.is_busy and not self._is_analysing
        yield Command("close", "Stop" if is_searching else "Back", self.stop if is_searching else self.close, "main")

    def next_symmetry(self) -> None:
        names = list(SYMMETRIES)
        self.draft.symmetry = names[(names.index(self.draft.symmetry) + 1) % len(names)]
        self._changed(f"Symmetry of new clues: {self.draft.symmetry}.")

    def keep_empty(self) -> None:
        self.draft.keep_empty(self.cursor)
        self._changed()

    def limit_values(self, values: str) -> None:
        self.draft.limit_values(values)
        allowed = listing(sorted(self.draft.theme.values), "or") if self.draft.theme.values else "any value"
        self._changed(f"Suggest and Finish may place {allowed}.")

    def rename(self, title: str, author: str) -> None:
        self.draft.title, self.draft.author = title.strip(), author.strip()
        self._changed()

    def suggest(self) -> None:
        """Place a clue that makes it unique, if one is known, or else one that helps. With no solution, repair it."""
        puzzle, orbit, checked = self.draft.puzzle, self.draft.orbit, self.checked
        if checked and (repairs := [each for each in checked.repairs if self._suits(each.cell, each.clue)]):
            repair = min(repairs, key=lambda each: not each.is_unique)
            self.draft.become(puzzle.with_clues({repair.cell: repair.clue or EMPTY}))
            self.cursor = repair.cell
            self._changed(f"Suggested: {repair_said(checked, repair)}. Undo takes it back.")
        elif checked and checked.verdict.status != "many":
            self._say("It needs no more clues." if checked.verdict.status == "unique" else "First remove a clue.")
        elif fixes := self._fixes():
            fix = self._rng.choice(fixes)
            self._suggested({fix.cell: fix.clue})
        else:
            work = partial(suggested_clues, puzzle, orbit, self._rules, self._rng, self.draft.theme)
            self._work("Looking for a clue…", work, self._suggested)

    def finish(self, band: Band) -> None:
        work = partial(finished, self.draft.puzzle, band, self.draft.orbit, self._rules, self._rng, self.draft.theme)
        self._work(f"Finishing it as {band}… Any change stops this.", work, partial(self._finished, band))

    def stop(self) -> None:
        self._remark = "Stopped."
        self._analyse()

    def save(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self.app.store.save_draft(self.draft)

    def _fixes(self) -> list[ClueChange]:
        """Those that keep the symmetry and the theme."""
        fixes = self.checked.fixes if self.checked else []
        return [fix for fix in fixes if len(self.draft.orbit(fix.cell)) == 1 and self._suits(fix.cell, fix.clue)]

    def _suits(self, cell: Spot, clue: str | None) -> bool:
        theme = self.draft.theme
        return clue is None or (cell not in theme.empty and theme.allows(self._board.genre, clue))

    def _ask_for_values(self) -> None:
        examples = ",".join(self._board.genre.clue_values[1::2][:2])
        field = {f"Such as {examples}; or nothing, for any": ",".join(sorted(self.draft.theme.values))}
        self.app.open(TextDialog(self.app, "Values that Suggest and Finish may place", field, self.limit_values))

    def _share_penpa(self) -> None:
        def made(written: Written | Exception) -> None:
            if isinstance(written, Exception):
                self._say(capitalised(described(written)))
                return
            self.app.copy(written.text)
            self._say(" ".join(f"{capitalised(warning)}." for warning in written.warnings))

        draft = self.draft
        self._start(partial(write_puzzle, "penpa", draft.puzzle, (), draft.title, draft.author), made)

    def _test(self, walks: int) -> None:
        if walks:
            self.app.walk([self.draft.puzzle])
        else:
            self.app.play(Game(self.draft.puzzle), is_a_test=True)

    def _share(self) -> None:
        link = to_url(self.draft.puzzle)
        self.app.copy(f"{self.app.site}#{address(p=link)}" if self.app.site else link)

    def _export(self) -> None:
        from ...export.draft_file import export_draft

        draft, suffixes = self.draft, (".json", ".txt", ".svg", ".png", ".pdf")
        self.app.open(
            SaveDialog(self.app, "Export", draft.puzzle.genre, suffixes, lambda: partial(export_draft, draft))
        )

    def _changed(self, remark: str = "") -> None:
        self._unsaved, self._remark = True, remark
        if self.draft.puzzle != self._board.puzzle:
            self._board, self.checked = Board(self.draft.puzzle), None
        if self.checked is None or (self.is_busy and not self._is_analysing):
            self._analyse()
        self.point_at(self.cursor)
        self._show()

    def _analyse(self) -> None:
        self._turn += 1
        self._is_analysing = True
        self._next_stage(checks_of(self.draft.puzzle, self._rules, _CAP))
        self._show()

    def _next_stage(self, stages: Iterator[Check]) -> None:
        def arrived(checked: Check | None) -> None:
            self._is_analysing = checked is not None
            if checked:
                self.checked = checked
                self._next_stage(stages)
            self._show()

        self._while_wanted(partial(next, stages, None), arrived)

    def _work(self, remark: str, work: Callable[[], T], then: Callable[[T], None]) -> None:
        self._turn += 1
        self._is_analysing = False
        self._while_wanted(work, then)
        self._say(remark)

    def _while_wanted(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        turn = self._turn

        def job() -> T:
            with until(lambda: turn != self._turn):
                check_time()
                return work()

        def done(result: T | Exception) -> None:
            if turn != self._turn:
                return
            if not isinstance(result, Exception):
                then(result)
                return
            self._is_analysing = False
            self._say(capitalised(described(result)))

        self._start(job, done)

    def _suggested(self, clues: Clues) -> None:
        self.draft.become(self.draft.puzzle.with_clues(clues))
        self.cursor, label = min(clues, default=self.cursor), self._board.genre.clue_label
        named = listing([f"{label(token)} at {spot_name(cell)}" for cell, token in clues.items()])
        self.checked = None
        self._changed(f"Suggested: {named}. Undo takes it back." if clues else "No clue that helps was found.")

    def _finished(self, wanted: Band, result: Finished) -> None:
        added = len(result.puzzle.clues.items() - self.draft.puzzle.clues.items())
        self.draft.become(result.puzzle)
        missed = "" if result.band == wanted else f" With your clues, {result.band} was the nearest to {wanted}."
        self.checked = None
        self._changed(f"Added {counted(added, 'clue')}.{missed} Undo goes back.")

    def _say(self, remark: str) -> None:
        self._remark = remark
        self._show()

    def _show(self) -> None:
        checked, puzzle = self.checked, self.draft.puzzle
        scene = check_scene(checked) if checked and puzzle.clues else Scene(self._board)
        empty = sorted(self.draft.theme.empty)
        scene = replace(scene, steady=True, letters=[(scene.board.cell(cell), _KEPT_EMPTY) for cell in empty])
        passages: list[Passage] = [("new", self._remark)]
        if not puzzle.clues:
            passages.append("Place a clue, and see what it forces.")
        elif checked:
            passages += (solutions_said(checked), reach_said(checked))
            passages.append(("aside", break_in_said(checked)))
            if checked.fixes or checked.spare or checked.repairs or not self._is_analysing:
                is_whole = checked.complete or self._is_analysing
                passages += ("\n".join((heading, *lines)) for heading, lines in changes_said(checked, is_whole))
        if empty:
            passages.append(("aside", f"Suggest and Finish leave a cell marked {_KEPT_EMPTY} empty."))
        state = _HEADINGS[checked.verdict.status] if checked else "Working"
        self.page = page(scene, f"{state}…" if self._is_analysing else state, *passages)
