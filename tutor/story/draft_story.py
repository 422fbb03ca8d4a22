"""A check of a draft, as one picture and a few sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...puzzles.marks import spot_name
from ...rules.core.rule import Band
from ...rules.wording.words import Words, listing
from ...solver.drafts.checking import Check, ClueChange
from ...solver.drafts.repairs import Repair
from ..draw.scene import Role, Scene, clash_scene
from .ideas import ideas
from .openness import Openness, how_open, shared_scene
from .plot import Plot, in_passing
from .plurals import counted
from .summaries import cell_name, verdict_summary

BAND_KEY = {Role.KNOWN: "easy", Role.EVIDENCE: "medium", Role.NEW: "harder", Role.SUPPOSED: "no technique"}
"""How a forced mark is drawn, by the techniques that find it."""


def check_scene(checked: Check) -> Scene:
    """The forced marks by band, the open area, and in brackets the spare clues."""
    board, reach = checked.board, checked.reach
    if checked.verdict.status == "none":
        return clash_scene(board, checked.verdict)
    scene = replace(shared_scene(checked.survey), clues=[board.cell(spare.cell) for spare in checked.spare])
    if reach is None:
        return scene
    # Where the loop is whole, its crosses would only hide it.
    shown = [fact for fact in checked.survey.forced if fact > 0 or checked.verdict.status != "unique"]
    by_band = {band: [fact for fact in shown if reach.bands.get(fact) == band] for band in (*Band, None)}
    harder = [fact for band in Band if band > Band.MEDIUM for fact in by_band[band]]
    return replace(scene, known=by_band[Band.EASY], evidence=by_band[Band.MEDIUM], new=harder, supposed=by_band[None])


def solutions_said(checked: Check) -> str:
    if checked.verdict.status == "many":
        return how_open(Openness(checked.survey, checked.solutions, not checked.capped))
    return verdict_summary(checked.board, checked.verdict)


def reach_said(checked: Check) -> str:
    reach, total = checked.reach, len(checked.survey.forced)
    if reach is None or not total:
        return "Nothing is forced yet." if reach else ""
    counts = {len(reach.up_to(band)): band for band in reversed(Band) if band in reach.bands.values()}
    parts = [f"{band} techniques {'all' if count == total else count}" for count, band in sorted(counts.items())]
    found = listing(parts).replace("techniques", "techniques find", 1) if parts else "no technique finds any"
    if checked.verdict.status == "unique":
        band = reach.band if len(reach.bands) == total else "beyond these techniques"
        return f"It is {band}. Of its {total} marks, {found}."
    return f"Of the {counted(total, 'mark')} that all of them share, {found}."


def break_in_said(checked: Check) -> str:
    board = checked.board
    if not (told := ideas(board, checked.reach.steps) if checked.reach else []):
        return ""
    first, crux = told[0], Plot(board, told).crux
    at = [cell_name(board.puzzle, board.spot(idea.place(board))) for idea in (first, crux or first)]
    hardest = f" The crux is at {at[1]} ({in_passing(crux.name)})." if crux and crux is not first else ""
    start = Words(board).cell(first.step.clues[0]) if first.step.clues else at[0]
    return f"The break-in is at {start} ({in_passing(first.name)}).{hardest}"


def bypass_said(checked: Check) -> str:
    if (bypass := checked.bypass) is None:
        return ""
    name = f'"{bypass.rule.name}"'
    if not bypass.is_used:
        return f"{name} is bypassed: the easiest way through does not use it."
    if bypass.is_possible:
        return f"{name} is used, but can be bypassed: the other techniques up to {bypass.band_without} find as much."
    without = f"it takes {bypass.band_without} techniques" if bypass.band_without else "no technique finds as much"
    return f"{name} cannot be bypassed in its band: without it, {without}."


def changes_said(checked: Check, is_whole: bool) -> Iterator[tuple[str, list[str]]]:
    """A heading, and a line for each band."""
    cut = "" if is_whole else " (the search was cut short)"
    if checked.verdict.status == "many":
        if checked.fixes:
            yield f"Any one of these clues makes it unique{cut}:", _by_band(checked, checked.fixes)
        else:
            yield f"No single clue makes it unique{cut}.", []
    elif checked.repairs:
        yield f"Any one of these changes repairs it{cut}:", _by_outcome(checked)
    elif checked.verdict.status == "none":
        yield f"No single change repairs it{cut}.", []
    elif checked.verdict.status == "unique":
        can = "can become ?" if checked.board.blocked else "can go"
        if checked.spare:
            yield f"Any one of these clues {can}, leaving the puzzle{cut}:", _by_band(checked, checked.spare)
        else:
            yield f"No clue {can}{cut}.", []


def repair_said(checked: Check, repair: Repair) -> str:
    return f"{checked.board.genre.clue_label(repair.clue) if repair.clue else 'no clue'} at {spot_name(repair.cell)}"


def _by_outcome(checked: Check) -> list[str]:
    outcomes = {"one solution": True, "still open": False}
    named = {
        outcome: [repair_said(checked, repair) for repair in checked.repairs if repair.is_unique == is_unique]
        for outcome, is_unique in outcomes.items()
    }
    return [f"{outcome}: {', '.join(each)}" for outcome, each in named.items() if each]


def _by_band(checked: Check, changes: Sequence[ClueChange]) -> list[str]:
    label, lines = checked.board.genre.clue_label, list[str]()
    for band in (*Band, None):
        if named := [f"{label(each.clue)} at {spot_name(each.cell)}" for each in changes if each.band == band]:
            is_alone = band is None and not lines
            lines.append(", ".join(named) if is_alone else f"{band or 'not graded'}: {', '.join(named)}")
    return lines
