"""Following the direct rules on from a supposition."""

from collections.abc import Iterable, Iterator, Sequence

from ...puzzles.board import Place
from ...puzzles.facts import CONTRADICTION
from ...rules.core.outcome import Firing, Outcome
from ...rules.core.position import NO, OPEN, Moment, Position
from ...rules.core.rule import AreaRule, Band
from .level import Level
from .offers import is_news
from .site_cache import SiteCache, WatchIndex

_FIRING = _SURVEY = 8
"""Units of work."""


class Propagator:
    """Runs rules breadth first, so that the first contradiction it meets has a short chain behind it.

    It looks only where something has changed, so the rules must have nothing left to find beforehand. The rules of
    the hard band are slow, and get a turn only when the others have stalled. Rules that opt out of what-ifs
    come last of all, and only those whose effort is at most `slow_up_to`.
    """

    def __init__(self, position: Position, levels: Sequence[Level], slow_up_to: int) -> None:
        self.position = position
        rules = {rule for level in levels for rule in level.rules if rule.in_what_ifs or rule.effort <= slow_up_to}
        rules = {rule for rule in rules if not rule.assumes_unique}
        quick = {rule for rule in rules if rule.band < Band.HARD and rule.in_what_ifs}
        notes = {rule for rule in rules - quick if rule.makes_notes}
        slowest = {rule for rule in rules - notes if not rule.in_what_ifs}
        groups = (quick, rules - quick - notes - slowest, notes, slowest)
        self._indexes = [WatchIndex(position, levels, group) for group in groups if group is quick or group]
        self._area_rules = [rule for level in levels for rule in level.area_rules if rule in rules]
        self._quick_area_rules = [rule for rule in self._area_rules if rule in quick]
        self._clock = 0
        self.work = 0
        """A count of all the work done so far, for budgets."""

    def follow(self, outcome: Outcome, since: Moment, moves: int) -> bool:
        """Follow all that is newer than `since`. Returns False if `moves` firings were too few.

        An `outcome` that was cut short, or that the quick rules completed, is carried on.
        """
        position, firings = self.position, outcome.firings
        changes, values = position.changes, position.values
        heads = [since.changes + outcome.followed, *[since.changes] * (len(self._indexes) - 1)]
        surveyed = dict.fromkeys(self._area_rules, since)
        if outcome.complete:
            heads[0] = len(changes)
            surveyed |= dict.fromkeys(self._quick_area_rules, position.now())
        clock = self._clock = self._clock + 2 * len(values)  # more than the changes that any earlier call saw
        priority, indexes, apply = 0, self._indexes, self.apply
        while len(firings) < moves:
            if priority == len(indexes):
                if not self._survey(outcome, surveyed) or outcome.failed:
                    return True
                priority = 0
                continue
            sites, head, logged = indexes[priority], heads[priority], len(firings)
            while head < len(changes) and len(firings) == logged:
                place = changes[head]
                for site in sites[-place if values[place] < 0 else place]:
                    if site.seen > clock + head:
                        continue
                    site.seen = clock + len(changes)
                    if (found := site.found.get(site.read(values))) is None:
                        self.work += sites.look_work
                        found = site.run(position)
                    for firing in found:
                        if apply(outcome, firing):
                            return True
                head += 1
            heads[priority] = head
            priority = 0 if len(firings) > logged else priority + 1
        outcome.followed = heads[0] - since.changes
        return False

    def offers(self, since: Moment) -> Iterator[Firing]:
        """What the rules with sites find in whatever is newer than `since`, without making any of it."""
        position = self.position
        if changes := position.changes[since.changes :]:
            woken = self._woken_by(changes)
            self.work += len(woken)
            for site in woken:
                yield from site.firings(position)

    def area_offers(self, since: Moment) -> Iterator[Firing]:
        """The same for the area rules, which are slower."""
        self.work += _SURVEY * len(self._area_rules)
        return (Firing(rule, found) for rule in self._area_rules for found in rule.survey(self.position, since))

    def readers(self, changes: Sequence[Place]) -> dict[Place, dict[SiteCache, None]]:
        """For each place, the sites that read it together with one of `changes`."""
        readers: dict[Place, dict[SiteCache, None]] = {}
        for site in self._woken_by(changes):
            for place in site.watch:
                readers.setdefault(place, {})[site] = None
        return readers

    def has_news(self, sites: Iterable[SiteCache]) -> bool:
        position = self.position
        return any(is_news(position.values, firing) for site in sites for firing in site.firings(position))

    def apply(self, outcome: Outcome, firing: Firing) -> bool:
        """Make and log a deduction. Returns whether it is a contradiction."""
        position, firings, source = self.position, outcome.firings, outcome.source
        values, finds, number = position.values, firing.deduction.finds, len(firings)
        is_new = False
        for fact in finds:
            if (value := values[fact]) == NO or fact == CONTRADICTION:
                firings.append(firing._replace(clash=fact or None))
                source[CONTRADICTION], outcome.failed = number, True
                return True
            if value == OPEN:
                is_new = True
        if is_new:
            self.work += _FIRING
            firings.append(firing)
            for fact in finds:
                if values[fact] == OPEN:
                    position.add(fact)
                    source[fact] = number
        return False

    def _woken_by(self, changes: Sequence[Place]) -> dict[SiteCache, None]:
        values = self.position.values
        facts = [-place if values[place] < 0 else place for place in changes]
        return {site: None for index in self._indexes for fact in facts for site in index[fact]}

    def _survey(self, outcome: Outcome, surveyed: dict[AreaRule, Moment]) -> bool:
        """Make the first deduction that an area rule has, or all its notes. Returns whether there was one."""
        before, now = len(outcome.firings), self.position.now()
        for rule, since in surveyed.items():
            if since == now:
                continue
            self.work += _SURVEY if rule.in_what_ifs else len(self.position.board.points)
            found = rule.survey(self.position, since)
            for deduction in list(found) if rule.makes_notes else found:
                failed = self.apply(outcome, Firing(rule, deduction))
                if failed or (len(outcome.firings) > before and not rule.makes_notes):
                    return True
            if len(outcome.firings) > before:
                return True
            surveyed[rule] = now
        return False
