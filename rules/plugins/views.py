"""What a plug-in is shown, so that nothing it writes reaches the solver or the other rules."""

from collections.abc import Iterator, Sequence
from copy import copy
from types import MappingProxyType
from typing import Any, NoReturn
from weakref import WeakKeyDictionary, ref

from ...puzzles.board import Board
from ...puzzles.puzzle import Puzzle
from ..core.position import Position

_LIST_WRITERS = ("append", "clear", "extend", "insert", "pop", "remove", "reverse", "sort")


class ReadOnlyError(TypeError):
    def __init__(self, name: str) -> None:
        super().__init__(f"a rule may only read the position, but this one uses position.{name} to change it")


class _ListView(Sequence[Any]):
    """Reads like the list, and follows it. A slice or a copy is a plain list."""

    def __init__(self, name: str, items: list[Any]) -> None:
        self._name, self._items = name, items

    def __getitem__(self, index: Any) -> Any:
        return self._items[index]

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __contains__(self, item: object) -> bool:
        return item in self._items

    def __eq__(self, other: object) -> bool:
        return self._items == other

    def __add__(self, other: Sequence[Any]) -> list[Any]:
        return [*self._items, *other]

    def __radd__(self, other: Sequence[Any]) -> list[Any]:
        return [*other, *self._items]

    def __repr__(self) -> str:
        return repr(self._items)

    def copy(self, _memo: object = None) -> list[Any]:
        return self._items.copy()

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise ReadOnlyError(self._name)

    __copy__ = __deepcopy__ = copy
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse

    def __getattr__(self, name: str) -> Any:
        if name in _LIST_WRITERS:
            return self._refuse
        raise AttributeError(f"position.{self._name} has no attribute {name!r}")


class _PositionView(Position):
    """Follows a position. A copy of it is an ordinary position, on which a rule may try things out."""

    def __init__(self, position: Position, board: Board) -> None:
        own = vars(self)
        for name, value in vars(position).items():
            own[name] = _ListView(name, value) if isinstance(value, list) else value  # pyright: ignore[reportUnknownArgumentType]
        own.update(board=board, _ends=board.edge_ends, _followed=ref(position))

    @property
    def loops(self) -> int:  # pyright: ignore[reportIncompatibleVariableOverride]
        return vars(self)["_followed"]().loops

    def __setattr__(self, name: str, value: object) -> None:
        if name in vars(vars(self)["_followed"]()):
            raise ReadOnlyError(name)
        vars(self)[name] = value

    def __delattr__(self, name: str) -> NoReturn:
        raise ReadOnlyError(name)

    def add(self, fact: object) -> NoReturn:
        raise ReadOnlyError("add")

    def restore(self, moment: object) -> NoReturn:
        raise ReadOnlyError("restore")

    def __copy__(self, _memo: object = None) -> Position:
        return Position(self.board, self.trail)

    __deepcopy__ = __copy__


class Views:
    """One rule's own boards and positions. Each lasts as long as the one that it stands for."""

    def __init__(self) -> None:
        self._boards = WeakKeyDictionary[Board, Board]()
        self._positions = WeakKeyDictionary[Position, Position]()

    def position(self, position: Position) -> Position:
        if isinstance(position, _PositionView):
            return position
        if position not in self._positions:
            self._positions[position] = _PositionView(position, self.board(position.board))
        return self._positions[position]

    def board(self, board: Board) -> Board:
        if board not in self._boards:
            twin = Board(Puzzle(board.puzzle.genre, board.puzzle.grid))
            twin.genre = copy(twin.genre)
            for name in ("clues", "edge_ends"):
                setattr(twin, name, MappingProxyType(getattr(twin, name)))
            self._boards[board] = twin
        return self._boards[board]
