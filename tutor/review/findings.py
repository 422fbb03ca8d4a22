"""What a game shows: its mistakes, pauses, hints and leaps, where the time went, and what to practise."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import median
from typing import Literal, NamedTuple

from ...puzzles.facts import Fact, is_mark, place_of
from ...rules.core.registry import Registry
from ...rules.core.rule import Band, Rule
from ..coach.coach import Coach
from ..coach.hints import Hint
from ..coach.move_reasons import MoveReason, is_routine
from ..learn.credit import GameCredit
from ..play.game import Game, Happening

_LONG_PAUSE, _TIMES_THE_USUAL, _MOST_PAUSES = 20, 4, 6
_NEXT_TO = 4
"""In half-cells. A wrong mark so near another that still stands is part of the same mistake; so too for leaps."""
_WEIGHTS = {"mistake": 3, "hint": 2, "pause": 2, "leap": 1}
_TO_PRACTISE = 2
_SPENT_ON = {
    **dict.fromkeys(("mistake", "undo"), "Mistakes and undoing"),
    **dict.fromkeys(("trial", "kept"), "Trials"),
    **dict.fromkeys(("hint", "given"), "Hints"),
    "leap": "Leaps",
    "ahead": "Several steps at once",
    "note": "Notes",
}


class Action(NamedTuple):
    """One entry of the timeline."""

    happening: Happening
    facts: frozenset[Fact]
    """The board after it."""
    number: int
    """How many moves have been made by then, those taken back included."""
    wait: float | None
    """The time since the entry before."""
    kind: str
    """What the player did; for a move, `mistake`, `note`, or the kind of its `MoveReason`."""
    rule: Rule | None = None


@dataclass(frozen=True)
class Episode:
    """A moment that is worth a second look."""

    kind: Literal["mistake", "pause", "hint", "leap"]
    action: int
    before: tuple[Fact, ...]
    """The correct marks that were on the board."""
    marks: tuple[Fact, ...]
    """The wrong marks, the leaps, or what the hint gave."""
    easiest: Hint | None
    refutation: Hint | None = None
    rule: Rule | None = None
    """What would have helped, unless that is routine."""
    stood: float | None = None
    """For how many seconds a mistake was on the board."""
    clash: tuple[Fact, ...] = ()
    """The marks that rule a mistake out, if some solution has it."""


@dataclass
class Review:
    game: Game
    actions: list[Action] = field(default_factory=list[Action])
    episodes: list[Episode] = field(default_factory=list[Episode])
    found: Counter[Rule] = field(default_factory=Counter[Rule])
    warnings: list[str] = field(default_factory=list[str])

    @property
    def is_timed(self) -> bool:
        return any(action.wait is not None for action in self.actions)

    @property
    def moves(self) -> int:
        return self.actions[-1].number if self.actions else 0

    @property
    def own_share(self) -> float:
        """Of the lines and shaded cells that were added, how many the player made."""
        last = {
            fact: action.happening.doing
            for action in self.actions
            for fact in action.happening.add
            if action.happening.doing != "hint"
        }
        made = [doing for fact, doing in last.items() if fact > 0 and fact in self.game.facts]
        return sum(doing not in ("given", "filled") for doing in made) / max(len(made), 1)

    def of_kind(self, kind: str) -> list[Episode]:
        return [episode for episode in self.episodes if episode.kind == kind]

    @property
    def time_spent(self) -> list[tuple[str, float]]:
        """Most first. A wait counts towards what ended it: a family of techniques, or another kind of move."""
        spent = dict[str, float]()
        for action in self.actions:
            name = _SPENT_ON.get(action.kind) or (action.rule.family_name if action.rule else "Routine moves")
            spent[name] = spent.get(name, 0) + (action.wait or 0)
        return sorted(((name, time) for name, time in spent.items() if time >= 0.5), key=lambda pair: -pair[1])

    @property
    def to_practise(self) -> list[Rule]:
        """What would have helped most. After a game with no such moment, the hardest technique that it took."""
        weights = Counter[Rule]()
        for episode in self.episodes:
            if episode.rule:
                weights[episode.rule] += _WEIGHTS[episode.kind]
        met = [rule for rule in self.found if not is_routine(rule)]
        hardest = sorted(met, key=lambda rule: (rule.band, rule.effort))[-1:]
        return [rule for rule, _ in weights.most_common(_TO_PRACTISE)] or hardest


def review_of(game: Game, rules: Registry | None = None, familiar: Container[str] | None = None) -> Review:
    """A lesson's game is judged by the `familiar` techniques, as far as they go."""
    return _Reviewer(game, Coach(game.puzzle, rules, familiar), familiar).review()


class _Reviewer:
    def __init__(self, game: Game, coach: Coach, familiar: Container[str] | None) -> None:
        self._game, self._coach, self._board, self._familiar = game, coach, game.board, familiar
        self._review = Review(game)
        self._credit = GameCredit(game.start)
        self._order = dict.fromkeys(sorted(game.start))
        """All that has been on the board, oldest first."""

    def review(self) -> Review:
        review, facts, number, last = self._review, self._game.start, 0, 0.0
        for happening in self._game.journal:
            number += happening.doing in ("move", "trial", "given", "filled")
            wait = None if happening.at is None else max(0, happening.at - last)
            last = happening.at or 0.0
            kind, rule = self._judged(happening, facts, wait)
            facts = happening.applied_to(facts)
            self._order |= dict.fromkeys(happening.add)
            review.actions.append(Action(happening, facts, number, wait, kind, rule))
        if any(action.wait is None for action in review.actions):  # begun in format 1, so the first wait is not one
            first = next((index for index, action in enumerate(review.actions) if action.wait is not None), None)
            review.actions[:] = (
                action._replace(wait=0.0) if n == first else action for n, action in enumerate(review.actions)
            )
        episodes = [*map(self._with_its_span, review.episodes), *self._pauses()]
        review.episodes = sorted(episodes, key=lambda episode: (episode.action, episode.kind != "pause"))
        review.warnings = self._coach.warnings
        return review

    def _judged(self, happening: Happening, facts: frozenset[Fact], wait: float | None) -> tuple[str, Rule | None]:
        doing, added = happening.doing, happening.add
        if doing in ("hint", "given", "filled"):
            if self._credit.give_away(added) and doing == "hint":
                before = self._correct(facts)
                easiest = self._coach.hint(before)
                self._add("hint", before, added, easiest, self._coach.why(before, added[0]) or easiest)
            return doing, None
        if doing not in ("move", "kept"):
            return doing, None
        before = self._correct(facts.difference(added, happening.remove))
        if wrong := self._coach.mistakes([*before, *added]):
            self._mistake(before, wrong, facts, added)
            return "mistake", None
        if doing == "kept" or not added:
            return ("kept" if added else "undo"), None
        reasons = [(fact, reason) for fact in added if (reason := self._coach.reason_for(before, fact))]
        fresh = self._credit.claim(added)
        for fact, reason in (pair for pair in reasons if pair[0] in fresh):
            found = self._credit.found(reason, wait)
            self._review.found.update(rule for rule in found if self._familiar is None or rule.id in self._familiar)
            if reason.kind == "leap" and not self._joins("leap", fact, facts):
                easiest = self._coach.hint(before)
                self._add("leap", before, (fact,), easiest, easiest)
        first = reasons[0][1] if reasons else None
        return (first.kind if first else "note"), _technique(first)

    def _mistake(
        self, before: tuple[Fact, ...], wrong: list[Fact], facts: frozenset[Fact], added: Sequence[Fact]
    ) -> None:
        if not all(self._joins("mistake", fact, facts) for fact in wrong):
            easiest, proof = self._coach.hint(before), self._coach.about(before, abs(wrong[0]))
            helpful = proof if proof and not proof.step.cases else easiest
            self._add("mistake", before, tuple(wrong), easiest, helpful, self._coach.refute(before, wrong[0]))
            episodes, clash = self._review.episodes, self._coach.clash([*before, *added], wrong[0])
            episodes[-1] = replace(episodes[-1], clash=tuple(clash))

    def _joins(self, kind: str, fact: Fact, facts: frozenset[Fact]) -> bool:
        """Add a mark to an episode that it carries on, if there is one."""
        board, episodes = self._board, self._review.episodes
        for index, episode in reversed(list(enumerate(episodes))):
            standing = (mark for mark in episode.marks if episode.kind == kind and mark in facts)
            is_recent = kind == "mistake" or len(self._review.actions) - episode.action <= 2 * len(episode.marks)
            if is_recent and any(
                board.distance(place_of(board, m), place_of(board, fact)) <= _NEXT_TO for m in standing
            ):
                episodes[index] = replace(episode, marks=tuple(dict.fromkeys((*episode.marks, fact))))
                return True
        return False

    def _add(
        self,
        kind: Literal["mistake", "hint", "leap"],
        before: tuple[Fact, ...],
        marks: tuple[Fact, ...],
        easiest: Hint | None,
        helpful: Hint | None,
        refutation: Hint | None = None,
    ) -> None:
        # Nothing is worth practising for a moment at which something easier would have done.
        helpful = min(filter(None, (helpful, easiest)), key=_hardness, default=None)
        action = len(self._review.actions)
        self._review.episodes.append(
            Episode(kind, action, before, marks, easiest, refutation, _worth_practising(helpful))
        )

    def _correct(self, facts: frozenset[Fact]) -> tuple[Fact, ...]:
        marks = [fact for fact in self._order if fact in facts and is_mark(self._board, fact)]
        while wrong := set(self._coach.mistakes(marks)):
            marks = [fact for fact in marks if fact not in wrong]
        return tuple(marks)

    def _with_its_span(self, episode: Episode) -> Episode:
        actions = self._review.actions[episode.action :]
        if episode.kind != "mistake" or actions[0].happening.at is None:
            return episode
        gone = (action.happening.at for action in actions if action.facts.isdisjoint(episode.marks))
        return replace(episode, stood=(next(gone, None) or self._game.seconds) - actions[0].happening.at)

    def _pauses(self) -> Iterator[Episode]:
        """The longest. One that ended in a hint is told with the hint, and reading a hint is no pause."""
        actions = self._review.actions
        waits = {
            index: action.wait
            for index, action in enumerate(actions)
            if action.wait is not None and action.kind != "hint" and (index == 0 or actions[index - 1].kind != "hint")
        }
        long = max(_LONG_PAUSE, _TIMES_THE_USUAL * median(waits.values() or [0]))
        for index in sorted(waits, key=lambda index: -waits[index])[:_MOST_PAUSES]:
            if waits[index] >= long:
                before = self._correct(actions[index - 1].facts if index else self._game.start)
                easiest = self._coach.hint(before)
                yield Episode("pause", index, before, (), easiest, rule=_worth_practising(easiest))


def _technique(reason: MoveReason | None) -> Rule | None:
    return reason.step.rule if reason and reason.step and not is_routine(reason.step.rule) else None


def _hardness(hint: Hint) -> tuple[Band, bool]:
    return hint.step.rule.band, not is_routine(hint.step.rule)


def _worth_practising(hint: Hint | None) -> Rule | None:
    return hint.step.rule if hint and not is_routine(hint.step.rule) and hint.step.rule.kind != "search" else None
