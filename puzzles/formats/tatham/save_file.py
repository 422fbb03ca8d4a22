"""A save file of Loopy or Pearl: records KEY:LENGTH:VALUE that give the puzzle, then its moves."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, dropwhile
from typing import NamedTuple

from ...errors import PuzzleError
from ..entry import Entry
from ..text import Line, blaming, quoted
from .game_id import LOOPY, PEARL, game_named, read_description
from .moves import LoopyReplay, PearlReplay, Replay

_RECORD = re.compile(r"([A-Z]{1,8}) *:([0-9]{1,9}):(.*)")
_STEPS = ("MOVE", "SOLVE", "RESTART")
_REPLAYS = {LOOPY.name: LoopyReplay, PEARL.name: PearlReplay}


class _Record(NamedTuple):
    line: int
    key: str
    value: str


def holds_save(lines: Sequence[Line]) -> bool:
    return any(map(_opens_save, lines))


def read_save(lines: Iterable[Line], wanted: str | None) -> Entry:
    records = map(_record, dropwhile(lambda line: not _opens_save(line), lines))
    fields: dict[str, _Record] = {}
    for record in records:
        if record.key in _STEPS:
            records = chain([record], records)
            break
        if record.key in ("SAVEFILE", "GAME", "CPARAMS", "DESC", "STATEPOS"):
            if fields.setdefault(record.key, record) is not record:
                raise PuzzleError(f"line {record.line}: a second {record.key}; expected one saved game a file")
    game = game_named(_field(fields, "GAME").value)
    params, description, position = (_field(fields, key) for key in ("CPARAMS", "DESC", "STATEPOS"))
    with blaming(f"lines {params.line} and {description.line}"):
        puzzle = read_description(params.value, description.value, game, wanted)
    if not re.fullmatch(r"[1-9][0-9]{0,8}", position.value):
        raise PuzzleError(f"line {position.line}: found {quoted(position.value)}; expected a number from 1")
    replay = _REPLAYS[game.name](puzzle)
    warnings = tuple(_play(replay, records, int(position.value) - 1))
    return Entry(fields["SAVEFILE"].line, puzzle, warnings=warnings, marks=replay.marks())


def _play(replay: Replay, records: Iterable[_Record], count: int) -> Iterator[str]:
    """Applies the first `count` steps, as the rest were undone. Yields warnings."""
    steps = (record for record in records if record.key in _STEPS)
    for done in range(count):
        if not (step := next(steps, None)):
            yield f"the file ends after {done} of its {count} moves; was it cut off?"
            break
        with blaming(f"line {step.line}"):
            if step.key == "RESTART":
                replay.restart()
            else:
                replay.apply(step.value)
    if replay.lost:
        yield "the game used Pearl's own hint, which cannot be replayed, so only the clues are read"


def _opens_save(line: Line) -> bool:
    return line.text.lstrip().startswith("SAVEFILE:")


def _record(line: Line) -> _Record:
    if not (match := _RECORD.fullmatch(text := line.text.strip())):
        raise PuzzleError(f"line {line.number}: found {quoted(text)}; expected a record KEY:LENGTH:VALUE")
    key, length, value = match[1], int(match[2]), match[3]
    # The other values are ASCII, so their length in bytes is plain. A seed may be any text.
    if key in (*_STEPS, "DESC") and len(value) != length:
        raise PuzzleError(f"line {line.number}: {key} has {len(value)} characters; expected {length}")
    return _Record(line.number, key, value)


def _field(fields: Mapping[str, _Record], key: str) -> _Record:
    if key not in fields:
        raise PuzzleError(f"the save file has no {key} record; was it cut off?")
    return fields[key]
