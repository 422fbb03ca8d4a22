"""A review in words, for the screen and for the command."""

from collections.abc import Sequence

from ...puzzles.facts import Fact, place_of
from ...rules.wording.words import Words, capitalised, listing
from ..coach.clashes import clash_sentence
from ..draw.scene import Scene
from ..story.ideas import labelled_name
from ..story.plurals import counted
from ..story.titles import clock
from .findings import Action, Episode, Review

KINDS = "mistake", "hint", "pause", "leap"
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


def share_of(review: Review, action: int) -> float:
    """How much of the time had passed, or of the moves if their times are not known."""
    start, at, end = (review.actions[index].happening.at for index in (0, action, -1))
    return at / end if start is not None and at is not None and end else action / len(review.actions)


def moments(review: Review) -> dict[str, list[float]]:
    return {kind: [share_of(review, episode.action) for episode in review.of_kind(kind)] for kind in KINDS}


def time_lines(review: Review, most: int = 99) -> list[str]:
    if not review.is_timed:
        return ["This game was saved without the times of its moves."]
    return [f"{clock(round(seconds))} {name}" for name, seconds in review.time_spent[:most]]


def label(review: Review, episode: Episode) -> str:
    action = review.actions[episode.action]
    number = action.number + (episode.kind == "hint")
    when = f"move {number}" if action.happening.at is None else f"{clock(action.happening.at)}, move {number}"
    return f"{capitalised(episode.kind)} at {when}"


def what_happened(review: Review, episode: Episode) -> str:
    wait, first = review.actions[episode.action].wait, _statements(review, episode.marks[:1])
    more = len(episode.marks) - 1
    match episode.kind:
        case "mistake":
            built = f" {counted(more, 'more wrong mark')} followed." if more else ""
            stood = f" It stood for {clock(episode.stood)}." if episode.stood and episode.stood >= 1 else ""
            verdict = f". {clash_sentence(review.game.board, episode.clash)}" if episode.clash else ", which is wrong."
            return f"You marked that {first}{verdict}{built}{stood}"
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


def action_words(review: Review, action: Action) -> str:
    happening = action.happening
    what = labelled_name(action.rule) if action.rule else _DOINGS.get(action.kind, "Routine")
    if not happening.add or action.kind in ("hint", "kept", "undo"):
        return f"{what}."
    rest = len(happening.add) - _NAMED
    return f"{what}: {_statements(review, happening.add[:_NAMED])}{f', and {rest} more' if rest > 0 else ''}."


def _statements(review: Review, facts: Sequence[Fact]) -> str:
    return Words(review.game.board).statements(facts)
