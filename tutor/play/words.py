"""What the play screen says around the advice: its title, the keys on offer, and the page that it rests on."""

from collections import Counter
from typing import NamedTuple

from ...rules.core.registry import Registry
from ...rules.core.rule import Rule
from ..coach.play_advice import CoachReply
from ..story.ideas import labelled_name
from ..story.pages import Page, Piece
from ..story.plurals import counted
from ..story.titles import title_bar, title_of
from .game import Game

_HOW = "Click or drag to draw, and right-click to cross. Or move with the arrows and draw with w a s d."
_HOW_TO_SHADE = " Click a cell, or press space on it, to shade it."
_HOW_TO_NOTE = (
    "Click the middle of a tile to colour it, and drag to paint on; right-click colours its whole region. Just "
    "beside the middle is a note in an upper corner, or with the right button a lower one."
)
_HOW_TO_PAIR = " Click between two cells if exactly one of them is shaded."


class KeyOffer(NamedTuple):
    key: str
    label: str
    action: str
    """The name of the screen's action."""


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{second:02}" if minutes >= 60 else f"{minutes}:{second:02}"


def title(game: Game, takes_notes: bool) -> str:
    hints = counted(game.hints, "hint") if game.hints else ""
    depth = f" {len(game.trials)}" if len(game.trials) > 1 else ""
    modes = {f"TRIAL{depth}": bool(game.trials), "NOTES": takes_notes, "solved": game.solved}
    active = [mode for mode, is_on in modes.items() if is_on]
    return title_bar(title_of(game.puzzle), clock(game.seconds), hints, *active)


def resting_page(game: Game, takes_notes: bool, rules: Registry) -> Page:
    genre = game.board.genre
    if game.solved:
        return _summary(game, rules)
    if fault := game.closed_loop_fault:
        return Page("Not solved yet", [("plain", f"The loop is closed, but {fault}.")])
    if takes_notes:
        pairs = _HOW_TO_PAIR if "one-shaded" in genre.note_kinds else ""
        return Page("Notes", [("plain", _HOW_TO_NOTE + pairs)])
    if game.trials:
        said = " until you keep them. Discard them to go back to where the trial began."
        return Page("Trial", [("plain", "New marks are "), ("supposed", "pencilled in"), ("plain", said)])
    shading = _HOW_TO_SHADE if "shaded" in genre.mark_kinds else ""
    how = "" if game.played else f"\n\n{_HOW}{shading}"
    if game.lesson in rules.assuming_unique():
        begun = " It is begun for you." if game.start else ""
        said = f'Finish the loop.{begun} You will need "{rules.assuming_unique()[game.lesson].name}". h gives a hint.'
        return Page("Your turn", [("plain", said), ("aside", how)])
    return Page(genre.name, [("plain", genre.goal), ("aside", how)])


def lesson_offered(advice: CoachReply | None, page_index: int) -> Rule | None:
    """Not while a hint only says where to look, as that would give its technique away."""
    rule = advice.teaches if advice and page_index >= advice.named_from else None
    return rule if rule and rule.kind != "search" else None


def advice_keys(advice: CoachReply, page_index: int) -> list[KeyOffer]:
    page = advice.pages[page_index]
    offers = [
        (bool(page.onward), ("h", page.onward, "hint")),
        (page.in_what_if, ("f", "Skip to the conclusion", "fill")),
        (bool(page.links), ("y", "Why? Link by link", "why")),
        (bool(advice.rewind and page_index), ("R", "Rewind to before it", "rewind")),
        (bool(advice.rewind), ("X", "Remove the wrong marks", "remove_mistakes")),
        (bool(lesson_offered(advice, page_index)), ("L", "Open its lesson", "lesson")),
        (bool(page.scene and page.scene.letters), ("v", "Open as a picture", "picture")),
        (True, ("esc", "Close", "leave")),
    ]
    return [KeyOffer(*offer) for offered, offer in offers if offered]


def resting_keys(game: Game, takes_notes: bool, shows_more: bool) -> list[KeyOffer]:
    if game.solved:
        return [KeyOffer("enter", "Review this game", "review"), KeyOffer("y", "Why is this mark right?", "why")]
    if shows_more:
        offers = [
            ("F", "Fill in up to a band", "choose_fill"),
            ("e", "Ask about this place", "ask"),
            ("y", "Why is this mark right?", "why"),
            ("X", "Remove the wrong marks", "remove_mistakes"),
            ("Z", "Restart", "restart"),
            ("o", f"Automatic crosses: {'on' if game.auto_crosses else 'off'}", "auto_crosses"),
            ("tab", "Walk on from here", "walk"),
            ("k", "Copy the link", "copy_link"),
        ]
    elif game.trials:
        offers = [
            ("t", "Keep the trial", "trial"),
            ("T", "Discard the trial", "discard"),
            ("+", "A trial within it", "nest"),
        ]
    else:
        offers = [
            ("H", "Hint to the next line", "hint_to_line"),
            ("f", "Fill in routine moves", "fill"),
            ("g", "Check my marks", "check"),
            ("l", "List the steps available", "list"),
            ("t", "Begin a trial", "trial"),
            ("n", f"Clicks make {'notes' if takes_notes else 'marks'}", "notes"),
        ]
    return [*(KeyOffer(*offer) for offer in offers), KeyOffer("m", "Back" if shows_more else "More", "more")]


def _summary(game: Game, rules: Registry) -> Page:
    # The setting may have been on earlier in the game.
    names = {rule.id: labelled_name(rule) for rule in rules.assuming_unique()}

    def listed(heading: str, counts: Counter[str]) -> list[Piece]:
        lines = (f"\n{n:>3} {names.get(rule, rule)}" for rule, n in counts.most_common())
        return [("aside", f"\n\n{heading}"), ("plain", "".join(lines))] if counts else []

    return Page(
        "Solved!",
        [
            ("plain", f"Time   {clock(game.seconds)}\nHints  {game.hints or 'none'}"),
            *listed("Found unaided", game.techniques["unaided"]),
            *listed("With a hint", game.techniques["hinted"]),
        ],
    )
