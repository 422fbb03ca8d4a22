"""The letters, numbers and notes that a scene asks for in a vector picture."""

from collections.abc import Iterator, Mapping
from functools import partial

from ...puzzles.board import Place
from ...puzzles.facts import place_of
from .frame import Frame
from .graphics import Label, Point
from .labels import Badge, text_rect
from .scene import Role, Scene
from .signs import (
    INK,
    LETTER_SIDE,
    TRAIL,
    letter,
    note,
    number,
    number_colour,
    number_reach,
    side_letter,
    side_letter_reach,
    side_note,
)

_IN_A_TILE = [
    *((0, y) for y in (0.385, -0.385, 0.3, -0.3)),
    *((x, y) for y in (0.25, -0.25, 0.36, -0.36) for x in (0.24, -0.24)),
]
_ROUND_THE_MIDDLE = [(x, y) for step in (0.12, 0.22) for x in (0, step, -step) for y in (0, step, -step) if x or y]
_NOTE_SIZE = 0.29


def badges_of(scene: Scene, frame: Frame, rims: Mapping[Place, float], size: float) -> Iterator[Badge]:
    """Most important first. `rims` has the radius of the sign on each place that a label would hide."""
    for place, badge in (*_letters(scene, frame, size), *_numbers(scene, frame, size)):
        if frame.shows(place):
            yield badge._replace(rim=rims.get(place, 0))
    yield from _capacities(scene, frame, _NOTE_SIZE * size)
    yield from _sides(scene, frame)


def _letters(scene: Scene, frame: Frame, size: float) -> Iterator[tuple[Place, Badge]]:
    colours, half = {abs(fact): fact for fact in scene.colours}, LETTER_SIDE / 2
    for place, text in scene.letters:
        tells = text in scene.telling
        badge = Badge(frame.at(place), (half, half), size, partial(letter, text=text), INK, concludes=tells)
        if fact := colours.get(place):
            is_new = scene.roles[fact] == Role.NEW and not tells
            plate = partial(side_letter, text=text, is_inside=fact > 0, concludes=is_new)
            badge = badge._replace(reach=side_letter_reach(fact > 0, 1), shapes=plate, nearby=_ROUND_THE_MIDDLE)
        yield place, badge


def _numbers(scene: Scene, frame: Frame, size: float) -> Iterator[tuple[Place, Badge]]:
    colour = number_colour(scene)
    for fact, count in scene.numbers:
        place = place_of(scene.board, fact)
        is_shaded = place in scene.roles and scene.board.is_point(place)
        sign = partial(number, text=str(count), colour=colour, edged=is_shaded)
        yield place, Badge(frame.at(place), number_reach(str(count), 1), size, sign, colour)


def _capacities(scene: Scene, frame: Frame, size: float) -> Iterator[Badge]:
    """Each in the emptiest cell of its region."""
    board, taken = scene.board, {*scene.board.clues, *map(abs, scene.roles), *dict(scene.letters)}
    for region in scene.regions:
        if region.capacity is not None and (shown := list(filter(frame.shows, region.places))):
            text = f"max {region.capacity}"
            place = max(shown, key=lambda place: (place not in taken, board.locate(place)))
            reach = text_rect(Label((0, 0), text, 1))[2:]
            yield Badge(frame.at(place), reach, size, partial(note, text=text), TRAIL, nearby=_IN_A_TILE)


def _sides(scene: Scene, frame: Frame) -> Iterator[Badge]:
    """Where there is no room for the word, and along a route, the tint is enough. A letter has its own word."""
    passed = {place for trail in scene.trails for leg in trail.legs for place in leg}
    lettered = dict(scene.letters)
    for fact in sorted(scene.colours, key=lambda fact: (-scene.roles[fact], fact)):
        place, role = abs(fact), scene.roles[fact]
        if frame.shows(place) and place not in lettered and (role > Role.KNOWN or place not in passed):
            sample = side_note((0, 0), fact > 0, role)
            reach, shapes = text_rect(sample)[2:], partial(_centred, sample)
            yield Badge(
                frame.at(place), reach, 1, shapes, INK, 0, _IN_A_TILE, optional=True, concludes=role == Role.NEW
            )


def _centred(label: Label, at: Point, size: float) -> list[Label]:
    return [label._replace(centre=at, size=label.size * size)]
