"""What the signs in a grid's cells may stand for, and in which genre."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from ...errors import PuzzleError
from ...genres import GENRES
from ...genres.genre import Genre
from ...genres.spelling import Alphabet
from ...marks import EMPTY
from ..text import quoted

BLANK_SIGNS = frozenset("-._·・–—−‐ー")
FILLER_WORDS = frozenset(("none", "null", "nil", "nan", "na", "n/a", "nothing", "empty", "blank", "undefined"))
_FILLERS = FILLER_WORDS | {"-1", "-2", "99", "255", *"56789x*#+□"}
"""What programs write for an empty cell."""
_CLUES_AS_FILLERS = frozenset("04x")
_CODES = frozenset("012")
_MOST_SHOWN = 4


class Cell(NamedTuple):
    text: str
    line: int
    column: int


class Coding(NamedTuple):
    genre: str
    tokens: Mapping[str, str]
    """For each sign that is a clue."""
    guesses: tuple[str, ...] = ()
    needs_proof: bool = False


def _usual(genre: Genre) -> list[Alphabet]:
    return [alphabet for alphabet in genre.alphabets if alphabet.is_usual]


def long_clues() -> str:
    """A pattern for every clue that is typed as several characters."""
    return "|".join(each.long_clue for genre in GENRES.values() for each in genre.alphabets if each.long_clue)


def is_blank(text: str) -> bool:
    return not text or (len(text) <= 3 and text[0] in BLANK_SIGNS and len(set(text)) == 1)


def is_cell(text: str) -> bool:
    """Whether some genre can spell this."""
    return text in BLANK_SIGNS or any(each.clue(text.lower()) for genre in GENRES.values() for each in _usual(genre))


def codings_of(cells: Sequence[Cell], wanted: str | None, guessing: bool) -> Iterator[Coding]:
    """The usual spellings come first. Without `guessing`, none is offered that only a solution could bear out."""
    counts = Counter(cell.text for cell in cells if not is_blank(cell.text))
    genres = [genre for genre in GENRES.values() if wanted in (None, genre.id)]
    usual = [coding for genre in genres for each in _usual(genre) if (coding := _spelled(genre, each, counts))]
    yield from usual
    fillers = _possible_fillers(counts) if counts.total() == len(cells) else []
    for filler in (None, *fillers) if guessing or not usual else ():
        signs = [sign for sign in counts if sign != filler]
        for genre in genres if signs else ():
            for coding in _other_codings(genre, signs, usual):
                if filler is not None:
                    coding = _with_filler(coding, filler, counts)
                if coding and (guessing or not coding.needs_proof):
                    yield coding


def _spelled(genre: Genre, alphabet: Alphabet, signs: Collection[str]) -> Coding | None:
    tokens = {sign: token for sign in signs if (token := alphabet.clue(sign.lower()))}
    if len(tokens) < len(signs):
        return None
    return Coding(genre.id, tokens, () if alphabet.is_usual else _meanings(genre, tokens), alphabet.needs_proof)


def _possible_fillers(counts: Counter[str]) -> list[str]:
    """In a grid with no empty cell, some sign may stand for one."""
    likely = _FILLERS | _CLUES_AS_FILLERS
    return [sign for sign, count in counts.most_common(8) if sign.lower() in likely or 4 * count >= counts.total()]


def _other_codings(genre: Genre, signs: Sequence[str], usual: Sequence[Coding]) -> Iterator[Coding]:
    """Where the signs have a usual meaning, only small numbers are suspected of being a code."""
    alphabets = _usual(genre) if usual else genre.alphabets
    yield from (coding for each in alphabets if (coding := _spelled(genre, each, signs)))
    if not usual or _CODES.issuperset(signs):
        for clues in permutations(genre.coded_clues, len(signs)):
            tokens = dict(zip(signs, clues, strict=True))
            yield Coding(genre.id, tokens, _meanings(genre, tokens), needs_proof=set(signs) != {"0", "1"})


def _with_filler(coding: Coding, filler: str, counts: Counter[str]) -> Coding | None:
    is_clue = any(alphabet.clue(filler.lower()) for alphabet in _usual(GENRES[coding.genre]))
    if is_clue and filler.lower() not in _CLUES_AS_FILLERS and not GENRES[coding.genre].coded_clues:
        return None
    is_likely = not is_clue and (filler.lower() in _FILLERS or 2 * counts[filler] >= counts.total())
    guesses = (f"{quoted(filler)} as an empty cell", *coding.guesses)
    return coding._replace(guesses=guesses, needs_proof=coding.needs_proof or not is_likely)


def _meanings(genre: Genre, tokens: Mapping[str, str]) -> tuple[str, ...]:
    changed = [(sign, token) for sign, token in sorted(tokens.items()) if token not in (sign.lower(), EMPTY)]
    return tuple(f"{quoted(sign)} as {genre.clue_name(token)}" for sign, token in changed[:_MOST_SHOWN])


def misspelling(cells: Sequence[Cell], wanted: str | None) -> PuzzleError:
    """Why no genre can spell all the cells."""
    fitting = [(genre, each) for genre in GENRES.values() if wanted in (None, genre.id) for each in _usual(genre)]
    counts = Counter(cell.text for cell in cells)
    fillers = (sign for sign, _ in counts.most_common() if sign.lower() in _FILLERS)
    filler = None if any(map(is_blank, counts)) else next(fillers, None)
    clues = [cell for cell in cells if not is_blank(cell.text) and cell.text != filler] or cells
    for cell in clues:
        if not (narrowed := [(genre, each) for genre, each in fitting if each.clue(cell.text.lower())]):
            spellings = {genre.id: f"{each.expected} ({genre.name})" for genre, each in reversed(fitting)}
            return PuzzleError(
                f"line {cell.line}, column {cell.column}: found {quoted(cell.text)}; "
                f"expected {', '.join(reversed(spellings.values()))}, or '-' for no clue"
            )
        fitting = narrowed
    return PuzzleError(f"line {cells[0].line}: cannot tell the clues from the empty cells; write '-' for no clue")
