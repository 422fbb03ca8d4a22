"""A review in words, for the screen and for the command."""

from collections.abc import Sequence

from ...puzzles.facts import Fact, place_of
from ...rules.wording.words import Words, capitalised, listing
from ..draw.scene import Scene
from ..play.words import clock
from ..story.ideas import labelled_name
from ..story.plurals import counted
from .findings import Beat, Episode, Review

_SIGNS = {"mistake": "!", "hint": "?", "pause": "z", "leap": "^"}
TIMELINE_KEY = "! mistake  ? hint  z pause  ^ leap"
_NAMED = 3
_DOINGS = {
    "trial": "In a trial",
    "given": "From a hint",
    "filled": "Filled in",
    "mistake": "A mistake",
    "leap": "A leap",
    "ahead": "Several steps at once",
    "routine": "Routine",
    "note": "A note",
    "undo": "Taken back, or put back",
    "hint": "A hint was asked for",
    "kept": "The trial was kept",
}


def tally(review: Review) -> str:
    game = review.game
    time = f" in {clock(game.seconds)}" if game.seconds >= 1 else ""
    counts = [counted(len(review.of_kind(kind)), kind) for kind in ("mistake", "leap") if review.of_kind(kind)]
    counts += [counted(game.hints, "hint")] if game.hints else []
    said = f"{'Solved' if game.solved else 'Not finished'}: {counted(review.moves, 'move')}{time}"
    return f"{said}, with {listing(counts)}." if counts else f"{said}, with no mistake and no hint."


def timeline(review: Review, width: int) -> str:
    """One character for each share of the time, or of the moves if their times are not known."""
    signs = ["·"] * width
    for episode in sorted(review.episodes, key=lambda episode: -list(_SIGNS).index(episode.kind)):
        signs[column_of(review, episode.beat, width)] = _SIGNS[episode.kind]
    return "".join(signs)


def column_of(review: Review, beat: int, width: int) -> int:
    times = [beat.happening.at for beat in (review.beats[0], review.beats[beat], review.beats[-1])]
    _, at, end = times
    share = at / end if times[0] is not None and at is not None and end else beat / len(review.beats)
    return min(int(share * width), width - 1)


def time_lines(review: Review, most: int = 99) -> list[str]:
    if not review.is_timed:
        return ["This game was saved without the times of its moves."]
    return [f"{clock(round(seconds)):>5} {name}" for name, seconds in review.time_spent[:most]]


def label(review: Review, episode: Episode) -> str:
    beat = review.beats[episode.beat]
    number = beat.number + (episode.kind == "hint")
    when = f"move {number}" if beat.happening.at is None else f"{clock(beat.happening.at)}, move {number}"
    return f"{capitalised(episode.kind)} at {when}"


def what_happened(review: Review, episode: Episode) -> str:
    wait, first = review.beats[episode.beat].wait, _statements(review, episode.marks[:1])
    more = len(episode.marks) - 1
    match episode.kind:
        case "mistake":
            built = f" {counted(more, 'more wrong mark')} followed." if more else ""
            stood = f" It stood for {clock(episode.stood)}." if episode.stood and episode.stood >= 1 else ""
            return f"You marked that {first}, which is wrong.{built}{stood}"
        case "leap":
            others = f" {counted(more, 'more leap')} followed." if more else ""
            return f"You marked that {first}. That is right, but no technique supported it yet.{others}"
        case "pause":
            return f"You thought for {clock(wait or 0)}."
        case "hint":
            return f"You asked for a hint after {clock(wait)}." if wait and wait >= 1 else "You asked for a hint."


def easiest_named(episode: Episode) -> str:
    return f'The easiest step was "{labelled_name(episode.easiest.step.rule)}".' if episode.easiest else ""


def episode_scene(review: Review, episode: Episode) -> Scene:
    board, shown = review.game.board, episode.marks if episode.kind in ("mistake", "leap") else ()
    failure = [place_of(board, fact) for fact in shown[:1] if episode.kind == "mistake"]
    return Scene(board, episode.before, new=shown[:1], supposed=shown[1:], failure=failure)


def beat_words(review: Review, beat: Beat) -> str:
    happening = beat.happening
    what = labelled_name(beat.rule) if beat.rule else _DOINGS.get(beat.kind, "Routine")
    if not happening.add or beat.kind in ("hint", "kept", "undo"):
        return f"{what}."
    rest = len(happening.add) - _NAMED
    return f"{what}: {_statements(review, happening.add[:_NAMED])}{f', and {rest} more' if rest > 0 else ''}."


def _statements(review: Review, facts: Sequence[Fact]) -> str:
    return Words(review.game.board).statements(facts)
