"""What the play screen says around the advice: its title, and the page that it rests on."""

from collections import Counter

from ....rules.core.registry import Registry
from ...learn.ledger import Ledger
from ...play.game import Game
from ...story.ideas import labelled_name
from ...story.pages import Page, Piece
from ...story.plurals import counted
from ...story.titles import clock, title_of


def title(game: Game, takes_notes: bool) -> list[str]:
    hints = counted(game.hints, "hint") if game.hints else ""
    depth = f" {len(game.trials)}" if len(game.trials) > 1 else ""
    modes = {f"TRIAL{depth}": bool(game.trials), "NOTES": takes_notes, "solved": game.solved}
    active = [mode for mode, is_on in modes.items() if is_on]
    return [title_of(game.puzzle), clock(game.seconds), hints, *active]


def resting_page(game: Game, takes_notes: bool, in_pairs: bool, rules: Registry) -> Page:
    genre = game.board.genre
    if fault := game.closed_loop_fault:
        return Page("Not solved yet", [("plain", f"The loop is closed, but {fault}.")])
    if in_pairs:
        said = "Tiles of one colour are on the same side of the loop, and the two colours on opposite sides."
        return Page("Colours in pairs", [("plain", f"{said} Neither claims to be the inside.")])
    if takes_notes:
        return Page(
            "Notes", [("plain", "Colours say what is inside or outside the loop. An arc counts the lines at a corner.")]
        )
    if game.trials:
        said = " until you keep them. Suppose one mark and follow it: a contradiction proves the opposite."
        return Page("Trial", [("plain", "New marks are "), ("supposed", "pencilled in"), ("plain", said)])
    if game.lesson in rules.assuming_unique():
        begun = " It is begun for you." if game.start else ""
        said = f'Draw the whole loop.{begun} Look out for "{rules.assuming_unique()[game.lesson].name}".'
        return Page("Your turn", [("plain", said)])
    return Page(genre.name, [("plain", genre.goal)])


def summary(game: Game, rules: Registry, ledger: Ledger | None) -> Page:
    # The setting may have been on earlier in the game.
    names = {rule.id: labelled_name(rule) for rule in rules.assuming_unique()}

    def listed(heading: str, counts: Counter[str]) -> list[Piece]:
        lines = (f"\n{n} × {names.get(rule, rule)}" for rule, n in counts.most_common())
        return [("aside", f"\n\n{heading}"), ("plain", "".join(lines))] if counts else []

    return Page(
        "Solved!",
        [
            ("plain", f"Time: {clock(game.seconds)}\nHints: {game.hints or 'none'}"),
            ("strong", _standing(game, ledger) if ledger else ""),
            *listed("Found unaided", game.techniques["unaided"]),
            *listed("With a hint", game.techniques["hinted"]),
        ],
    )


def _standing(game: Game, ledger: Ledger) -> str:
    """Once this game's result is the latest."""
    genre = game.puzzle.genre
    results = (ledger.latest(credit, genre) for credit in ("won", "helped", "led"))
    if not (result := next((each for each in results if each and each.seconds == round(game.seconds, 1)), None)):
        return ""
    best = ledger.best_times.get((genre, result.position))
    record = (
        "" if best is None else f"\nBest {result.position}: {'this one!' if best == result.seconds else clock(best)}"
    )
    rating = ledger.ratings[genre]
    change = f" ({rating.change:+.1f}{', for the hints' * (rating.change < 0)})" if round(rating.change, 1) else ""
    return f"{record}\nThis was level {result.level:.0f} of 10. Your rating is now {rating.value:.1f}{change}."
