"""Going through a clue's few options. Every one is named, with why it fails or how it gives the result."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.facts import CONTRADICTION, Fact
from ..core.deduction import Deduction, Phrase, say
from ..core.figure import EACH_OPTION, FigurePart, Region, Trial, drawn
from .sketch import A_COURSE, WITH_ASIDES, Sketch, finishing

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


def every(count: int) -> Phrase:
    return say("both") if count == 2 else say("all {0:n}", count)


def in_every_case(tried: Sequence[Tried]) -> Deduction | None:
    """What all the surviving options share; a contradiction if none survives."""
    failed = [(each.name, each.objection) for each in tried if each.objection]
    alive = [each for each in tried if not each.objection]
    clues = [clue for _, objection in failed for clue in objection.clues]
    uses = [fact for _, objection in failed for fact in objection.uses]
    sentences = _failures(failed)
    if not alive:
        return Deduction([CONTRADICTION], say(EACH_OPTION, sentences), clues, uses)
    shared = [fact for fact in alive[0].sketch.marks if all(fact in each.sketch.marks for each in alive)]
    if not shared:
        return None
    if finds := [fact for fact in shared if not any(each.sketch.marks[fact] for each in alive)]:
        board = alive[0].sketch.position.board
        if len(alive) == 1:
            said = say("That leaves only {0}.", alive[0].name)
            sentences.append(drawn(said, alive[0].sketch.trial(_telling(finds))) if max(finds) > 0 else said)
        elif board.shadable:
            finds = [fact for fact in finds if fact in board.free] or finds
            for index, (name, sketch, _) in enumerate(alive):
                if finds[0] > 0:
                    said = say("{2} way is {0}, including {1}.", name, finds, "Another" if index else "One possible")
                else:
                    said = say("{0} would {2}{1}.", name, effect(board, finds), "also " if index else "")
                sentences.append(drawn(said, sketch.trial(finds)))
        else:
            sentences.append(_all_agree([each.name for each in alive], _telling(finds)))
        return Deduction(finds, say(EACH_OPTION, sentences), clues, uses)
    finds = [min(_telling(shared), key=lambda fact: sum(len(each.sketch.moves_behind([fact])) for each in alive))]
    for name, sketch, _ in alive:
        clues += sketch.clues_behind(finds)
        uses += sketch.behind(finds)
        sentences.append(drawn(say("{0} would {1}.", name, _how(sketch, finds[0])), sketch.trial(finds)))
    return Deduction(finds, say(EACH_OPTION, sentences), clues, uses)


def _failures(failed: Sequence[tuple[Phrase, Deduction]]) -> list[Phrase]:
    """A sentence for each. A reason that several share is given once."""
    groups: list[tuple[object, list[Phrase]]] = []
    for name, objection in failed:
        words = _gist(objection.why)
        if same := next((said for other, said in groups if other == words), None):
            same.append(drawn(say("{0} would fail in the same way.", name), *_parts(objection.why)))
        else:
            groups.append((words, [say("{0} would {1}.", name, objection.why)]))
    return [sentence for _, said in groups for sentence in said]


def _gist(value: object) -> object:
    """A reason without what is tried, or the course of any line."""
    if isinstance(value, Phrase) and value.template == WITH_ASIDES:
        return _gist(value.args[0])
    if isinstance(value, Phrase):
        return None if value.template == A_COURSE else (value.template, *map(_gist, value.args))
    return None if isinstance(value, Trial) else value


def _parts(phrase: Phrase) -> Iterator[FigurePart]:
    for value in phrase.args:
        if isinstance(value, Phrase):
            yield from _parts(value)
        elif isinstance(value, Region | Trial):
            yield value


def _all_agree(names: Sequence[Phrase], edges: Sequence[Fact]) -> Phrase:
    """That the options which are left draw the same lines, or else leave out the same edges."""
    if len(names) == 2:
        template = (
            "That leaves {0:or}, and both use {1}." if edges[0] > 0 else "That leaves {0:or}, and neither uses {1}."
        )
    else:
        template = "The other {2:n} ways all use {1}." if edges[0] > 0 else "None of the other {2:n} ways uses {1}."
    said = say(template, names, list(map(abs, edges)), len(names))
    return drawn(said, Trial(edges)) if edges[0] > 0 else said  # a cross alone is not worth a picture


def effect(board: Board, facts: Sequence[Fact]) -> Phrase:
    """What some shaded cells do at once."""
    if shaded := [fact for fact in facts if fact in board.free]:
        return say("include {0}", shaded)
    clear, blocked = ([-fact for fact in facts if -fact in places] for places in (board.free, board.edge_ends))
    effects = [say("put {0} on the loop", clear)] if clear else []
    return say("{0}", [*effects, say("block {0}", blocked)] if blocked else effects)


def _telling(facts: Sequence[Fact]) -> list[Fact]:
    """The lines and shaded cells, if there are any, as the rest follows from them."""
    return [fact for fact in facts if fact > 0] or list(facts)


def _how(sketch: Sketch, fact: Fact) -> Phrase:
    """How an option gives a mark."""
    board, because, how = sketch.position.board, sketch.marks[fact], sketch.how([fact])
    if not because and board.shadable:
        return effect(board, [fact])
    if not because:
        return say("mean that {0:facts}", [fact])
    if how and (fact > 0 or fact in sketch.moves):
        return say("{0}, so {1:facts}", how, [fact])
    [full] = set(board.ends(because[0])).intersection(board.ends(because[1]))
    if how:
        return say("{0}. That would {1}, ruling out {2}", how, finishing([full]), -fact)
    return say("{0}, ruling out {1}", finishing([full]), -fact)
