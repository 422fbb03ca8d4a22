"""A worked example: the puzzle, its stages, and the finished loop."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ...puzzles.board import Board, Place
from ...puzzles.check import faults
from ...puzzles.facts import CONTRADICTION, is_mark, kind_of, place_of, to_answer
from ...puzzles.formats import to_url
from ...puzzles.genres.looks import THROUGH_CENTRES
from ...rules.core.deduction import Step
from ...rules.core.rule import Rule, families
from ...rules.wording.sentences import closing, reason, supposition
from ...rules.wording.words import Words, capitalised
from ...solver.explanation import Explanation
from ..draw.scene import Scene, answer_scene, clash_scene, difference_scenes, unfold
from ..draw.window import Window
from ..story.paragraphs import Paragraph, heading, labelled_name, paragraphs
from ..story.stages import Stage, cut, is_basic, own_evidence, places_in_play, speaks_for_itself
from ..story.summaries import ending, title
from .document import (
    Document,
    DocumentBlock,
    DocumentStyle,
    Figure,
    Legend,
    Para,
    Section,
    in_long_coordinates,
    one_line,
)


def worked_example(explanation: Explanation, style: DocumentStyle | None = None) -> Document:
    style = style or DocumentStyle()
    writer = _Writer(explanation, style)
    sections = [writer.opening(), *writer.stages(), writer.closing()]
    if style.long_coordinates:
        sections = [Section(in_long_coordinates(s.heading), list(map(_lengthened, s.blocks))) for s in sections]
    return Document(one_line(style.title) or title(explanation.puzzle), one_line(style.author), sections)


def step_paras(words: Words, step: Step, depth: int = 1) -> list[Para]:
    """A direct step is one paragraph. Each move of a what-if gets its own, one level deeper."""
    paras = [Para(reason(words, step), depth=depth)]

    def go_on(text: str) -> None:
        if paras[-1].depth == depth:
            paras[-1] = paras[-1]._replace(text=f"{paras[-1].text} {text}".strip())
        else:
            paras.append(Para(text, depth=depth))

    for case in step.cases:
        go_on(supposition(words, step, case))
        for number, move in enumerate(case.steps, 1):
            first, *rest = step_paras(words, move, depth + 1)
            paras += [first._replace(label=f"({number})"), *rest]
    go_on(closing(words, step))
    return paras


def figure(scene: Scene, caption: str, places: Sequence[Place] | None = None) -> Figure:
    """Zoomed to `places`, by default to those in play."""
    board = scene.board
    window = Window.round(board, scene.focus if places is None else places)
    if window != Window.whole(board):
        caption += f" (Rows {window.top} to {window.bottom}, columns {window.left} to {window.right}.)"
    return Figure(scene, window, caption)


def _lengthened(block: DocumentBlock) -> DocumentBlock:
    return block._replace(text=in_long_coordinates(block.text)) if isinstance(block, Para) else block


class _Writer:
    def __init__(self, explanation: Explanation, style: DocumentStyle) -> None:
        self._explanation, self._style = explanation, style
        self._board: Board = explanation.board
        self._words = Words(self._board)
        self._taught: set[Rule] = set()
        self._skipped = 0

    def opening(self) -> Section:
        explanation, board = self._explanation, self._board
        blocks: list[DocumentBlock] = [Para(board.genre.goal)]
        if grade := explanation.grade:
            said = f"{str(grade.band).capitalize()}, score {grade.score:g}"
            if any(step.rule.assumes_unique for step in explanation.steps):
                said += ", without the steps that assume one solution"
            blocks.append(Para(f"{said}.", "Grade."))
        if counts := Counter(part.step.rule for part in paragraphs(explanation.steps)):
            grouped = reversed(families(counts).items())
            listed = "; ".join(f"{family} ({sum(map(counts.__getitem__, rules))})" for family, rules in grouped)
            blocks.append(Para(f"{listed}.", "Techniques, hardest first (times used)."))
        caption = "The position to start from." if explanation.start else "The puzzle."
        blocks.append(figure(Scene(board, explanation.start), caption, ()))
        if explanation.steps:
            edges = ", and r2c3-r2c4 is the edge between two cells" if board.genre.lattice is THROUGH_CENTRES else ""
            naming = "" if self._style.long_coordinates else f": r2c3 is the cell in row 2, column 3{edges}"
            full = f"a {board.genre.lattice.point_name} that has its two lines"
            crosses = f"A cross marks an edge that the loop does not use. Pictures may leave it out beside {full}."
            blocks.append(Para(f"Rows and columns count from the top left{naming}. {crosses}", "How to read it."))
            blocks.append(self._legend())
        blocks.append(Para(to_url(explanation.puzzle), "Link."))
        return Section("The puzzle", blocks)

    def _legend(self) -> Legend:
        board, steps = self._board, self._explanation.steps
        notes = {kind_of(board, fact) for step in steps for fact in step.finds if not is_mark(board, fact)}
        return Legend(board.genre, any(step.cases for step in steps), frozenset(notes))

    def stages(self) -> Iterator[Section]:
        only_keys = self._style.detail == "key"
        parts = paragraphs(self._explanation.steps)
        stages = cut(self._board, self._explanation.start, parts, only_keys)
        number = 0
        for stage in stages:
            blocks: list[DocumentBlock] = []
            if only_keys:
                shown = stage.paragraphs[: stage.paragraphs.index(stage.key) + 1] if stage.key else []
                if shown:
                    blocks += self._skipped_to("this position")
                self._skipped = len(stage.paragraphs) - len(shown)
                stage = stage._replace(paragraphs=shown)
            if stage.paragraphs:
                number += 1
                told = self._told_in_full(stage)
                blocks += [*self._steps(stage, told), self._stage_figure(stage, told, number)]
                yield Section(f"Stage {number}: {self._stage_title(stage, told)}", blocks)

    def _skipped_to(self, where: str) -> list[Para]:
        steps = "1 step, not shown, leads" if self._skipped == 1 else f"{self._skipped} steps, not shown, lead"
        return [Para(f"{steps} to {where}.")] if self._skipped else []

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
            solution = figure(answer_scene(board, answer), "The solution.", ())
            return Section("The finished loop", [*self._skipped_to("the finish"), proof, solution])
        if verdict.status == "many":
            first, second = difference_scenes(board, verdict)
            pictures = figure(first, "One solution."), figure(second, "Another solution.")
            stop = "The time limit was reached." if explanation.timed_out else "No technique gives another step."
            return Section("The open choice", [Para(stop), words, *pictures])
        if verdict.status == "none":
            return Section(
                "No solution", [words, figure(clash_scene(board, verdict), "The clues that clash are ringed.")]
            )
        return Section("Unfinished", [words, figure(Scene(board, marks), "As far as it goes.", ())])

    def _told_in_full(self, stage: Stage) -> list[Paragraph]:
        """At normal detail, a technique that the reader has met gets only its name and place, if that is enough."""
        met, told = set(self._taught), list[Paragraph]()
        for part in stage.paragraphs:
            repeats = part.step.rule in met and part is not stage.key and speaks_for_itself(part.step)
            if self._style.detail != "normal" or not repeats:
                told.append(part)
            met.add(part.step.rule)
        return told

    def _steps(self, stage: Stage, told: Sequence[Paragraph]) -> Iterator[DocumentBlock]:
        known = list(stage.known)
        for briefly, group in groupby(stage.paragraphs, key=lambda part: all(part is not other for other in told)):
            parts = list(group)
            if briefly:
                yield self._in_brief(parts)
            for part in parts:
                if not briefly:
                    yield from self._in_full(part, Scene(self._board, list(known)))
                known += part.finds

    def _in_full(self, part: Paragraph, before: Scene) -> Iterator[DocumentBlock]:
        step, full = part.step, self._style.detail == "full"
        paras = step_paras(self._words, step)
        if step.rule not in self._taught and not is_basic(step):
            paras.insert(0, Para(step.rule.summary, depth=1))
        self._taught.add(step.rule)
        paras[0] = paras[0]._replace(lead=heading(step.rule), label=f"{part.number}.")
        if not full:
            paras[-1] = paras[-1]._replace(text=f"{paras[-1].text} {part.follow_up(self._words)}".strip())
        yield from paras
        yield from self._what_if_figures(before, part)
        if full:
            for move in part.routine:
                yield step_paras(self._words, move)[0]._replace(lead=heading(move.rule))

    def _in_brief(self, parts: Sequence[Paragraph]) -> Para:
        """Techniques that the reader has met, by name and place. The picture shows what they give."""
        said: list[str] = []
        for rule, group in groupby(parts, key=lambda part: part.step.rule):
            places = dict.fromkeys(self._where(part.step) for part in group)
            name = labelled_name(rule)
            said.append(f"{name[0].lower()}{name[1:]} ({', '.join(places)})")
        first, last = parts[0].number, parts[-1].number
        label = f"{first}." if first == last else f"{first}-{last}."
        return Para(capitalised("; ".join(said)) + ".", "As before.", label, 1)

    def _where(self, step: Step) -> str:
        """The first of its own clues that the step's sentence names; failing that, the first place."""
        board, words = self._board, self._words.about(step)
        own = {words.cell(clue): clue for clue in own_evidence(board, step)[0]}
        places = [own[name] for name in re.findall(r"r\d+c\d+", reason(words, step)) if name in own]
        places += own.values()
        places += (arg for arg in step.why.args if isinstance(arg, int) and arg > board.stride and board.contains(arg))
        return words.place(places[0] if places else place_of(board, step.finds[0]))

    def _what_if_figures(self, before: Scene, part: Paragraph) -> Iterator[Figure]:
        step = part.step
        last = {id(snapshot.case): snapshot for snapshot in unfold(before, step) if snapshot.owner is step}
        for index, snapshot in enumerate(last.values(), 1):
            scene = snapshot.scene
            numbers = (*((fact, 0) for fact in snapshot.case.assume[:1]), *scene.numbers)
            scene = replace(scene, supposed=(*scene.supposed, *scene.new), new=(), evidence=(), numbers=numbers)
            case = f", case {index}" if len(last) > 1 else ""
            fails = snapshot.move is not None and CONTRADICTION in snapshot.move.finds
            if snapshot.move:
                outcome = ", up to the contradiction" if fails else ""
                yield figure(scene, f"Step {part.number}{case}: the supposition (0) and its moves{outcome}.")

    def _stage_title(self, stage: Stage, told: Sequence[Paragraph]) -> str:
        parts = [part for part in told if not part.step.rule.makes_notes]
        lead = stage.key or max(parts, key=lambda part: (part.step.rule.band, part.step.rule.is_pattern), default=None)
        places = places_in_play(self._board, [lead] if lead else stage.paragraphs)
        puzzle, spots = self._board.puzzle, [self._board.spot(place) for place in places]
        row, col = (sum(along) / len(along) for along in zip(*spots, strict=True))
        down = ("top", "", "bottom")[min(2, int(3 * (row - 1) / puzzle.rows))]
        across = ("left", "", "right")[min(2, int(3 * (col - 1) / puzzle.cols))]
        name = labelled_name(lead.step.rule) if lead else "Following on"
        return f"{name} ({' '.join(filter(None, (down, across))) or 'centre'})"

    def _stage_figure(self, stage: Stage, told: Sequence[Paragraph], number: int) -> Figure:
        board = self._board
        new = [fact for part in stage.paragraphs for fact in part.finds]
        argued = [part.step for part in told if not is_basic(part.step)]
        argued = argued or [part.step for part in told or stage.paragraphs]
        clues = [clue for step in argued for clue in own_evidence(board, step)[0]]
        reasoned = (step for step in argued if not is_basic(step) or len(argued) == 1)
        evidence = [fact for step in reasoned for fact in own_evidence(board, step)[1]]
        scene = Scene(board, stage.known, new, evidence, clues)
        return figure(
            scene, f"After stage {number}.", [place_of(board, fact) for fact in new] + _near(board, clues, new)
        )


def _near(board: Board, clues: Sequence[Place], facts: Sequence[int]) -> list[Place]:
    """The clues that are close enough to keep in view."""
    return [clue for clue in clues if board.distance(clue, place_of(board, facts[0])) <= 24]
