"""The set of techniques in use."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from types import ModuleType

from ...puzzles.errors import PuzzleError
from ...puzzles.genres import GENRES
from ..plugins.attributes import check_foundations
from ..plugins.guard import guarded, is_built_in
from .order import tie_break
from .rule import Band, Rule

_ROOT = __name__.rsplit(".", 2)[0]


class Registry:
    """Rules by id, easiest first. Those that assume one solution are held back unless `assume_unique` is set."""

    def __init__(self, rules: Iterable[Rule], assume_unique: bool = False) -> None:
        self.assumes_unique = assume_unique
        self._all: dict[str, Rule] = {}
        for rule in sorted(rules, key=lambda rule: (rule.band, rule.effort, not rule.is_pattern)):
            if self._all.setdefault(rule.id, rule) is not rule:
                raise PuzzleError(f"two rules have the id {rule.id!r}")
        self._rules = {rule.id: rule for rule in self._all.values() if assume_unique or not rule.assumes_unique}

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules.values())

    def __contains__(self, rule_id: str) -> bool:
        return rule_id in self._rules

    def __getitem__(self, rule_id: str) -> Rule:
        if rule_id in self._all and rule_id not in self._rules:
            raise PuzzleError(f"rule {rule_id!r} assumes that a puzzle has one solution, so it cannot be used here")
        if rule_id not in self._rules:
            from difflib import get_close_matches

            guess = "".join(f" Did you mean {near!r}?" for near in get_close_matches(rule_id, self._all, n=1))
            raise PuzzleError(f"there is no rule {rule_id!r}.{guess} 'looptutor rules' lists them.")
        return self._rules[rule_id]

    def for_genre(self, genre: str) -> list[Rule]:
        return [rule for rule in self if genre in rule.genres]

    def plus(self, *rules: Rule) -> "Registry":
        """With more rules. Those that are not built in run behind a guard."""
        every = [*self._all.values(), *(rule if is_built_in(rule) else guarded(rule) for rule in rules)]
        registry = Registry(every, self.assumes_unique)
        check_foundations(every)
        return registry

    def without(self, *rule_ids: str) -> "Registry":
        dropped = {self.assuming_unique()[rule_id] for rule_id in rule_ids}
        return self._only(lambda rule: rule not in dropped)

    def direct(self) -> "Registry":
        return self._only(lambda rule: rule.kind == "direct")

    def up_to(self, band: Band) -> "Registry":
        return self._only(lambda rule: rule.band <= band)

    def assuming_unique(self, assume: bool = True) -> "Registry":
        """With the uniqueness arguments in use, or held back again."""
        return self if assume == self.assumes_unique else Registry(self._all.values(), assume)

    def _only(self, keep: Callable[[Rule], bool]) -> "Registry":
        return Registry(filter(keep, self._all.values()), self.assumes_unique)


def rules_in(module: ModuleType) -> list[Rule]:
    """One of each rule class that the module defines and gives an id."""
    return [
        value()
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, Rule)
        and value.__module__ == module.__name__
        and "id" in vars(value)
    ]


@cache
def has_own_rules(genre_id: str) -> bool:
    """Whether `rules/` has a folder of its name."""
    return find_spec(f"{_ROOT}.{genre_id}") is not None


def built_in_rules() -> Registry:
    return _rules_for(tuple(GENRES))


@cache
def _rules_for(genre_ids: tuple[str, ...]) -> Registry:
    found = (rule for folder in ("loop", *filter(has_own_rules, genre_ids)) for rule in _rules_under(folder))
    return Registry(sorted((rule for rule in found if rule.genres), key=lambda rule: tie_break(rule.id)))


@cache
def _rules_under(folder: str) -> list[Rule]:
    package = importlib.import_module(f"{_ROOT}.{folder}")
    names = (
        module.name for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}.") if not module.ispkg
    )
    return [rule for name in names for rule in rules_in(importlib.import_module(name))]
