"""A technique's own shape, set into a loop, for techniques that chance seldom calls for."""

from itertools import product
from random import Random
from typing import NamedTuple

from ...puzzles.board import Board
from ...puzzles.facts import Truth, is_mark, to_fact, to_mark
from ...puzzles.genres import GENRES
from ...puzzles.marks import Mark, Spot
from ...puzzles.puzzle import TURNS, Puzzle
from ...puzzles.search.deadline import UndecidedError
from ...puzzles.search.sat import LoopSat
from ...rules.core.position import Position
from ...rules.core.registry import Registry
from ...rules.core.rule import Rule
from ...rules.patterns.pattern import Pattern
from ...rules.patterns.picture import Example
from ..checks.soundness import deductions
from ..engine.engine import Engine
from ..proof.verdict import answer_of
from .request import Request
from .scaffold import Scaffold, news_at_stall

_BUDGET, _WISHES, _PLACES = 30_000, 12, 6


class Planting(NamedTuple):
    clues: frozenset[Spot]
    """The cells whose clues must stay."""
    inside: frozenset[Spot]
    """The tiles inside a loop that fits them."""
    frozen: frozenset[Spot]
    """The tiles that must keep their sides."""
    known: tuple[Mark, ...]
    """What the technique starts from."""
    found: tuple[Mark, ...]


def can_plant(rule: Rule, genre: str) -> bool:
    """A Yajilin arrow depends on its whole ray, so its shapes are left to chance."""
    example = rule.example
    return bool(example and example.genre == genre and example.board.clues and not example.board.shadable)


def has_room(rule: Rule, request: Request, rules: Registry) -> bool:
    """False if, wherever a pattern of bare clues stands on this board, an easier band leaves it nothing to find."""
    if not (isinstance(rule, Pattern) and can_plant(rule, request.genre)) or any(s.parsed.known for s in rule.shapes):
        return True
    easier = Registry(other for other in rules.direct() if other.band < rule.band)
    for shape, turn in product(rule.shapes, TURNS):
        clues = Example(request.genre, shape.picture).board.puzzle.turned(turn).clues
        rows, cols = zip(*clues, strict=True)
        downs, rights = (
            range(1 - min(rows), request.rows - max(rows) + 1),
            range(1 - min(cols), request.cols - max(cols) + 1),
        )
        for down, right in product(downs, rights):
            moved = {(r + down, c + right): token for (r, c), token in clues.items()}
            board = Board(Puzzle.from_clues(request.genre, request.rows, request.cols, moved))
            if news_at_stall(rule, Engine(board, easier)):
                return True
    return False


def setting_for(rule: Rule, request: Request, rng: Random, rivals: Registry | None = None) -> Scaffold | None:
    """None if no place that was tried suits the picture. It does not where the `rivals` find all that it finds."""
    settings = (_some_setting(rule, request, rng) for _ in range(_PLACES))
    return next((setting for setting in settings if setting and _suits(setting, rule, rivals)), None)


def planting(setting: Scaffold, rng: Random) -> Planting | None:
    """None if no loop was found that fits."""
    board, given, found = setting
    known = [to_fact(board, mark) for mark in given]
    if not (lines := _some_loop(board, known, rng)):
        return None
    truth = Truth(board, answer_of(board, lines))
    options = (option for clue in board.clues for option in board.clue_options(clue))
    fixed = [*known, *(fact for option in options if all(fact in truth for fact in option) for fact in option)]
    frozen = (tile for fact in fixed for tile in board.flanks(abs(fact)) if board.contains(tile))
    inside = (tile for tile in board.tiles if tile in truth)
    tiles = frozenset(map(board.spot, inside)), frozenset(map(board.spot, frozen))
    return Planting(frozenset(board.puzzle.clues), *tiles, given, found)


def _some_setting(rule: Rule, request: Request, rng: Random) -> Scaffold | None:
    example = _some_example(rule, rng)
    small = Board(example.board.puzzle.turned(rng.choice(TURNS)))  # its places keep their numbers
    known, found = (
        [to_mark(small, fact) for fact in facts if is_mark(small, fact)] for facts in (example.known, example.found)
    )
    points = GENRES[request.genre].lattice.points(request.rows, request.cols)
    shift: list[int] = []
    for axis, (side, own) in enumerate(((request.rows, small.puzzle.rows), (request.cols, small.puzzle.cols))):
        least, most = 0, side - own
        if isinstance(rule, Pattern):  # the border stands for any cross, so those may hang over it
            cells = [cell[axis] for cell in small.puzzle.clues]
            ends = [spot[axis] for mark in (*known, *found) if mark.kind != "cross" for spot in mark.spots]
            ends += (spot[axis] for spot in found[0].spots)
            least, most = 1 - min(cells + ends), min(side - max(cells), points[axis] - max(ends))
        if least > most:
            return None
        shift.append(rng.choice((least, most, rng.randint(least, most), rng.randint(least, most))))
    down, right = shift

    def moved(marks: list[Mark]) -> tuple[Mark, ...]:
        shifted = (Mark(kind, tuple((r + down, c + right) for r, c in spots)) for kind, spots in marks)
        return tuple(m for m in shifted if all(1 <= r <= points[0] and 1 <= c <= points[1] for r, c in m.spots))

    clues = {(r + down, c + right): token for (r, c), token in small.puzzle.clues.items()}
    return Scaffold(
        Board(Puzzle.from_clues(request.genre, request.rows, request.cols, clues)), moved(known), moved(found)
    )


def _suits(setting: Scaffold, rule: Rule, rivals: Registry | None) -> bool:
    assert rule.example
    if rule.example.notes or rule.kind != "direct":
        return True
    known = [to_fact(setting.board, mark) for mark in setting.known]
    if rivals is None:
        return any(deductions(rule, Position(setting.board, known)))
    return bool(news_at_stall(rule, Engine(setting.board, rivals, known)))


def _some_example(rule: Rule, rng: Random) -> Example:
    """Of a pattern's shapes, one that needs the fewest marks first."""
    assert rule.example
    if not isinstance(rule, Pattern):
        return rule.example
    shapes = rng.sample(rule.shapes, min(2, len(rule.shapes)))
    shape = min(shapes, key=lambda shape: len(shape.parsed.known))
    return rng.choice((rule.example, Example(rule.example.genre, shape.picture)))


def _some_loop(board: Board, facts: list[int], rng: Random) -> list[int] | None:
    """A few random lines are asked for too, where they fit, so that the loop spreads."""
    with LoopSat(board) as sat:
        try:
            lines = sat.find_loop(facts=facts, budget=_BUDGET)
            for fact in rng.sample(board.edges, _WISHES) if lines else ():
                if found := sat.find_loop(facts=[*facts, fact], budget=_BUDGET):
                    facts, lines = [*facts, fact], found
        except UndecidedError:
            return None
    return lines
