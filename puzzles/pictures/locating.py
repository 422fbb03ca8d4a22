"""Which of a picture's lattices are boards, and where each really ends."""

from ..errors import PuzzleError
from ..puzzle import MAX_SIDE
from .close_ups import with_close_ups
from .finding import lattices_in
from .lattice import Lattice, rows_of
from .pixels import Pixels
from .prediction import Prediction

MAX_CELLS = 2_000
_POSSIBLE = 0.1
_MOST_BOARDS, _LEAST_SIDE = 24, 4
_MOST_MISSES, _SAMPLE_SIDE, _MOST_RESIZES, _RESIZED_CELLS = 8, 6, 4, 3_000


def boards_in(image: Pixels) -> list[Prediction]:
    """The largest first. Beside it, a board of very few cells is taken for a diagram."""
    boards: list[Prediction] = []
    waiting = _lattices(image)
    while waiting:
        lattice = waiting.pop(0)
        if boards and min(lattice.rows, lattice.cols) <= 3 and lattice.area < boards[0].lattice.area / 2:
            continue
        if boards and _is_too_large(lattice):
            continue
        prediction = _fitted_prediction(image, lattice)
        if halves := _halves(prediction):
            waiting[:0] = halves
        elif prediction.confidence > (0.85 if boards else 0.7):
            is_new = all(prediction.lattice.overlap(other.lattice) < 0.3 for other in boards)
            if is_new and (prediction.clue_count or with_close_ups(image, prediction).clue_count):
                boards.append(prediction)
    return boards


def _halves(prediction: Prediction) -> list[Lattice]:
    """Two boards that stand one cell apart make one lattice, with a strip of margin across it. The larger first."""
    on, lattice = prediction.on_board[1:-1, 1:-1], prediction.lattice
    for axis, strips in enumerate((on.mean(axis=1), on.mean(axis=0))):
        if len(inner := strips[_LEAST_SIDE:-_LEAST_SIDE]) and inner.min() < 0.5 and prediction.confidence > 0.7:
            at = _LEAST_SIDE + int(inner.argmin())
            cuts = {axis + 2: at - len(strips)}, {axis: -at - 1}
            halves = (lattice.widened(*(cut.get(side, 0) for side in range(4))).refitted() for cut in cuts)
            return sorted(filter(None, halves), key=lambda half: -half.area)
    return []


def in_reading_order(boards: list[Prediction]) -> list[Prediction]:
    return [boards[index] for row in rows_of([each.lattice for each in boards]) for index in row]


def _lattices(image: Pixels) -> list[Lattice]:
    """Wallpaper and rows of text make lattices too, and so do a board's dots and digits together."""
    merits = _merits(image, lattices_in(image)) or _merits(image, lattices_in(image, finely=True))
    boards: list[Lattice] = []
    for lattice in sorted(merits, key=lambda each: -each.support * merits[each] ** 8):
        if all(lattice.overlap(other) < 0.3 for other in boards) and (not boards or merits[lattice] > 0.6):
            boards.append(lattice)
    return boards


def _merits(image: Pixels, lattices: list[Lattice]) -> dict[Lattice, float]:
    """Of those that may be boards. A lattice marks either the corners of cells or, in some Masyu, their middles."""
    merits: dict[Lattice, float] = {}
    misses = 0
    for lattice in lattices:
        if misses >= _MOST_MISSES or len(merits) - misses >= _MOST_BOARDS:
            break
        if not any(merit > 0.95 and lattice.overlap(other) > 0.3 for other, merit in merits.items()):
            both = {each: _merit(image, each, each is not lattice) for each in (lattice, lattice.on_points())}
            if both[best := max(both, key=both.__getitem__)] > 0.45:
                merits[best] = both[best]
            misses += both[best] <= 0.9
    return merits


def _merit(image: Pixels, lattice: Lattice, only_masyu: bool) -> float:
    """Estimated from a sample from its middle."""
    rows, cols = (max(0, side - _SAMPLE_SIDE) for side in (lattice.rows, lattice.cols))
    sample = lattice.widened(-(rows // 2), -(cols // 2), rows // 2 - rows, cols // 2 - cols)
    prediction = Prediction.of(sample, sample.straightened(image))
    if prediction.has_dots_for_pearls or (only_masyu and prediction.genre != "masyu"):
        return 0
    return prediction.confidence * (1 if prediction.clue_count else 0.91)


def _is_too_large(lattice: Lattice) -> bool:
    return lattice.rows * lattice.cols > MAX_CELLS or max(lattice.rows, lattice.cols) > MAX_SIDE


def _fitted_prediction(image: Pixels, lattice: Lattice) -> Prediction:
    """The finder can miss an outer row of corners, or see one too many. The reader knows a cell from a margin."""
    looks = 0
    while True:
        if _is_too_large(lattice):
            raise PuzzleError(f"the board in the picture has more than the limit of {MAX_CELLS:,} cells")
        prediction, looks = Prediction.of(lattice, lattice.straightened(image)), looks + 1
        changes = [-1 if last < 0.5 else int(beyond > 0.6) for beyond, last in _sides(prediction)]
        is_spent = looks > _MOST_RESIZES or (looks > 1 and looks * prediction.on_board.size > _RESIZED_CELLS)
        if not any(changes) or is_spent or not (resized := lattice.widened(*changes).refitted()):
            return prediction
        lattice = resized


def other_sizes(prediction: Prediction) -> list[tuple[float, Lattice]]:
    """With a row more or less on one side, and how likely that looks. The likeliest first."""
    others: list[tuple[float, Lattice]] = []
    for side, (beyond, last) in enumerate(_sides(prediction)):
        for odds, change in ((beyond, 1), (1 - last, -1)):
            if odds > _POSSIBLE and (
                other := prediction.lattice.widened(*(change * (side == each) for each in range(4))).refitted()
            ):
                others.append((odds, other))
    return sorted(others, key=lambda other: -other[0])


def _sides(prediction: Prediction) -> list[tuple[float, float]]:
    """For the top, left, bottom and right: how much like board the ring looks, and the last row inside it."""
    on = prediction.on_board
    strips = on[:2, 1:-1], on.T[:2, 1:-1], on[:-3:-1, 1:-1], on.T[:-3:-1, 1:-1]
    return [(float(beyond.mean()), float(last.mean())) for beyond, last in strips]
