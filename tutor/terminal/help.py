"""How to work a screen in a terminal, and what the marks on the board mean."""

from itertools import zip_longest

from rich.style import Style
from rich.text import Text

from ...puzzles.genres.genre import Genre
from ..app.views import View
from ..draw.glyphs import NESTED, Glyphs
from ..draw.palettes import ON_PAPER
from ..draw.scene import Role
from ..keys import key_shown

_HOW = {
    "marks": "Click or drag to draw; right-click crosses. Arrows move by half cells, and w a s d draw or undraw.",
    "notes": "Click the middle of a tile to colour it, and drag to paint on; right-click colours its whole region. "
    "Just beside the middle is a note in an upper corner, or with the right button a lower one.",
    "clues": "Click a cell, or move with the arrows. {}; Delete or the right button erases.",
}
_ONE_GESTURE = {
    "draw": "Drag along the dashes with the mouse. Or draw from the cursor: w is up, a left, s down and d right.",
    "cross": "Right-click the place. Or press x with the cursor on it; the arrows move it by half cells.",
    "shade": "Click the marked cell. Or press space, as the cursor is on it. The arrows move the cursor.",
}
_MORE_FOR = {
    (
        "marks",
        "shaded",
    ): " Click a cell, or press space on it, to shade it; x or the right button dots it as on the loop.",
    ("notes", "one-shaded"): " Click between two cells if exactly one of them is shaded.",
}
_GESTURES = {
    "select": [("↑ ↓", "Select")],
    "tab": [("← →", "Another genre")],
    "set": [("↑ ↓", "Another field"), ("← →", "Change it")],
    "draw": [("w a s d", "Draw, or Shift+arrows"), ("W A S D", "Cross, or Ctrl+arrows")],
    "corner": [("1 2 3 4", "Note in a tile's corner"), ("ctrl+click", "A note")],
    "paste": [("paste", "Open what is pasted or dropped")],
    "go-to": [("h j k l", "Pan the board")],
}
_WITH_A_BOARD = [("pgup pgdn", "Scroll the words"), ("V", "Hide or show the panel"), ("v", "Show it in a browser")]
_EVERYWHERE = [("ctrl+t", "Light or dark theme"), ("ctrl+g", "ASCII or Unicode"), ("q", "Quit")]
_MEANINGS = {
    Role.KNOWN: "yours, or found earlier",
    Role.EVIDENCE: "the evidence for this step",
    Role.NEW: "new in this step",
    Role.SUPPOSED: "supposed, in a what-if or a trial",
}


def guide(view: View, genre: Genre) -> str:
    if "teaches" in view:
        return _ONE_GESTURE[view["teaches"]]
    kind = view.get("input", "")
    more = (_MORE_FOR.get((kind, mark), "") for mark in (*genre.mark_kinds, *genre.note_kinds))
    return _HOW.get(kind, "").format(genre.clue_keys) + "".join(more)


def help_text(view: View, genre: Genre | None, glyphs: Glyphs, room: int) -> Text:
    offers = view.get("commands", ())
    keys = [(key, offer["label"]) for offer in offers if (key := key_shown(offer["id"]))]
    keys += (line for offer in offers for line in _GESTURES.get(offer["id"], ()))
    keys += (*(_WITH_A_BOARD if genre else ()), *_EVERYWHERE)
    half = (len(keys) + 1) // 2
    left, right = _column(keys[:half]), _column(keys[half:])
    lines = map(Text("  ").join, zip_longest(left, right, fillvalue=Text()))
    table = Text("\n").join(lines if len(left[0]) + 2 + len(right[0]) <= room else _column(keys))
    parts = view.get("about", ""), genre and f"{genre.goal} {guide(view, genre)}", table
    return Text("\n\n").join(map(Text.assemble, filter(None, (*parts, genre and _legend(genre, glyphs)))))


def _column(keys: list[tuple[str, str]]) -> list[Text]:
    key_width, width = (max(map(len, cells)) for cells in zip(*keys, strict=True))
    return [Text.assemble((key.rjust(key_width), "bold"), f" {label:<{width}}") for key, label in keys]


def _legend(genre: Genre, glyphs: Glyphs) -> Text:
    text = Text.assemble(("Marks\n", "bold"))
    has_shading = "shaded" in genre.mark_kinds
    text.append("line  no line  shaded  on loop\n" if has_shading else "line  no line\n")
    kinds = [(role - 1, meaning, ON_PAPER.of(role)) for role, meaning in _MEANINGS.items()]
    for kind, meaning, style in (*kinds, (NESTED, "in a trial within a trial", ON_PAPER.nested)):
        cells = f"{glyphs.shaded[kind]:<11}{glyphs.clear[kind]:<6}" if has_shading else ""
        text.append(f"{glyphs.line(kind, 5)}    {glyphs.cross[kind]:<6}{cells}{meaning}\n", style)
    text.append("( )", ON_PAPER.cited).append(" a cited clue    ")
    text.append("! !", ON_PAPER.failure).append(" a contradiction    ")
    text.append("¹ ² ³", ON_PAPER.supposed).append(" the moves of a what-if\n")
    text.append("A", ON_PAPER.letter).append(" a place that the words name    ")
    text.append("A", ON_PAPER.letter + Style(strike=True)).append(" one with a cross under its letter\n")
    text.append(glyphs.trail * 3, ON_PAPER.trail).append(" a fence or route    ")
    text.append(glyphs.region, ON_PAPER.trail).append(" a marked area\n")
    text.append("\nNotes\n", "bold")
    text.append(f"{glyphs.inside[0]} inside the loop    {glyphs.outside[0]} outside the loop")
    text.append("\na, b opposite sides of the loop, whichever is inside")
    if "one-shaded" in genre.note_kinds:
        text.append(f"\n{glyphs.one_shaded[0]} exactly one of these two cells is shaded")
    if "at-least-one" in genre.note_kinds:
        text.append(f"\n{glyphs.corners_key}")
    return text
