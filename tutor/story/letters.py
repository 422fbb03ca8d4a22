"""Telling the letters that name places from the other capitals in a sentence."""

import re
from collections.abc import Iterable

from ...rules.wording.pointing import LETTERS
from ..draw.scene import Scene

_AFTER_A_PLACE = (
    "and|or|to|in|on|at|with|must|can|cannot|could|would|will|may|then|now|also|already|still|too|[a-z]*[a-rtv-z]s"
)
"""Words that cannot follow the article. The last stands for any verb, such as "is" or "needs"."""
_ARTICLE = rf"(?:^|(?<=[.?!:)] ))A (?!(?:{_AFTER_A_PLACE})\b)[a-z0-9]"
LETTER = re.compile(rf"(?!{_ARTICLE})\b[{LETTERS}]\b", re.MULTILINE)


def letters_in(text: str, scenes: Iterable[Scene]) -> list[tuple[int, int]]:
    """The spans of `text` that name a place which one of the scenes has lettered."""
    drawn = {letter for scene in scenes for _, letter in scene.letters}
    return [found.span() for found in LETTER.finditer(text) if found[0] in drawn]
