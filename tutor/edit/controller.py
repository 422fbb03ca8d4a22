"""Editing: each change shows at once, and its analysis follows in stages. Work on an earlier draft is cancelled."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import TypeVar

from ...puzzles.board import Board
from ...puzzles.errors import PuzzleError
from ...puzzles.formats import to_url
from ...puzzles.marks import spot_name
from ...puzzles.search.deadline import OutOfTimeError, check_time, until
from ...rules.core.registry import Registry
from ...rules.core.rule import Band
from ...rules.wording.words import capitalised, listing
from ...solver.drafts.checking import Check, checks_of
from ...solver.drafts.finishing import Clues, Finished, finished, suggested_clues
from ...solver.generator.request import SYMMETRIES
from ..draw.scene import Scene
from ..story.draft_story import break_in_said, changes_said, check_scene, reach_said, solutions_said
from ..story.pages import Passage, page
from ..story.plurals import counted
from ..story.titles import title_bar, title_of
from .clues import ClueController, EditView
from .manuscript import Manuscript

T = TypeVar("T")
_CAP = 200
_HEADINGS = {"unique": "One solution", "many": "Still open", "none": "No solution", "unknown": "Too open to tell"}


class EditController(ClueController):
    def __init__(self, manuscript: Manuscript, rules: Registry, save: Callable[[Manuscript], None]) -> None:
        super().__init__(manuscript)
        self._rules, self._save = rules.assuming_unique(False), save
        self.checked: Check | None = None
        self._board = Board(manuscript.puzzle)
        self._turn = 0
        """Goes up whenever the work under way is no longer wanted."""
        self._is_analysing = self._unsaved = False
        self._remark = ""
        self._rng = Random(to_url(manuscript.puzzle))
        self._analyse()

    def next_symmetry(self) -> None:
        names = list(SYMMETRIES)
        self.manuscript.symmetry = names[(names.index(self.manuscript.symmetry) + 1) % len(names)]
        self._changed(f"Symmetry of new clues: {self.manuscript.symmetry}.")

    def name(self, title: str, author: str) -> None:
        self.manuscript.title, self.manuscript.author = title.strip(), author.strip()
        self._changed()

    def suggest(self) -> None:
        """Place a clue that makes it unique, if one is known, or else one that helps."""
        puzzle, orbit, checked = self.manuscript.puzzle, self.manuscript.orbit, self.checked
        if checked and checked.verdict.status != "many":
            self._say("It needs no more clues." if checked.verdict.status == "unique" else "First remove a clue.")
        elif fixes := [fix for fix in checked.fixes if len(orbit(fix.cell)) == 1] if checked else []:
            fix = self._rng.choice(fixes)
            self._suggested({fix.cell: fix.clue})
        else:
            self._work(
                "Looking for a clue…", partial(suggested_clues, puzzle, orbit, self._rules, self._rng), self._suggested
            )

    def finish(self, band: Band) -> None:
        work = partial(finished, self.manuscript.puzzle, band, self.manuscript.orbit, self._rules, self._rng)
        self._work(f"Finishing it as {band}… Any change, or Esc, stops this.", work, partial(self._finished, band))

    def stop(self) -> bool:
        """Whether there was a search for clues to stop."""
        if self._is_analysing or not self.is_busy:
            return False
        self._remark = "Stopped."
        self._analyse()
        return True

    def save(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self._save(self.manuscript)

    def close(self) -> None:
        self._turn += 1
        self.save()

    def _changed(self, remark: str = "") -> None:
        self._unsaved, self._remark = True, remark
        if self.manuscript.puzzle != self._board.puzzle:
            self._board, self.checked = Board(self.manuscript.puzzle), None
        if self.checked is None or (self.is_busy and not self._is_analysing):
            self._analyse()
        self.point_at(self.cursor)

    def _analyse(self) -> None:
        self._turn += 1
        self._is_analysing = True
        self._next_stage(checks_of(self.manuscript.puzzle, self._rules, _CAP))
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
            is_plain = isinstance(result, PuzzleError | OutOfTimeError)
            self._say(capitalised(str(result)) if is_plain else f"{type(result).__name__}: {result}")

        self._start(job, done)

    def _suggested(self, clues: Clues) -> None:
        self.manuscript.become(self.manuscript.puzzle.with_clues(clues))
        self.cursor, glyph = min(clues, default=self.cursor), self._board.genre.glyph
        named = listing([f"{glyph(token)} at {spot_name(cell)}" for cell, token in clues.items()])
        self.checked = None
        self._changed(f"Suggested: {named}. Undo takes it back." if clues else "No clue that helps was found.")

    def _finished(self, wanted: Band, result: Finished) -> None:
        added = len(result.puzzle.clues.items() - self.manuscript.puzzle.clues.items())
        self.manuscript.become(result.puzzle)
        missed = "" if result.band == wanted else f" With your clues, {result.band} was the nearest to {wanted}."
        self.checked = None
        self._changed(f"Added {counted(added, 'clue')}.{missed} Undo goes back.")

    def _say(self, remark: str) -> None:
        self._remark = remark
        self._show()

    def _show(self) -> None:
        manuscript, checked, puzzle = self.manuscript, self.checked, self.manuscript.puzzle
        scene = check_scene(checked) if checked and puzzle.clues else Scene(self._board)
        scene = replace(scene, cursor=scene.board.cell(self.cursor), steady=True)
        passages: list[Passage] = [("new", self._remark)]
        if not puzzle.clues:
            passages.append(f"Click a cell, or move with the arrows. {scene.board.genre.clue_keys}; Delete erases.")
        elif checked:
            passages += (solutions_said(checked), reach_said(checked))
            passages.append(("aside", break_in_said(checked)))
            if checked.fixes or checked.spare or not self._is_analysing:
                is_whole = checked.complete or self._is_analysing
                passages += ("\n".join((heading, *lines)) for heading, lines in changes_said(checked, is_whole))
        state = _HEADINGS[checked.verdict.status] if checked else "Working"
        symmetry = "" if manuscript.symmetry == "none" else f"{manuscript.symmetry} symmetry"
        title = title_bar("Editing", manuscript.title, title_of(puzzle), counted(len(puzzle.clues), "clue"), symmetry)
        self.view = EditView(title, page(scene, f"{state}…" if self._is_analysing else state, *passages))
