"""Showing how little room a span has: what each piece can hold, and a placement that fails."""

from collections.abc import Iterator, Sequence

from ....puzzles.board import Board, Place
from ....puzzles.facts import Fact
from ...analysis.sketch import against
from ...core.deduction import Deduction, Later, Phrase, broken, say
from ...core.figure import Region, Trial, drawn
from ...core.position import NO, OPEN, YES, Position
from .spans import Span, fillings, settled


def fill(
    position: Position, span: Span, narrow: Sequence[Place] = (), crosses: Sequence[Fact] = ()
) -> Iterator[Deduction]:
    """What every way to fill the span shares. Each `narrow` cell has one of `crosses` at its side."""
    ways = fillings(position, span.cells, span.way, narrow).get(span.needs)
    finds = settled(position, span.cells, ways) if ways else ()
    if finds or not ways:
        known = position.known(span.cells)
        uses = [*known, *crosses]
        if not ways:
            yield broken(say("{0}", Later(_no_room, (span, known, narrow, crosses))), span.clues, uses)
        elif len(position.having(YES, span.cells)) == span.needs:
            met = " That number is met already." if span.needs else ""
            yield Deduction(finds, say("{0}.{1}", span.claim, met), span.clues, uses)
        else:
            yield Deduction(
                finds, say("{0}", Later(_just_room, (span, known, narrow, crosses, finds))), span.clues, uses
            )


def _no_room(
    board: Board, span: Span, known: Sequence[Fact], narrow: Sequence[Place], crosses: Sequence[Fact]
) -> Phrase:
    if sum(fact > 0 for fact in known) > span.needs:
        return say("{0}. More than that are shaded already.", span.claim)
    return say("{0} They no longer fit.", limits(board, span, known, narrow, crosses, ()))


def _just_room(
    board: Board,
    span: Span,
    known: Sequence[Fact],
    narrow: Sequence[Place],
    crosses: Sequence[Fact],
    finds: Sequence[Fact],
) -> Phrase:
    if finds[0] > 0 and len(finds) == len(span.cells) - len(known):
        return say("{0}, and has no open cell to spare.", span.lacking(known))
    return say("{0} {1}", limits(board, span, known, narrow, crosses, *([-fact] for fact in finds)), no_slack(finds))


def no_slack(finds: Sequence[Fact]) -> Phrase:
    """Why so little room gives `finds`, which are all shaded cells or all clear ones."""
    cells = list(map(abs, finds))
    if len(cells) > 2:
        return say("Every way to fit them {0} the same {1:n} cells.", "uses" if finds[0] > 0 else "avoids", len(cells))
    if finds[0] > 0:
        return say("Without {0:or}, too few would fit.", cells)
    return say("With {0:or} shaded, the rest would not fit.", cells)


def limits(
    board: Board,
    span: Span,
    known: Sequence[Fact],
    narrow: Sequence[Place],
    crosses: Sequence[Fact],
    *wrong: Sequence[Fact],
) -> Phrase:
    """Sentences on what the span needs and what limits its room. The picture tries one of the `wrong` sets of marks."""
    pieces = capacities(Position(board, known), span, narrow)
    tries = [(*_best_try(span, [*known, *facts], narrow), facts) for facts in wrong]
    shaded, stranded, facts = max(tries, key=lambda each: len(each[0]))
    tried = [cell for cell in shaded if cell not in known]
    have, room = sum(fact > 0 for fact in known), sum(piece.capacity or 0 for piece in pieces)
    needs, holds = span.still_needs(have), say("The open cells hold at most {0}.", added(pieces))
    if stranded and tried:
        cell = stranded[0]
        wall = against(board, -2 * crosses[narrow.index(cell)] - cell)
        template = "{0}. Along a wall, shaded cells need a gap of two: shading {1:these} would strand {2}{3}. {4}"
        return drawn(say(template, needs, tried, cell, wall, holds), *pieces, Trial(tried, [cell]))
    apart = "Shaded cells cannot touch"
    if max(fillings(Position(board, known), span.cells, span.way), default=0) > have + room:
        apart = "Along a wall, shaded cells need a gap of two, or the cell between is stranded"
    trial = Trial([*(fact for fact in facts if fact < 0), *tried], span.clues[:1])
    return drawn(say("{0}. {1}. {2}", needs, apart, holds), *pieces, trial)


def capacities(position: Position, span: Span, narrow: Sequence[Place] = ()) -> list[Region]:
    """The runs of a span that do not limit each other and have open cells, each with how many more it holds."""
    pieces: list[Region] = []
    for run in runs([cell for cell in span.cells if position.values[cell] != NO or cell in narrow], span.way):
        if position.having(OPEN, run):
            most, shaded = max(fillings(position, run, span.way, narrow), default=0), position.having(YES, run)
            pieces.append(Region([cell for cell in run if cell not in shaded], capacity=max(most - len(shaded), 0)))
    return pieces


def added(pieces: Sequence[Region]) -> str:
    """Their capacities as a sum: 2 + 1 + 1."""
    return " + ".join(str(piece.capacity) for piece in pieces) or "0"


def runs(cells: Sequence[Place], way: int) -> list[list[Place]]:
    """Split cells in one line into stretches of neighbours."""
    found: list[list[Place]] = []
    for cell in cells:
        if found and found[-1][-1] + 2 * way == cell:
            found[-1].append(cell)
        else:
            found.append([cell])
    return found


def _best_try(span: Span, facts: Sequence[Fact], narrow: Sequence[Place]) -> tuple[list[Place], list[Place]]:
    """As many shaded cells as the span needs, or as fit without touching; and the narrow cells that they strand."""
    step = 2 * span.way
    nothing = list[Place](), list[Place]()
    best: dict[tuple[int, Place], tuple[list[Place], list[Place]]] = {(0, 0): nothing}
    for cell in span.cells:
        earlier = list(best.items())
        if cell in facts:
            best = {}
        for (count, last), (shaded, stranded) in earlier:
            if -cell not in facts and count < span.needs and last != cell - step:
                strands = [cell - step] if last == cell - 2 * step and cell - step in narrow else []
                rival = best.get((count + 1, cell))
                if not rival or len(stranded) + len(strands) < len(rival[1]):
                    best[count + 1, cell] = [*shaded, cell], [*stranded, *strands]
    return max(best.values(), key=lambda way: (len(way[0]), -len(way[1])), default=nothing)
