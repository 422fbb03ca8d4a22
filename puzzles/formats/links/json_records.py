"""A JSON document whose records have a `url` field, however it is indented."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import cast

from ..entry import Entry
from ..text import Line, check_json
from .messages import holds_puzzle_link, record_entry

Record = Mapping[str, object]
_MOST_NESTED = 3
_RECORD_A_LINE = re.compile(r"\s*\{.{0,1000000}\}\s*\n\{")


def records_in(text: str) -> list[Record]:
    """Empty unless the whole text is one document, and some record's link spells out a puzzle."""
    if not text[:100].lstrip().startswith(("[", "{")) or '"url"' not in text:
        return []
    if not _RECORD_A_LINE.match(text):
        check_json(text)
    try:
        records = list(_records(json.loads(text), _MOST_NESTED))
    except (ValueError, RecursionError):
        return []
    return records if any(holds_puzzle_link([Line(1, str(record["url"]))]) for record in records) else []


def read_records(records: list[Record], text: str, genre: str | None) -> Iterator[Entry]:
    line, done = 1, 0
    for record in records:
        found = max(text.find('"url"', done), done)
        line, done = line + text.count("\n", done, found), found + 1
        yield record_entry(Line(line, ""), record, genre)


def _records(value: object, depth: int) -> Iterator[Record]:
    if isinstance(value, dict) and "url" in value:
        yield cast(Record, value)
    elif depth and isinstance(value, dict | list):
        for item in cast(Record, value).values() if isinstance(value, dict) else cast(list[object], value):
            yield from _records(item, depth - 1)
