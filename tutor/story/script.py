"""The pages of a walk: for each, a picture and the words that go with it."""

from rich.text import Text

from ...puzzles.facts import Fact, is_mark
from ...rules.wording.words import Words
from ...solver.explanation import Explanation
from ..draw.scene import Scene, answer_scene, clash_scene, difference_scenes
from ..learn.guess import Guess
from .pages import ASIDE, FAILURE, HEADING, Page, page, step_pages
from .paragraphs import paragraphs
from .storyboard import Storyboard
from .summaries import clash_summary, ending, step_label


def opening(start: Scene, *remarks: Text | str) -> Page:
    genre = start.board.genre
    return page(start, genre.name, genre.goal, Text("r2c3 is the cell in row 2, column 3.", ASIDE), *remarks)


class Script:
    """One entry for each line of the step list: the opening, each paragraph, the ending. A what-if has many pages."""

    def __init__(self, explanation: Explanation, remark: str = "") -> None:
        self._remark = remark
        self.explanation, self._board = explanation, explanation.board
        self._words = Words(self._board)
        self._paragraphs = paragraphs(explanation.steps)
        self._storyboard = Storyboard(self._board, self._paragraphs, explanation.start)
        self.step_count = len(self._paragraphs)
        opens = {"The puzzle": self._opening()} if explanation.verdict.status in ("unique", "many") else {}
        ends = self._endings()
        self._first_step = len(opens)
        self._pages = {0: [*opens.values()]} | {
            index: [last] for index, last in enumerate(ends.values(), len(opens) + self.step_count)
        }
        digits = len(str(self.step_count))
        steps = [f"{n:>{digits}} {step_label(self._board, part.step)}" for n, part in enumerate(self._paragraphs, 1)]
        self.labels = [*opens, *steps, *ends]

    def pages(self, entry: int) -> list[Page]:
        if entry not in self._pages:
            index = entry - self._first_step
            self._pages[entry] = step_pages(self._words, self._storyboard.before(index), self._paragraphs[index])
        return self._pages[entry]

    def progress(self, entry: int) -> str:
        number = entry - self._first_step + 1
        return f"Step {number} of {self.step_count}" if 1 <= number <= self.step_count else self.labels[entry]

    def position(self, entry: int, concluded: bool) -> list[Fact]:
        """The marks that are certain at an entry: before its step, or once that is concluded."""
        index = min(max(entry - self._first_step + concluded, 0), self.step_count)
        return [fact for fact in self._storyboard.before(index).known if is_mark(self._board, fact)]

    def guess(self, entry: int) -> Guess | None:
        """An entry's step as a question. None if it makes no mark, or if no one solution can judge a guess."""
        index, verdict = entry - self._first_step, self.explanation.verdict
        if verdict.status != "unique" or not 0 <= index < self.step_count:
            return None
        step = self._paragraphs[index].step
        if not any(is_mark(self._board, fact) for fact in step.finds):
            return None
        return Guess(self._board, self._storyboard.before(index).known, step, verdict.answers[0])

    def _opening(self) -> Page:
        explanation = self.explanation
        if explanation.verdict.status == "unique":
            prompt = f"Press space for the {'next' if explanation.start else 'first'} step."
        else:
            prompt = "This puzzle has more than one solution. Press space to see what is forced."
        start = self._storyboard.before(0)
        # These take the place of the genre's rules, under which a small terminal would hide them.
        if warnings := [Text(said, FAILURE) for said in (self._remark, *explanation.warnings) if said]:
            return page(start, "Before you start", *warnings, prompt)
        return opening(start, prompt)

    def _endings(self) -> dict[str, Page]:
        board, verdict = self._board, self.explanation.verdict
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
        board, explanation = self._board, self.explanation
        if not explanation.finished:
            return {"Stuck": page(self._storyboard.before(self.step_count), "Stuck", ending(explanation))}
        loop = [fact for fact in self._storyboard.before(self.step_count).known if fact > 0 and is_mark(board, fact)]
        hardest = max((step.rule for step in explanation.steps), key=lambda r: (r.band, r.effort), default=None)
        count = f"{self.step_count} step{'s' * (self.step_count != 1)}"
        # Part of a solution says nothing of the whole puzzle's band.
        grade = None if explanation.start else explanation.grade
        band = Text.assemble("Band: ", (str(grade.band), HEADING), "\n") if grade else Text()
        band.append(f"Hardest step: {hardest.name}" if hardest else "")
        origin = " from your position" if explanation.start else ""
        said = f"One loop satisfies every clue, and it is the only one. It took {count}{origin}."
        return {"Solved": page(Scene(board, new=loop), "Solved", said, band)}

    def _clash(self) -> list[str]:
        verdict = self.explanation.verdict
        advice = ["If you copied the puzzle, look for a slip where a ! stands."] * bool(verdict.clash)
        return [f"No {clash_summary(self._board, verdict)}.", *advice]
