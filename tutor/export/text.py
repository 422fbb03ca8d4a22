"""An explanation as text for a terminal or a pipe."""

import textwrap
from collections.abc import Iterator

from rich.text import Text

from ...puzzles.board import Board
from ...puzzles.facts import is_mark
from ...rules.deduction import Step
from ...rules.sentences import closing, reason, supposition
from ...rules.words import Words
from ...solver.explanation import Explanation
from ...solver.verdict import Verdict
from ..draw.scene import Scene, clash_scene, difference_scenes
from ..draw.terminal import board_text
from ..paragraphs import Paragraph, paragraphs
from ..summaries import ending, title, verdict_summary

_PARAGRAPHS_PER_PICTURE = 12
_MOST_PICTURES = 8


def explanation_text(explanation: Explanation, width: int = 80) -> Iterator[Text]:
    """Blocks of text, to be printed with a blank line between them."""
    board, grade = explanation.board, explanation.grade
    yield Text(title(explanation.puzzle) + (f", {grade.band} (score {grade.score:g})" if grade else ""), "bold")
    yield Text(wrapped(f"{board.genre.goal} {_conventions(board)}", width))
    parts = paragraphs(explanation.steps)
    if parts:
        yield board_text(Scene(board))
    words, known, new = Words(board), list[int](), list[int]()
    interval = max(_PARAGRAPHS_PER_PICTURE, len(parts) // _MOST_PICTURES + 1)
    for number, paragraph in enumerate(parts, 1):
        yield paragraph_text(words, paragraph, f"{number}. ", width)
        new += (fact for fact in paragraph.finds if is_mark(board, fact))
        if number % interval == 0 and number + interval // 2 < len(parts):
            yield board_text(Scene(board, known=known, new=new))
            known, new = known + new, []
    stopped_short = explanation.verdict.status == "unique" and not explanation.finished
    yield board_text(Scene(board, known=known + new) if stopped_short else verdict_scene(board, explanation.verdict))
    yield Text(wrapped(ending(explanation), width))


def verdict_text(board: Board, verdict: Verdict, width: int = 80) -> Iterator[Text]:
    yield Text(wrapped(f"{title(board.puzzle)}. {verdict_summary(board, verdict)}", width))
    yield board_text(verdict_scene(board, verdict))


def verdict_scene(board: Board, verdict: Verdict) -> Scene:
    """The answer; or the clues that clash; or one answer, with what another does differently picked out."""
    return difference_scenes(board, verdict)[0] if verdict.answers else clash_scene(board, verdict)


def paragraph_text(words: Words, paragraph: Paragraph, label: str, width: int) -> Text:
    name = paragraph.step.rule.name
    heading = name if name.endswith("?") else f"{name}."
    lines = _step_lines(words, paragraph.step, depth=0)
    lines[0] = (0, f"{heading} {lines[0][1]}")
    lines[-1] = (0, f"{lines[-1][1]} {paragraph.follow_up(words)}")
    margin = " " * len(label)
    text = Text(
        "\n".join(
            wrapped(
                line, width, (margin if index else label) + "  " * depth, margin + "  " * depth + "    " * bool(depth)
            )
            for index, (depth, line) in enumerate(lines)
        )
    )
    text.stylize("bold", len(label), len(label) + len(heading))
    return text


def _step_lines(words: Words, step: Step, depth: int) -> list[tuple[int, str]]:
    """A direct step is one line. Each move of a what-if gets its own, indented."""
    lines = [(depth, reason(words, step))]

    def go_on(text: str) -> None:
        if lines[-1][0] == depth:
            lines[-1] = (depth, f"{lines[-1][1]} {text}".strip())
        else:
            lines.append((depth, text))

    for case in step.cases:
        go_on(supposition(words, step, case))
        for number, move in enumerate(case.steps, 1):
            (_, first), *rest = _step_lines(words, move, depth + 1)
            lines += [(depth + 1, f"({number}) {first}"), *rest]
    go_on(closing(words, step))
    return lines


def _conventions(board: Board) -> str:
    edges = "" if board.genre.on_dots else ", and r2c3-r2c4 is the edge between two cells"
    return (
        f"r2c3 is the cell in row 2, column 3{edges}. A cross marks an edge that the loop does not use. "
        "Where two lines meet, the other edges are crossed out without mention."
    )


def wrapped(text: str, width: int, first: str = "", rest: str = "") -> str:
    return textwrap.fill(text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
