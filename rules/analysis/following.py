"""Following a sketch for one or two obvious moves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import cast

from ..core.deduction import Deduction, Phrase, say
from ..core.position import Position
from .options import Option, Tried, in_every_case
from .sketch import A_MOVE, TWO_EXITS, ForcedMove, Sketch

Moves = Callable[[Sketch], Iterable[ForcedMove]]
Check = Callable[[Sketch], Deduction | None]

_MOST_EACH, _MOST_IN_ALL = 2, 3
"""Moves to follow from one option, and from all the options of one clue."""


def follow(
    sketch: Sketch, moves: Moves, breaks: Check, most: int, any_fault: bool = False
) -> tuple[Sketch, Deduction | None]:
    """The sketch with what `most` moves force, and the first objection that needs no more moves than those.

    Only with `any_fault` is a line that branches, is shut in or closes early an objection.
    """
    sound = sketch
    for depth in range(most + 1):
        stuck = sketch.settle()
        if stuck and not any_fault:
            break
        if objection := stuck or (sketch.closes() if any_fault else None) or breaks(sketch):
            return (sketch, objection) if _length(objection.why) <= most else (sound, None)
        sound = sketch
        if depth == most:
            break
        sketch = sound.copy()
        for move in moves(sound):
            if len(sketch.moves_behind(fact for because in move.forces.values() for fact in because)) < most:
                sketch.make(move)
        if len(sketch.marks) == len(sound.marks):
            break
    return sound, None


def followed(position: Position, options: Sequence[Option], moves: Moves, breaks: Check) -> Deduction | None:
    """What the options agree on once each is followed a little way, if that is little to read."""
    tried: list[Tried] = []
    for name, facts in options:
        tried.append(Tried(name, *follow(Sketch(position, facts), moves, breaks, _MOST_EACH, any_fault=True)))
        alive = [set(each.sketch.marks) for each in tried if not each.objection]
        if alive and not alive[0].intersection(*alive):
            return None
    found = in_every_case(tried)
    failed = [(each, _length(each.objection.why)) for each in tried if each.objection]
    if 1 < len(failed) < len(tried) and len(failed) + sum(length for _, length in failed) > _MOST_IN_ALL:
        # One failure at a time is less to read, if that alone decides something.
        simplest, _ = min(failed, key=lambda each: each[1])
        spared = [Tried(name, Sketch(position, facts), None) for name, facts in options]
        found = (
            in_every_case([simplest if each is simplest else bare for each, bare in zip(tried, spared, strict=True)])
            or found
        )
    return found if found and _length(found.why) <= _MOST_IN_ALL else None


def _length(value: object) -> int:
    """How many moves a phrase goes through."""
    if isinstance(value, Phrase):
        return 1 if value.template == A_MOVE else sum(map(_length, value.args))
    return sum(map(_length, cast("list[object]", value))) if isinstance(value, list) else 0


def line_moves(sketch: Sketch) -> Iterator[ForcedMove]:
    """What the loop alone forces: a line with no choice runs on, and a dead end is crossed out."""
    for point in sketch.points():
        lines, free = sketch.at(point)
        if len(lines) == 1 == len(free):
            run = sketch.run_on(point)
            forces = {fact: because for fact, because in run.marks.items() if fact not in sketch.marks}
            how = say("force the line at {0} to go", point)
            yield ForcedMove(how, forces, run.clues[len(sketch.clues) :], point)
        elif not lines and len(free) == 2 and sketch.holds(-point):
            because = [-point, *sketch.decided_at(point)]
            yield ForcedMove(say(TWO_EXITS, point), dict.fromkeys(free, because))
        elif not lines and len(free) == 1:
            yield ForcedMove(say("make {0} a dead end", point), {-free[0]: sketch.decided_at(point)})
