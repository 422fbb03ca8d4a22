"""Training pictures and their answers: random boards, drawn, photographed badly, and labelled."""

from collections.abc import Sequence
from math import cos, radians, sin
from random import Random

import cv2
import numpy as np
from looks import any_colour, random_look
from painter import Contents, Painter, Side, glyph

from looptutor.puzzles.pictures import nets

IGNORED = -100
READ_SIDE, SCENE = 5, 112
"""The reader learns from boards of so many cells, and the finder from scenes of so many pixels."""


def random_contents(genre: str, rows: int, cols: int, rng: Random) -> Contents:
    """Not a real puzzle, but its lines never branch, and keep off the cells that they cannot enter."""
    contents = Contents(genre, rows, cols)
    cells = [(r, c) for r in range(rows) for c in range(cols)]
    share = rng.uniform(0.25, 0.8) if genre == "slitherlink" else rng.uniform(0.1, 0.5)
    for cell in (cell for cell in cells if rng.random() < share):
        if genre == "masyu":
            contents.clues[cell] = rng.choice("wb")
        elif rng.random() < 0.025:
            contents.clues[cell] = "?"
        elif genre == "slitherlink":
            contents.clues[cell] = rng.choice("001122330123012334")
        else:
            contents.clues[cell] = (
                f"{rng.choice([*range(4), *range(6), rng.randrange(10), rng.randrange(13)])}{rng.choice('nesw')}"
            )
    done = rng.choice((0, rng.random(), rng.random(), 1))
    if genre == "yajilin":
        contents.shaded = {cell for cell in cells if cell not in contents.clues and rng.random() < 0.25 * done}
    blocked = {*contents.clues, *contents.shaded} if genre == "yajilin" else set()
    degree, crossing = dict[tuple[int, int], int](), rng.choice((0, rng.random(), 1)) * done
    for side in rng.sample(contents.sides, len(contents.sides)):
        ends = _points(side, genre)
        if blocked.isdisjoint(ends) and rng.random() < done and all(degree.get(end, 0) < 2 for end in ends):
            contents.lines.add(side)
            degree |= {end: degree.get(end, 0) + 1 for end in ends}
        elif rng.random() < crossing * (0.2 if blocked.intersection(ends) else 1):
            contents.crosses.add(side)
    if genre == "yajilin" and rng.random() < 0.7:
        contents.dots = {
            cell for cell in cells if cell not in blocked and cell not in degree and rng.random() < 0.6 * done
        }
    return contents


def _points(side: Side, genre: str) -> tuple[tuple[int, int], tuple[int, int]]:
    r, c, which = side
    if genre == "slitherlink":
        return ((r, c + 1) if which == "right" else (r + 1, c)), (r + 1, c + 1)
    return (r, c), ((r, c + 1) if which == "right" else (r + 1, c))


def spoilt(image: np.ndarray, rng: Random, as_photo: bool) -> np.ndarray:
    """By uneven light, blur, moiré and noise if it is a photo; and often by JPEG."""
    if as_photo:
        noise = np.random.default_rng(rng.getrandbits(32))
        height, width = image.shape[:2]
        values = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.3, 1.0)).astype(np.float32)
        light = noise.uniform(rng.uniform(0.6, 0.95), 1, (3, 3, 1)) * noise.uniform(0.88, 1, 3) * rng.uniform(0.6, 1.05)
        floor = rng.uniform(0, 70)
        values = floor + values * (1 - floor / 255)
        values *= cv2.resize(light.astype(np.float32), (width, height), interpolation=cv2.INTER_CUBIC)
        if rng.random() < 0.3:
            y, x = np.ogrid[:height, :width]
            waves = np.sin(x * rng.uniform(-1, 1) + y * rng.uniform(-1, 1)).astype(np.float32)
            values += waves[..., None] * rng.uniform(2, 9)
        values += noise.standard_normal((height, width, 1), np.float32) * rng.uniform(1, 7)
        image = np.clip(values, 0, 255).astype(np.uint8)
    if rng.random() < 0.4:
        image = cv2.imdecode(cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(45, 92)])[1], 1)
    return image


def reader_sample(fonts: Sequence[str], rng: Random) -> tuple[np.ndarray, np.ndarray]:
    """A straightened board with a ring of cells round it, and for each head, the class of each cell."""
    genre = rng.choice(("slitherlink",) * 3 + ("masyu",) * 2 + ("yajilin",) * 3)
    look, side = random_look(genre, fonts, rng), READ_SIDE + 2
    # The ring is sometimes more of the board, as it is when the finder has missed a row.
    top, left, bottom, right = (rng.choice((0, 0, 0, 1, 1, 1, 1, -1)) for _ in range(4))
    contents = random_contents(genre, READ_SIDE + top + bottom, READ_SIDE + left + right, rng)
    backdrop = clutter(*(rng.randint(90, 220),) * 2, fonts, rng) if rng.random() < 0.2 else None
    drawn = Painter(contents, look, rng, 48, border=2).paint(backdrop)[(1 + top) * 48 :, (1 + left) * 48 :][
        : side * 48, : side * 48
    ]
    pitch = rng.choice((rng.randint(16, 32), rng.randint(24, 48)))
    image = spoilt(cv2.resize(drawn, (side * pitch,) * 2, interpolation=cv2.INTER_AREA), rng, rng.random() < 0.2)
    if pitch > nets.CELL:
        image = cv2.resize(image, (side * nets.CELL,) * 2, interpolation=cv2.INTER_AREA)
    square, slip = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32), rng.choice((0.3, 0.8, 1.6))
    slipped = square * side * nets.CELL + np.array([[rng.gauss(0, slip) for _ in "xy"] for _ in square], np.float32)
    warp = cv2.getPerspectiveTransform(square * image.shape[0] - 0.5, slipped - 0.5)
    image = cv2.warpPerspective(image, warp, (side * nets.CELL,) * 2, borderMode=cv2.BORDER_REPLICATE)
    classes = _classes(contents, look.erases is not None, top, left)
    return _no_board(image, fonts, rng) if rng.random() < 0.08 else (image, classes)


def _no_board(board: np.ndarray, fonts: Sequence[str], rng: Random) -> tuple[np.ndarray, np.ndarray]:
    """What a false lattice shows: clutter, or a board that is half a cell out or at the wrong scale."""
    side, half = len(board), nets.CELL // 2
    image = rng.choice(
        (
            cv2.resize(clutter(SCENE, SCENE, fonts, rng), (side, side)),
            cv2.resize(board[nets.CELL :, nets.CELL :][: side // 2, : side // 2], (side, side)),
            cv2.copyMakeBorder(board[half:, half:], 0, half, 0, half, cv2.BORDER_REPLICATE),
            cv2.copyMakeBorder(board[half:, half:], 0, half, 0, half, cv2.BORDER_REPLICATE),
        )
    )
    classes = np.full((len(nets.HEADS), READ_SIDE + 2, READ_SIDE + 2), IGNORED, np.int8)
    classes[0] = 0
    return image, classes


def _classes(contents: Contents, erases: bool, top: int, left: int) -> np.ndarray:
    side = READ_SIDE + 2
    classes = np.full((len(nets.HEADS), side, side), IGNORED, np.int8)
    genre, content, count, heading, *edges = classes
    genre[:] = 0
    for y in range(side):
        for x in range(side):
            r, c = y - 1 + top, x - 1 + left
            if 0 <= r < contents.rows and 0 <= c < contents.cols:
                token, genre[y, x] = contents.clues.get((r, c), ""), nets.GENRES.index(contents.genre)
                kind = {"w": "white", "b": "black", "?": "unknown"}.get(token, "number" if token.isdigit() else "arrow")
                plain = "shaded" if (r, c) in contents.shaded else "dot" if (r, c) in contents.dots else "empty"
                content[y, x] = nets.CONTENTS.index(kind if token else plain)
                if token[:1].isdigit():
                    count[y, x] = int(token.rstrip("nesw"))
                    heading[y, x] = IGNORED if token.isdigit() else nets.HEADINGS.index(token[-1])
    line = nets.EDGES.index("along" if contents.genre == "slitherlink" else "across")
    for each in contents.sides:
        y, x = each[0] + 1 - top, each[1] + 1 - left
        if 0 <= y < side - (each[2] == "below") and 0 <= x < side - (each[2] == "right"):
            is_cross = each in contents.crosses and not erases
            edges[each[2] == "below"][y, x] = line if each in contents.lines else nets.EDGES.index("cross") * is_cross
    return classes


def clutter(height: int, width: int, fonts: Sequence[str], rng: Random) -> np.ndarray:
    """Windows, buttons, words and rules: what lies round a board, or in a picture that has none."""
    image = np.full((height, width, 3), rng.choice(((255, 255, 255), any_colour(rng))), np.uint8)
    if rng.random() < 0.15:  # wallpaper
        tile = np.full((rng.randint(3, 20),) * 2 + (3,), any_colour(rng, 200), np.uint8)
        for _ in range(rng.randint(2, 5)):
            a, b = ((rng.randrange(len(tile)), rng.randrange(len(tile))) for _ in "ab")
            cv2.line(tile, a, b, any_colour(rng, 120), 1, cv2.LINE_AA)
        image = np.tile(tile, (height // 3 + 1, width // 3 + 1, 1))[:height, :width].copy()
    for _ in range(rng.randrange(8)):
        a, b = ((rng.randrange(-20, width + 20), rng.randrange(-20, height + 20)) for _ in "ab")
        cv2.rectangle(image, a, b, any_colour(rng), rng.choice((-1, -1, 1, 2)))
    size, font, ink = rng.randint(5, 14), rng.choice(fonts), np.array(any_colour(rng), np.float32)
    for top in range(rng.randrange(height), height - size, round(size * 1.6))[: rng.choice((0, 1, 3, 12))]:
        mask = glyph(
            font, rng.choice(("File  Edit  View  Help", "draw one loop, 10 x 10; see p. 23", "o o o . . . 1 2 3"))
        )
        alpha = cv2.resize(mask, (mask.shape[1] * size // mask.shape[0], size), interpolation=cv2.INTER_AREA)
        area = image[top : top + size, rng.randrange(width // 2) :][:, : alpha.shape[1]]
        area[:] = area + (ink - area) * (alpha[:, : area.shape[1], None] / 255)
    return image


def finder_sample(fonts: Sequence[str], rng: Random) -> tuple[np.ndarray, np.ndarray]:
    """A scene; and for each square of it, whether a corner is near, and how far off that is across and down."""
    scene, size = clutter(SCENE, SCENE, fonts, rng), SCENE // nets.FINDER_STRIDE
    answer = np.zeros((3, size, size), np.float16)
    low, high = nets.FOUND_PITCH
    is_in_range = rng.random() < 0.82
    pitch = rng.uniform(low, high) if is_in_range else rng.choice((rng.uniform(5, 7.5), rng.uniform(30, 48), 0))
    if pitch:
        genre = rng.choice(("slitherlink", "slitherlink", "masyu", "yajilin"))
        rows, cols = (max(3, min(13, round(SCENE / pitch * rng.uniform(0.5, 1.2)))) for _ in "rc")
        look, border = random_look(genre, fonts, rng), rng.choice((1.2, 1.2, rng.uniform(0.2, 1)))
        drawn = Painter(random_contents(genre, rows, cols, rng), look, rng, 36, border).paint()
        scale = pitch / 36
        small = cv2.resize(drawn, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        warp = _placing(small.shape[1], small.shape[0], rng)
        edge = cv2.BORDER_REPLICATE if rng.random() < 0.5 else cv2.BORDER_TRANSPARENT
        cv2.warpPerspective(small, warp, (SCENE, SCENE), scene, borderMode=edge)
        count, first = (0, border + 0.5) if look.on_points else (1, border)
        corners = (
            np.array([[(x + first, y + first) for y in range(rows + count) for x in range(cols + count)]]) * pitch - 0.5
        )
        for x, y in cv2.perspectiveTransform(corners, warp)[0] if is_in_range else []:
            _mark_corner(answer, (x + 0.5) / nets.FINDER_STRIDE - 0.5, (y + 0.5) / nets.FINDER_STRIDE - 0.5)
    return spoilt(255 - scene if rng.random() < 0.15 else scene, rng, rng.random() < 0.25), answer


def _placing(width: int, height: int, rng: Random) -> np.ndarray:
    is_straight = rng.random() < 0.5
    angle, lean = (0, 0) if is_straight else (radians(rng.gauss(0, 7)), 0.0007)
    stretch, shear = rng.choice((1, 1, rng.uniform(0.8, 1.25))), 0 if is_straight else rng.gauss(0, 0.06)
    turn = [[cos(angle) * stretch**0.5, shear - sin(angle), 0], [sin(angle), cos(angle) / stretch**0.5, 0]]
    tilt = np.array([*turn, [rng.gauss(0, lean), rng.gauss(0, lean), 1]])
    to_middle = np.array([[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, 1]])
    x, y = (SCENE / 2 + rng.uniform(-20, 20) for _ in "xy")
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]]) @ tilt @ to_middle


def _mark_corner(answer: np.ndarray, x: float, y: float) -> None:
    for row in range(max(0, round(y) - 1), min(answer.shape[1], round(y) + 2)):
        for col in range(max(0, round(x) - 1), min(answer.shape[2], round(x) + 2)):
            if (x - col) ** 2 + (y - row) ** 2 < 0.9:
                answer[:, row, col] = 1, x - col, y - row
