"""The set of techniques in use."""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator
from functools import cache
from types import ModuleType

from ...puzzles.errors import PuzzleError
from ..plugins.guard import guarded, is_built_in
from .order import tie_break
from .rule import Band, Rule

_FOLDERS = ("loop", "slitherlink", "masyu", "yajilin")


class Registry:
    """Rules by id, easiest first."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules: dict[str, Rule] = {}
        for rule in sorted(rules, key=lambda rule: (rule.band, rule.effort, not rule.is_pattern)):
            if self._rules.setdefault(rule.id, rule) is not rule:
                raise PuzzleError(f"two rules have the id {rule.id!r}")

    def __iter__(self) -> Iterator[Rule]:
        return iter(self._rules.values())

    def __contains__(self, rule_id: str) -> bool:
        return rule_id in self._rules

    def __getitem__(self, rule_id: str) -> Rule:
        if rule_id not in self._rules:
            from difflib import get_close_matches

            guess = "".join(f" Did you mean {near!r}?" for near in get_close_matches(rule_id, self._rules, n=1))
            raise PuzzleError(f"there is no rule {rule_id!r}.{guess} 'looptutor rules' lists them.")
        return self._rules[rule_id]

    def for_genre(self, genre: str) -> list[Rule]:
        return [rule for rule in self if genre in rule.genres]

    def plus(self, *rules: Rule) -> "Registry":
        """With more rules. Those that are not built in run behind a guard."""
        return Registry([*self, *(rule if is_built_in(rule) else guarded(rule) for rule in rules)])

    def without(self, *rule_ids: str) -> "Registry":
        dropped = {self[rule_id] for rule_id in rule_ids}
        return Registry(rule for rule in self if rule not in dropped)

    def direct(self) -> "Registry":
        return Registry(rule for rule in self if rule.kind == "direct")

    def up_to(self, band: Band) -> "Registry":
        return Registry(rule for rule in self if rule.band <= band)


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
def built_in_rules() -> Registry:
    folders = [importlib.import_module(f"..{folder}", __package__) for folder in _FOLDERS]
    names = [
        f"{f.__name__}.{module.name}"
        for f in folders
        for module in pkgutil.iter_modules(f.__path__)
        if not module.ispkg
    ]
    found = (rule for name in names for rule in rules_in(importlib.import_module(name)))
    return Registry(sorted(found, key=lambda rule: tie_break(rule.id)))
