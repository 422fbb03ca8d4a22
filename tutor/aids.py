"""What the board shows a player without being asked. All of it comes from their marks, never from the solution."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from ..puzzles.board import Board, Place
from ..puzzles.check import faults
from ..puzzles.facts import Fact, is_mark, to_answer
from ..puzzles.genres.yajilin import arrow_at
from ..rules.position import NO, OPEN, YES, Position
from .draw.scene import Scene
from .game import Game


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
    finished: list[Place] = []
    broken = [point for point in board.points if _point_is_broken(position, point)]
    for clue, token in board.clues.items():
        if token == "?":
            continue
        if board.genre.shades:
            _, needs, _, ray = arrow_at(board, clue)
            shaded = len(position.having(YES, ray))
            room = sum(not position.degree[cell] for cell in position.having(OPEN, ray))
            possible, done = shaded <= needs <= shaded + room, shaded == needs
        else:
            options = [o for o in board.genre.clue_options(board, clue) if not position.having(NO, o)]
            possible = bool(options)
            done = any(_is_drawn(position, clue, option) for option in options)
        if not possible:
            broken.append(clue)
        elif done:
            finished.append(clue)
    return finished, broken


def closed_loop_fault(game: Game) -> str | None:
    """Once the lines have no loose end, the first reason why they are not the answer."""
    answer = to_answer(game.board, (fact for fact in game.facts if is_mark(game.board, fact)))
    degrees = Counter(point for link in answer.lines for point in link)
    return next(faults(game.puzzle, answer), None) if set(degrees.values()) == {2} else None


def path_through(board: Board, facts: Collection[Fact], place: Place) -> set[Place]:
    """The lines joined to a line or a point."""
    points = [place] if board.is_point(place) else [*board.ends(place)] if place in facts else []
    lines: set[Place] = set()
    for point in points if not board.is_tile(place) else ():
        for way in board.ways:
            if point + way in facts and point + way not in lines:
                lines.add(point + way)
                points.append(point + 2 * way)
    return lines


def _has_its_lines(position: Position, clue: Place) -> bool:
    board = position.board
    return board.clues[clue] == str(len(position.having(YES, board.around(clue))))


def _is_drawn(position: Position, clue: Place, option: tuple[Fact, ...]) -> bool:
    """Whether an option's lines are there. A cross away from the clue asks for a turn, which must be drawn too."""
    board = position.board
    if not all(position.holds(fact) for fact in option if fact > 0):
        return False
    far = [-fact for fact in option if fact < 0 and board.distance(-fact, clue) > 1]
    return all(position.degree[min(board.ends(edge), key=lambda end: board.distance(end, clue))] == 2 for edge in far)


def _point_is_broken(position: Position, point: Place) -> bool:
    degree = position.degree[point]
    if position.holds(point):
        return degree > 0 or bool(position.having(YES, position.board.neighbours(point)))
    return degree > 2 or (degree == 1 and len(position.exits(point)) == 1)
