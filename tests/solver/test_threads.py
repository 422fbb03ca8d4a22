"""Library calls are safe from threads, and leave the process as they found it."""

import gc
import random
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from looptutor.puzzles.library import library
from looptutor.puzzles.search.collector import fewer_collections
from looptutor.rules import Band, Rule, built_in_rules
from looptutor.solver import explain, generate, solve


@pytest.fixture(autouse=True)
def usual_threshold():
    before = gc.get_threshold()
    gc.set_threshold(700, 10, 10)
    yield
    gc.set_threshold(*before)


def process_state():
    return (
        gc.get_threshold(),
        gc.isenabled(),
        sys.getrecursionlimit(),
        signal.getsignal(signal.SIGINT),
        random.getstate(),
    )


def paused_explain(pool):
    """Starts a call, and gives a function that lets it finish."""
    inside, go_on = Event(), Event()

    class Pause(Rule):
        """Waits."""

        id, name, band, effort = "pause", "Pause", Band.EASY, 0

        def sites(self, board):
            inside.set()
            assert go_on.wait(60)
            return ()

    future = pool.submit(explain, library()[0].puzzle, built_in_rules().plus(Pause()))
    assert inside.wait(60)
    return lambda: go_on.set() or future.result()


def test_overlapping_calls_restore_the_collector():
    before = process_state()
    with ThreadPoolExecutor(2) as pool:
        first, second = paused_explain(pool), paused_explain(pool)
        assert (first().warnings, second().warnings) == ((), ())
    assert process_state() == before


def test_a_threshold_that_the_program_sets_meanwhile_stays():
    with fewer_collections():
        gc.set_threshold(1234)
    assert gc.get_threshold() == (1234, 10, 10)


def test_threads_get_the_results_that_one_thread_gets():
    puzzles = [entry.puzzle for entry in library() if entry.puzzle.rows == 6][::2]
    jobs = [*(lambda p=p: (solve(p), explain(p).steps) for p in puzzles), lambda: generate("masyu", 6, seed=1)]
    before, interval = process_state(), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(lambda job: job(), jobs))
    finally:
        sys.setswitchinterval(interval)
    assert together == [job() for job in jobs]
    assert process_state() == before
