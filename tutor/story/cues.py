"""What makes the place of a hard step worth a look. A cue is read off the board, and gives no mark away."""

from collections.abc import Iterable, Sequence
from itertools import product

from ...puzzles.board import Place
from ...puzzles.facts import CONTRADICTION, CORNER_PLANES, Fact, corner_of, is_mark, kind_of, place_of
from ...puzzles.genres.yajilin import arrow_at
from ...rules.core.deduction import Case, Phrase, Step, say
from ...rules.core.figure import Region, drawn, figure_of, option_figures
from ...rules.core.position import NO, OPEN, YES, Position
from ...rules.core.rule import Band
from ...rules.wording.pointing import Pointer
from ...rules.wording.words import Words
from ..draw.scene import Scene, failure_of
from .ideas import Idea
from .moves import moves_of

_FEW, _WAYPOINTS = 4, 2


def cue(before: Scene, idea: Idea) -> Phrase | None:
    """None for an idea below the hard band, and for a search."""
    step = idea.step
    if idea.band < Band.HARD or step.rule.kind == "search":
        return None
    position = _marks_of(before)
    if step.cases:
        return _for_what_if(position, step)
    return _for_notes(position, idea) or _for_figure(position, step) or _for_place(position, step)


def watched_path(before: Scene, step: Step) -> Sequence[Fact]:
    """The lines of the path that a what-if's cue says must not close, if it speaks of one."""
    position, case = _marks_of(before), step.cases[0]
    fails = not step.cases[1:] and case.steps and CONTRADICTION in case.steps[-1].finds
    ends = _ends_of_a_path(position, case.steps[-1]) if fails else None
    return position.path_from(ends[0])[0] if ends else ()


def _marks_of(scene: Scene) -> Position:
    return Position(scene.board, [fact for fact in scene.known if is_mark(scene.board, fact)])


def _for_what_if(position: Position, step: Step) -> Phrase:
    board, case = position.board, step.cases[0]
    start, choice = place_of(board, case.assume[0]), case.choice
    if choice and (case.name or (board.is_point(start) and choice.why.args)):
        options = (choice.whole or choice).why
    else:
        options = say("{0} is {1}.", start, "a line or a cross" if board.is_edge(start) else "shaded or on the loop")
    if len(step.cases) > 1:
        return say("{0} Follow each to {1}.", options, place_of(board, step.finds[0]))
    if not (target := _where_it_fails(position, case)):
        return options
    met = (*case.steps[-1].clues, *(choice.clues if choice else ()))
    moves = [move for move in case.steps[:-1] if not move.rule.closes_early and set(move.clues[:1]) - {*met}]
    telling = sorted(moves, key=lambda move: (-move.rule.band, -move.rule.effort))[:_WAYPOINTS]
    via = list(dict.fromkeys(move.clues[0] for move in moves if move in telling))
    return say("{0} Follow each{1}, and watch {2}.", options, say(" past {0:clue}", via) if via else "", target)


def _where_it_fails(position: Position, case: Case) -> Phrase | None:
    """The spot that the chain heads for, as it looks before anything is supposed."""
    board = position.board
    if not case.steps or CONTRADICTION not in (last := case.steps[-1]).finds:
        return None
    if ends := _ends_of_a_path(position, last):
        return say("the path from {0} to {1}, which must not close early", *ends)
    last = moves_of(board, case)[-1].step
    figure = figure_of(board, last.why)
    if fence := next((trail for trail in figure.trails if trail.kind == "fence"), None):
        places = [place for leg in fence.legs for place in leg if board.contains(place)]
        tips = sorted(max(product(places, places), key=lambda pair: board.distance(*pair)))
        cells = dict.fromkeys(min(board.cells, key=lambda cell: board.distance(cell, tip)) for tip in tips)
        course = " to ".join(map(Words(board).cell, cells))
        return say("for an odd number of lines across a fence {0} {1}", "from" if len(cells) > 1 else "at", course)
    for place in failure_of(Scene(board, supposed=[fact for move in case.steps for fact in move.finds]), last):
        if last.rule.closes_early:
            return say("for a small loop at {0}", place)
        if figure.regions and not last.clues:
            return say("for an area that gets cut off at {0}", place)
        if board.is_edge(place) and last.clues:
            return say("{0:clue}", last.clues[0])
        if place in board.clues:
            return say("the room left for {0:clue}" if board.shadable else "{0:clue}", place)
        if board.is_point(place):
            return say("the line at {0}" if position.degree[place] == 1 else "the exits of {0}", place)
        return say("{0}", place)
    return None


def _ends_of_a_path(position: Position, step: Step) -> tuple[Place, Place] | None:
    """If the step is about closing a path that is drawn already."""
    cited, board = set(step.uses), position.board
    paths = ((*position.path_from(end), end) for end in board.points if position.far_end[end] > end)
    whole = [(lines, far, end) for lines, far, end in paths if len(lines) > 2 and cited.issuperset(lines)]
    if not whole or figure_of(board, step.why).regions:
        return None
    _, far, end = max(whole, key=lambda path: len(path[0]))
    return end, far


def _for_notes(position: Position, idea: Idea) -> Phrase | None:
    board, step = position.board, idea.step
    notes = [fact for each in (*idea.notes, step) for fact in each.uses if not is_mark(board, fact)]
    if not notes:
        return None
    if any(kind_of(board, note) in ("inside", "outside") for note in notes):
        target = place_of(board, step.finds[0])
        given = any(not is_mark(board, fact) and board.contains(abs(fact)) for fact in idea.uses)
        start = "known colours" if given else "the border"
        return say("Settled edges lead from {1} right up to {0}: colour along them.", target, start)
    corners = [sum(corner_of(board, note)) for note in notes if note // board.size in CORNER_PLANES]
    if clues := [cell for cell in dict.fromkeys(corners) if cell in board.clues]:
        onward = say(", and that bears on {0:clue}", clues[-1]) if clues[1:] else ""
        return say("Something is known about one corner of {0:clue}{1}.", clues[0], onward)
    tight = _first_tight(position, (clue for each in (*idea.notes, step) for clue in each.clues), *idea.notes, step)
    if tight or not step.rule.tries_dominoes:
        return tight
    pairs = (board.ends(note % board.size) for note in notes if kind_of(board, note) == "one-shaded")
    return next((say("{0} are a domino: try each half.", pair) for pair in pairs), None)


def _for_figure(position: Position, step: Step) -> Phrase | None:
    board, figure = position.board, figure_of(position.board, step.why)
    if any(trail.kind == "fence" for trail in figure.trails):
        return say("Settled edges fence off part of the board, with one gap: {0}.", place_of(board, step.finds[0]))
    if figure.trails and figure.trails[0].kind == "route":
        target = (
            step.clues[0] if step.clues and not (board.straight or board.shadable) else place_of(board, step.finds[0])
        )
        return say("Settled edges link two sides of {0}: colour along them.", target)
    areas = [region for region in figure.regions if region.capacity is None and board.free.issuperset(region.places)]
    if len(areas) == 1 and not option_figures(board, step.why) and not (board.shadable and step.clues):
        return _pocket(position, areas[0], counts_ends=not step.clues)
    return None


def _pocket(position: Position, area: Region, counts_ends: bool) -> Phrase:
    inside = set(area.places)
    doors = {edge for point in inside for edge in position.exits(point) if 2 * edge - point not in inside}
    ways_in = len(position.having(OPEN, doors))
    porches = {point for door in position.having(OPEN, doors) for point in position.board.ends(door)} - inside
    if len(porches) == 1 < ways_in:
        return drawn(say("{0} can be reached only through {1}.", area, porches.pop()), area)
    ends = sum(position.degree[point] == 1 for point in inside)
    holds = say(", and holds {0:n} line {1}", ends, "end" if ends == 1 else "ends") if ends and counts_ends else ""
    said = say("{0} has {1} open {2} in{3}.", area, _only(ways_in), "way" if ways_in == 1 else "ways", holds)
    return drawn(said, area)


def _for_place(position: Position, step: Step) -> Phrase:
    board, target = position.board, place_of(position.board, step.finds[0])
    if step.rule.is_pattern and len(step.clues) > 1:
        return say("There is a pattern to spot round {0:clue}.", step.clues[0])
    if not option_figures(board, step.why) and (ends := _ends_of_a_path(position, step)):
        return say("The path from {0} to {1} must not close early.", *ends)
    near = [clue for clue in step.clues if board.genre.bears_on(board, clue, target) or board.shadable]
    points = sorted(board.edge_ends.get(target, (target,)), key=lambda point: -position.degree[point])
    words = Pointer(board)
    words.seek_subject()
    words.fill(step.why)
    tried = [place for place in [words.subject] if place and (place in board.clues or board.is_point(place))]
    has_ways = tried and tried[0] in board.clues and not (board.shadable or tried[0] in board.straight)
    if has_ways and option_figures(board, step.why):
        return say("{0:clue} has few ways left, and little room for them.", tried[0])
    places = [*(near if step.rule.counts_shading else ()), *tried, *near[:1], *points]
    return _first_tight(position, places, step) or say("There is little room round {0}.", target)


def _first_tight(position: Position, places: Iterable[Place], *steps: Step) -> Phrase | None:
    regions = figure_of(position.board, *(step.why for step in steps)).regions
    tinted = {cell for region in regions for cell in region.places}
    tight = next(filter(None, (_tightness(position, place, tinted) for place in places)), None)
    return tight and say("{0}.", tight)


def _tightness(position: Position, place: Place, tinted: set[Place]) -> Phrase | None:
    """How little choice is left at a clue or a point, if it is little."""
    board = position.board
    if place in board.clues and board.shadable:
        return _spare_room(position, place, tinted)
    if place in board.straight:
        is_open = len(position.having(OPEN, board.around(place))) == 4
        return say("the loop can cross {0:clue} horizontally or vertically", place) if is_open else None
    if place in board.clues:
        left = [option for option in board.clue_options(place) if not position.having(NO, option)]
        return say("{0:clue} has {1} ways left", place, _only(len(left))) if 1 < len(left) <= _FEW else None
    if place not in board.free or position.degree[place] == 2:
        return None
    exits = len(position.having(OPEN, board.around(place)))
    if position.degree[place]:
        return say("the line at {0} has {1} ways on", place, _only(exits))
    return say("{0} has only {1:n} exits", place, exits) if exits < _FEW else None


def _spare_room(position: Position, clue: Place, tinted: set[Place]) -> Phrase | None:
    board = position.board
    if board.clues[clue] == "?":
        return None
    arrow = arrow_at(board, clue)
    missing, cells = arrow.needs - len(position.having(YES, arrow.ray)), len(position.having(OPEN, arrow.ray))
    if missing < 1:
        return None
    if len(tinted.intersection(arrow.ray)) not in (0, cells):  # a count would seem to be that of the tinted cells
        return say("{0:clue} must still shade {1:n}, and has little room", clue, missing)
    return say("{0:clue} must still shade {1:n} of only {2:n} open cells", clue, missing, cells)


def _only(count: int) -> Phrase:
    return say("only {0:n}" if 0 < count < _FEW else "{0:n}", count)
