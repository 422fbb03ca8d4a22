"""Other people's rules run behind a guard, so that a fault in one is named and never taught."""

import inspect
import traceback
from collections.abc import Callable
from copy import copy
from pathlib import Path
from time import monotonic
from typing import Any

from ...puzzles.board import Board
from ...puzzles.errors import PuzzleError
from ...puzzles.search.deadline import OutOfTimeError, check_time, out_of_time
from ..core.deduction import Deduction
from ..core.position import Position
from ..core.rule import Rule, Site
from .attributes import check_description, lacks_sites
from .line_limit import Halt, with_line_limit
from .printing import printing_aside
from .results import MalformedError, check_deduction, check_site, copied_deductions, copied_sites
from .views import ReadOnlyError, Views

_SECONDS_TO_BLAME = 0.5
"""A call that has run this long when time is up is named as the cause."""


class RuleFaultError(PuzzleError):
    """A rule raised, did not end, or made a false or malformed deduction."""

    def __init__(self, rule: Rule, fault: str) -> None:
        super().__init__(f"rule {rule.id!r} {fault}")
        self.rule = rule

    def __reduce__(self) -> tuple[type[PuzzleError], tuple[str]]:
        """A guarded rule cannot leave its process, but the message can."""
        return PuzzleError, (str(self),)


def is_built_in(rule: Rule) -> bool:
    return type(rule).__module__.startswith("looptutor.rules.")


def guarded(rule: Rule) -> Rule:
    """`with_guarded_calls`, for a rule that is fit to be listed and taught. Raises `PuzzleError` for any other."""
    check_description(rule)
    return with_guarded_calls(rule)


def with_guarded_calls(rule: Rule) -> Rule:
    """A copy of `rule` that checks what it returns, and turns whatever goes wrong into a `RuleFaultError`."""
    safe, views = copy(rule), Views()

    def sites(board: Board) -> list[Site]:
        if lacks_sites(rule):  # not at loading, as the other rules in its file can work
            raise RuleFaultError(safe, "has find() but no sites(), so it would never fire")
        found = with_line_limit(lambda: copied_sites(board, rule.sites(views.board(board))), out_of_time)
        for site in found:
            check_time()
            check_site(board, site)
        return found

    def deducing(method: Callable[..., Any]) -> Callable[..., list[Deduction]]:
        def deductions(position: Position, *rest: Any) -> list[Deduction]:
            view = views.position(position)
            found = with_line_limit(lambda: copied_deductions(position.board, method(view, *rest)), out_of_time)
            for deduction in found:
                check_time()
                check_deduction(rule, position, deduction)
            return found

        return deductions

    for name in ("sites", "find", "survey", "explore"):
        if hasattr(rule, name):
            setattr(safe, name, _blaming(safe, name, sites if name == "sites" else deducing(getattr(rule, name))))
    safe.is_idle = lambda position, site: False  # only built-in rules are trusted with it
    return safe


def _blaming(rule: Rule, method: str, work: Callable[..., list[Any]]) -> Callable[..., list[Any]]:
    def call(*arguments: Any) -> list[Any]:
        check_time()
        started = monotonic()
        try:
            with printing_aside():
                return work(*arguments)
        except RuleFaultError:
            raise
        except (Halt, OutOfTimeError) as error:
            if isinstance(error, Halt) and error.is_endless:
                raise RuleFaultError(rule, f"does not come to an end in {method}(){_where(rule, error)}") from None
            if monotonic() - started < _SECONDS_TO_BLAME:
                raise OutOfTimeError from None
            raise RuleFaultError(rule, f"was still in {method}() at the time limit{_where(rule, error)}") from None
        except (Exception, SystemExit) as error:
            is_plain = isinstance(error, MalformedError | ReadOnlyError)
            cause = "" if is_plain else f" with {type(error).__name__}"
            raise RuleFaultError(rule, f"failed in {method}(){_where(rule, error)}{cause}: {error}") from error

    return call


def _where(rule: Rule, error: BaseException) -> str:
    """The last line that ran in the rule's own module, if any did."""
    lines = [
        f" ({Path(inspect.getfile(frame)).name}, line {line})"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == type(rule).__module__
    ]
    return lines[-1] if lines else ""
