"""Backtracking over the direct rules: the labelled fallback."""

from collections.abc import Callable

from ...puzzles.check import is_solution
from ...puzzles.facts import Fact, Truth, to_answer
from ...puzzles.marks import Answer
from ...puzzles.search.deadline import check_time
from ...rules.core.deduction import Case, Deduction, Step, broken, chain_length, say
from ...rules.core.outcome import Firing, Outcome, from_cases
from ...rules.core.position import OPEN, YES
from ...rules.core.rule import Band, Rule
from .engine import Engine

CANDIDATES = 12
NODE_BUDGETS = (8, 40)
"""For each candidate move, in turn."""
READABLE_STEPS = 40
_UNBOUNDED = 10**9


class OutOfNodesError(Exception):
    """The node budget ran out."""


class _SolvedError(Exception):
    """Unwinds the search when its caller has seen enough solutions."""


class Backtracker:
    """Depth-first search that keeps the proof of each failure. The engine's direct rules must have stalled."""

    def __init__(self, engine: Engine, label: Rule, budget: int, on_solution: Callable[[Answer], None]) -> None:
        self._engine, self._label, self._budget, self._on_solution = engine, label, budget, on_solution
        self._propagator = engine.lookahead.prober(Band.MEDIUM).propagator
        self.nodes = 0

    def refute(self, assume: tuple[Fact, ...]) -> Case | None:
        """Why no solution has the facts `assume`, or None if some have. The position ends as it began."""
        if self.nodes >= self._budget:
            raise OutOfNodesError
        check_time()
        self.nodes += 1
        position = self._engine.position
        start = since = position.now()
        outcome, refuted = Outcome(position, assume), True
        try:
            for fact in assume:
                position.add(fact)
            while self._propagator.follow(outcome, since, _UNBOUNDED) and not outcome.failed:
                since = position.now()
                fact = self._branch()
                if fact is None:
                    if not self._reject_or_report(outcome):
                        return None
                elif case := self.refute((fact,)):
                    self._conclude(outcome, fact, case, refuted)
                else:
                    refuted = False
                    position.add(-fact)
            return outcome.refutation if refuted else None
        finally:
            position.restore(start)

    def _conclude(self, outcome: Outcome, fact: Fact, case: Case, refuted: bool) -> None:
        if refuted and all(fact not in step.uses for step in case.steps):
            # The failure owes nothing to this branch, so the other branch would fail in the same way.
            for step in case.steps:
                finds = step.finds if step.clash is None else [step.clash]
                deduction = Deduction(finds, step.why, step.clues, step.uses, step.cases)
                if self._propagator.apply(outcome, Firing(step.rule, deduction)):
                    return
        else:
            self._propagator.apply(outcome, Firing(self._label, from_cases([-fact], [case], say(""))))

    def _branch(self) -> Fact | None:
        """An open mark as near as possible to the latest one, so that failures come soon."""
        position, board = self._engine.position, self._engine.board
        for latest in reversed(position.trail[-200:]):
            if 0 < latest < board.size and board.is_edge(latest):
                for end in board.ends(latest):
                    if ahead := position.having(OPEN, board.around(end)):
                        return ahead[0]
        return next(iter(position.undecided()), None)

    def _reject_or_report(self, outcome: Outcome) -> bool:
        """Test a full board by the answer check, which holds whatever rules are switched off."""
        position, board = self._engine.position, self._engine.board
        marks = board.markable
        answer = to_answer(board, position.having(YES, marks))
        if is_solution(board.puzzle, answer):
            self._on_solution(answer)
            return False
        why = say("The board is full, but it is not one loop that satisfies every clue.")
        return self._propagator.apply(
            outcome, Firing(self._label, broken(why, list(board.clues), position.known(marks)))
        )


def search_step(engine: Engine, label: Rule, truth: Truth, budgets: tuple[int, ...] = NODE_BUDGETS) -> Step:
    """Decide one mark of a puzzle with one solution. `truth` is read only after the search has spent its budget."""

    def stop(_: Answer) -> None:
        raise _SolvedError

    candidates, nodes = _candidates(engine), 0
    for budget in budgets:
        proofs: list[Case] = []
        for fact in candidates:
            search = Backtracker(engine, label, budget, stop)
            try:
                proofs += filter(None, [search.refute((fact,))])
            except (_SolvedError, OutOfNodesError):
                continue
            finally:
                nodes += search.nodes
        if proofs:
            return _take(engine, Firing(label, _proved(engine, min(proofs, key=_case_length), nodes), nodes=nodes))
    wrong = -candidates[0] if candidates[0] in truth else candidates[0]
    template = (
        "No technique applies here, and {0} tries of trial and error proved nothing. "
        "This mark is taken from the verified answer."
    )
    deduction = Deduction([-wrong], say(template, str(nodes)), list(engine.board.clues), (), (Case((wrong,), ()),))
    return _take(engine, Firing(label, deduction, nodes=nodes))


def _case_length(case: Case) -> int:
    return chain_length([case])


def _candidates(engine: Engine) -> list[Fact]:
    """Both options of the choices that force the most."""
    prober = engine.lookahead.prober(Band.MEDIUM)

    def force(place: int) -> int:
        line, cross = (len(prober.suppose((fact,), 60).source) for fact in (place, -place))
        return (line + 1) * (cross + 1)

    best = sorted(engine.position.undecided(), key=force, reverse=True)[: CANDIDATES // 2]
    return [fact for place in best for fact in (place, -place)]


def _proved(engine: Engine, case: Case, nodes: int) -> Deduction:
    why = say("No technique applies here, so this step is trial and error ({0} tries).", str(nodes))
    finds = [-case.assume[0]]
    if _case_length(case) > READABLE_STEPS or _has_bare_search(case):
        return Deduction(finds, why, list(engine.board.clues), (), (Case(case.assume, ()),))
    return from_cases(finds, [case], why)


def _has_bare_search(case: Case) -> bool:
    """Whether the answer check, not a rule, ended some branch."""
    return any(
        any(map(_has_bare_search, step.cases)) if step.cases else step.rule.kind == "search" for step in case.steps
    )


def _take(engine: Engine, firing: Firing) -> Step:
    step = engine.take(firing)
    assert step, "a search decides an open mark"
    return step
