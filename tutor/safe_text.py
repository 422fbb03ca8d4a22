"""Titles, names and the like come from other people's files. A terminal must show them, and never obey them."""

import re

UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
"""Control codes but tab and line feed, what turns the direction of a line, and what cannot be encoded."""


def harmless(text: str) -> str:
    """With each such character spelled as Python spells it."""
    return UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)
