"""The notes that the engine has made and no reader has seen yet, and the shortest way to those that a step needs."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count

from ...puzzles.facts import Fact, place_of
from ...rules.core.burden import MOVE, burden_of, move_burden
from ...rules.core.deduction import Step
from ...rules.core.outcome import Firing
from ...rules.core.position import NO, OPEN, Moment, Position
from ...rules.core.rule import AreaRule, Rule
from ..propagation.watchlist import Watcher, Watchlist
from .notes import NextStep, chain_to

_REACH = 16
"""In half cells: how far from a note a new way to it may start."""
_MOST_SURVEYS = 5


class Notebook:
    def __init__(self, position: Position, rules: Iterable[Rule]) -> None:
        """`position` is the engine's. `rules` are those that make notes."""
        self._position, self._rules = position, list(rules)
        self.unshown: dict[Fact, Step] = {}
        """Each with the step that first made it, which may be a long way round by now."""
        self._seen: Position | None = None
        self._watchlist: Watchlist | None = None
        self._copied = 0

    def record(self, note: Step) -> None:
        self.unshown |= dict.fromkeys(note.finds, note)

    def show(self, note: Step) -> None:
        for fact in note.finds:
            self.unshown.pop(fact, None)
            for position in filter(None, (self._position, self._seen)):
                if position.values[fact] == OPEN:
                    position.add(fact)

    def as_recorded(self, step: Step) -> NextStep:
        if self.unshown.keys().isdisjoint(step.uses):
            return NextStep(step)
        *notes, _ = chain_to(step, self.unshown)
        return NextStep(step, tuple(self._without_shown(note) for note in notes))

    def shortest(self, leads: Sequence[NextStep]) -> list[NextStep]:
        """The same steps, each with the least that derives its notes from what a reader has seen."""
        notes = [note for lead in leads for note in lead.before]
        if not notes:
            return list(leads)
        goals = {fact for lead in leads for fact in lead.step.uses if fact in self.unshown}
        surveys = {note.rule: None for note in notes if isinstance(note.rule, AreaRule)}
        sources = self._derive(goals, list(surveys), max(burden_of(*lead.before) for lead in leads))
        shorter: list[NextStep] = []
        for lead in leads:
            if all(fact in sources for fact in lead.step.uses if fact in goals):
                again = NextStep(lead.step, tuple(chain_to(lead.step, sources)[:-1]))
                lead = min(again, lead, key=lambda each: burden_of(*each.before))
            shorter.append(lead)
        return shorter

    def _without_shown(self, note: Step) -> Step:
        return replace(note, finds=tuple(fact for fact in note.finds if fact in self.unshown))

    def _readers_view(self) -> tuple[Position, Watchlist]:
        """The marks, and the notes that have been shown."""
        seen = self._seen = self._seen or Position(self._position.board)
        for fact in self._position.trail[self._copied :]:
            if fact not in self.unshown and seen.values[fact] == OPEN:
                seen.add(fact)
        self._copied = len(self._position.trail)
        self._watchlist = self._watchlist or Watchlist(seen, self._rules)
        return seen, self._watchlist

    def _derive(self, goals: Collection[Fact], surveys: Sequence[AreaRule], most: int) -> dict[Fact, Step]:
        """Make notes, always the one with the least behind it, until the goals are among them."""
        position, watchlist = self._readers_view()
        board, values, start = position.board, position.values, position.now()
        steps = _steps_within_reach(board.stride)
        near = {spot + step for spot in {place_of(board, goal) for goal in goals} for step in steps}
        sources: dict[Fact, Step] = {}
        behind: dict[Fact, int] = {}  # for each note, one bit for each unit of burden in its chain
        waiting: list[tuple[int, int, int, Firing]] = []
        order, bits_used = count(), 0

        def offer(firings: Iterable[Firing]) -> None:
            for firing in firings:
                finds = firing.deduction.finds
                if all(finds) and position.having(OPEN, finds) and not position.having(NO, finds):
                    chain = 0
                    for fact in firing.deduction.uses:
                        chain |= behind.get(fact, 0)
                    cost = chain.bit_count() + move_burden(firing.rule, firing.deduction)
                    if cost <= most:
                        heappush(waiting, (cost, next(order), chain, firing))

        def ask(watchers: Iterable[Watcher]) -> None:
            for watcher in watchers:
                if (state := watcher.read(values)) not in watcher.quiet:
                    offer(watcher.run(position, state))

        ask(watcher for watcher in watchlist.watchers if watcher.site.at in near)
        surveyed, due, surveys_left = -1, 0, _MOST_SURVEYS if surveys else 0
        try:
            while not all(goal in sources for goal in goals):
                if surveys_left and surveyed < len(sources) and (not waiting or waiting[0][0] >= due):
                    found = (Firing(rule, each) for rule in surveys for each in rule.survey(position, Moment()))
                    offer(firing for firing in found if place_of(board, firing.deduction.finds[0]) in near)
                    surveyed, due, surveys_left = len(sources), due + max(3 * MOVE, most // 4), surveys_left - 1
                if not waiting:
                    break
                cost, _, chain, firing = heappop(waiting)
                if new := position.having(OPEN, dict.fromkeys(firing.deduction.finds)):
                    own, changed = cost - chain.bit_count(), len(position.changes)
                    behind |= dict.fromkeys(new, chain | ((1 << own) - 1) << bits_used)
                    sources |= dict.fromkeys(new, firing.step(position, new))
                    bits_used += own
                    for fact in new:
                        position.add(fact)
                    ask(watchlist.woken_by(position.changes[changed:]))
        finally:
            position.restore(start)
        return sources


@lru_cache(maxsize=16)
def _steps_within_reach(stride: int) -> list[int]:
    """The board's two margins are wider than the reach, so no step wraps round onto another row."""
    span = range(-_REACH, _REACH + 1)
    return [down * stride + right for down in span for right in span if abs(down) + abs(right) <= _REACH]
