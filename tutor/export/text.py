"""A document as text for a terminal or a pipe."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from rich.text import Text

from ...puzzles.board import Board
from ...solver.proof.verdict import Verdict
from ..draw.ascii_text import in_ascii
from ..draw.glyphs import ASCII, UNICODE
from ..draw.scene import Role, answer_scene, clash_scene, legend_roles
from ..draw.terminal import board_text
from ..story.openness import openness, shared_scene
from ..story.summaries import title, verdict_summary
from .document import Document, DocumentBlock, Illustration, Legend, Links, Para, evenly

_OPTIONS_APART = 4


def document_text(document: Document, width: int = 80, ascii_only: bool = False) -> Iterator[Text]:
    """Blocks of text, to be printed with a blank line between them."""

    def spelled(text: str) -> str:
        return in_ascii(text) if ascii_only else text

    yield Text(spelled("\n".join(filter(None, (document.title, document.byline and f"By {document.byline}")))), "bold")
    for section in document.sections:
        heading = spelled(section.heading)
        yield Text(f"{heading}\n{'-' * min(len(heading), width)}", "bold")
        yield from blocks_text(section.blocks, width, ascii_only)


def blocks_text(blocks: Iterable[DocumentBlock], width: int, ascii_only: bool = False) -> Iterator[Text]:
    spelled = in_ascii if ascii_only else str
    held = Text()
    for block in (block for block in blocks if not isinstance(block, Links)):
        carries_on = isinstance(block, Para) and block.depth and not block.lead and block.tone != "cue"
        if held and not carries_on:
            yield held
            held = Text()
        if isinstance(block, Para):
            held.append("\n" if held else "")
            plain = block._replace(text=spelled(block.whole), lead=spelled(block.lead), conclusion="")
            held.append(para_text(plain, width, ascii_only))
        elif isinstance(block, Legend):
            yield Text("\n".join(wrapped(row, width, rest="  ") for row in legend_rows(block, ascii_only)))
        else:
            picture = boards_text(block, width, ascii_only)
            yield picture.append(f"\n{wrapped(block.caption, width)}", "italic") if block.caption else picture
    if held:
        yield held


def boards_text(shown: Illustration, width: int, ascii_only: bool = False) -> Text:
    """Options stand side by side, as many as fit, each under its tag."""
    boards = [board_text(scene, ascii_only, shown.closer or shown.window) for scene in shown.scenes]
    if not shown.others:
        return boards[0]
    columns = [
        [Text(tag, "bold"), *board.split(allow_blank=True)] for tag, board in zip(shown.tags, boards, strict=True)
    ]
    pitch = _OPTIONS_APART + max(len(line) for column in columns for line in column)
    abreast, lines = evenly(len(columns), (width + _OPTIONS_APART) // pitch), list[Text]()
    for first in range(0, len(columns), abreast):
        for parts in zip(*columns[first : first + abreast], strict=True):
            lines.append(Text().join(part + " " * (pitch - len(part)) for part in parts))
            lines[-1].rstrip()
    return Text("\n", no_wrap=True, overflow="ignore").join(lines)


def legend_rows(legend: Legend, ascii_only: bool = False) -> list[str]:
    """A table of the signs, then a line for each other thing that the boards hold."""

    def either(signs: str) -> str:
        return " or ".join(dict.fromkeys(signs))

    glyphs = ASCII if ascii_only else UNICODE
    roles = legend_roles(legend.supposes)
    signs: dict[str, Sequence[str]] = {
        "": [role.name.lower() for role in Role],
        "line": [f"{across * 3} {upright}" for across, upright in zip(glyphs.across, glyphs.upright, strict=True)],
        "cross": glyphs.cross,
    }
    if "shaded" in legend.genre.mark_kinds:
        signs |= {"shaded": glyphs.shaded, "on the loop": glyphs.clear}
    rows = [
        (name.ljust(13) + "".join(row[role - 1].ljust(10) for role in roles)).rstrip() for name, row in signs.items()
    ]
    if key := legend.genre.glyph_key(ascii_only):
        rows.append(key)
    rows.append(f"{glyphs.trail * 3} is a dotted line, and {glyphs.region} fills a marked area.")
    rows.append(f"{'Letters are drawn in lower case. ' if ascii_only else ''}A clue in brackets is evidence.")
    if legend.supposes:
        rows[-1] += f" {glyphs.digits[0]} marks a supposition, and ! ! a contradiction."
    return [
        *rows,
        *legend.notes_key(
            f"{either(glyphs.inside)} is inside the loop, {either(glyphs.outside)} outside.",
            glyphs.corners_key,
            f"{either(glyphs.one_shaded)} joins two cells of which exactly one is shaded.",
        ),
    ]


def cue_mark(ascii_only: bool) -> str:
    return ">" if ascii_only else "▸"


def para_text(para: Para, width: int, ascii_only: bool = False) -> Text:
    margin, words = " " * (5 * para.depth), f"{para.lead} {para.text}".strip()
    if label := para.label or (cue_mark(ascii_only) if para.tone == "cue" else ""):
        first = f"{label} ".rjust(len(margin))
    else:
        first = margin
    start = len(first)
    if para.tone == "aside":
        words, start = f"[{words}]", start + 1
    text = Text(wrapped(words, width, first, margin))
    text.stylize({"plain": "", "cue": "italic", "aside": "dim"}[para.tone])
    text.stylize("bold", start, start + len(para.lead))
    return text


def verdict_text(board: Board, verdict: Verdict, width: int = 80, ascii_only: bool = False) -> Iterator[Text]:
    """With the answer; or the clues that clash; or what several answers share."""
    summary = f"{title(board.puzzle)}. {verdict_summary(board, verdict)}"
    yield Text(wrapped(in_ascii(summary) if ascii_only else summary, width))
    if verdict.status == "many":
        yield board_text(shared_scene(openness(board, ()).survey), ascii_only)
        open_sign = (ASCII if ascii_only else UNICODE).region
        yield Text(f"All of them have the marks drawn. They differ in the cells with {open_sign}")
    else:
        scene = answer_scene(board, verdict.answers[0]) if verdict.answers else clash_scene(board, verdict)
        yield board_text(scene, ascii_only)


def wrapped(text: str, width: int, first: str = "", rest: str = "") -> str:
    return textwrap.fill(
        text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False, break_long_words=False
    )
