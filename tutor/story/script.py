"""The pages of a walk: for each, a picture and the words that go with it."""

from ...puzzles.facts import Fact, is_mark
from ...solver.explanation import Explanation
from ..draw.scene import Scene, answer_scene, clash_scene, difference_scenes
from .hardest_step import hardest_step
from .ideas import Idea, ideas
from .openness import how_open, openness
from .pages import Page, Passage, Piece, page, with_links_open
from .plot import Plot
from .plurals import counted
from .step_pages import step_pages
from .storyboard import Storyboard
from .summaries import clash_summary, ending


def opening(start: Scene, *remarks: Passage) -> Page:
    genre = start.board.genre
    return page(start, genre.name, genre.goal, ("aside", "r2c3 is the cell in row 2, column 3."), *remarks)


class Script:
    """One entry for each line of the step list: the opening, each idea, the ending. A what-if has many pages."""

    def __init__(self, explanation: Explanation, remark: str = "") -> None:
        self._remark = remark
        self.explanation, self._board = explanation, explanation.board
        self._ideas = ideas(self._board, explanation.steps)
        self._storyboard = Storyboard(self._board, self._ideas, explanation.start)
        is_open = explanation.verdict.status == "many"
        self._how_open = how_open(openness(self._board, ())) if is_open else ""
        self._plot = Plot(self._board, self._ideas)
        self.step_count = len(self._ideas)
        opens = {"The puzzle": self._opening()} if explanation.verdict.status in ("unique", "many") else {}
        ends = self._endings()
        self._first_step = len(opens)
        self._pages = {0: [*opens.values()]} | {
            index: [last] for index, last in enumerate(ends.values(), len(opens) + self.step_count)
        }
        self.labels = [*opens, *(idea.name for idea in self._ideas), *ends]

    def idea(self, entry: int) -> Idea | None:
        """None for the opening and the endings."""
        index = entry - self._first_step
        return self._ideas[index] if 0 <= index < self.step_count else None

    def before(self, entry: int) -> Scene:
        """The position that an entry starts from."""
        return self._storyboard.before(min(max(entry - self._first_step, 0), self.step_count))

    def pages(self, entry: int) -> list[Page]:
        if entry not in self._pages and (idea := self.idea(entry)):
            *argument, result = step_pages(self.before(entry), idea)
            unlocked = self._plot.unlocked_by(idea) if idea is self._plot.crux else ""
            self._pages[entry] = [*argument, result.plus(("aside", unlocked))]
        return self._pages[entry]

    def open_links(self, entry: int, index: int) -> None:
        self._pages[entry] = with_links_open(self.pages(entry), index)

    def progress(self, entry: int) -> str:
        idea = self.idea(entry)
        crux = " · the crux" if idea and idea is self._plot.crux else ""
        return f"Step {idea.number} of {self.step_count}{crux}" if idea else self.labels[entry]

    def position(self, entry: int, concluded: bool) -> list[Fact]:
        """The marks that are certain at an entry: before its step, or once that is concluded."""
        known = self.before(entry + 1 if concluded else entry).known
        return [fact for fact in known if is_mark(self._board, fact)]

    def _opening(self) -> Page:
        explanation = self.explanation
        prompt = f"{self._how_open} The steps show what is forced." if self._how_open else ""
        start = self._storyboard.before(0)
        # These take the place of the genre's rules, under which a small terminal would hide them.
        warnings: list[Piece] = [("failure", said) for said in (self._remark, *explanation.warnings) if said]
        if warnings:
            return page(start, "Before you start", *warnings, prompt)
        return opening(start, prompt, ("aside", self._plot.overview() if explanation.solved else ""))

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
        difficulty: list[Piece] = []
        if grade := explanation.grade:
            difficulty = [("plain", "Band: "), ("strong", grade.label), ("plain", "\n")]
        if hardest := hardest_step(explanation):
            name = hardest.step.rule.name
            if any(step.rule.assumes_unique for step in explanation.steps):
                difficulty.append(("plain", f"Hardest step without assuming one solution: {name}"))
            else:
                difficulty.append(("plain", f"Hardest step: {name} (step {hardest.number})"))
        origin = " from your position" if explanation.start else ""
        said = f"One loop satisfies every clue, and it is the only one. It took {counted(self.step_count, 'step')}"
        return {"Solved": page(Scene(board, new=loop), "Solved", f"{said}{origin}.", difficulty)}

    def _clash(self) -> list[str]:
        verdict = self.explanation.verdict
        advice = "If you copied the puzzle, look for a slip at the marked clues." if verdict.clash else ""
        return [f"No {clash_summary(self._board, verdict)}.", advice]
