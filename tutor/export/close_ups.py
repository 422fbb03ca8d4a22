"""The part of the board that an argument needs."""

import re
from collections.abc import Iterator, Sequence

import networkx as nx

from ...puzzles.board import Place
from ...puzzles.facts import kind_of
from ..draw.scene import Scene
from ..draw.window import Window

_NEAR = 4
"""In half cells."""


def close_up(scenes: Sequence[Scene], said: str) -> Window:
    """Round what the scenes of one picture mark, and what they add to the last picture."""
    board = scenes[0].board
    named = {board.cell((int(row), int(column))) for row, column in re.findall(r"\br(\d+)c(\d+)", said)}
    places = [place for scene in scenes for place in (*_in_play(scene, named), *map(abs, scene.following))]
    return Window.close(board, places, (4, 4), [point for scene in scenes for point in _closed_loops(scene)])


def _in_play(scene: Scene, named: set[Place]) -> list[Place]:
    """A far clue that the words find by its coordinates is a bystander. An arrow, though, acts from afar."""
    board, focus = scene.board, scene.focus
    only_cited = {clue for clue in named.intersection(scene.clues) - board.blocked if focus.count(clue) == 1}
    rest = [place for place in focus if place not in only_cited]
    near = (clue for clue in only_cited if not rest or any(board.distance(clue, place) <= _NEAR for place in rest))
    return [*rest, *near]


def _closed_loops(scene: Scene) -> Iterator[Place]:
    """The points of each loop that a supposition closes, or that a move's cross keeps from closing."""
    board = scene.board
    if not scene.supposed:
        return
    lines: nx.Graph[Place] = nx.Graph()
    lines.add_edges_from(board.ends(fact) for fact in scene.roles if kind_of(board, fact) == "line")
    for loop in nx.cycle_basis(lines):
        yield from loop
    for place, _ in scene.numbers:
        if -place in scene.supposed and board.is_edge(place):
            start, end = board.ends(place)
            if start in lines and end in lines and nx.has_path(lines, start, end):
                yield from nx.node_connected_component(lines, start)
