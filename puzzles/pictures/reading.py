"""From a board in a picture to a puzzle, its marks, and a warning of whatever may be wrong."""

from collections.abc import Iterator
from typing import NamedTuple

from ..errors import PuzzleError
from ..marks import Link, Mark, Spot
from ..puzzle import Puzzle
from ..search.uniqueness import SolutionCounter
from . import remarks
from .choosing import ChosenClues, choose, likeliest_puzzle
from .close_ups import with_close_ups
from .locating import other_sizes
from .markings import drawn_lines, markings
from .nets import is_dark
from .pixels import Pixels
from .prediction import Odds, Prediction

_BUDGET, _RETRY_BUDGET = 160_000, 12_000
_NUDGES, _VIEWED_CELLS = ((0.03, 0.02), (-0.02, -0.03), (-0.03, 0.03)), 700
"""A small board is looked at several times, a little to one side, which shows up a lucky guess."""
_MOST_SIZES, _RETRIED_CELLS, _DOUBTFUL_SIZE = 3, 1_200, 0.25


class PictureReading(NamedTuple):
    puzzle: Puzzle
    marks: tuple[Mark, ...]
    warnings: tuple[str, ...]
    doubts: tuple[Spot, ...]


def read_board(image: Pixels, first: Prediction) -> PictureReading:
    prediction, choice, warnings = _settled(image, first)
    marks = markings(prediction, choice.puzzle, choice.loops[0] if choice.loops and choice.is_proper else None)
    warnings += remarks.about_clues(choice)
    if marks.left_out:
        warnings.append(remarks.about_marks(marks.left_out))
    if prediction.lattice.is_askew:
        warnings.append(remarks.PHOTO)
    return PictureReading(
        choice.puzzle, tuple(marks.kept), tuple(warnings), tuple(sorted({*choice.chosen, *choice.doubts}))
    )


def _settled(image: Pixels, first: Prediction) -> tuple[Prediction, ChosenClues, list[str]]:
    """If the board as first seen is no proper puzzle, another size or way up may be."""
    nudges = _NUDGES[: _VIEWED_CELLS // first.on_board.size]
    prediction = with_close_ups(image, first.with_views([first.lattice.straightened(image, each) for each in nudges]))
    choice, drawn = _choice(prediction, SolutionCounter(_BUDGET))
    if not (choice and choice.is_borne_out(drawn if choice.is_shaky else ())):
        for other, remark in _other_predictions(image, prediction):
            better, lines = _choice(other, SolutionCounter(_RETRY_BUDGET))
            if better and better.is_borne_out(lines) and not better.is_shaky:
                # The picture itself must speak for it: turned, it is far clearer; resized, it loses nothing.
                if remark == remarks.TURNED:
                    is_fair = other.unsureness < prediction.unsureness / 3
                else:
                    is_fair = (
                        not better.chosen and other.clue_count >= prediction.clue_count and len(lines) >= len(drawn)
                    )
                if is_fair:
                    return other, better, [remark]
        if not choice:
            raise PuzzleError(remarks.OTHER_CLUES)
        if choice.is_shaky or (choice.is_proper and (choice.chosen or choice.doubts)):
            raise PuzzleError(remarks.UNREADABLE)
    is_sure = all(odds < _DOUBTFUL_SIZE for odds, _ in other_sizes(prediction))
    return prediction, choice, [] if is_sure else [remarks.about_size(prediction.lattice)]


def _other_predictions(image: Pixels, prediction: Prediction) -> Iterator[tuple[Prediction, str]]:
    others = [(lattice, remarks.about_size(lattice)) for _, lattice in other_sizes(prediction)[:_MOST_SIZES]]
    lattice = prediction.lattice
    for _ in range(3 * (prediction.genre != "masyu")):
        others.append((lattice := lattice.turned(), remarks.TURNED))
    for lattice, remark in others[: _RETRIED_CELLS // prediction.on_board.size]:
        yield with_close_ups(image, Prediction.of(lattice, lattice.straightened(image))), remark


def _choice(prediction: Prediction, counter: SolutionCounter) -> tuple[ChosenClues | None, set[Link]]:
    """The clues, or None if many cells hold what the genre does not have; and the player's lines."""
    odds = prediction.odds(genre := prediction.genre)
    if sum(sum(p for p, _ in each) < 0.5 for each in odds.values()) > max(2, 0.2 * prediction.clue_count):
        return None, set()
    drawn = drawn_lines(prediction, likeliest_puzzle(genre, odds))
    if genre != "masyu" or not is_dark(prediction.board):
        return choose(genre, odds, counter, drawn), drawn
    # The reader saw a dark board in negative. Most dark themes keep white pearls light, but some are negatives too.
    choices = [choose(genre, each, SolutionCounter(counter.left // 2), drawn) for each in (_swapped(odds), odds)]
    return max(choices, key=lambda choice: (choice.is_proper, bool(choice.loops))), drawn


def _swapped(odds: dict[Spot, Odds]) -> dict[Spot, Odds]:
    other = {"w": "b", "b": "w"}
    return {cell: [(p, other.get(token, token)) for p, token in each] for cell, each in odds.items()}
