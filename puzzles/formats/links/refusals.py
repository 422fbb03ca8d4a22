"""Addresses that hold no puzzle that we can read, and what to do about each."""

import re

_REFUSALS = {
    r"puzzle-(?:loop|masyu)\.com": (
        "this site's links do not hold the clues; paste the page's source, or its size and task string"
    ),
    r"\bjanko\.at\b": (
        "a janko.at address does not hold the clues; save the page and open that file, or take a screenshot of it"
    ),
    r"kanpen\.net": "this is a Kanpen link; open it on puzz.link and export the URL from there",
    r"(?:^|//|www\.)(?:tinyurl\.com|bit\.ly|git\.io|t\.co|is\.gd|goo\.gl)/": (
        "a shortened link does not hold the puzzle; open it in a browser, and copy the long address that it leads to"
    ),
    r"penpa-edit": "this Penpa+ link holds no puzzle; in Penpa+, choose Share and copy the whole link",
    r"\b(?:krazydad|kwontomloop|brainbashers|conceptispuzzles|gmpuzzles|nikoli|puzzlemadness)\.co|sudokupad\.app": (
        "this site's addresses do not hold clues that looptutor reads; take a screenshot of the board, and open that"
    ),
}


def refusal_of(link: str) -> str | None:
    return next((why for sign, why in _REFUSALS.items() if re.search(sign, link[:200], re.IGNORECASE)), None)
