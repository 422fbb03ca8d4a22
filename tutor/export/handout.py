"""Lessons on paper: each technique with its examples, positions to solve, and their answers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from ...puzzles.genres import GENRES
from ...rules.core.rule import Band, Rule
from ...rules.wording.words import listing
from ..draw.scene import Scene
from ..learn.drills import Drill
from ..learn.finding import fresh_drills
from ..learn.ledger import Ledger
from ..learn.lesson_pages import example_drills, worked_examples
from ..learn.near_miss import near_miss
from ..story.ideas import heading, labelled_name
from ..story.panels import panels
from ..story.plurals import counted
from .document import Document, DocumentBlock, DocumentStyle, Para, Section, one_line
from .legends import legend_for, scenes_in
from .story_blocks import illustration, panel_blocks


def handout(
    rules: Sequence[Rule], genre: str | None, exercises: int, style: DocumentStyle
) -> tuple[Document, list[str]]:
    """With any warnings. A shared technique is shown in `genre`, or else in one that all of `rules` have."""
    shared = [each for each in GENRES if all(each in rule.genres for rule in rules)]
    lessons, answers, warnings = list[Section](), list[DocumentBlock](), list[str]()
    number = 0
    for rule in rules:
        own = rule.example.genre if rule.example else rule.genres[0]
        shown = next(each for each in (genre, own if own in shared else None, *shared, own) if each in rule.genres)
        assert shown
        blocks, drills = list(_lesson(rule, shown)), _exercises(rule, shown, exercises)
        if len(drills) < exercises:
            warnings.append(f"only {counted(len(drills), 'exercise')} could be found for {rule.id!r}")
        for drill in drills:
            number += 1
            hint, task = drill.hint(), f'Find a move by "{rule.name}".'
            blocks += (
                Para(task, f"Exercise {number}."),
                illustration(Scene(drill.board, (*drill.facts, *hint.taken)), "", ()),
            )
            answers += panel_blocks(hint.panels(drill.facts), f"Exercise {number}.", depth=0, closely=True)
        lessons.append(Section(labelled_name(rule), blocks))
    sections = [*lessons, *([Section("Answers", answers, new_page=True)] if answers else [])]
    scenes = [scene for section in sections for scene in scenes_in(section.blocks)]
    key = [Section("How to read the pictures", [legend_for(scenes[0].board.genre, sections)])] if scenes else []
    name = one_line(style.title) or (listing([rule.name for rule in rules]) if len(rules) <= 3 else "Techniques")
    return Document(name, one_line(style.author), [*key, *sections]), warnings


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


def _exercises(rule: Rule, genre: str, count: int) -> list[Drill]:
    examples = example_drills(rule, genre)
    found = fresh_drills(rule, genre, count, Ledger(), Random(0), examples) if count else []
    unshown = (drill for drill in found if not drill.turn)
    return sorted(unshown, key=lambda drill: (len(drill.hint().before), drill.hint().step.length))
