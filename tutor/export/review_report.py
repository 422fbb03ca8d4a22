"""A review as text, and as JSON."""

from collections.abc import Iterator

from rich.text import Text

from ...puzzles.facts import spell
from ...solver.proof.verdict import verdict_of
from ..draw.terminal import board_text
from ..draw.timeline import TIMELINE_KEY, timeline
from ..review.findings import Episode, Review
from ..review.telling import (
    easiest_named,
    episode_scene,
    label,
    moments,
    tally,
    time_lines,
    what_happened,
)
from ..story.ideas import labelled_name
from ..story.summaries import title
from .records import JsonRecord, StepRecords, puzzle_record
from .story_blocks import panel_blocks
from .text import blocks_text, wrapped

_TIMELINE_WIDTH, _LEAPS_DRAWN = 60, 3


def review_text(review: Review, width: int, ascii_only: bool) -> Iterator[Text]:
    yield Text(wrapped(f"{title(review.game.puzzle)}. {tally(review)}", width))
    if review.episodes:
        line = timeline(moments(review), _TIMELINE_WIDTH)
        yield Text(f"{line.replace('·', '.') if ascii_only else line}\n{TIMELINE_KEY}")
    if lines := time_lines(review):
        yield Text.assemble(("Where the time went\n", "bold"), "\n".join(lines))
    if review.found:
        yield Text.assemble(
            ("Found unaided", "bold"), *(f"\n{n:>5} {labelled_name(rule)}" for rule, n in review.found.most_common())
        )
    for episode in review.episodes:
        said = wrapped(f"{what_happened(review, episode)} {easiest_named(episode)}", width)
        yield Text.assemble((label(review, episode), "bold"), f"\n{said}")
        if episode.kind == "mistake":
            yield board_text(episode_scene(review, episode), ascii_only)
        hint = episode.refutation or episode.easiest
        if hint and episode not in review.of_kind("leap")[_LEAPS_DRAWN:]:
            lead = "Why it fails." if episode.refutation else ""
            yield from blocks_text(panel_blocks(hint.panels(episode.before), lead, depth=0), width, ascii_only)
    if rules := review.to_practise:
        lines = (f"\n  {labelled_name(rule)}: looptutor rules {rule.id}" for rule in rules)
        yield Text.assemble(("To practise", "bold"), *lines)


def review_record(review: Review) -> JsonRecord:
    game, board = review.game, review.game.board
    step_record = StepRecords(board)

    def episode_record(episode: Episode) -> JsonRecord:
        action, easiest = review.actions[episode.action], episode.easiest
        record: JsonRecord = {
            "move": action.number + (episode.kind == "hint"),
            "at": action.happening.at,
            "wait": action.wait and round(action.wait, 1),
            "marks": [spell(board, fact) for fact in episode.marks],
            "position": [spell(board, fact) for fact in episode.before],
            "easiest": easiest and step_record(easiest.step),
            "before": list(map(step_record, easiest.before)) if easiest else [],
        }
        if episode.kind == "mistake":
            refutation = episode.refutation and list(map(step_record, episode.refutation.steps))
            record |= {"stood": episode.stood and round(episode.stood, 1), "refutation": refutation}
        return record

    return puzzle_record(game.puzzle, verdict_of(board)) | {
        "solved": game.solved,
        "seconds": round(game.seconds, 1),
        "moves": review.moves,
        "timed": review.is_timed,
        "time": {name: round(seconds, 1) for name, seconds in review.time_spent},
        "found": {rule.id: count for rule, count in review.found.most_common()},
        **{
            f"{kind}s": list(map(episode_record, review.of_kind(kind))) for kind in ("mistake", "pause", "hint", "leap")
        },
        "practise": [rule.id for rule in review.to_practise],
        "timeline": [
            {
                "move": action.number,
                "at": action.happening.at,
                "kind": action.kind,
                "rule": action.rule and action.rule.id,
                "add": [spell(board, fact) for fact in action.happening.add],
                "remove": [spell(board, fact) for fact in action.happening.remove],
            }
            for action in review.actions
        ],
    }
