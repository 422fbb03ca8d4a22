"""Shortening a what-if, and the budgets on probing."""

import pytest

from looptutor.puzzles import Board
from looptutor.puzzles.facts import CONTRADICTION
from looptutor.puzzles.genres import GENRES
from looptutor.puzzles.library import library
from looptutor.rules import Band, built_in_rules
from looptutor.rules.core.burden import cases_burden
from looptutor.solver import explain
from looptutor.solver.engine.engine import Engine
from looptutor.solver.proof.prover import Prover
from looptutor.solver.what_if import lookahead
from looptutor.solver.what_if.shorten import shortened

RULES = built_in_rules()


def experts(genre):
    return [e.puzzle for e in library() if (e.puzzle.genre, e.band) == (genre, "expert") and e.puzzle.rows in (7, 8)]


def stalled(puzzle):
    engine = Engine(Board(puzzle), RULES.direct())
    list(engine.run())
    return engine, engine.lookahead.prober(Band.HARD)


def failures(engine, prober):
    outcomes = (prober.suppose((fact,), 400) for place in engine.position.undecided() for fact in (place, -place))
    return [outcome for outcome in outcomes if outcome.failed]


@pytest.mark.parametrize("genre", GENRES)
def test_shortening_finds_lighter_proofs_and_never_a_heavier_or_a_false_one(genre):
    saved = 0
    for puzzle in experts(genre)[:3]:
        engine, prober = stalled(puzzle)
        known = list(engine.position.trail)
        with Prover(engine.board) as prover:
            for long in [outcome.refutation for outcome in failures(engine, prober)][:12]:
                short = shortened(prober.propagator, long)
                assert engine.position.trail == known
                assert (short.assume, short.steps[-1].finds) == (long.assume, (CONTRADICTION,))
                assert cases_burden([short]) <= cases_burden([long])
                found = {*known, *short.assume}
                for step in short.steps:
                    assert found.issuperset(step.uses)
                    prover.check(step.rule, step)
                    found.update(step.finds)
                saved += cases_burden([long]) - cases_burden([short])
    assert saved


def test_a_probe_stops_at_its_moves_and_is_carried_on_later():
    engine, prober = stalled(experts("masyu")[0])
    longest = max(failures(engine, prober), key=lambda outcome: len(outcome.firings))
    _, prober = stalled(experts("masyu")[0])
    cut_short = prober.suppose(longest.assume, 2)
    assert not (cut_short.complete or cut_short.failed)
    assert len(cut_short.firings) < len(longest.firings)
    assert prober.suppose(longest.assume, 400).failed


@pytest.mark.parametrize("budget", [0, 300])
def test_a_spent_budget_ends_the_what_ifs_at_the_same_step_every_time(monkeypatch, budget):
    puzzle = experts("slitherlink")[0]
    monkeypatch.setattr(lookahead, "BUDGETS", dict.fromkeys(lookahead.BUDGETS, budget))
    first, second = (explain(puzzle, RULES.without("search")) for _ in range(2))
    assert (first.solved, first.grade, first.warnings) == (False, None, ())
    assert first.steps == second.steps
    assert explain(puzzle).grade.band == Band.EXTREME
