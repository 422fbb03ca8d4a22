"""Choosing the rules for a run: the built-in ones and any plug-ins, less those switched off."""

import importlib.util
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from importlib.metadata import entry_points
from pathlib import Path
from time import monotonic
from types import ModuleType
from typing import NamedTuple

from ...puzzles.errors import PuzzleError
from ..core.registry import Registry, built_in_rules, rules_in
from ..core.rule import Band, Rule
from .line_limit import Halt, with_line_limit
from .printing import printing_aside

ENTRY_POINTS = "looptutor.rules"
_SECONDS_TO_LOAD = 30


class Loaded(NamedTuple):
    rules: Registry
    warnings: tuple[str, ...]
    """One for each installed plug-in that failed to load."""


@dataclass(frozen=True)
class RuleChoice:
    """Plain data, so that it can travel to another process."""

    plugins: tuple[Path, ...] = ()
    without: tuple[str, ...] = ()
    up_to: Band = Band.EXTREME
    assume_unique: bool = False

    @property
    def is_usual(self) -> bool:
        """Whether it is just the built-in rules, which then need not be loaded until they are used."""
        return self == RuleChoice() and not entry_points(group=ENTRY_POINTS)

    def load(self) -> Loaded:
        """A file that fails to load is an error, as it was asked for by name."""
        ordinary = replace(self, assume_unique=False)  # so that no plug-in's file is run twice
        rules, warnings = _load(ordinary, built_in_rules())
        return Loaded(rules.assuming_unique(self.assume_unique), warnings)


@cache
def _load(choice: RuleChoice, built_in: Registry) -> Loaded:
    rules, warnings = built_in, list[str]()
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        try:
            rules = _with_plugin(rules, f"{entry.name!r} ({entry.value})", entry.load)
        except PuzzleError as error:
            warnings.append(f"{error}; going on without it")
    for path in choice.plugins:
        rules = _with_plugin(rules, str(path), partial(_import_file, path))
    return Loaded(rules.without(*choice.without).up_to(choice.up_to), tuple(warnings))


def _with_plugin(rules: Registry, name: str, load: Callable[[], object]) -> Registry:
    deadline = monotonic() + _SECONDS_TO_LOAD  # not the caller's, which is for one puzzle
    try:
        with printing_aside():
            return with_line_limit(lambda: rules.plus(*_rules_of(load())), lambda: monotonic() > deadline)
    except PuzzleError as error:
        raise PuzzleError(f"plug-in {name} failed to load{_where(error)}: {error}") from error
    except Halt as halt:
        raise PuzzleError(f"plug-in {name} failed to load{_where(halt)}: it does not come to an end") from None
    except (Exception, SystemExit) as error:
        raise PuzzleError(f"plug-in {name} failed to load{_where(error)}: {type(error).__name__}: {error}") from error


def _rules_of(loaded: object) -> list[Rule]:
    match loaded:
        case ModuleType() if found := rules_in(loaded):
            return found
        case Rule():
            return [loaded]
        case type() if issubclass(loaded, Rule):
            return [loaded()]
        case _:
            raise PuzzleError("it defines no subclass of Rule with an id")


def _where(error: BaseException) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
    return f" (line {lines[0]})" if lines else ""


def _import_file(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"looptutor_plugin_{path.stem}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise PuzzleError("it is not a Python file" if path.exists() else "there is no such file")
    sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
