"""The letters, numbers and notes that a scene asks for in a vector picture."""

from collections.abc import Iterator, Mapping
from functools import partial

from ...puzzles.board import Place
from ...puzzles.facts import place_of
from .frame import Frame
from .graphics import Label, Point
from .labels import Badge, text_rect
from .scene import Role, Scene
from .signs import COLOURS, INK, LETTER_SIDE, NUMBER_RADIUS, TRAIL, letter, note, number, side_note

_IN_A_TILE = [(0, 0.385), (0, -0.385), (0, 0.3), (0, -0.3), *((x, y) for y in (0.25, -0.25) for x in (0.24, -0.24))]


def tags_of(scene: Scene, frame: Frame, rims: Mapping[Place, float], size: float) -> Iterator[Badge]:
    """Most important first. `rims` has the radius of the sign on each place that has a small one."""
    board = scene.board
    for place, text in scene.letters:
        if frame.shows(place):
            half = size * LETTER_SIDE / 2
            yield Badge(frame.at(place), (half, half), partial(letter, text=text, size=size), INK, rims.get(place, 0))
    for fact, count in scene.numbers:
        if frame.shows(place := place_of(board, fact)):
            half, shapes = size * NUMBER_RADIUS, partial(number, text=str(count), size=size)
            yield Badge(frame.at(place), (half, half), shapes, COLOURS[Role.SUPPOSED], rims.get(place, 0))
    for region in scene.regions:
        if region.capacity is not None and (shown := list(filter(frame.shows, region.places))):
            text = f"max {region.capacity}"
            place = max(shown, key=lambda place: (place not in board.clues, board.locate(place)))
            half_size = text_rect(Label((0, 0), text, 0.26))[2:]
            yield Badge(frame.at(place), half_size, partial(note, text=text), TRAIL, rims.get(place, 0), _IN_A_TILE)
    passed = {place for trail in scene.trails for leg in trail.legs for place in leg}
    for fact in sorted(scene.colours, key=lambda fact: (-scene.roles[fact], fact)):
        place, role = abs(fact), scene.roles[fact]
        if frame.shows(place) and (role > Role.KNOWN or place not in passed):  # on a route, the tint is enough
            sample = side_note((0, 0), fact > 0, role)
            yield Badge(
                frame.at(place),
                text_rect(sample)[2:],
                partial(_centred, sample),
                INK,
                rims.get(place, 0),
                _IN_A_TILE,
                optional=role == Role.KNOWN,
                concludes=role == Role.NEW,
            )


def _centred(label: Label, at: Point) -> list[Label]:
    return [label._replace(centre=at)]
