"""Random ways in which a program or a book might draw a board. Lengths are shares of a cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

Colour = tuple[int, int, int]
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
_BRIGHT = (
    (0, 160, 0),
    (32, 128, 32),
    (0, 0, 255),
    (220, 0, 0),
    (255, 150, 0),
    (30, 110, 220),
    (130, 40, 170),
    (0, 140, 140),
)


def mixed(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def any_colour(rng: Random, low: int = 0, high: int = 255) -> Colour:
    return rng.randint(low, high), rng.randint(low, high), rng.randint(low, high)


@dataclass
class Look:
    paper: Colour
    surround: Colour
    margin: float
    ink: Colour
    text: Colour
    font: str
    text_size: float
    dot: float
    """The radius of the dots at the corners of cells, or 0."""
    dot_colour: Colour
    square_dots: bool
    on_points: bool
    """Whether the grid and its dots mark the middles of cells, as on a Go board."""
    tiles: float
    """The gap between cells that are drawn as tiles, or 0."""
    tile_colour: Colour | None
    """If the tiles lie on the paper. Otherwise they are paper, on a darker ground."""
    tile_rim: float
    tile_corner: float
    grid: float
    grid_colour: Colour
    dashes: int
    dash: tuple[float, float]
    """Where a dash starts and how long it is, as shares of its period."""
    frame: float
    line: float
    line_colour: Colour
    line_gap: float
    line_core: Colour | None
    many_colours: bool
    wobble: float
    cross: float
    cross_width: float
    cross_colour: Colour
    erases: float | None
    """If a cross is shown by fading its grid line: how much of the line is left."""
    pearl: float
    pearl_rim: float
    pearl_fill: Colour
    pearl_white: Colour
    shine: bool
    lines_on_top: bool
    shade: Colour
    shade_inset: float
    clue_ground: Colour | None
    clue_box: float
    clear_colour: Colour
    clear_size: float
    arrow_before: tuple[bool, bool]
    """Whether an upright arrow is left of its number, and a level one above it."""
    arrow: tuple[float, float, float, float]
    """Its length, its width, and its head's length and width."""
    open_head: bool
    inline_arrows: bool
    leading_arrows: bool
    """Whether an arrow lies on the side of its number that it points to."""
    fades_clues: bool
    tints: Sequence[Colour]
    labels: bool


def random_look(genre: str, fonts: Sequence[str], rng: Random) -> Look:
    between, pick = rng.uniform, rng.choice

    def chance(share: float) -> bool:
        return rng.random() < share

    grey = rng.randint(195, 245)
    paper = pick([WHITE, WHITE, WHITE, (grey, grey, grey), any_colour(rng, 215)])
    ink = pick([BLACK, BLACK, any_colour(rng, 0, 70)])
    is_dim = chance(0.2 if genre == "masyu" else 0.08)
    if is_dim:
        paper = mixed(any_colour(rng, 110, 215), (grey - 60,) * 3, pick([0, 0.7, 1]))
        ink = pick([ink, ink, WHITE]) if genre != "yajilin" else ink
    colour = pick([*_BRIGHT, any_colour(rng, 0, 190)])
    on_dots = genre == "slitherlink"
    has_grid = chance(0.45 if on_dots else 0.92 if genre == "masyu" else 1)
    on_points = genre == "masyu" and (not has_grid or chance(0.15))
    tiles = pick([between(0.02, 0.07), between(0.05, 0.19)]) if has_grid and not on_points and chance(0.24) else 0
    dashes = pick([2, 3, 3, 4, 5, 6, 8, 10]) if chance(0.15 if genre == "yajilin" else 0.4) else 0
    grid_colour, grid = mixed(ink, paper, pick([0, between(0.2, 0.85), between(0.4, 0.85)])), between(0.015, 0.045)
    line_colour, line = (
        pick([ink, ink, colour, colour, colour, mixed(ink, paper, between(0.2, 0.55))]),
        between(0.05, 0.15),
    )
    if on_dots and has_grid:
        grid_colour = mixed(ink, paper, between(0.45, 0.85))
        if chance(0.45):  # undecided edges in a light colour, as wide as the lines
            grid_colour, line_colour = (
                pick([(205, 205, 0), (230, 190, 40), any_colour(rng, 150, 230), any_colour(rng, 110, 255)]),
                ink,
            )
            grid = line = between(0.04, 0.11)
            dashes = 0
    if (dashes or not has_grid) and chance(0.12):
        line_colour = pick([(235, 220, 0), (255, 180, 40), (90, 200, 240), (120, 220, 120)])
    if chance(0.25) and grid != line:
        line = between(0.15, 0.3) if chance(0.6) else between(0.03, 0.05)
        grid = min(grid, 0.025) if line < 0.05 else grid
    has_dots = (on_dots or on_points) and (not has_grid or chance(0.25 if tiles else 0.7))
    room = min(1.0, 1.14 - 2 * tiles)
    return Look(
        paper=paper,
        surround=pick([paper, paper, paper, WHITE, any_colour(rng), any_colour(rng, 0, 50)]),
        margin=pick([between(0.1, 0.6), between(0.3, 1.2), between(0.8, 1.1), 0.05 + 0.1 * on_dots]),
        ink=ink,
        text=pick([ink, ink, ink, any_colour(rng, 0, 130), colour]),
        font=pick(fonts),
        text_size=room
        * between(*((0.36, 0.6) if not on_dots else (0.14, 0.3) if not tiles and chance(0.12) else (0.3, 0.72))),
        dot=pick([between(0.025, 0.08), between(0.04, 0.15)]) if has_dots else 0,
        dot_colour=pick([ink, ink, ink, mixed(ink, paper, 0.5), colour]),
        square_dots=chance(0.15),
        on_points=on_points,
        tiles=tiles,
        tile_colour=mixed(paper, pick([ink, ink, colour]), between(0.05, 0.25)) if chance(0.55) else None,
        tile_rim=between(0.01, 0.03) if chance(0.25) else 0,
        tile_corner=between(0.04, 0.18) if chance(0.4) else 0,
        grid=grid * has_grid * (not tiles),
        grid_colour=grid_colour,
        dashes=dashes,
        dash=(pick([0, 0.25, between(0, 0.3)]), between(0.3, 0.7)),
        frame=pick([0, grid, between(0.04, 0.14), between(0.05, 0.1)])
        if has_grid and not on_dots and not on_points and tiles < 0.07
        else 0,
        line=line,
        line_colour=line_colour,
        line_gap=between(0.08, 0.2) if on_dots and chance(0.1) else 0,
        line_core=mixed(line_colour, WHITE, between(0.3, 0.8)) if line > 0.12 and chance(0.2) else None,
        many_colours=chance(0.08),
        wobble=between(0.02, 0.07) if chance(0.06) else 0,
        cross=between(0.06, 0.17),
        cross_width=between(0.02, 0.05),
        cross_colour=pick([line_colour, line_colour, ink, (200, 0, 0), mixed(ink, paper, 0.5)]),
        erases=pick([0, 0, between(0.05, 0.25)]) if on_dots and has_grid and not tiles and chance(0.6) else None,
        pearl=min(0.48 - tiles, pick([between(0.2, 0.33), between(0.3, 0.46)])),
        pearl_rim=0 if sum(paper) < 640 and chance(0.4) else between(0.012, 0.08),
        pearl_fill=pick([BLACK, any_colour(rng, 0, 70), mixed(BLACK, paper, 0.35), any_colour(rng, 0, 120)]),
        pearl_white=WHITE if sum(paper) < 640 or chance(0.6) else paper,
        shine=chance(0.15),
        lines_on_top=chance(0.6),
        shade=pick([ink, ink, mixed(ink, paper, between(0.1, 0.55)), any_colour(rng, 0, 120)]),
        shade_inset=pick([0, 0, 0, between(0.03, 0.12)]),
        clue_ground=pick(
            [mixed(paper, BLACK, between(0.08, 0.3))] * 4 + [any_colour(rng, 170), any_colour(rng, 0, 110)]
        )
        if chance(0.4)
        else None,
        clue_box=between(0.03, 0.1) if chance(0.3) else 0,
        clear_colour=pick([colour, ink, line_colour]),
        clear_size=pick([between(0.035, 0.08), between(0.05, 0.13)]),
        arrow_before=(chance(0.15), chance(0.75)),
        arrow=(between(0.42, 0.82 * room**2), between(0.025, 0.07), between(0.13, 0.3), between(0.045, 0.12)),
        open_head=chance(0.25),
        inline_arrows=chance(0.1),
        leading_arrows=chance(0.08),
        fades_clues=chance(0.3),
        tints=[any_colour(rng, 150), pick([any_colour(rng, 110), (255, 255, 0), (140, 140, 140)])]
        if chance(0.15 * on_dots + 0.03)
        else (),
        labels=chance(0.15),
    )
