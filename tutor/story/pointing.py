"""Words and a picture that point at each other."""

from collections.abc import Iterator
from dataclasses import replace

from ...puzzles.board import Board, Place
from ...puzzles.facts import CONTRADICTION, CORNER_PLANES, corner_of, is_mark
from ...rules.core.deduction import Step
from ...rules.core.figure import Figure, figure_of, option_figures
from ...rules.core.rule import Band
from ...rules.wording.pointing import Pointer
from ...rules.wording.sentences import closing, reason
from ...solver.what_if.retelling import retold
from ..draw.scene import Scene
from .ideas import Idea
from .letters import LETTER
from .pages import Piece


def lettered(scene: Scene, words: Pointer, text: str) -> Scene:
    """With all that `text` names marked on it."""
    named = set(LETTER.findall(text))
    letters = [(place, letter) for place, letter in words.letters.items() if letter in named]
    clues = [*dict.fromkeys((*(clue for clue in scene.clues if clue not in words.unsaid), *words.boxed))]
    evidence = [fact for fact in scene.evidence if abs(fact) not in words.unsaid]
    return replace(scene, letters=letters, clues=clues, evidence=evidence)


def clues_of(board: Board, *steps: Step) -> list[Place]:
    """Those that the steps cite, and those in whose corners they read or make a note."""
    notes = (fact for step in steps for fact in (*step.uses, *step.finds) if fact // board.size in CORNER_PLANES)
    cells = (sum(corner_of(board, note)) for note in notes)
    return [*(clue for step in steps for clue in step.clues), *(cell for cell in cells if cell in board.clues)]


def as_drawn(before: Scene, idea: Idea) -> Idea:
    """With each move of a what-if given the plainest reason that its picture shows."""
    if not idea.step.cases:
        return idea
    marks = [fact for fact in before.known if is_mark(before.board, fact)]
    return replace(idea, step=retold(before.board, marks, idea.step))


def lead_and_routine(move: Step) -> Idea:
    """A move of a what-if, apart from the routine ones that were folded into it. A line that runs on stays whole."""
    first, *rest = move.parts or [move]
    own = [first, *(part for part in rest if part.rule is move.rule and move.rule.runs_on)]
    lead = replace(first, finds=tuple(fact for part in own for fact in part.finds))
    return Idea(lead, tuple(part for part in rest if part not in own))


def is_argued(board: Board, idea: Idea) -> bool:
    """Whether it is first shown without its conclusion: it is hard, or what it tries would lie under the new marks."""
    step = idea.step
    if step.rule.makes_notes or idea.band == Band.EASY:
        return bool(step.cases)
    tried = (fact for trial in figure_of(board, step.why).trials for fact in trial.facts)
    return idea.band >= Band.HARD or any(-fact not in step.finds for fact in tried)


def conclusion_piece(words: Pointer, step: Step) -> Piece:
    return "failure" if CONTRADICTION in step.finds else "new", closing(words, step)


def reason_piece(words: Pointer, step: Step) -> Piece:
    said = one_paragraph(reason(words, step))
    return "evidence", said and f"{said} "


def one_paragraph(text: str) -> str:
    return " ".join(text.split())


def option_by_option(words: Pointer, step: Step) -> Iterator[tuple[str, Figure]]:
    """The reason in parts: its opening, then each option with its own figure. Most reasons have only the first."""
    whole, options = figure_of(words.board, step.why), option_figures(words.board, step.why)
    text, *sentences = reason(words, step).split("\n")
    if sum(bool(figure.trials) for figure in options) < 2:
        yield one_paragraph(" ".join([text, *sentences])), whole
        return
    own = [region for figure in options for region in figure.regions]
    shared = whole._replace(trials=(), regions=tuple(region for region in whole.regions if region not in own))
    yield one_paragraph(text), shared
    for sentence, figure in zip(sentences, options, strict=False):
        yield one_paragraph(sentence), shared._replace(trials=figure.trials, regions=shared.regions + figure.regions)
