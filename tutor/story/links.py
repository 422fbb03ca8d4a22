"""The notes that an idea rests on, as the links of a chain with a goal."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from ...puzzles.board import Board
from ...puzzles.facts import CONTRADICTION, Fact, kind_of, place_of
from ...rules.analysis.walks import along_a_route
from ...rules.core.deduction import Case, Step, say
from ...rules.core.figure import Trail, drawn, figure_of
from ...rules.wording.words import Words, listing
from ..draw.scene import Scene
from .diagonals import with_whole_diagonals
from .ideas import Idea

_SIDES, _CORNERS = "what is inside the loop", "how many lines some corners hold"
_TARGETS_NAMED = 3
_TO_FIND = {"inside": _SIDES, "outside": _SIDES, "one-shaded": "a pair with one shaded"}


def goal(words: Words, idea: Idea) -> str:
    """What the chain is for. Empty unless there is a chain of notes."""
    if not idea.notes or not all(note.rule.makes_notes for note in idea.notes):
        return ""
    kinds = (kind_of(words.board, note.finds[0]) for note in idea.notes)
    wanted = list(dict.fromkeys(_TO_FIND.get(kind, _CORNERS) for kind in kinds))
    if idea.step.cases:  # its letter would come before the supposition that explains it
        return f"Before supposing anything, find {listing(wanted)}."
    return f"To settle {words.place(idea.place(words.board))}, find {listing(wanted)}."


def shared_goal(words: Words, step: Step) -> str:
    """What the cases of a split will have in common. Empty unless there are several."""
    if len(step.cases) < 2 or CONTRADICTION in step.finds:
        return ""
    targets = [words.place(place_of(words.board, fact)) for fact in step.finds[:_TARGETS_NAMED]]
    return f"Watch what each case does to {listing(targets)}."


def case_result(words: Words, step: Step, case: Case) -> str:
    """How one of several cases ends, unless it fails or says so itself."""
    if len(step.cases) < 2 or not case.steps or CONTRADICTION in case.steps[-1].finds:
        return ""
    return f"So in this case {words.statements(step.finds)}."


def links(before: Scene, idea: Idea, most_apart: int = 2) -> list[Step]:
    """Without the notes that are on the board already. More than `most_apart` routes make one link."""
    runs: list[list[Step]] = []
    for note in (_still_open(before, note) for note in idea.notes):
        if not all(fact in before.roles for fact in note.finds):
            if (run := _sweep_to_join(runs, note)) is None:
                runs.append([note])
            else:
                run.append(note)
    told = (link for run in runs for link in (_swept(before, run, most_apart) if run[0].rule.sweep else run))
    return with_whole_diagonals(before.board, told)


def _still_open(before: Scene, note: Step) -> Step:
    """Without the dominoes that have been settled since it was made."""
    board, roles = before.board, before.roles
    pairs = {fact: board.ends(fact % board.size) for fact in note.finds if kind_of(board, fact) == "one-shaded"}
    settled = [fact for fact, cells in pairs.items() if any(cell in roles for cell in cells)]
    left = tuple(fact for fact in note.finds if fact not in settled)
    return replace(note, finds=left) if settled and left else note


def after_links(before: Scene, told: Sequence[Step]) -> Scene:
    """The position with their notes, and the colours that they showed on the way."""
    notes = [fact for link in told for fact in (*link.also, *link.finds)]
    return replace(before, known=[*before.known, *notes, *colours_shown(before.board, told)])


def colours_shown(board: Board, steps: Sequence[Step]) -> list[Fact]:
    """The colours that the steps' routes pass through."""
    trails = figure_of(board, *(step.why for step in steps)).trails
    return [fact for trail in trails for fact in trail.colours]


def _sweep_to_join(runs: Sequence[list[Step]], note: Step) -> list[Step] | None:
    for run in reversed(runs) if note.rule.sweep else ():
        if run[0].rule is note.rule:
            return run
        if _finds(run).intersection(note.uses):
            break
    return None


def _finds(steps: Collection[Step]) -> set[Fact]:
    return {fact for step in steps for fact in step.finds}


def _swept(before: Scene, run: Sequence[Step], most_apart: int) -> list[Step]:
    """No route is walked twice: each starts from the last place on it that has its colour."""
    known, walks = set(before.roles), list[Step]()
    for step in run:
        trails = figure_of(before.board, step.why).trails
        walks.append(_from_last_colour(before.board, step, trails[0], known) if trails else step)
        known.update(*(trail.colours for trail in trails))
    if len(walks) <= most_apart:
        return walks
    trails = figure_of(before.board, *(step.why for step in walks)).trails
    merged = replace(
        run[0],
        finds=tuple(fact for step in walks for fact in step.finds),
        why=drawn(say(run[0].rule.sweep + "".join(dict.fromkeys(trail.aside for trail in trails))), *trails),
        clues=tuple(clue for step in walks for clue in step.clues),
        uses=tuple(fact for step in walks for fact in step.uses if fact in before.roles),
    )
    return [merged]


def _from_last_colour(board: Board, step: Step, route: Trail, known: Collection[Fact]) -> Step:
    start = max((index + 1 for index, colour in enumerate(route.colours[:-1]) if colour in known), default=0)
    if not start:
        return step
    source, legs = route.colours[start - 1], route.legs[start:]
    passed = {place for leg in legs for place in leg}
    crossings = [place for place in route.crossings if place in passed]
    clues = tuple(clue for clue in step.clues if clue in passed)
    notes = [fact for fact in step.uses[1:] if fact > board.size]
    count = say("crosses the loop {0:times}", len(crossings)) if crossings else say("does not cross the loop")
    rest = route._replace(legs=legs, crossings=crossings, aside=route.aside if clues or notes else "")
    why = along_a_route(board, source, abs(step.finds[0]), rest, count, rest.aside)
    return replace(step, why=why, clues=clues, uses=(source, *notes, *(f for f in step.uses[1:] if abs(f) in passed)))
