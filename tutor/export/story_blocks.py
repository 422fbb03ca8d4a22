"""Ideas as blocks of a document: told beside their pictures, or listed by name."""

from collections.abc import Iterator, Sequence

from ...puzzles.board import Board, Place
from ...rules.wording.words import capitalised
from ..draw.scene import Scene
from ..draw.window import Window
from ..story.ideas import Idea, heading
from ..story.panels import Panel
from ..story.plot import in_passing
from .close_ups import close_up
from .document import Illustration, Para


def illustration(scene: Scene, caption: str = "", places: Sequence[Place] | None = None) -> Illustration:
    """Zoomed to `places`, by default to those in play."""
    return Illustration(scene, Window.round(scene.board, scene.focus if places is None else places), caption)


def panel_blocks(
    told: Sequence[Panel], lead: str = "", label: str = "", depth: int = 1, closely: bool = False
) -> Iterator[Para | Illustration]:
    """The words of each panel, then its picture. `lead` and `label` open the first."""
    for panel in told:
        for line in panel.remarks:
            if line.label and (lead or label):
                yield Para("", lead, label, depth)
                lead = label = ""
            yield Para(line.text, lead, line.label or label, depth + bool(line.label), line.conclusion, line.tone)
            lead = label = ""
        scene, places = panel.scene, [place for each in (panel.scene, *panel.others) for place in each.focus]
        said = " ".join(line.text for line in panel.remarks)
        closer = close_up([scene, *panel.others], said) if closely or panel.others else None
        yield illustration(scene, "", places)._replace(closer=closer, others=panel.others)


def in_brief(ideas: Sequence[Idea], named: set[str]) -> Iterator[Para]:
    """By name and number; the numbers stand in the next picture. A name that is not yet `named` is explained."""
    familiar: list[Idea] = []
    for idea in ideas:
        if idea.name in named:
            familiar.append(idea)
            continue
        yield from _by_name(familiar)
        yield Para(idea.step.rule.summary, heading(idea.name), span_label([idea]), 1)
        named.add(idea.name)
        familiar = []
    yield from _by_name(familiar)


def _by_name(ideas: Sequence[Idea]) -> Iterator[Para]:
    numbers: dict[str, list[str]] = {}
    for idea in ideas:
        numbers.setdefault(idea.name, []).append(str(idea.number))
    said = "; ".join(f"{in_passing(name)} ({', '.join(own)})" for name, own in numbers.items())
    if ideas:
        yield Para(f"{capitalised(said)}." if len(numbers) > 1 else heading(ideas[0].name), "", span_label(ideas), 1)


def span_label(ideas: Sequence[Idea]) -> str:
    return f"{ideas[0].number}." if len(ideas) == 1 else f"{ideas[0].number}-{ideas[-1].number}."


def where(board: Board, idea: Idea) -> Place:
    """Its first clue, unless that only shows that a small loop is not the whole answer."""
    step = idea.step
    if step.clues and not step.rule.closes_early:
        return step.clues[0]
    return idea.place(board)
