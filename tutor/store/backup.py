"""All that is stored as one file, which adds to what another device has."""

import json
import re
from collections.abc import Iterator

from ...puzzles.errors import PuzzleError
from .documents import DAMAGE, Documents
from .migrations import VERSION, StoredJson, up_to_date

_OPENING = '{"looptutor backup": '
_FOLDERS = "games", "finished", "drafts", "progress"
_NAME = re.compile(rf"({'|'.join(_FOLDERS)})/[\w-]{{1,80}}\.json", re.ASCII)


def backup_of(documents: Documents) -> bytes:
    return json.dumps({"looptutor backup": VERSION, "files": dict(_all(documents))}).encode()


def is_backup(content: str | bytes) -> bool:
    return content[: len(_OPENING)] in (_OPENING, _OPENING.encode())


def restore(documents: Documents, content: str | bytes) -> int:
    """How many of its files were news. Of two saves of one game, or two copies of one run's events, the later stays."""
    try:
        backup = json.loads(content)
        if backup["looptutor backup"] > VERSION:
            raise PuzzleError("this backup is from a newer looptutor; upgrade to open it")
        theirs = {name: up_to_date(document) for name, document in backup["files"].items() if _NAME.fullmatch(name)}
        ours = {_subject(name, document): (name, _age(document)) for name, document in _all(documents)}
        ages = {name: (_subject(name, document), _age(document)) for name, document in theirs.items()}
    except PuzzleError:
        raise
    except DAMAGE as error:
        raise PuzzleError("this backup is damaged") from error
    count = 0
    for name, (subject, age) in ages.items():
        old_name, old_age = ours.get(subject, (name, -1))
        if age > old_age and documents.write(name, theirs[name]):
            count, ours[subject] = count + 1, (name, age)
            if old_name != name:
                documents.remove(old_name)
    return count


def _all(documents: Documents) -> Iterator[tuple[str, StoredJson]]:
    names = (name for folder in _FOLDERS for name in documents.listing(folder))
    return ((name, document) for name in names if (document := documents.read(name, dict)))


def _subject(name: str, document: StoredJson) -> str:
    return str(document["game"]["id"]) if "game" in document else name


def _age(document: StoredJson) -> float:
    return len(document["events"]) if "events" in document else float(document["saved"])
