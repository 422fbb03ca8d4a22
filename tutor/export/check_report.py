"""A check of a draft as text, as JSON and as a picture."""

from collections.abc import Iterator

from rich.text import Text

from ...puzzles.facts import spell
from ...puzzles.marks import spot_name
from ...rules.core.rule import Band
from ...solver.drafts.checking import Check, ClueChange
from ..draw.glyphs import ASCII, UNICODE
from ..draw.graphics import Drawing
from ..draw.legend import with_key
from ..draw.terminal import board_text
from ..draw.vector import draw
from ..story.draft_story import (
    BAND_KEY,
    break_in_said,
    bypass_said,
    changes_said,
    check_scene,
    reach_said,
    solutions_said,
)
from ..story.summaries import title
from .records import JsonRecord, StepRecords, puzzle_record
from .text import wrapped


def check_text(checked: Check, width: int, ascii_only: bool) -> Iterator[Text]:
    board, glyphs, scene = checked.board, ASCII if ascii_only else UNICODE, check_scene(checked)
    yield Text(wrapped(f"{title(board.puzzle)}. {solutions_said(checked)}", width))
    yield board_text(scene, ascii_only)
    roles = set(scene.roles.values())
    key = [
        f"{glyphs.across[role - 1] * 3} {glyphs.cross[role - 1]} {name}"
        for role, name in BAND_KEY.items()
        if role in roles
    ]
    key += (sign for sign, shown in ((f"{glyphs.region} open", scene.regions), ("( ) spare", scene.clues)) if shown)
    if key:
        yield Text("   ".join(key))
    if said := " ".join(filter(None, (reach_said(checked), break_in_said(checked), bypass_said(checked)))):
        yield Text(wrapped(said, width))
    for heading, lines in changes_said(checked, checked.complete):
        rows = (wrapped(line.replace(" at ", "\0at\0"), width, "  ", "    ").replace("\0", " ") for line in lines)
        yield Text("\n".join((heading, *rows)))


def check_drawing(checked: Check) -> Drawing:
    scene = check_scene(checked)
    names = {role: name for role, name in BAND_KEY.items() if role in scene.roles.values()}
    return with_key(draw(scene), names, "open" if scene.regions else "", "spare" if scene.clues else "")


def check_record(checked: Check) -> JsonRecord:
    board, reach, bypass = checked.board, checked.reach, checked.bypass
    first = next((step for step in reach.steps if not step.rule.makes_notes), None) if reach else None

    def band(change: ClueChange) -> str | None:
        return str(change.band) if change.band else None

    record = puzzle_record(board.puzzle, checked.verdict) | {
        "solutions": checked.solutions,
        "capped": checked.capped,
        "forced": list(map(str, checked.forced)),
        "reach": {
            str(each): sorted(spell(board, fact) for fact, needed in reach.bands.items() if needed == each)
            for each in Band
            if reach and each in reach.bands.values()
        },
        "break_in": first and StepRecords(board)(first),
        "fixes": [{"cell": spot_name(fix.cell), "clue": fix.clue, "band": band(fix)} for fix in checked.fixes],
        "spare": [spot_name(spare.cell) for spare in checked.spare],
        "spare_bands": {spot_name(spare.cell): band(spare) for spare in checked.spare},
        "repairs": [
            {"cell": spot_name(each.cell), "clue": each.clue, "unique": each.is_unique} for each in checked.repairs
        ],
        "complete": checked.complete,
    }
    if bypass:
        record["bypass"] = {
            "rule": bypass.rule.id,
            "used": bypass.is_used,
            "possible": bypass.is_possible,
            "band_without": bypass.band_without and str(bypass.band_without),
        }
    return record
