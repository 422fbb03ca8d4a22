"""A worked example: the puzzle and its story, the stages, and the finished loop."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import cast

from ...puzzles.board import Place
from ...puzzles.check import faults
from ...puzzles.facts import is_mark, kind_of, place_of, to_answer
from ...puzzles.formats import to_url
from ...puzzles.marks import Mark
from ...puzzles.puzzle import Puzzle
from ...puzzles.search.deadline import time_limit
from ...rules.core.registry import Registry
from ...rules.core.rule import Band
from ...rules.wording.sentences import sentence
from ...rules.wording.words import Words, listing
from ...solver.engine.notes import steps_behind, with_used_notes
from ...solver.explanation import Explanation, explain
from ...solver.proof.verdict import solve
from ..draw.scene import Scene, answer_scene, clash_scene
from ..draw.window import WHOLE_UP_TO, Window
from ..story.ideas import Idea, heading, ideas
from ..story.openness import openness, shared_scene
from ..story.panels import Panel, Remark, has_links, panels
from ..story.plot import Plot, in_passing
from ..story.plurals import plural
from ..story.stages import Stage, stage_of, stages, worth_telling
from ..story.storyboard import Storyboard
from ..story.summaries import ending, title
from .document import (
    Document,
    DocumentBlock,
    DocumentStyle,
    Illustration,
    Links,
    Para,
    Section,
    in_long_coordinates,
    one_line,
)
from .legends import legend_for
from .story_blocks import illustration, in_brief, panel_blocks, span_label, where

_NO_DIRECT_STEP = "No direct technique gives another step; --what-ifs looks further."
_NOTES = {"inside": "colours", "outside": "colours", "one-shaded": "dominoes"}
_SLIGHT = 3
"""So few ideas between hard ones get only a close-up."""
_MOST_BRIEF = 18
"""Ideas listed for one picture; fewer in a short solve, so that it too has several."""
_KEY_WORDS, _STAGE_WORDS = 330, 40
"""The short story takes turning points while they fit, and each costs a heading and a bridge besides."""


def worked_example(explanation: Explanation, style: DocumentStyle | None = None) -> Document:
    style = style or DocumentStyle()
    if explanation.verdict.status == "many" and not style.what_ifs:
        direct = list(takewhile(lambda step: not step.cases, explanation.steps))
        explanation = replace(explanation, steps=tuple(with_used_notes(direct)))
    writer = _Writer(explanation, style)
    story = list(writer.short_story() if style.detail == "key" else writer.story())
    sections = [writer.opening(story), *story, writer.closing()]
    if style.long_coordinates:
        sections = [Section(in_long_coordinates(s.heading), list(map(_lengthened, s.blocks))) for s in sections]
    return Document(one_line(style.title) or title(explanation.puzzle), one_line(style.author), sections)


def explained_for_reading(
    puzzle: Puzzle, rules: Registry, marks: Sequence[Mark], style: DocumentStyle, timeout: float | None = None
) -> Explanation:
    """Without the work of what-ifs that the example would leave out."""
    with time_limit(timeout):
        is_open = not style.what_ifs and solve(puzzle).status == "many"
        return explain(puzzle, rules.direct() if is_open else rules, marks)


def _lengthened(block: DocumentBlock) -> DocumentBlock:
    if isinstance(block, Links):
        return Links([cast("Para | Illustration", _lengthened(each)) for each in block.blocks])
    if not isinstance(block, Para):
        return block
    return block._replace(text=in_long_coordinates(block.text), conclusion=in_long_coordinates(block.conclusion))


class _Writer:
    def __init__(self, explanation: Explanation, style: DocumentStyle) -> None:
        self._explanation, self._style, self._board = explanation, style, explanation.board
        self._ideas = ideas(self._board, explanation.steps)
        self._plot = Plot(self._board, self._ideas)
        self._storyboard = Storyboard(self._board, self._ideas, explanation.start)
        self._named: set[str] = set()
        """The techniques that the reader has met."""
        self._pictured = 0
        """How many ideas have had all their marks shown."""

    def opening(self, story: Sequence[Section]) -> Section:
        explanation, board = self._explanation, self._board
        blocks: list[DocumentBlock] = [Para(board.genre.goal)]
        if explanation.solved and self._ideas:
            blocks.append(Para(f"{self._difficulty()} {self._plot.overview()}".lstrip(), "The story."))
        caption = "The position to start from." if explanation.start else "The puzzle."
        blocks.append(illustration(Scene(board, explanation.start), caption, ()))
        if self._ideas:
            naming = "" if self._style.long_coordinates else "r2c3 is row 2, column 3. "
            routine = "Obvious marks, such as crosses where two lines already meet, are drawn without comment."
            blocks += (
                Para(
                    f"{naming}Letters and numbers point into a step's picture. {routine}",
                    "How to read it.",
                ),
                legend_for(board.genre, story),
            )
        blocks.append(Para(to_url(explanation.puzzle), "Link."))
        return Section("The puzzle", blocks)

    def story(self) -> Iterator[Section]:
        full = self._style.detail == "full"
        told = {idea.number for idea in self._ideas} if full else worth_telling(self._plot) | {1}
        for number, stage in enumerate(stages(self._plot), 1):
            blocks, waiting = list[DocumentBlock](), list[Idea]()
            for idea in stage.ideas:
                if idea.number not in told:
                    waiting.append(idea)
                    continue
                # A short run shares the picture of the next step, unless that is a close-up.
                shared = waiting if idea.band < Band.HARD and self._fits_one_picture([*waiting, idea], 2) else []
                blocks += in_brief(shared, self._named) if shared else self._listed(waiting)
                blocks += self._told(idea, self._panels(idea, shared))
                waiting = []
            blocks += self._listed(waiting)
            yield _section(number, stage, blocks)

    def short_story(self) -> Iterator[Section]:
        """The opening and the turning points. Each has every note that it needs, and the way to it is pictured."""
        chosen: dict[int, list[Panel]] = {}
        room, turning_points = _KEY_WORDS, self._plot.turning_points()
        for idea in (*turning_points[:1], *self._ideas[:1], *turning_points[1:12]):
            told = self._whole(idea)
            cost = _STAGE_WORDS + sum(len(f"{a} {b}".split()) for panel in told for a, b, *_ in panel.remarks)
            if idea.number not in chosen and (cost <= room or not chosen or idea.number == 1):
                chosen[idea.number], room = told, room - cost
        numbers = sorted(chosen)
        for count, (number, following) in enumerate(
            zip(numbers, [*numbers[1:], len(self._ideas) + 1], strict=False), 1
        ):
            idea, skipped = self._ideas[number - 1], self._ideas[number : following - 1]
            blocks = [*self._told(idea, chosen[number], whole=True), *self._bridge(idea, skipped)]
            yield _section(count, stage_of(self._plot, [idea]), blocks)

    def closing(self) -> Section:
        explanation, board, verdict = self._explanation, self._board, self._explanation.verdict
        marks = [*explanation.start, *(f for step in explanation.steps for f in step.finds if is_mark(board, f))]
        words = Para(ending(explanation))
        if explanation.solved:
            answer = to_answer(board, marks)
            check = next(faults(board.puzzle, answer), None)
            assert check is None, check
            shaded = f" No two of the {len(answer.shaded)} shaded cells touch." if len(answer.shaded) > 1 else ""
            text = (
                f"The {len(answer.lines)} lines make one closed loop, and all {len(board.clues)} clues are satisfied."
            )
            proof = Para(f"{text}{shaded} No other answer is possible.", "Check.")
            solution = illustration(answer_scene(board, answer), "The solution.", ())
            return Section("The finished loop", [proof, solution])
        if verdict.status == "many":
            shared = illustration(shared_scene(openness(board, ()).survey), "What all share, and the open area.", ())
            stop = "No technique gives another step." if self._style.what_ifs else _NO_DIRECT_STEP
            stop = "The time limit was reached." if explanation.timed_out else stop
            return Section("The open choice", [Para(stop), words, shared])
        if verdict.status == "none":
            return Section(
                "No solution", [words, illustration(clash_scene(board, verdict), "The clues that clash are ringed.")]
            )
        return Section("Unfinished", [words, illustration(Scene(board, marks), "As far as it goes.", ())])

    def _difficulty(self) -> str:
        if not (grade := self._explanation.grade):
            return ""
        assumes = any(step.rule.assumes_unique for step in self._explanation.steps)
        band = f"{'an' if grade.band != Band.MEDIUM and grade.band != Band.HARD else 'a'} {grade.band}"
        without = ", without the steps that assume one solution" if assumes else ""
        return f"This is {band} puzzle, at level {grade.level} of 10{without}."

    def _panels(self, idea: Idea, after: Sequence[Idea] = ()) -> list[Panel]:
        """The ideas that it comes `after` have their numbers in its picture."""
        index = idea.number - 1
        before = self._storyboard.before(index)
        if idea.band < Band.HARD:  # a hard idea has a close-up, with nothing to distract from it
            before = replace(before, following=self._storyboard.marks_between(self._pictured, index))
            before = replace(before, listed=self._storyboard.marks_between(index - len(after), index))
            self._pictured = index
        first, *rest = panels(before, idea, self._style.detail == "full")
        numbers = [*first.scene.numbers, *self._numbers(after)]
        return [first._replace(scene=replace(first.scene, numbers=numbers)), *rest]

    def _numbers(self, run: Sequence[Idea]) -> list[tuple[Place, int]]:
        return [(where(self._board, idea), idea.number) for idea in run]

    def _whole(self, idea: Idea) -> list[Panel]:
        """With the notes that it needs from earlier ideas too, for a reader who has skipped those."""
        noted = {fact: note for each in self._ideas[: idea.number] for note in each.notes for fact in note.finds}
        marks = self._storyboard.marks_between(0, idea.number - 1)
        before = Scene(self._board, [*self._explanation.start, *marks])
        return panels(before, replace(idea, notes=tuple(steps_behind(idea.step.uses, noted))))

    def _told(self, idea: Idea, told: Sequence[Panel], whole: bool = False) -> Iterator[DocumentBlock]:
        """A `whole` telling derives even the notes that earlier ideas made."""
        *earlier, last = told if whole else self._with_sources(idea, told)
        if idea is self._plot.crux:
            last = last._replace(remarks=[*last.remarks, Remark("", self._plot.unlocked_by(idea), tone="aside")])
        self._named.add(idea.name)
        is_hard, before = self._plot.band >= Band.HARD, self._storyboard.before(idea.number - 1)
        yield from panel_blocks([*earlier, last], heading(idea.name), f"{idea.number}.", closely=is_hard)
        if self._style.detail == "full":
            words = Words(self._board)
            yield from (Para("", heading(move.rule.name), "", 1, sentence(words, move)) for move in idea.routine)
        elif not whole and has_links(before, idea):
            yield Links(list(panel_blocks(panels(before, idea, in_full=True, cued=False), closely=True)))

    def _with_sources(self, idea: Idea, told: Sequence[Panel]) -> list[Panel]:
        """Before the argument, it says which earlier steps made the notes that it takes as known."""
        sources = {fact: self._plot.source(fact) for fact in idea.uses if not is_mark(self._board, fact)}
        if not (numbers := sorted({source.number for source in sources.values() if source})):
            return list(told)
        kinds = {_NOTES.get(kind_of(self._board, fact), "corner marks") for fact, source in sources.items() if source}
        steps = f"{plural(len(numbers), 'step')} {listing(list(map(str, numbers)))}"
        said = Remark(f"This takes {listing(sorted(kinds))} from {steps} as known.")
        first, *rest = told
        cues = sum(remark.tone == "cue" for remark in first.remarks[:1])
        return [first._replace(remarks=[*first.remarks[:cues], said, *first.remarks[cues:]]), *rest]

    def _listed(self, run: Sequence[Idea]) -> Iterator[DocumentBlock]:
        chunks: list[list[Idea]] = []
        for idea in run:
            if not chunks or not self._fits_one_picture([*chunks[-1], idea]):
                chunks.append([])
            chunks[-1].append(idea)
        for chunk in chunks:
            yield from in_brief(chunk, self._named)
            picture = self._after(chunk, self._numbers(chunk))
            places = [place_of(self._board, fact) for idea in chunk for fact in idea.finds if fact > 0]
            is_slight = len(chunk) <= _SLIGHT and self._plot.band >= Band.HARD
            close = Window.close(self._board, [*places, *picture.scene.focus])
            yield picture._replace(window=close) if is_slight else picture

    def _fits_one_picture(self, run: Sequence[Idea], share: int = 1) -> bool:
        rows, cols = Window.round(self._board, [idea.place(self._board) for idea in run]).size
        most = max(1, min(_MOST_BRIEF, len(self._ideas) // 3) // share)
        return len(run) <= most and rows <= WHOLE_UP_TO[0] and cols <= WHOLE_UP_TO[1]

    def _bridge(self, idea: Idea, skipped: Sequence[Idea]) -> Iterator[DocumentBlock]:
        if skipped:
            top = max(each.band for each in skipped)
            hard = Counter(each.step.rule.family_name for each in skipped if each.band >= Band.HARD)
            needs = listing([f"{in_passing(family)} ({count})" for family, count in hard.items()])
            said = f"These need {needs}, not shown here." if hard else f"These are {top} at most."
            self._pictured = idea.number - 1
            yield Para(f"{said} They add the orange marks.", "", span_label(skipped), 1)
            yield self._after(skipped)

    def _after(self, run: Sequence[Idea], numbers: Sequence[tuple[Place, int]] = ()) -> Illustration:
        """The board after a run of ideas."""
        last = run[-1].number
        since, self._pictured = self._storyboard.marks_between(self._pictured, last), last
        places = [place_of(self._board, fact) for idea in run for fact in idea.step.finds]
        listed = self._storyboard.marks_between(run[0].number - 1, last)
        scene = replace(self._storyboard.before(last), following=since, listed=listed, numbers=numbers)
        return illustration(scene, "", [*places, *(place for place, _ in numbers)])


def _section(number: int, stage: Stage, blocks: Sequence[DocumentBlock]) -> Section:
    return Section(f"Stage {number}: {stage.title}", [Para(stage.why), *blocks] if stage.why else [*blocks])
