"""The part of the board that an argument needs."""

import re
from collections.abc import Iterator, Sequence

from ...puzzles.board import Place
from ...puzzles.facts import kind_of
from ...puzzles.genres.yajilin import arrow_at
from ..draw.scene import Scene
from ..draw.window import Window


def close_up(scenes: Sequence[Scene], said: str) -> Window:
    """Round what the scenes of one picture mark, and what they add to the last picture."""
    board = scenes[0].board
    named = {board.cell((int(row), int(column))) for row, column in re.findall(r"\br(\d+)c(\d+)", said)}
    barely = [
        place for scene in scenes for place in (*_bystanders(scene, named), *_closed_loops(scene), *_counted(scene))
    ]
    places = [place for scene in scenes for place in (*_in_play(scene, named), *map(abs, scene.following))]
    return Window.close(board, places or barely, (4, 4), barely)


def _bystanders(scene: Scene, named: set[Place]) -> set[Place]:
    """The clues that the words only find by their coordinates. They must show, but need no room round them."""
    focus = scene.focus
    return {clue for clue in named.intersection(scene.clues) if focus.count(clue) == 1}


def _in_play(scene: Scene, named: set[Place]) -> list[Place]:
    bystanders = _bystanders(scene, named)
    return [place for place in scene.focus if place not in bystanders]


def _counted(scene: Scene) -> Iterator[Place]:
    """The last cell that each cited arrow counts."""
    board = scene.board
    arrows = (clue for clue in scene.clues if board.shadable and board.clues.get(clue, "?") != "?")
    return (cell for clue in arrows for cell in arrow_at(board, clue).ray[-1:])


def _closed_loops(scene: Scene) -> Iterator[Place]:
    """The points of each loop that a supposition closes, or that a move's cross keeps from closing."""
    board = scene.board
    if not scene.supposed:
        return
    import networkx as nx  # slow to import, and only a what-if gets here

    lines: nx.Graph[Place] = nx.Graph()
    lines.add_edges_from(board.ends(fact) for fact in scene.roles if kind_of(board, fact) == "line")
    for loop in nx.cycle_basis(lines):
        yield from loop
    for place, _ in scene.numbers:
        if -place in scene.supposed and board.is_edge(place):
            start, end = board.ends(place)
            if start in lines and end in lines and nx.has_path(lines, start, end):
                yield from nx.node_connected_component(lines, start)
