"""What the board shows a player without being asked. All of it comes from their marks, never from the solution."""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, is_mark
from ...puzzles.genres.yajilin import arrow_at
from ...rules.core.position import NO, OPEN, YES, Position
from ..draw.scene import Scene
from .game import Game


class _ClueShape(NamedTuple):
    """One way to satisfy a clue."""

    spoilers: frozenset[Fact]
    lines: frozenset[Fact]
    turns: list[Place]
    """A cross away from the clue asks for a turn at one of these points, which must be drawn too."""


def player_scene(game: Game, advice: Scene | None = None) -> Scene:
    """The player's board, or a scene from the coach on which they can go on drawing."""
    board, facts = game.board, game.facts
    if advice:
        return replace(advice, own=facts)
    if game.solved:
        return Scene(board, new=[fact for fact in facts if fact > 0 and is_mark(board, fact)], own=facts)
    finished, broken = clue_states(board, facts)
    crosses = automatic_crosses(board, facts) if game.auto_crosses else ()
    known = facts.union(crosses)
    return Scene(board, known, supposed=game.tentative, failure=broken, finished=finished, own=facts, steady=True)


def automatic_crosses(board: Board, facts: Collection[Fact]) -> set[Fact]:
    """The crosses where two lines already meet, round a shaded cell, and round a number that has its lines."""
    position = Position(board, facts)
    full = [point for point in board.points if position.degree[point] == 2 or position.holds(point)]
    if board.genre.on_dots:
        full += (clue for clue in board.clues if _has_its_lines(position, clue))
    return {-edge for place in full for edge in position.having(OPEN, board.around(place))}


def clue_states(board: Board, facts: Collection[Fact]) -> tuple[list[Place], list[Place]]:
    """The clues that are finished; and the clues, points and cells where the marks break a rule."""
    position = Position(board, facts)
    known, degree = set(position.trail), position.degree
    finished: list[Place] = []
    marked = (point for point in board.points if degree[point] not in (0, 2) or point in known)
    broken = [point for point in marked if _point_is_broken(position, point)]
    for clue, token in board.clues.items():
        if token == "?":
            continue
        if board.genre.shades:
            _, needs, _, ray = arrow_at(board, clue)
            shaded = len(position.having(YES, ray))
            room = sum(not degree[cell] for cell in position.having(OPEN, ray))
            possible, done = shaded <= needs <= shaded + room, shaded == needs
        else:
            possible = done = False
            for spoilers, lines, turns in _options(board)[clue]:
                if known.isdisjoint(spoilers):
                    possible = True
                    done = done or (lines <= known and all(degree[point] == 2 for point in turns))
        if not possible:
            broken.append(clue)
        elif done:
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


def _has_its_lines(position: Position, clue: Place) -> bool:
    board = position.board
    return board.clues[clue] == str(len(position.having(YES, board.around(clue))))


@lru_cache(maxsize=1)
def _options(board: Board) -> dict[Place, list[_ClueShape]]:
    """For each clue, the ways to satisfy it that the bare board allows."""
    bare = Position(board)

    def option(clue: Place, facts: tuple[Fact, ...]) -> _ClueShape:
        far = [-fact for fact in facts if fact < 0 and board.distance(-fact, clue) > 1]
        turns = [min(board.ends(edge), key=lambda end: board.distance(end, clue)) for edge in far]
        return _ClueShape(frozenset(-fact for fact in facts), frozenset(fact for fact in facts if fact > 0), turns)

    return {
        clue: [option(clue, facts) for facts in board.clue_options(clue) if not bare.having(NO, facts)]
        for clue, token in board.clues.items()
        if token != "?"
    }


def _point_is_broken(position: Position, point: Place) -> bool:
    degree = position.degree[point]
    if position.holds(point):
        return degree > 0 or bool(position.having(YES, position.board.neighbours(point)))
    return degree > 2 or (degree == 1 and len(position.exits(point)) == 1)
