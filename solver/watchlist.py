"""Which rule must look where when a place changes."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..puzzles.board import Board, Place
from ..rules.deduction import Deduction
from ..rules.position import Position
from ..rules.rule import THIS_SITE, Rule, Site
from .limits import check_time

_QUIET_LIMIT = 20_000
_quiet_states: WeakKeyDictionary[Rule, dict[Hashable, set[Hashable]]] = WeakKeyDictionary()
"""For each rule and kind of site, the watched values at which it finds nothing. Shared by all puzzles."""


class Task(NamedTuple):
    """One rule at one site."""

    rule: Rule
    site: Site
    read: Callable[[list[int]], Hashable] | None
    quiet: set[Hashable]

    def run(self, position: Position) -> Sequence[Deduction]:
        rule, site, read, quiet = self
        if read is None:
            return list(rule.find(position, site))
        state = read(position.values)
        if state in quiet:
            return ()
        found = list(rule.find(position, site))
        if not found and len(quiet) < _QUIET_LIMIT:
            quiet.add(state)
        return found


class Watchlist:
    """The tasks of some rules on one board, and for each place the numbers of the tasks that watch it."""

    def __init__(self, board: Board, rules: Iterable[Rule]) -> None:
        self.tasks: list[Task] = []
        self.watchers: dict[Place, list[int]] = {}
        tasks, watchers, unused = self.tasks, self.watchers, set[Hashable]()
        for rule in rules:
            check_time()
            quiet = _quiet_states.setdefault(rule, {})
            for site in rule.sites(board):
                number = len(tasks)
                if site.kind is None or not site.watch:
                    tasks.append(Task(rule, site, None, unused))
                else:
                    states = set[Hashable]() if site.kind is THIS_SITE else quiet.setdefault(site.kind, set())
                    tasks.append(Task(rule, site, itemgetter(*site.watch), states))
                for place in site.watch:
                    if place in watchers:
                        watchers[place].append(number)
                    else:
                        watchers[place] = [number]

    def woken_by(self, changes: Iterable[Place]) -> dict[int, None]:
        """Task numbers, in the order in which they were woken."""
        watchers = self.watchers
        return {number: None for place in changes for number in watchers.get(place, ())}
