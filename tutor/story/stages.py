"""Cutting a solve into stages. Each starts at a bottleneck or in a new region."""

from collections import Counter
from typing import NamedTuple

from ...rules.core.rule import Band, Rule
from ...rules.wording.words import capitalised
from .ideas import Idea
from .plot import Plot, region_name

_LEAST_IDEAS, _MOST_IDEAS = 5, 40
"""A stage ends at a move to a new region only once it has so many, and anyway at the most."""
_NEAR = 10
"""In half-cells. Hard ideas so close to the first of a stage belong to it."""


class Stage(NamedTuple):
    ideas: list[Idea]
    title: str
    why: str


def worth_telling(plot: Plot) -> set[int]:
    """The numbers of the ideas that a reader at the puzzle's level could not redo from a name and a place."""
    met, told = set[Rule](), set[int]()
    for idea in plot.ideas:
        rule = idea.step.rule
        is_key = idea.band >= Band.HARD or idea is plot.crux or rule.assumes_unique
        is_news = rule not in met and (idea.band > Band.EASY or plot.band < Band.HARD)
        if is_key or is_news or (idea.band == plot.band == Band.MEDIUM and not rule.is_pattern):
            told.add(idea.number)
        met.add(rule)
    return told


def stages(plot: Plot) -> list[Stage]:
    told, runs = worth_telling(plot), list[list[Idea]]()
    for idea in plot.ideas:
        if not runs or _opens_a_stage(plot, runs[-1], idea, idea.number in told):
            runs.append([])
        runs[-1].append(idea)
    return [stage_of(plot, run) for run in runs]


def stage_of(plot: Plot, ideas: list[Idea]) -> Stage:
    """It is named for where most of its steps are."""
    regions = Counter(region_name(plot.board, idea.place(plot.board)) for idea in ideas)
    most = [region for region, _ in regions.most_common(2)]
    most = [region for region in most if not any(wider != region and wider in region for wider in most)]
    held = sum(count for _, count in regions.most_common(2))
    where = f"the {' and '.join(most)}" if 2 * held >= len(ideas) else "all over the board"
    return Stage(ideas, capitalised(where), _why_here(plot, ideas[0]))


def _opens_a_stage(plot: Plot, current: list[Idea], idea: Idea, is_told: bool) -> bool:
    if idea is plot.crux or len(current) >= _MOST_IDEAS:
        return True
    if idea.band >= Band.HARD:
        is_near = plot.board.distance(current[0].place(plot.board), idea.place(plot.board)) <= _NEAR
        return idea is plot.bottlenecks[0] or (
            len(current) >= _LEAST_IDEAS and (current[0].band < Band.HARD or not is_near)
        )
    regions = {region_name(plot.board, each.place(plot.board)) for each in (current[0], idea)}
    return is_told and len(regions) > 1 and len(current) >= _LEAST_IDEAS * (2 if plot.band >= Band.HARD else 1)


def _why_here(plot: Plot, idea: Idea) -> str:
    """A hard idea goes on to give its own cue."""
    if idea is plot.crux:
        return "This is the crux."
    if plot.bottlenecks and idea is plot.bottlenecks[0]:
        return "Nothing simpler is left."
    return "Stuck again." if any(idea is other for other in plot.bottlenecks) else ""
