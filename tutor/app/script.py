"""The pages of a walk: for each, a picture and the words that go with it."""

from typing import NamedTuple

from rich.style import Style
from rich.text import Text

from ...puzzles.board import Board
from ...puzzles.facts import CONTRADICTION, is_mark, place_of
from ...puzzles.marks import spot_name
from ...rules.deduction import Step
from ...rules.sentences import closing, reason, supposition
from ...rules.words import Words, listing
from ...solver.explanation import Explanation
from ..draw.glyphs import ON_PAPER
from ..draw.scene import Moment, Scene, Storyboard, answer_scene, clash_scene, difference_scenes
from ..paragraphs import Paragraph, paragraphs

_HEADING = Style(bold=True)
_ASIDE = Style(color="#666666")
_FAILED = Style(color="#c81e1e", bold=True)
_CONCLUSION = ON_PAPER.new + Style(bold=False)
_MOST_CLUES_NAMED = 12


class Page(NamedTuple):
    scene: Scene
    text: Text


def page(scene: Scene, heading: str, *blocks: Text | str) -> Page:
    texts = [Text(block) if isinstance(block, str) else block for block in blocks if block]
    return Page(scene, Text.assemble((heading, _HEADING), "\n", Text("\n\n").join(texts)))


def opening(board: Board, prompt: str) -> Page:
    naming = "r2c3 is the cell in row 2, column 3."
    return page(Scene(board), board.genre.name, board.genre.goal, Text(naming, _ASIDE), prompt)


class Script:
    """One entry for each line of the step list: the opening, each paragraph, the ending. A what-if has many pages."""

    def __init__(self, explanation: Explanation) -> None:
        self._explanation, self._board = explanation, explanation.board
        self._words = Words(self._board)
        self._paragraphs = paragraphs(explanation.steps)
        self._storyboard = Storyboard(self._board, self._paragraphs)
        self.step_count = len(self._paragraphs)
        opens = {"The puzzle": self._opening()} if explanation.verdict.status in ("unique", "many") else {}
        ends = self._endings()
        self._first_step = len(opens)
        self._pages = {0: [*opens.values()]} | {
            index: [ending] for index, ending in enumerate(ends.values(), len(opens) + self.step_count)
        }
        digits = len(str(self.step_count))
        steps = [f"{n:>{digits}} {self._label(paragraph)}" for n, paragraph in enumerate(self._paragraphs, 1)]
        self.labels = [*opens, *steps, *ends]

    def pages(self, entry: int) -> list[Page]:
        if entry not in self._pages:
            self._pages[entry] = self._step_pages(entry - self._first_step)
        return self._pages[entry]

    def progress(self, entry: int) -> str:
        number = entry - self._first_step + 1
        return f"Step {number} of {self.step_count}" if 1 <= number <= self.step_count else self.labels[entry]

    def _label(self, paragraph: Paragraph) -> str:
        board, step = self._board, paragraph.step
        place = step.clues[0] if step.clues and not step.cases else place_of(board, step.finds[0])
        row, column = board.spot(place)
        rows, columns = board.puzzle.rows, board.puzzle.cols
        cell = spot_name((min(row, rows), min(column, columns)))
        return f"{cell.ljust(len(spot_name((rows, columns))))} {step.rule.name}"

    def _opening(self) -> Page:
        if self._explanation.verdict.status == "unique":
            return opening(self._board, "Press space for the first step.")
        return opening(self._board, "This puzzle has more than one solution. Press space to see what is forced.")

    def _step_pages(self, index: int) -> list[Page]:
        paragraph = self._paragraphs[index]
        step = paragraph.step
        moments = self._storyboard.moments(index)
        pages = [self._moment_page(step, moment) for moment in moments]
        last = page(
            self._storyboard.scene(index),
            f"{step.rule.name} · conclusion" if moments else step.rule.name,
            self._argument(step),
            Text(paragraph.follow_up(self._words), _CONCLUSION),
        )
        return [*pages, last]

    def _moment_page(self, step: Step, moment: Moment) -> Page:
        owner, case, move = moment.owner, moment.case, moment.move
        cases = [other is case for other in owner.cases]
        heading = [step.rule.name]
        if moment.depth:
            heading.append(f"level {moment.depth + 1}")
        if len(cases) > 1:
            heading.append(f"case {cases.index(True) + 1} of {len(cases)}")
        supposed = Text(supposition(self._words, owner, case), ON_PAPER.supposed)
        if move is None:
            lead = reason(self._words, owner) if cases[0] else ""
            hint = "Space follows it move by move; ↓ skips to the conclusion." if case.steps else ""
            return page(moment.scene, " · ".join(heading), lead, supposed, Text(hint, _ASIDE))
        counter = Text(f"Move {moment.number} of {len(case.steps)}: {move.rule.name}\n", _ASIDE)
        return page(moment.scene, " · ".join(heading), supposed, Text.assemble(counter, self._argument(move)))

    def _argument(self, step: Step) -> Text:
        """The reason and the conclusion, in the colours of the evidence and the new marks."""
        # The reason of a step with cases introduces them, and has been read by now.
        why = "" if step.cases else reason(self._words, step)
        style = _FAILED if CONTRADICTION in step.finds else ON_PAPER.new
        return Text.assemble((why, ON_PAPER.evidence), " " * bool(why), (closing(self._words, step), style))

    def _endings(self) -> dict[str, Page]:
        board, verdict = self._board, self._explanation.verdict
        match verdict.status:
            case "none":
                return {"No solution": page(clash_scene(board, verdict), "No solution", *self._clash())}
            case "many":
                said = "No technique here forces any more. The heavy marks are where this answer differs from the {}."
                first, second = difference_scenes(board, verdict)
                return {
                    "One solution": page(first, "One solution", said.format("next")),
                    "Another solution": page(second, "Another solution", said.format("last")),
                }
            case "unknown":
                scene = answer_scene(board, verdict.answers[0]) if verdict.answers else Scene(board)
                doubt = "whether this is the only solution" if verdict.answers else "whether there is a solution"
                said = f"The solver reached its limit before it could tell {doubt}, so there are no steps to show."
                return {"Undecided": page(scene, "Undecided", said)}
            case "unique":
                return self._solved()

    def _solved(self) -> dict[str, Page]:
        board, explanation = self._board, self._explanation
        if (grade := explanation.grade) is None:
            said = "The puzzle has one solution, but the chosen techniques go no further."
            return {"Stuck": page(self._storyboard.before(self.step_count), "Stuck", said)}
        loop = [fact for step in explanation.steps for fact in step.finds if fact > 0 and is_mark(board, fact)]
        hardest = max((step.rule for step in explanation.steps), key=lambda r: (r.band, r.effort), default=None)
        count = f"{self.step_count} step{'s' * (self.step_count != 1)}"
        band = Text.assemble(
            "Band: ", (str(grade.band), _HEADING), f"\nHardest step: {hardest.name}" if hardest else ""
        )
        said = f"One loop satisfies every clue, and it is the only one. It took {count}."
        return {"Solved": page(Scene(board, new=loop), "Solved", said, band)}

    def _clash(self) -> list[str]:
        clues = [self._words.clue(self._board.cell(spot)) for spot in self._explanation.verdict.clash]
        if not clues:
            return ["No loop fits this board, whatever its clues say."]
        named = listing(clues) if len(clues) <= _MOST_CLUES_NAMED else f"the {len(clues)} clues marked with !"
        return [
            f"No loop satisfies {named}{' together' * (len(clues) > 1)}.",
            "If you copied the puzzle, look there for a slip.",
        ]
