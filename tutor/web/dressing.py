"""The app's views as the page takes them: scenes as SVG, words that know their places, and commands with keys."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from ...puzzles.board import Board, Place
from ...puzzles.facts import is_mark, notes_at, spell
from ...puzzles.marks import spot_name
from ..app.views import View, Words
from ..draw import on_screen, signs
from ..draw.scene import Scene
from ..draw.scene_data import SceneData, scene_from
from ..draw.svg import UNIT, elements
from ..keys import key_shown
from ..story.letters import letters_in

Json = dict[str, Any]
_COORDINATES = re.compile(r"\br(\d+)c(\d+)\b")
_COLOUR = re.compile(r'"(#[0-9a-f]{6})"')
_THEMED = {
    **{value: name for module in (signs, on_screen) for name, value in vars(module).items() if isinstance(value, str)},
    **{colour: role.name for role, colour in signs.COLOURS.items() if colour != signs.INK},
}
"""The style sheet may give any of these colours another value, by its name."""


class _Drawn(NamedTuple):
    scene: Scene
    board: Json


def dressed(view: View) -> Json:
    is_board = view.get("shape") == "board"
    drawn = [_drawn(picture["scene"], is_board) for picture in view.get("pictures", ())]
    parts: Json = {**view, "commands": [{**offer, "key": _key_for(offer["id"])} for offer in view.get("commands", ())]}
    parts["pictures"] = [
        {"caption": picture["caption"], **each.board}
        for picture, each in zip(view.get("pictures", ()), drawn, strict=True)
    ]
    if "rows" in view and not is_board:
        parts["rows"] = [{**row, "scene": "scene" in row and _drawn(row["scene"], False).board} for row in view["rows"]]
    if words := view.get("words"):
        parts["words"] = {
            "heading": words["heading"],
            "spans": list(_spans(words, drawn[0].scene if is_board else None)),
        }
    if "cursor" in view:
        scene = drawn[0].scene
        parts["cursor"] = {"at": scene.board.locate(view["cursor"]), "name": _place_name(scene, view["cursor"])}
        parts["lit"] = list(map(scene.board.locate, view.get("lit", ())))
    return parts


def _key_for(command: str) -> str:
    """In a browser, Tab moves the focus."""
    return "" if (key := key_shown(command)) == "tab" else key


def _drawn(data: SceneData, is_board: bool) -> _Drawn:
    return _drawn_once(json.dumps(data), is_board)


@lru_cache(256)
def _drawn_once(data: str, is_board: bool) -> _Drawn:
    scene = scene_from(json.loads(data))
    board, drawing = scene.board, on_screen.draw_on_screen(scene, numbered=is_board)
    shapes = _COLOUR.sub(lambda found: _themed(found[1]), elements(drawing))
    parts: Json = {
        "name": f"{board.genre.name}, {board.puzzle.rows} rows by {board.puzzle.cols} columns",
        "svg": shapes,
        "size": [drawing.width * UNIT, drawing.height * UNIT],
    }
    if is_board:
        rows = ([board.at(y, x) for x in range(board.width)] for y in range(board.height))
        parts |= {
            "origin": [(at - board.inset / 2) * UNIT for at in drawing.origin],
            "places": ["".join(_sign(scene, place) for place in row) for row in rows],
            "inset": board.inset,
            "focus": list(map(board.locate, scene.focus[:24])),
        }
    return _Drawn(scene, parts)


@lru_cache
def _themed(colour: str) -> str:
    name = _THEMED.get(colour)
    return f'"var(--{name.lower().replace("_", "-")},{colour})"' if name else f'"{colour}"'


def _sign(scene: Scene, place: Place) -> str:
    """A mark, the opposite one, neither, or no place for one."""
    if not scene.board.can_mark(place):
        return " "
    return "+" if place in scene.roles else "x" if -place in scene.roles else "."


def _spans(words: Words, scene: Scene | None) -> Iterator[Json]:
    """A letter or a cell's coordinates is a span of its own, with the places that it names."""
    for role, text in words["pieces"]:
        done = 0
        for start, end, places in sorted(_mentions(text, scene)) if scene else ():
            yield {"role": role, "text": text[done:start]}
            yield {"role": role if end - start > 1 else "letter", "text": text[start:end], "places": places}
            done = end
        yield {"role": role, "text": text[done:]}


def _mentions(text: str, scene: Scene) -> Iterator[tuple[int, int, list[tuple[int, int]]]]:
    board = scene.board
    for start, end in letters_in(text, [scene]):
        yield start, end, [board.locate(place) for place, letter in scene.letters if letter == text[start:end]]
    for found in _COORDINATES.finditer(text):
        if int(found[1]) <= board.puzzle.rows and int(found[2]) <= board.puzzle.cols:
            yield *found.span(), [board.locate(board.cell((int(found[1]), int(found[2]))))]


def _place_name(scene: Scene, place: Place) -> str:
    """For a screen reader."""
    board: Board = scene.board
    facts = [fact for fact in (place, -place, *notes_at(board, place)) if fact in scene.roles]
    held = [spell(board, fact).split()[0] if is_mark(board, fact) else spell(board, fact) for fact in facts]
    held += [board.genre.clue_name(board.clues[place])] if place in board.clues else []
    if board.is_edge(place):
        name = f"Edge {' to '.join(spot_name(board.spot(end)) for end in board.ends(place))}"
    else:
        kind = "Cell" if board.is_cell(place) else "Dot" if board.is_point(place) else "Corner below"
        name = f"{kind} {spot_name(board.spot(place))}"
    return f"{name}: {', '.join(held) or 'empty'}"
