"""One board as a picture file."""

from collections.abc import Iterable
from pathlib import Path

from ...puzzles.board import Board
from ...puzzles.errors import PuzzleError
from ...puzzles.facts import to_fact
from ...puzzles.marks import Mark
from ...puzzles.puzzle import Puzzle
from ...solver.proof.verdict import verdict_of
from ..draw import vector
from ..draw.graphics import Drawing
from ..draw.scene import Scene, answer_scene
from ..safe_write import replacing
from ..story.summaries import title, verdict_summary

PICTURE_FORMATS = "svg", "png", "pdf"


class NoOneSolutionError(PuzzleError):
    """There is no one solution to draw."""


def picture_format(path: Path) -> str:
    if (form := path.suffix.lower()[1:]) not in PICTURE_FORMATS:
        raise PuzzleError(f"cannot tell the picture format of {str(path)!r}; end its name in .svg, .png or .pdf")
    return form


def picture_bytes(drawing: Drawing, form: str, description: str) -> bytes:
    if form == "svg":
        from ..draw.svg import to_svg

        return f"{to_svg(drawing, description)}\n".encode()
    if form == "png":
        from ..draw.png import to_png

        return to_png(drawing)
    if form == "pdf":
        from ..draw.pdf import picture_pdf

        return picture_pdf(drawing, description)
    raise PuzzleError(f"unknown picture format {form!r}; expected svg, png or pdf")


def draw(
    puzzle: Puzzle,
    path: Path | str | None = None,
    *,
    format: str | None = None,
    solution: bool = False,
    coordinates: bool = False,
    marks: Iterable[Mark] = (),
) -> bytes:
    """The picture, which is also written to any `path`. Its format is that of the name, or else SVG."""
    form = format or (picture_format(Path(path)) if path else "svg")
    board = Board(puzzle)
    scene = Scene(board, [to_fact(board, mark) for mark in marks])
    if solution:
        if (verdict := verdict_of(board)).status != "unique":
            raise NoOneSolutionError(f"there is no one solution to draw. {verdict_summary(board, verdict)}")
        scene = answer_scene(board, verdict.answers[0])
    content = picture_bytes(vector.draw(scene, numbered=coordinates), form, title(puzzle))
    if path:
        with replacing(Path(path)) as stream:
            stream.write(content)
    return content
