"""What the board shows a player without being asked. All of it comes from their marks, never from the solution."""

from collections.abc import Collection
from dataclasses import replace

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from ...puzzles.genres.genre import ClueState
from ...rules.core.position import OPEN, Position
from ..draw.scene import Scene
from .game import Game


def player_scene(game: Game, advice: Scene | None = None) -> Scene:
    """The player's board, or a scene from the coach on which they can go on drawing."""
    board, facts = game.board, game.facts
    nested = game.tentative(max(len(game.trials) - 1, 1))
    if advice:
        return replace(advice, nested=nested, finished=clue_states(board, list(advice.known))[0])
    if game.solved:
        return Scene(board, new=game.answer_marks)
    finished, broken = clue_states(board, facts)
    crosses = automatic_crosses(board, facts) if game.auto_crosses else ()
    known = facts.union(crosses)
    scene = Scene(board, known, supposed=game.tentative(), failure=broken, finished=finished, steady=True)
    return replace(scene, nested=nested, paired=game.pairs)


def automatic_crosses(board: Board, facts: Collection[Fact]) -> set[Fact]:
    """The crosses where two lines already meet, round a shaded cell, and round a number that has its lines."""
    position = Position(board, facts)
    full = [point for point in board.points if position.degree[point] == 2 or position.holds(point)]
    edges = [edge for point in full for edge in board.around(point)]
    marks = set(facts)
    edges += (edge for clue in board.clues for edge in board.genre.edges_closed_by(board, clue, marks))
    return {-edge for edge in position.having(OPEN, edges)}


def clue_states(board: Board, facts: Collection[Fact]) -> tuple[list[Place], list[Place]]:
    """The clues that are finished; and the clues, points and cells where the marks break a rule."""
    known, degree = frozenset(facts), [0] * board.size
    for line in known.intersection(ends := board.edge_ends):
        for point in ends[line]:
            degree[point] += 1
    finished: list[Place] = []
    marked = (point for point in board.points if degree[point] not in (0, 2) or point in known)
    broken = [point for point in marked if _point_is_broken(board, known, degree[point], point)]
    for clue in board.clues:
        state = board.genre.clue_state(board, clue, known, degree)
        if state is ClueState.BROKEN:
            broken.append(clue)
        elif state is ClueState.MET:
            finished.append(clue)
    return finished, broken


def path_through(board: Board, facts: Collection[Fact], place: Place) -> set[Place]:
    """The lines joined to a line or a point."""
    if board.is_tile(place):
        return set()
    points = [place] if board.is_point(place) else [*board.ends(place)] if place in facts else []
    lines: set[Place] = set()
    for point in points:
        for way in board.ways:
            if point + way in facts and point + way not in lines:
                lines.add(point + way)
                points.append(point + 2 * way)
    return lines


def _point_is_broken(board: Board, known: frozenset[Fact], degree: int, point: Place) -> bool:
    if point in known:
        return degree > 0 or not known.isdisjoint(board.neighbours(point))
    exits = sum(edge in board.edge_ends and -edge not in known for edge in board.around(point))
    return degree > 2 or (degree == 1 and exits == 1)
