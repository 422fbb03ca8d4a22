"""Ideas as blocks of a document: told beside their pictures, or listed by name."""

from collections.abc import Iterator, Sequence

from ...puzzles.board import Board, Place
from ...rules.wording.words import Words, capitalised
from ..draw.scene import Scene
from ..draw.window import Window
from ..story.ideas import Idea
from ..story.panels import Panel
from ..story.plot import in_passing
from ..story.summaries import cell_name
from .document import DocumentBlock, Illustration, Para, Section


def illustration(scene: Scene, caption: str = "", places: Sequence[Place] | None = None) -> Illustration:
    """Zoomed to `places`, by default to those in play."""
    return Illustration(scene, Window.round(scene.board, scene.focus if places is None else places), caption)


def panel_blocks(
    told: Sequence[Panel], lead: str = "", label: str = "", depth: int = 1, closely: bool = False
) -> Iterator[DocumentBlock]:
    """The words of each panel, then its picture. `lead` and `label` open the first."""
    for panel in told:
        for line in panel.remarks:
            yield Para(line.text, lead, line.label or label, depth + bool(line.label), line.conclusion)
            lead = label = ""
        scene = panel.scene
        yield illustration(scene)._replace(closer=Window.close(scene.board, scene.focus) if closely else None)


def scenes_in(sections: Sequence[Section]) -> list[Scene]:
    return [block.scene for section in sections for block in section.blocks if isinstance(block, Illustration)]


def in_brief(board: Board, ideas: Sequence[Idea]) -> Para:
    """Techniques that the reader knows, by name and place. The next picture shows what they give."""
    places: dict[str, dict[str, None]] = {}
    for idea in ideas:
        places.setdefault(idea.name, {})[_where(board, idea)] = None
    said = "; ".join(f"{in_passing(name)} ({', '.join(cells)})" for name, cells in places.items())
    return Para(f"{capitalised(said)}.", "Then:", span_label(ideas), 1)


def span_label(ideas: Sequence[Idea]) -> str:
    return f"{ideas[0].number}." if len(ideas) == 1 else f"{ideas[0].number}-{ideas[-1].number}."


def _where(board: Board, idea: Idea) -> str:
    """Its first clue, unless that only shows that a small loop is not the whole answer."""
    step = idea.step
    if step.clues and step.rule.family != "Early closing":
        return Words(board).cell(step.clues[0])
    return cell_name(board.puzzle, board.spot(idea.place(board)))
