"""Which key gives which command. Where several on offer share a key, the first here has it."""

from collections.abc import Iterator

from .app.views import View

_KEYS = {
    # A list
    "choose": "enter space",
    "discard": "delete",
    # A board
    "mark": "space",
    "cross": "x",
    "note": "c",
    "colour-region": "C",
    "erase": "delete backspace full_stop",
    "undo": "u ctrl+z",
    "redo": "r ctrl+y",
    # Playing
    "hint": "h",
    "onward": "h",
    "hint-to-line": "H",
    "page-back": "b",
    "conclude": "f",
    "fill": "f",
    "fill-to": "F",
    "check": "g",
    "list": "l",
    "ask": "e",
    "why": "y",
    "rewind": "R",
    "remove-mistakes": "X",
    "restart": "Z",
    "trial": "t",
    "discard-trial": "T",
    "nest-trial": "plus",
    "refute": "N",
    "pause": "p",
    "pairs": "P",
    "next-puzzle": "n",
    "notes": "n",
    "auto-crosses": "o",
    "walk": "tab",
    "review": "enter",
    "path": "enter n",
    "look-back": "R",
    "lesson": "L l",
    "copy-link": "k",
    "edit": "E",
    # Pages, drills and reviews
    "forward": "enter space right",
    "go-on": "enter space",
    "back": "left backspace",
    "skip": "down",
    "previous-step": "up",
    "first": "home",
    "last": "end",
    "drills": "d",
    "skip-drill": "n",
    "show": "n",
    "guess": "g",
    "play": "tab",
    "export": "e",
    "previous-puzzle": "p",
    "replay": "right",
    "replay-back": "left",
    "retry": "t",
    "practise-1": "1",
    "practise-2": "2",
    # The editor
    "suggest": "h",
    "finish": "f",
    "test": "tab",
    "symmetry": "m",
    "resize": "z",
    "name": "t",
    "clue-values": "V",
    "keep-empty": "n",
    "copy-penpa": "K",
    "accept": "enter y",
    # Menus and forms
    "continue": "c",
    "new": "n",
    "open": "o",
    "clipboard": "ctrl+v",
    "lessons": "l",
    "practise": "d",
    "finished": "g",
    "progress": "p",
    "drafts": "e",
    "rules": "r",
    "uniqueness": "u",
    "backup": "b",
    "daily": "y",
    "placement": "i",
    "puzzle-set": "s",
    **{f"sample-{number}": str(number) for number in range(1, 10)},
    "suggested": "s",
    "submit": "enter space",
    "generate": "g",
    "close": "escape",
}
ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_GESTURES: dict[str, tuple[str, *tuple[int, ...]]] = {
    **{key: ("corner", *way) for key, way in zip("1234", ((-1, -1), (-1, 1), (1, -1), (1, 1)), strict=True)},
    **{arrow: ("step", *way) for arrow, way in ARROWS.items()},
    **{
        key: ("draw", *ARROWS[arrow], sign)
        for arrow, letter in zip(ARROWS, "wsad", strict=True)
        for key, sign in ((f"shift+{arrow}", 1), (letter, 1), (f"ctrl+{arrow}", -1), (letter.upper(), -1))
    },
}
_SHOWN = {"escape": "esc", "plus": "+", "delete": "del", "up": "↑", "down": "↓", "left": "←", "right": "→"}


def key_shown(command: str) -> str:
    key = _KEYS.get(command, "").partition(" ")[0]
    return _SHOWN.get(key, key)


def command_for(view: View, key: str, character: str | None) -> tuple[str, *tuple[int | str, ...]] | None:
    """The id and the arguments."""
    offered = {offer["id"] for offer in view.get("commands", ())}
    return next((meaning for meaning in _meanings(view, key, character) if meaning[0] in offered), None)


def _meanings(view: View, key: str, character: str | None) -> Iterator[tuple[str, *tuple[int | str, ...]]]:
    if turn := {"right": 1, "tab": 1, "left": -1, "shift+tab": -1}.get(key):
        yield "tab", view.get("tab", 0) + turn
    choices = [index for index, row in enumerate(view.get("rows", ())) if row.get("kind") != "heading"]
    if choices and key in ("up", "down", "home", "end", "pageup", "pagedown"):
        at, last = choices.index(view.get("selected", 0)), len(choices) - 1
        moves = {"up": at - 1, "down": at + 1, "pageup": max(at - 8, 0), "pagedown": min(at + 8, last)}
        yield "select", choices[moves.get(key, 0 if key == "home" else last) % len(choices)]
    yield from ((command,) for command, keys in _KEYS.items() if key in keys.split())
    if key in _GESTURES:
        yield _GESTURES[key]
    if character:
        yield "type", character
