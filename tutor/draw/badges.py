"""The letters, numbers and notes that a scene asks for in a vector picture."""

from collections.abc import Iterator, Mapping
from functools import partial

from ...puzzles.board import Place
from ...puzzles.facts import place_of
from .frame import Frame
from .graphics import Label, Point
from .labels import Badge, text_rect
from .scene import Role, Scene
from .signs import INK, LETTER_SIDE, TRAIL, letter, note, number, number_colour, number_reach, side_note

_IN_A_TILE = [
    *((0, y) for y in (0.385, -0.385, 0.3, -0.3)),
    *((x, y) for y in (0.25, -0.25, 0.36, -0.36) for x in (0.24, -0.24)),
]
_NOTE_SIZE = 0.29


def badges_of(scene: Scene, frame: Frame, rims: Mapping[Place, float], size: float) -> Iterator[Badge]:
    """Most important first. `rims` has the radius of the sign on each place that has a small one."""
    yield from _names(scene, frame, dict(rims), size)
    yield from _capacities(scene, frame, _NOTE_SIZE * size)
    yield from _sides(scene, frame)


def _names(scene: Scene, frame: Frame, rims: dict[Place, float], size: float) -> Iterator[Badge]:
    """A second name for a place points at the first."""
    colour, half = number_colour(scene), size * LETTER_SIDE / 2
    names = [
        (place, (half, half), partial(letter, text=text, size=size), INK, text in scene.telling)
        for place, text in scene.letters
    ]
    for fact, count in scene.numbers:
        sign = partial(number, text=str(count), size=size, colour=colour)
        names.append((place_of(scene.board, fact), number_reach(str(count), size), sign, colour, False))
    for place, half_size, sign, ink, concludes in names:
        if frame.shows(place):
            yield Badge(frame.at(place), half_size, sign, ink, rims.get(place, 0), concludes=concludes)
            rims[place] = max(half_size[1], rims.get(place, 0))


def _capacities(scene: Scene, frame: Frame, size: float) -> Iterator[Badge]:
    """Each in the emptiest cell of its region."""
    board, taken = scene.board, {*scene.board.clues, *map(abs, scene.roles), *dict(scene.letters)}
    for region in scene.regions:
        if region.capacity is not None and (shown := list(filter(frame.shows, region.places))):
            text = f"max {region.capacity}"
            place = max(shown, key=lambda place: (place not in taken, board.locate(place)))
            half_size = text_rect(Label((0, 0), text, size))[2:]
            yield Badge(frame.at(place), half_size, partial(note, text=text, size=size), TRAIL, nearby=_IN_A_TILE)


def _sides(scene: Scene, frame: Frame) -> Iterator[Badge]:
    """Where there is no room for the word, and along a route, the tint is enough."""
    passed = {place for trail in scene.trails for leg in trail.legs for place in leg}
    for fact in sorted(scene.colours, key=lambda fact: (-scene.roles[fact], fact)):
        place, role = abs(fact), scene.roles[fact]
        if frame.shows(place) and (role > Role.KNOWN or place not in passed):
            sample = side_note((0, 0), fact > 0, role)
            half_size, shapes = text_rect(sample)[2:], partial(_centred, sample)
            yield Badge(
                frame.at(place), half_size, shapes, INK, 0, _IN_A_TILE, optional=True, concludes=role == Role.NEW
            )


def _centred(label: Label, at: Point) -> list[Label]:
    return [label._replace(centre=at)]
