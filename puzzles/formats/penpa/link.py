"""One Penpa+ link: HOST/penpa-edit/#m=MODE&p=DATA."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from textwrap import shorten
from urllib.parse import unquote

from ...errors import PuzzleError
from ...genres import GENRES
from ...puzzle import Puzzle
from ...search.deadline import OutOfTimeError
from ..genre_names import check_genre, genre_id, named_genres
from ..links.url import Reading, read_url
from ..proof import fits_better_swapped, is_proper, swapped
from ..text import quoted
from .clues import read_question
from .drawing import Header, PenpaDrawing, read_drawing, read_header
from .packing import unpack
from .position import read_position

_SIGN = re.compile(
    r"(?:^|[#?&])m=(?:edit|solve)&|penpa[^#?]{0,60}[#?](?:[a-z]=[^&]{0,20}&){0,5}p=|^[#?]?p=[a-z0-9+/%]{100}",
    re.IGNORECASE,
)
_DATA = re.compile(r"(?:^|[#?&])p=([^&]*)(.*)")
_PLAYERS = re.compile(r"(?:^|[#?&])l=solvedup")
_RULES_SHOWN = 400


def is_penpa(link: str) -> bool:
    return bool(_SIGN.search(link[:300]))


def read_penpa(link: str, wanted: str | None) -> Reading:
    if not (match := _DATA.search(link)):
        raise PuzzleError("this Penpa+ link holds no puzzle; in Penpa+, choose Share and copy the whole link")
    if (data := unquote(match[1])).startswith("http"):
        return read_url(data + match[2], wanted)
    text = unpack(data)
    header = read_header(text)
    rules = [f'its rules say: "{_shortened(header.rules)}"'] if header.rules else []
    try:
        drawing = read_drawing(text)
        puzzle = _puzzle(drawing, header, wanted)
    except PuzzleError as error:
        raise PuzzleError("; ".join([str(error), *rules])) from error
    if header.rules == GENRES[puzzle.genre].goal:  # one of our own links
        rules.clear()
    warnings = [f"the Penpa+ link is read as standard {GENRES[puzzle.genre].name}; {rule}" for rule in rules]
    warnings += _doubts(drawing, puzzle)
    marks, others = read_position(drawing, puzzle)
    if not _PLAYERS.search(link) and drawing.answer:
        marks = ()
        warnings.append("the answer layer is left out, as it may be the setter's; Penpa's Clone gives a player's link")
    elif others:
        warnings.append(
            f"{others} of the player's marks {'is' if others == 1 else 'are'} of another kind, and left out"
        )
    if fits_better_swapped(puzzle, marks):
        marks = swapped(marks)
    return Reading(puzzle, tuple(warnings), True, marks, header.title, header.author)


def _shortened(rules: str) -> str:
    """Japanese has no blanks to break at."""
    words = shorten(rules[: 2 * _RULES_SHOWN], _RULES_SHOWN, placeholder="...")
    return words if words != "..." else rules[:_RULES_SHOWN] + "..."


def _tagged(tags: Sequence[str]) -> Iterator[str]:
    for tag in tags:
        with suppress(PuzzleError):
            yield genre_id(tag)


def _puzzle(drawing: PenpaDrawing, header: Header, wanted: str | None) -> Puzzle:
    """The genre is the tag's, or else the one that explains the whole drawing; the title settles a tie."""
    if stated := next(_tagged(drawing.tags), None):
        check_genre(stated, wanted)
    elif drawing.tags and not wanted:
        raise PuzzleError(
            f"the Penpa+ link is tagged {quoted(drawing.tags[0])}, which is another genre or a variant; "
            "if it is not, say which with --genre"
        )
    codes = {genre.id: genre.penpa_code for genre in GENRES.values() if (stated or wanted) in (None, genre.id)}
    questions = {genre: read_question(drawing, code) for genre, code in codes.items() if code}
    if not questions:
        raise PuzzleError(f"{GENRES[stated or wanted or ''].name} has no Penpa+ form")
    if not (fitting := [genre for genre, question in questions.items() if not question.left]):
        nearest = min(questions, key=lambda genre: len(questions[genre].left))
        raise questions[nearest].refusal(_names([nearest] if questions[nearest].clues else list(questions)))
    titled = [genre for genre in fitting if genre in named_genres(header.title)]
    if len(titled or fitting) > 1:
        raise PuzzleError(f"this Penpa+ drawing could be {_names(fitting)}; say which with --genre")
    (genre,) = titled or fitting
    return Puzzle.from_clues(genre, drawing.view.rows, drawing.view.cols, questions[genre].clues)


def _doubts(drawing: PenpaDrawing, puzzle: Puzzle) -> Iterator[str]:
    """A variant's drawing can look standard."""
    if others := [tag for tag in drawing.tags if list(_tagged([tag])) != [puzzle.genre]]:
        yield f"the Penpa+ link's tag {quoted(others[0])} is ignored"
    with suppress(OutOfTimeError):
        if (others or not drawing.tags) and is_proper(puzzle) is False:
            name = GENRES[puzzle.genre].name
            yield f"as standard {name} this drawing does not have exactly one solution; is it a variant?"


def _names(genres: Sequence[str]) -> str:
    return " or ".join(GENRES[genre].name for genre in genres)
