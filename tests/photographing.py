"""Pictures of the library's puzzles, in fonts that the reader was not trained on."""

from dataclasses import replace
from importlib.resources import files
from io import BytesIO
from random import Random

import cv2
import numpy as np
from looks import BLACK, WHITE, random_look
from painter import Contents, Painter
from PIL import Image
from samples import clutter, spoilt

from looptutor.puzzles import Mark
from looptutor.puzzles.library import library
from looptutor.solver import solve

FONTS = [
    *(
        str(files("font_source_sans_pro") / "files" / f"SourceSansPro-{cut}.ttf")
        for cut in ("Light", "Regular", "Black")
    ),
    *(str(files("reportlab") / "fonts" / name) for name in ("Vera.ttf", "VeraBd.ttf", "VeraIt.ttf")),
]


def puzzle_of(genre, index=0):
    return [each.puzzle for each in library() if each.puzzle.genre == genre and each.puzzle.rows in (6, 7, 8)][index]


def half_solved(puzzle):
    """The solution's top half, and some crosses in the top row."""
    answer = solve(puzzle).answers[0]
    marks = [mark for mark in answer.marks() if mark.spots[0][0] <= puzzle.rows // 2]
    links = [((1, c), (1, c + 1)) for c in range(1, puzzle.cols) if puzzle.genre != "yajilin"]
    return sorted(marks + [Mark("cross", link) for link in links if link not in answer.lines])


def plain_look(genre, **changes):
    """Black on white, as in a book, with green marks."""
    on_dots, green = genre == "slitherlink", (0, 140, 0)
    plain = dict(
        paper=WHITE, surround=WHITE, margin=0.5, ink=BLACK, text=BLACK, font=FONTS[1], text_size=0.55,
        dot=0.06 * on_dots, dot_colour=BLACK, on_points=False, tiles=0, tile_colour=None, tile_rim=0,
        tile_corner=0, grid=0.03 * (not on_dots),
        grid_colour=(120, 120, 120), dashes=0, frame=0.07 * (not on_dots), line=0.1, line_colour=green, line_gap=0,
        line_core=None, many_colours=False, wobble=0, cross=0.1, cross_width=0.03, cross_colour=green, erases=None,
        pearl=0.35, pearl_rim=0.04, pearl_fill=BLACK, pearl_white=WHITE, shine=False, shade=BLACK, shade_inset=0,
        clue_ground=None, clue_box=0, arrow=(0.7, 0.05, 0.22, 0.1), arrow_before=(False, True), inline_arrows=False,
        leading_arrows=False, fades_clues=False, tints=(), labels=False,
    )  # fmt: skip
    return replace(random_look(genre, FONTS, Random(0)), **(plain | changes))


def painted(puzzle, marks=(), look=None, cell=40):
    contents = Contents(
        puzzle.genre, puzzle.rows, puzzle.cols, {(r - 1, c - 1): t for (r, c), t in puzzle.clues.items()}
    )
    for kind, ((r, c), *other) in marks:
        if not other:
            (contents.shaded if kind == "shaded" else contents.dots).add((r - 1, c - 1))
            continue
        is_level = other[0][0] == r
        along = (r - 2, c - 1, "below") if is_level else (r - 1, c - 2, "right")
        side = along if puzzle.genre == "slitherlink" else (r - 1, c - 1, "right" if is_level else "below")
        (contents.lines if kind == "line" else contents.crosses).add(side)
    drawn = Painter(contents, look or plain_look(puzzle.genre), Random(1), 2 * cell, border=1).paint()
    return cv2.resize(drawn, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def in_a_window(image):
    height, width = image.shape[:2]
    window = cv2.resize(clutter(300, 300, FONTS, Random(4)), (width + 330, height + 160))
    window[110 : 110 + height, 240 : 240 + width] = image
    return window


def photographed(image):
    """From one side, of a page that curls, under uneven light."""
    height, width = image.shape[:2]
    ys, xs = np.indices((height, width), np.float32)
    curled = cv2.remap(image, xs, ys + 6 * np.sin(xs / width * 3), cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    square = np.float32([[0, 0], [1, 0], [1, 1], [0, 1]]) * np.float32([width, height])
    seen = np.float32([[0.2, 0.1], [1.15, 0.25], [1.1, 1.2], [0.05, 1.25]]) * np.float32([width, height])
    size = round(1.3 * width), round(1.4 * height)
    return spoilt(cv2.warpPerspective(curled, cv2.getPerspectiveTransform(square, seen), size), Random(2), True)


def saved(image, form="PNG", **options):
    (image if isinstance(image, Image.Image) else Image.fromarray(image)).save(file := BytesIO(), form, **options)
    return file.getvalue()
