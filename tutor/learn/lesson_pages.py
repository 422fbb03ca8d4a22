"""What a lesson shows before its drills: the idea, how to spot it, examples that unfold, and a near miss."""

from collections.abc import Iterator
from dataclasses import replace

from ...puzzles.board import Board
from ...puzzles.genres import GENRES
from ...puzzles.puzzle import Puzzle
from ...rules.core.rule import Band, Rule
from ...solver.engine.examples import example_steps
from ..draw.scene import Scene
from ..story.ideas import Idea, labelled_name
from ..story.pages import Page, page
from ..story.step_pages import step_pages
from .drills import Drill, bundled_for
from .near_miss import near_miss

_EXAMPLES = {Band.EASY: 1, Band.MEDIUM: 2}
_MOST_EXAMPLES, _LEFT_FOR_DRILLS = 3, 3


def example_drills(rule: Rule, genre: str) -> list[Drill]:
    """The bundled positions that serve as its examples, beside its own picture if that is of this genre."""
    wanted = _EXAMPLES.get(rule.band, _MOST_EXAMPLES) - _has_picture(rule, genre)
    stock = bundled_for(rule.id, genre)
    return stock[: max(min(wanted, len(stock) - _LEFT_FOR_DRILLS), wanted - 1, not _has_picture(rule, genre))]


def first_scene(rule: Rule, genre: str) -> Scene:
    """The position before its first example. A plug-in need not have one, and then the board is bare."""
    if not _has_picture(rule, genre) and (drills := example_drills(rule, genre)):
        return Scene(drills[0].board, drills[0].facts)
    if rule.example:
        return Scene(rule.example.board, rule.example.known)
    return Scene(Board(Puzzle.from_clues(genre, 3, 3, {})))


def idea_page(rule: Rule, genre: str, remark: str = "") -> Page:
    scene = first_scene(rule, genre)
    shown, wanted = scene.board.genre, GENRES[genre]
    borrowed = "" if shown is wanted else f"The picture is a {shown.name}; the idea is the same in {wanted.name}."
    return page(scene, labelled_name(rule), rule.lesson_in(genre), ("aside", borrowed), ("aside", remark))


def lesson_pages(rule: Rule, genre: str) -> list[Page]:
    examples = list(worked_examples(rule, genre))
    first = "What follows here? The next page shows it." if examples else ""
    pages = [idea_page(rule, genre, "" if rule.look_for else first)]
    if rule.look_for:
        pages.append(page(pages[0].scene, "How to spot it", rule.look_for, ("aside", first)))
    for number, (before, told) in enumerate(examples, 1):
        if number > 1:
            asked = "The same idea, in a real puzzle. Can you see where? The next page shows it."
            pages.append(page(before, f"Example {number} of {len(examples)}", asked))
        for idea in told:
            pages += step_pages(before, idea)
            before = replace(before, known=(*before.known, *idea.finds))
    if rule.band > Band.EASY and not rule.assumes_unique:
        pages += next(filter(None, (near_miss(before.board, told[0]) for before, told in examples)), ())
    return pages


def worked_examples(rule: Rule, genre: str) -> Iterator[tuple[Scene, list[Idea]]]:
    """Each position, and what the technique finds there."""
    drills = example_drills(rule, genre)
    if rule.example and (_has_picture(rule, genre) or not drills):
        yield Scene(rule.example.board, rule.example.known), list(map(Idea, example_steps(rule)))
    for drill in drills:
        hint = drill.hint()
        yield Scene(drill.board, (*drill.facts, *hint.taken)), [Idea(hint.step, notes=hint.before)]


def _has_picture(rule: Rule, genre: str) -> bool:
    return rule.example is not None and rule.example.genre == genre
