"""An idea as panels: pictures, each with its own words. Its gist takes one, or one for every few moves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import Literal, NamedTuple, TypeVar

from ...puzzles.board import Place
from ...puzzles.facts import CONTRADICTION, Fact, kind_of
from ...rules.core.deduction import Case, Step
from ...rules.core.figure import Figure, figure_of
from ...rules.wording.pointing import Pointer
from ...rules.wording.sentences import closing, question, reason, sentence, supposition
from ...rules.wording.words import capitalised
from ..draw.scene import Scene, failure_of, with_figure
from .cues import cue, watched_path
from .ideas import Idea
from .links import after_links, case_result, goal, links
from .moves import ChainMove, evidence_of, line_of, moves_of, verdict, without_asides
from .pointing import as_drawn, clues_of, lettered, one_paragraph, option_by_option

_MOST_LINKS, _MOST_MOVES, _MOVES_IN_FULL = 4, 7, 3
"""In one picture."""
_ROOMY_MOVES, _FEW_PICTURES = 5, 3
"""A lone chain has no more moves than this in a picture, if a few pictures then hold it."""
_SIDE_BY_SIDE = _MOST_LETTERED = 3
Item = TypeVar("Item")


class Remark(NamedTuple):
    text: str
    conclusion: str = ""
    """What the idea finds, which a reader may want hidden."""
    label: str = ""
    """The number of a move, or the letter of an option."""
    tone: Literal["plain", "cue", "aside"] = "plain"


class Panel(NamedTuple):
    scene: Scene
    remarks: list[Remark]
    others: Sequence[Scene] = ()
    """Further options, to stand beside the first."""


def panels(before: Scene, idea: Idea, in_full: bool = False, asks: bool = False, cued: bool = True) -> list[Panel]:
    """`in_full` gives each link its own picture, and says even the obvious moves of a what-if.

    If it `asks`, a question stands for the conclusion.
    """
    return list(_Teller(before, as_drawn(before, idea), in_full, asks, cued).panels())


def note_panels(before: Scene, idea: Idea) -> list[Panel]:
    """Those of a what-if's gist that come before its supposition."""
    return list(_Teller(before, idea, in_full=False, asks=False, cued=False).ahead(links(before, idea)))


def has_links(before: Scene, idea: Idea) -> bool:
    """Whether there is more to see in full than in its gist."""
    return bool(links(before, idea)) or any(len(case.steps) > _MOVES_IN_FULL for case in idea.step.cases)


class _Teller:
    """Makes the panels of one idea, in order, as each adds notes and letters for the next."""

    def __init__(self, before: Scene, idea: Idea, in_full: bool, asks: bool, cued: bool) -> None:
        self._before, self._idea, self._in_full, self._asks = before, idea, in_full, asks
        self._board, self._words = before.board, Pointer(before.board)
        self._numbered = 0
        self._cue = cue(before, idea) if cued or idea.step.cases else None

    def panels(self) -> Iterator[Panel]:
        step, chain = self._idea.step, links(self._before, self._idea)
        with_the_step = [] if self._in_full or step.cases or not chain else _evenly(chain, _MOST_LINKS)[-1]
        yield from self.ahead(chain[: len(chain) - len(with_the_step)])
        yield from self._what_if() if step.cases else [self._direct(with_the_step)]

    def ahead(self, chain: Sequence[Step]) -> Iterator[Panel]:
        for number, run in enumerate(_evenly(chain, 1 if self._in_full else _MOST_LINKS)):
            yield self._link_panel(run, opens=number == 0)
            self._before = after_links(self._before, run)

    def _turn(self, steps: Sequence[Step], new: Sequence[Fact] = ()) -> Pointer:
        self._words = self._words.next_picture(clues_of(self._board, *steps), new)
        return self._words

    def _cue_remarks(self) -> list[Remark]:
        """Only the first time."""
        said, self._cue = self._cue, None
        with self._words.by_coordinates():
            return [Remark(capitalised(self._words.fill(said)), tone="cue")] if said else []

    def _panel(self, scenes: Sequence[Scene], remarks: list[Remark], recalled: str = "") -> Panel:
        """It also has the letters of the `recalled` words."""
        asides = (trail.aside for scene in scenes for trail in scene.trails)
        texts = without_asides((remark.text for remark in remarks), asides)
        remarks = [remark._replace(text=text) for remark, text in zip(remarks, texts, strict=True)]
        said = " ".join(f"{remark.text} {remark.conclusion}" for remark in remarks)
        texts = _by_option(remarks) if scenes[1:] else [f"{said} {recalled}"]
        first, *others = (lettered(scene, self._words, text) for scene, text in zip(scenes, texts, strict=True))
        return Panel(first, remarks, others)

    def _link_panel(self, run: Sequence[Step], opens: bool) -> Panel:
        words = self._turn(run)
        remarks = [] if self._idea.step.cases else self._cue_remarks()
        if opens and not remarks and (aim := goal(words, self._idea)):
            remarks.append(Remark(aim))
        scene, said = self._with_links(run)
        return self._panel([with_figure(scene, self._figure(run))], remarks + said)

    def _with_links(self, run: Sequence[Step]) -> tuple[Scene, list[Remark]]:
        """Routes end at letters. Other links are told apart by numbers."""
        words, remarks, numbers = self._words, list[Remark](), list[tuple[Place, int]]()
        for index, link in enumerate(run):
            if link.rule.sweep or len(run) == 1:
                words.just_said = {fact for earlier in run[:index] for fact in earlier.finds}
                remarks.append(Remark(one_paragraph(sentence(words, link)).replace("So note that ", "So ")))
            else:
                text, subject = line_of(words, ChainMove(link), run[:index])
                self._numbered += 1
                numbers.append((subject, self._numbered))
                remarks.append(Remark(text, label=f"({self._numbered})"))
        words.just_said = {fact for link in run for fact in link.finds}
        notes = [fact for link in run for fact in (*link.also, *link.finds)]
        cited = [fact for link in run for fact in link.uses]
        clues = clues_of(self._board, *run)
        return replace(self._before, evidence=[*cited, *notes], clues=clues, numbers=numbers), remarks

    def _figure(self, steps: Sequence[Step]) -> Figure:
        return figure_of(self._board, *(step.why for step in steps))

    def _direct(self, run: Sequence[Step]) -> Panel:
        step, behind = self._idea.step, self._figure(run)
        tried = [fact for trial in self._figure([step]).trials for fact in trial.facts]
        is_plain_to_see = not self._asks and all(-fact in step.finds for fact in tried) and not (tried and self._cue)
        new = step.finds if is_plain_to_see else ()
        words = self._turn([*run, step], new)
        remarks = self._cue_remarks()
        scene, said = self._with_links(run)
        scene = replace(scene, new=new, evidence=[*scene.evidence, *step.uses], clues=[*scene.clues, *step.clues])
        (text, figure), *options = option_by_option(words, step)
        remarks += [*said, *([Remark(text)] if text else [])]
        figures = [figure] if not options else []
        for text, own in options:
            figures += [own] if own.trials else []
            remarks.append(Remark(text, label=_tag(len(figures) - 1) if own.trials else ""))
        left = [index for index, own in enumerate(figures) if options and _shows(own, step.finds)]
        shown = left[0] if len(left) == 1 and not self._asks else None
        ending = self._ending()
        if (
            not (self._asks or new or options or step.finds[1:])
            and step.finds[0] in self._board.edge_ends
            and -step.finds[0] in tried
        ):
            ending = f"So {words.edges(step.finds)} cannot be a cross: draw it."
        if remarks and not options and not remarks[-1].label and remarks[-1].tone == "plain":
            remarks[-1] = remarks[-1]._replace(conclusion=ending)
        elif shown is not None and len(step.finds) > _MOST_LETTERED:
            remarks.append(Remark("", f"So add the heavy marks in {_tag(shown)}."))
        else:
            remarks.append(Remark("", ending))
        whole = (
            Figure(behind.trails + f.trails, behind.regions + f.regions, f.trials or behind.trials) for f in figures
        )
        scenes = (replace(scene, new=step.finds) if index == shown else scene for index in range(len(figures)))
        return self._panel(list(map(with_figure, scenes, whole)), remarks)

    def _ending(self) -> str:
        step, words = self._idea.step, self._words
        if self._asks:
            return question(words, step)
        return (verdict(words, step) if step.cases else "") or closing(words, step)

    def _what_if(self) -> Iterator[Panel]:
        step = self._idea.step
        most = _MOVES_IN_FULL if self._in_full else _MOST_MOVES
        moves = [moves_of(self._board, case, self._in_full) for case in step.cases]
        if not moves[1:] and len(moves[0]) <= _ROOMY_MOVES * _FEW_PICTURES:
            most = min(most, _ROOMY_MOVES)
        chains = [self._runs(each, most) for each in moves]
        watched = ""
        together = 1 < len(chains) <= _SIDE_BY_SIDE and all(len(runs) == 1 for runs in chains)
        scenes, remarks = list[Scene](), list[Remark]()
        if together:
            self._turn([move.step for [run] in chains for move in run])
        for index, (case, runs) in enumerate(zip(step.cases, chains, strict=True)):
            done: list[ChainMove] = []
            for run in runs:
                if not together:
                    self._turn([move.step for move in run])
                if not done:
                    remarks += self._supposing(case, _tag(index) if together else "")
                scene, said = self._moves(case, done, run)
                if not (done or moves[1:]):
                    watched = remarks[0].text.partition(", and watch ")[2]
                    scene = replace(scene, evidence=[*scene.evidence, *watched_path(self._before, step)])
                done += run
                scenes.append(scene)
                remarks += said
                if run is runs[-1] and not together and (result := case_result(self._words, step, case)):
                    remarks.append(Remark(result))
                is_last = run is chains[-1][-1]
                if is_last or not together:
                    remarks += [Remark("", self._ending())] if is_last else []
                    yield self._panel(scenes, remarks, watched if is_last else "")
                    scenes, remarks = [], []

    def _supposing(self, case: Case, label: str) -> list[Remark]:
        step, words = self._idea.step, self._words
        opening = self._cue_remarks()
        if case is step.cases[0] and not case.choice and (why := one_paragraph(reason(words, step))):
            opening.append(Remark(why))
        return [*opening, Remark(supposition(words, step, case), label=label)]

    def _runs(self, moves: Sequence[ChainMove], most: int) -> list[list[ChainMove]]:
        """Two fences, areas or sets of routes in one picture could not be told from each other."""
        runs: list[list[ChainMove]] = []
        for run in _evenly(moves, most):
            runs.append([])
            has_figure = False
            for move in run:
                figure = self._figure([move.step])
                draws = bool(figure.regions) or any(trail.kind != "diagonal" for trail in figure.trails)
                if draws and has_figure and not (move.step.rule.sweep and runs[-1][-1].step.rule is move.step.rule):
                    runs.append([])
                runs[-1].append(move)
                has_figure = has_figure or draws
        return runs or [[]]

    def _moves(self, case: Case, done: Sequence[ChainMove], run: Sequence[ChainMove]) -> tuple[Scene, list[Remark]]:
        board, steps = self._board, [move.step for move in run]
        supposed = [*case.assume, *(fact for move in done for fact in move.finds)]
        numbers = list[tuple[Place, int]]()
        scene, remarks = replace(self._before, clues=clues_of(board, *steps)), list[Remark]()
        for index, move in enumerate(run):
            number = len(done) + index + 1
            text, subject = line_of(self._words, move, steps[:index])
            remarks.append(Remark(text, label=f"({number})"))
            numbers.append((subject, number))
            supposed += move.finds
            if CONTRADICTION in move.step.finds:
                scene = replace(scene, failure=failure_of(replace(scene, supposed=supposed), move.step))
        needed = (fact for step in steps for fact in evidence_of(board, step))
        cited = [fact for fact in needed if fact not in supposed or kind_of(board, fact) == "line"]
        scene = replace(scene, supposed=supposed, evidence=cited, numbers=numbers)
        # What a move only tries would look like what it forces.
        return with_figure(scene, self._figure(steps)._replace(trials=())), remarks


def _shows(option: Figure, finds: Sequence[Fact]) -> bool:
    drawn = {fact for trial in option.trials for fact in trial.facts}
    telling = [fact for fact in finds if fact > 0] or finds
    return drawn.issuperset(telling) and not any(trial.fails_at for trial in option.trials)


def _by_option(remarks: Sequence[Remark]) -> list[str]:
    """The words for each of several pictures. The opening goes with the first, and the conclusion with the last."""
    texts = [""]
    for remark in remarks:
        if remark.label[1:2].isalpha() and remark.label != _tag(0):
            texts.append("")
        texts[-1] += f" {remark.text} {remark.conclusion}"
    return texts


def _tag(index: int) -> str:
    return f"({chr(ord('a') + index)})"


def _evenly(items: Sequence[Item], most: int) -> list[list[Item]]:
    parts = ceil(len(items) / most)
    return [list(items[len(items) * part // parts : len(items) * (part + 1) // parts]) for part in range(parts)]
