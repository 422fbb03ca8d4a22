"""Going through a clue's few options. Every one is named, with why it fails or how it gives the result."""

from collections.abc import Sequence
from typing import NamedTuple

from ...puzzles.facts import CONTRADICTION, Fact
from ..core.deduction import Deduction, Phrase, say
from ..core.figure import EACH_OPTION, drawn
from ..core.position import NO, Position
from .sketch import Sketch

MOST_OPTIONS = 4
"""More are too many to take in as one step."""


class Option(NamedTuple):
    name: Phrase
    """A subject for "would", such as "an arm left"."""
    facts: Sequence[Fact]


class Tried(NamedTuple):
    """An option with all that it gives at once, or with the objection to it."""

    name: Phrase
    sketch: Sketch
    objection: Deduction | None


def still_open(position: Position, options: Sequence[Option]) -> tuple[list[Option], list[Fact]]:
    """The options that no known mark rules out, and a mark against each of the others."""
    values, left, against = position.values, list[Option](), list[Fact]()
    for option in options:
        if wrong := next((fact for fact in option.facts if values[fact] == NO), None):
            against.append(-wrong)
        else:
            left.append(option)
    return left, against


def in_every_case(tried: Sequence[Tried]) -> Deduction | None:
    """What all the surviving options share; a contradiction if none survives. Each gets a sentence and a trial."""
    failed = [(each.name, each.objection) for each in tried if each.objection]
    alive = [each for each in tried if not each.objection]
    clues = [clue for _, objection in failed for clue in objection.clues]
    uses = [fact for _, objection in failed for fact in objection.uses]
    sentences = [say("{0} would {1}.", name, objection.why) for name, objection in failed]
    if not alive:
        return Deduction([CONTRADICTION], say(EACH_OPTION, sentences), clues, uses)
    shared = [fact for fact in alive[0].sketch.marks if all(fact in each.sketch.marks for each in alive)]
    if not shared:
        return None
    if finds := [fact for fact in shared if not any(each.sketch.marks[fact] for each in alive)]:
        template = "{0} is possible." if len(alive) > 1 else "That leaves only {0}."
        sentences += (drawn(say(template, name), sketch.trial(_telling(finds))) for name, sketch, _ in alive)
        ending = " Keep what the possible ways share." if len(alive) > 1 else ""
        return Deduction(finds, say("{0}{1}", say(EACH_OPTION, sentences), ending), clues, uses)
    finds = _telling(shared)[:1]
    for name, sketch, _ in alive:
        clues += sketch.clues
        uses += sketch.behind(finds)
        sentences.append(drawn(say("{0} would {1}.", name, _how(sketch, finds[0])), sketch.trial(finds)))
    return Deduction(finds, say(EACH_OPTION, sentences), clues, uses)


def _telling(facts: Sequence[Fact]) -> list[Fact]:
    """The lines and shaded cells, if there are any, as the rest follows from them."""
    return [fact for fact in facts if fact > 0] or list(facts)


def _how(sketch: Sketch, fact: Fact) -> Phrase:
    """How an option gives a mark."""
    board, because, forced = sketch.position.board, sketch.marks[fact], sketch.forced_lines([fact])
    if not because:
        return say("mean that {0:facts}", [fact])
    if fact > 0:
        return say("{0}, forcing a line on {1}", sketch.forcing(forced), fact)
    [full] = set(board.ends(because[0])).intersection(board.ends(because[1]))
    if forced:
        return say("{0}, which fills {1} and rules out {2}", sketch.forcing(forced), full, -fact)
    return say("fill {0}, which rules out {1}", full, -fact)
