"""The interface that every technique implements."""

from __future__ import annotations

import inspect
from collections.abc import Hashable, Iterable, Mapping, Sequence
from enum import IntEnum
from types import MappingProxyType
from typing import Any, NamedTuple, cast

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact
from ...puzzles.genres import GENRES
from ...puzzles.genres.genre import Genre
from ..patterns.picture import Example
from .deduction import Deduction
from .position import Moment, Position


class Band(IntEnum):
    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4
    EXTREME = 5

    def __str__(self) -> str:
        return self._name_.lower()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


ROUTINE = 0
"""The effort of a move that a person makes without thinking. Text folds it into the step that caused it."""


THIS_SITE = object()
"""A `kind` that no other site shares."""


class Site(NamedTuple):
    """One place where a rule might fire."""

    at: Place
    watch: Sequence[Place]
    """The rule looks here again only when one of these places changes."""
    kind: Hashable = None
    """Optional, for speed: a promise that what the rule finds here depends only on the watched values, and that
    whether it finds anything is the same at every site of this kind."""
    detail: Any = None
    """Whatever else `find` needs."""
    needs: Sequence[Fact] = ()
    """Optional, for speed: facts without all of which the rule finds nothing here, and the only news that it needs."""


class _SuitedGenres:
    """Worked out when asked, so that a shared rule also serves a genre that is added later."""

    def __get__(self, rule: Rule | None, kind: type[Rule]) -> tuple[str, ...]:
        return tuple(genre.id for genre in GENRES.values() if kind.suits(genre))


class Rule:
    """A technique. A subclass's docstring is its lesson, and the lesson's first paragraph its summary.

    A rule reads a position and yields deductions. It never changes the position and never sees the solution.
    """

    id: str
    name: str
    family: str = ""
    """The wider idea that it is a case of, such as "Early closing". It is a heading for readers, and no more."""
    band: Band
    genres = cast("tuple[str, ...]", _SuitedGenres())
    """By default, all those that it `suits`."""
    effort: int = 1
    """How hard the step is to see. Within a band, the solver tries lower efforts first."""
    burden: int | None = None
    """How much its reason is to take in once seen, where `effort` misleads. An easy move is 4, and parity 12."""
    example: Example | None = None
    look_for: str = ""
    """For its lesson: how to spot where it applies."""
    in_genre: Mapping[str, str] = MappingProxyType({})
    """For a shared rule: what its lesson adds in one genre, which the other courses leave out."""
    builds_on: tuple[str, ...] = ()
    """The ids of the techniques to learn first. A course ignores those that its genre lacks."""
    kind: str = "direct"
    is_pattern: bool = False
    """Whether it is a shape to know by sight. Among equals, these go first."""
    makes_notes: bool = False
    """Whether it finds notes alone. They are shown only if a later step uses them."""
    sweep: str = ""
    """For notes that are made many at a time: a sentence that stands for a run of them, beside their figures."""
    folded: str = ""
    """For a routine rule: a template that sums up all its finds, `{0}`, after one step. Empty if it goes unsaid."""
    obvious: bool = False
    """Whether players leave its marks out as too plain to draw. Hints take them as known."""
    is_bookkeeping: bool = False
    """Like a routine rule, it only restates the puzzle's rules. The path meets it in play, not in a lesson."""
    runs_on: bool = False
    """For a routine rule inside a what-if: whether it is folded only into a firing of its own that it continues."""
    in_what_ifs: bool = True
    """Turn this off for a slow rule. Then what-ifs follow it only as a last resort."""
    closes_early: bool = False
    """Whether it rules out a small loop. Then the path is its evidence, any clue a bystander, and it scores less."""
    counts_shading: bool = False
    """Whether it counts an arrow's cells. A what-if that fails by it names the cells that the loop has taken."""
    tries_dominoes: bool = False
    """Whether it tries each half of a domino. Its cue says so."""
    assumes_unique: bool = False
    """Whether it holds only in a puzzle with one solution. It is used only on request, and never inside a what-if."""

    @classmethod
    def suits(cls, genre: Genre) -> bool:
        """For a rule that names no `genres`: whether it holds in this one."""
        return True

    @property
    def family_name(self) -> str:
        """A rule that names no family is one of its own."""
        return self.family or self.name

    @property
    def goes_unsaid(self) -> bool:
        """Whether a reader makes its move without being told."""
        return self.obvious and self.effort == ROUTINE and not self.runs_on

    @property
    def lesson(self) -> str:
        return self.lesson_in(*self.in_genre)

    def lesson_in(self, *genres: str) -> str:
        paragraphs = inspect.cleandoc(self.__doc__ or "").split("\n\n")
        paragraphs.append(" ".join(self.in_genre.get(genre, "") for genre in genres))
        return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs if paragraph.strip())

    @property
    def summary(self) -> str:
        return self.lesson.partition("\n")[0]

    def sites(self, board: Board) -> Iterable[Site]:
        """Every place on this board where the rule might ever fire."""
        return ()

    def find(self, position: Position, site: Site) -> Iterable[Deduction]:
        """What follows at one site."""
        return ()

    def is_idle(self, position: Position, site: Site) -> bool:
        """For a built-in rule's sites with no `kind`: whether the watched values alone show that nothing follows."""
        return False

    def __repr__(self) -> str:
        return f"<rule {self.id}>"


class AreaRule(Rule):
    """A technique that looks at whole areas, and so has no fixed sites."""

    def survey(self, position: Position, since: Moment) -> Iterable[Deduction]:
        """What follows anywhere. The rule found nothing at the moment `since`, so it may skip what is older."""
        return ()


def families(rules: Iterable[Rule]) -> dict[str, list[Rule]]:
    """By family. The families run from easy to hard, each by its hardest rule here, and so do their rules."""
    ranked = sorted(rules, key=lambda rule: (rule.band, rule.effort, rule.name))
    names = reversed(dict.fromkeys(rule.family_name for rule in reversed(ranked)))
    return {name: [rule for rule in ranked if rule.family_name == name] for name in names}
