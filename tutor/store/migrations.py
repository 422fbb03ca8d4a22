"""Bringing a stored file of an earlier format up to the present one. The file itself is left as it is."""

from typing import Any

VERSION = 3
StoredJson = dict[str, Any]


def up_to_date(document: StoredJson) -> StoredJson:
    """Raises `ValueError`, `KeyError` or the like if it is damaged."""
    if document["version"] == 1:
        document = _from_format_1(document)
    if document["version"] == 2:
        document = document | {"version": 3}  # format 3 only adds what may be left out
    if document["version"] != VERSION:
        raise ValueError("no such version")
    return document


def _from_format_1(document: StoredJson) -> StoredJson:
    """It had one trial at most, no times for moves, and counts in place of dated events."""
    newer = document | {"version": 2}
    if "game" in document:
        game = document["game"]
        trial = game["trial"]
        journal = [
            move | {"at": None, "doing": "move" if trial is None or index < trial else "trial"}
            for index, move in enumerate(game["moves"][: game["played"]])
        ]
        newer["game"] = game | {
            "lesson": "",
            "joined": [],
            "trials": [] if trial is None else [trial],
            "journal": journal,
        }
    if "counts" in document:
        newer["events"] = [
            {"rule_id": rule_id, "credit": credit, "times": times}
            for rule_id, counts in document["counts"].items()
            for credit, times in counts.items()
        ]
    return newer
