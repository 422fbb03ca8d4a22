"""From a picture to a puzzle, its marks, and a warning of whatever may be wrong."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from threading import Lock
from typing import NamedTuple

from ..errors import PuzzleError
from ..genres import GENRES
from ..marks import Mark, Spot
from ..puzzle import Puzzle
from ..search.uniqueness import SolutionCounter
from . import remarks
from .choosing import ChosenClues, choose
from .loading import load_pixels
from .locating import boards_in, fitted_prediction, other_sizes
from .markings import markings
from .nets import is_dark
from .pixels import Pixels
from .prediction import Odds, Prediction

_ONE_AT_A_TIME = Lock()
_BUDGET, _RETRY_BUDGET = 160_000, 12_000
_NUDGES, _VIEWED_CELLS = ((0.03, 0.02), (-0.02, -0.03), (-0.03, 0.03)), 700
"""A small board is looked at several times, a little to one side, which shows up a lucky guess."""
_MOST_SIZES, _RETRIED_CELLS, _DOUBTFUL_SIZE = 3, 1_200, 0.25


class PictureReading(NamedTuple):
    puzzle: Puzzle
    marks: tuple[Mark, ...]
    warnings: tuple[str, ...]
    doubts: tuple[Spot, ...]


def read_board(content: bytes, wanted: str | None) -> PictureReading:
    with _ONE_AT_A_TIME, _one_thread():
        return _reading(load_pixels(content), wanted)


def _one_thread() -> AbstractContextManager[object]:
    """The products are small, so more threads gain nothing, and on a busy machine they lose seconds."""
    try:
        from threadpoolctl import threadpool_limits
    except ImportError:  # as in a browser, which has no threads
        return nullcontext()
    return threadpool_limits(1, "blas")


def _reading(image: Pixels, wanted: str | None) -> PictureReading:
    boards = iter(boards_in(image))
    predictions = (fitted_prediction(image, lattice) for lattice in boards)
    if not (
        first := next(
            (prediction for prediction in predictions if prediction.confidence > 0.7 and prediction.clue_count), None
        )
    ):
        raise PuzzleError(remarks.NO_BOARD)
    prediction, choice, warnings = _settled(image, first)
    if wanted and wanted != prediction.genre:
        raise PuzzleError(f"the picture shows a {GENRES[prediction.genre].name} board, not {GENRES[wanted].name}")
    marks = markings(prediction, choice.puzzle, choice.loops[0] if choice.loops and choice.is_proper else None)
    warnings += remarks.about_clues(choice)
    if marks.left_out:
        warnings.append(remarks.about_marks(marks.left_out))
    if prediction.lattice.is_askew:
        warnings.append(remarks.PHOTO)
    if any(min(other.rows, other.cols) > 3 for other in boards):
        warnings.append(remarks.OTHER_BOARDS)
    return PictureReading(
        choice.puzzle, tuple(marks.kept), tuple(warnings), tuple(sorted({*choice.chosen, *choice.doubts}))
    )


def _settled(image: Pixels, first: Prediction) -> tuple[Prediction, ChosenClues, list[str]]:
    """If the board as first seen is no proper puzzle, another size or way up may be."""
    nudges = _NUDGES[: _VIEWED_CELLS // first.on_board.size]
    prediction = first.with_views([first.lattice.straightened(image, nudge) for nudge in nudges])
    choice = _choice(prediction, SolutionCounter(_BUDGET))
    for other, remark in _other_predictions(image, prediction) if not (choice and choice.is_proper) else ():
        if (better := _choice(other, SolutionCounter(_RETRY_BUDGET))) and better.is_proper:
            return other, better, [remark]
    if not choice:
        raise PuzzleError(remarks.OTHER_CLUES)
    is_sure = all(odds < _DOUBTFUL_SIZE for odds, _ in other_sizes(prediction))
    return prediction, choice, [] if is_sure else [remarks.about_size(prediction.lattice)]


def _other_predictions(image: Pixels, prediction: Prediction) -> Iterator[tuple[Prediction, str]]:
    others = [(lattice, remarks.about_size(lattice)) for _, lattice in other_sizes(prediction)[:_MOST_SIZES]]
    lattice = prediction.lattice
    for _ in range(3 * (prediction.genre != "masyu")):
        others.append((lattice := lattice.turned(), remarks.TURNED))
    for lattice, remark in others[: _RETRIED_CELLS // prediction.on_board.size]:
        yield Prediction.of(lattice, lattice.straightened(image)), remark


def _choice(prediction: Prediction, counter: SolutionCounter) -> ChosenClues | None:
    """None if many cells hold what the genre does not have."""
    odds = prediction.odds(prediction.genre)
    if sum(sum(p for p, _ in each) < 0.5 for each in odds.values()) > max(2, 0.2 * prediction.clue_count):
        return None
    if prediction.genre != "masyu" or not is_dark(prediction.board):
        return choose(prediction.genre, odds, counter)
    # The reader saw a dark board in negative. Most dark themes keep white pearls light, but some are negatives too.
    choices = [choose("masyu", each, SolutionCounter(counter.left // 2)) for each in (_swapped(odds), odds)]
    return max(choices, key=lambda choice: (choice.is_proper, bool(choice.loops)))


def _swapped(odds: dict[Spot, Odds]) -> dict[Spot, Odds]:
    other = {"w": "b", "b": "w"}
    return {cell: [(p, other.get(token, token)) for p, token in each] for cell, each in odds.items()}
