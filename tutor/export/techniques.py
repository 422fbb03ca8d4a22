"""The techniques, as a list and as lessons."""

import textwrap
from collections.abc import Iterable, Iterator

from rich.text import Text

from ...puzzles.genres import GENRES
from ...rules.core.rule import Rule
from ...rules.wording.words import listing
from ...solver.engine.examples import example_steps
from ..draw.scene import Scene
from ..story.ideas import Idea, labelled_name
from ..story.panels import panels
from .story_blocks import panel_blocks
from .text import blocks_text

_REFERENCE_INTRO = """\
This page is written by `looptutor rules --assume-unique --format markdown > docs/techniques.md`.

In a picture, heavy lines, `X`, `███` and `⊕` (on the loop) are what the step finds; `═`, `x`, `▓▓▓`, `±` and clues in
brackets are its evidence. Dashed lines and `⊗` are only supposed, and fail at `! !`. Letters name places, `•` is a
dotted line and `▫` a marked area. `○` is a white pearl and `●` a black one. Notes: `░` inside, `~` outside, `◇` one of
two cells is shaded; in a corner, `▛` at least one line, `⌜` at most one, `◤` exactly one, `◸` two or none."""
_UNIQUENESS = "Uniqueness arguments"
_UNIQUENESS_INTRO = """\
These hold only in a puzzle with exactly one solution. They are off unless you
[ask for them](commands.md#uniqueness-arguments), and never count towards a grade."""


def genre_names(rule: Rule) -> str:
    return "all genres" if len(rule.genres) == len(GENRES) else listing([GENRES[genre].name for genre in rule.genres])


def grouped(rules: Iterable[Rule]) -> dict[str, list[Rule]]:
    """By family, in the order in which their first techniques come. Those that assume one solution come last."""
    groups: dict[str, list[Rule]] = {}
    for rule in sorted(rules, key=lambda rule: rule.assumes_unique):
        groups.setdefault(_UNIQUENESS if rule.assumes_unique else rule.family_name, []).append(rule)
    return groups


def _initials(rule: Rule) -> str:
    return "".join(GENRES[genre].name[0] for genre in rule.genres)


def rules_table(rules: Iterable[Rule]) -> Text:
    table = Text()
    for heading, members in grouped(rules).items():
        table.append(f"{heading}\n", "bold")
        table.append(
            "".join(f"  {rule.id:27} {rule.band:8}{_initials(rule):5}{rule.name}\n" for rule in members) + "\n"
        )
    return table


def example_blocks(rule: Rule, width: int, ascii_only: bool = False) -> Iterator[Text]:
    """The example's steps, each with its pictures."""
    if example := rule.example:
        known = example.known
        for step in example_steps(rule):
            told = panels(Scene(example.board, known), Idea(step), in_full=True)
            yield from blocks_text(panel_blocks(told, depth=0), width, ascii_only)
            known = [*known, *step.finds]


def lesson_paragraphs(rule: Rule) -> list[str]:
    return [*rule.lesson.split("\n\n"), *([f"How to spot it: {rule.look_for}"] if rule.look_for else [])]


def lesson_text(rule: Rule, width: int, ascii_only: bool = False) -> Iterator[Text]:
    yield Text.assemble((labelled_name(rule), "bold"), f" ({rule.family_name}; {rule.band}; {genre_names(rule)})")
    yield from (Text(textwrap.fill(paragraph, width)) for paragraph in lesson_paragraphs(rule))
    yield from example_blocks(rule, width, ascii_only)


def reference(rules: Iterable[Rule]) -> str:
    """The technique reference, in Markdown."""
    groups = grouped(rules)
    blocks = ["# Techniques", _REFERENCE_INTRO]
    for heading, members in groups.items():
        rows = (f"| [{rule.name}](#{rule.id}) | `{rule.id}` | {rule.band} | {genre_names(rule)} |" for rule in members)
        blocks.append(f"## {heading}")
        if heading == _UNIQUENESS:
            blocks.append(_UNIQUENESS_INTRO)
        blocks.append("\n".join(["| Technique | Id | Band | Genres |", "|---|---|---|---|", *rows]))
        for rule in members:
            blocks += [f'### <a id="{rule.id}"></a>{rule.name}', f"`{rule.id}`: {rule.band}; {genre_names(rule)}."]
            blocks += (textwrap.fill(paragraph, 120) for paragraph in lesson_paragraphs(rule))
            if example := "\n\n".join(block.plain.rstrip() for block in example_blocks(rule, 90)):
                blocks.append(f"```text\n{example}\n```")
    return "\n\n".join(blocks)
