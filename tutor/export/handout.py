"""Lessons on paper: each technique with its examples, positions to solve, and their answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from ...puzzles.genres import GENRES
from ...puzzles.puzzle import Puzzle
from ...rules.core.rule import Band, Rule
from ...rules.wording.words import listing
from ..draw.scene import Scene
from ..learn.drills import Drill, bundled_for
from ..learn.finding import fresh_drills
from ..learn.ledger import Ledger
from ..learn.lesson_pages import worked_examples
from ..learn.near_miss import near_miss
from ..links import position_address
from ..story.ideas import heading, labelled_name
from ..story.panels import panels
from ..story.plurals import counted
from .document import Document, DocumentBlock, DocumentStyle, Illustration, Para, Section, one_line
from .legends import legend_for, scenes_in
from .miniatures import miniature_scenes
from .story_blocks import illustration, panel_blocks

_ROOMY_MM, _USUAL_MM, _ROOMY_COLUMNS = 9, 7.5, 8
"""The cells of an exercise on paper. Those of its answer are never the larger."""


def handout(
    rules: Sequence[Rule], genre: str | None, exercises: int, style: DocumentStyle, site: str = ""
) -> tuple[Document, list[str]]:
    """With any warnings. A shared technique is shown in `genre`, or else in one that all of `rules` have.

    Given the `site`, each exercise has a QR code that opens it there.
    """
    genres = {rule: _genre_for(rule, rules, genre) for rule in rules}
    # One position of a puzzle would give away another, so no puzzle serves twice.
    used = {_unturned(before.board.puzzle) for rule in rules for before, _ in worked_examples(rule, genres[rule])}
    lessons, answers, warnings = list[Section](), list[DocumentBlock](), list[str]()
    number = 0
    for rule, shown in genres.items():
        blocks, drills = list(_lesson(rule, shown)), _exercises(rule, shown, exercises, used)
        if len(drills) < exercises:
            warnings.append(f"only {counted(len(drills), 'exercise')} could be found for {rule.id!r}")
        for drill in drills:
            number += 1
            blocks += _exercise(drill, number, site)
            answers += _answer(drill, number)
        lessons.append(Section(labelled_name(rule), blocks))
    sections = [*lessons, *([Section("Answers", answers, new_page=True)] if answers else [])]
    scenes = [scene for section in sections for scene in scenes_in(section.blocks)]
    key = [Section("How to read the pictures", [legend_for(scenes[0].board.genre, sections)])] if scenes else []
    name = one_line(style.title) or (listing([rule.name for rule in rules]) if len(rules) <= 3 else "Techniques")
    goals = map(_rules_of, dict.fromkeys(genres.values()))
    return Document(name, one_line(style.author), [*goals, *key, *sections]), warnings


def _genre_for(rule: Rule, rules: Sequence[Rule], wanted: str | None) -> str:
    shared = [each for each in GENRES if all(each in other.genres for other in rules)]
    own = rule.example.genre if rule.example else rule.genres[0]
    return next(each for each in (wanted, own if own in shared else None, *shared, own) if each and each in rule.genres)


def _rules_of(genre: str) -> Section:
    solved = (illustration(scene, "A solved puzzle.", ()) for scene in miniature_scenes(genre)[1:])
    return Section(f"The rules of {GENRES[genre].name}", [Para(GENRES[genre].goal), *solved])


def _exercise(drill: Drill, number: int, site: str) -> Iterator[DocumentBlock]:
    facts = (*drill.facts, *drill.hint().taken)
    link = site and f"{site}#{position_address(drill.board, facts)}"
    links = [("See the answer.", f"#answer-{number}"), *([("Play it.", link)] if link else [])]
    yield Para(f'Find a move by "{drill.rule.name}".', f"Exercise {number}.", anchor=f"exercise-{number}", links=links)
    cell = _ROOMY_MM if drill.puzzle.cols <= _ROOMY_COLUMNS and not link else _USUAL_MM
    yield illustration(Scene(drill.board, facts), "", ())._replace(cell_mm=cell, link=link)


def _answer(drill: Drill, number: int) -> Iterator[DocumentBlock]:
    lead, back = f"Exercise {number}.", [("Back to the exercise.", f"#exercise-{number}")]
    for block in panel_blocks(drill.hint().panels(drill.facts), lead, depth=0, closely=True):
        if isinstance(block, Illustration):
            yield block._replace(cell_mm=_USUAL_MM)
        else:
            yield block._replace(anchor=f"answer-{number}", links=back) if block.lead == lead else block


def _lesson(rule: Rule, genre: str) -> Iterator[DocumentBlock]:
    yield Para(f"{GENRES[genre].name}; {rule.band}.")
    yield from map(Para, rule.lesson.split("\n\n"))
    if rule.look_for:
        yield Para(rule.look_for, "How to spot it.")
    examples = list(worked_examples(rule, genre))
    for number, (before, told) in enumerate(examples, 1):
        lead = f"Example {number}." if examples[1:] else "Example."
        for idea in told:
            yield from panel_blocks(panels(before, idea, in_full=True), lead, depth=0, closely=True)
            before, lead = replace(before, known=(*before.known, *idea.finds)), ""
    if rule.band > Band.EASY and not rule.assumes_unique:
        for shown in next(filter(None, (near_miss(before.board, told[0]) for before, told in examples)), ()):
            assert shown.scene
            yield from (Para(shown.text.partition("\n")[2], heading(shown.heading)), illustration(shown.scene, "", ()))


def _exercises(rule: Rule, genre: str, count: int, used: set[Puzzle]) -> list[Drill]:
    """Their puzzles join those that are `used`."""
    found, drills = list[Drill](), _drills(rule, genre, count)
    while len(found) < count and (drill := next(drills, None)):
        if (puzzle := _unturned(drill.puzzle)) not in used:
            used.add(puzzle)
            found.append(drill)
    return sorted(found, key=lambda drill: (len(drill.hint().before), drill.hint().step.length))


def _drills(rule: Rule, genre: str, count: int) -> Iterator[Drill]:
    """The bundled ones, and only then those that take a search."""
    yield from (stock := bundled_for(rule.id, genre))
    yield from fresh_drills(rule, genre, 2 * count, Ledger(), Random(0), stock)


def _unturned(puzzle: Puzzle) -> Puzzle:
    return puzzle.turned(puzzle.canonical_turn())
