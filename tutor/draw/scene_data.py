"""A scene as JSON, and back."""

from functools import lru_cache
from typing import Any

from ...puzzles.board import Board
from ...puzzles.puzzle import Puzzle
from ...rules.core.figure import Region, Trail
from .scene import Scene

SceneData = dict[str, Any]
_FLAT = (
    "known",
    "new",
    "evidence",
    "clues",
    "supposed",
    "failure",
    "finished",
    "following",
    "listed",
    "telling",
    "nested",
    "paired",
)
_PAIRED = "numbers", "letters"


def scene_data(scene: Scene) -> SceneData:
    puzzle = scene.board.puzzle
    return {
        "genre": puzzle.genre,
        "grid": list(map(" ".join, puzzle.grid)),
        "steady": scene.steady,
        **{name: list(getattr(scene, name)) for name in _FLAT},
        **{name: list(map(list, getattr(scene, name))) for name in _PAIRED},
        "trails": [[list(map(list, t.legs)), t.kind, list(t.crossings), list(t.colours)] for t in scene.trails],
        "regions": [[list(region.places), region.capacity] for region in scene.regions],
    }


def scene_from(data: SceneData) -> Scene:
    parts: dict[str, Any] = {name: data[name] for name in (*_FLAT, "steady")}
    parts |= {name: [(place, label) for place, label in data[name]] for name in _PAIRED}
    trails = [Trail(*trail) for trail in data["trails"]]
    regions = [Region(places, capacity=capacity) for places, capacity in data["regions"]]
    return Scene(_board(data["genre"], *data["grid"]), **parts, trails=trails, regions=regions)


@lru_cache(8)
def _board(genre: str, *rows: str) -> Board:
    return Board(Puzzle(genre, tuple(tuple(row.split()) for row in rows)))
