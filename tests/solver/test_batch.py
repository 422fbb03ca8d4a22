import multiprocessing
import operator
import os
import signal
import socket
import sys
import time
from contextlib import closing
from functools import partial
from itertools import count, islice

import pytest

from looptutor.puzzles.errors import PuzzleError
from looptutor.puzzles.formats import to_url
from looptutor.solver.parallel import batch, cluster, workers
from looptutor.solver.parallel.batch import ordered_map
from looptutor.tutor.cli import main
from looptutor.tutor.learn.samples import SAMPLES

# Built from the standard library, so that a fresh process can unpickle them.
DOUBLE, FOR_EVER = partial(operator.mul, 2), partial(time.sleep, 3600)


@pytest.fixture(params=[method for method in ("fork", "spawn") if method in multiprocessing.get_all_start_methods()])
def start_method(request):
    before = multiprocessing.get_start_method(allow_none=True)
    multiprocessing.set_start_method(request.param, force=True)
    yield
    multiprocessing.set_start_method(before, force=True)


def test_results_keep_their_order_and_closing_ends_busy_workers(start_method):
    others = set(multiprocessing.active_children())
    tasks = [partial(time.sleep, 0.1), *(partial(abs, -n) for n in range(20)), FOR_EVER, FOR_EVER]
    with closing(ordered_map(operator.call, tasks, jobs=2)) as results:
        assert list(islice(results, 21)) == [None, *range(20)]
    assert set(multiprocessing.active_children()) == others


def test_a_slow_item_neither_idles_the_others_nor_lets_them_run_away(monkeypatch):
    monkeypatch.setattr(batch, "LOOK_AHEAD", 3)
    taken = count()
    with closing(ordered_map(time.sleep, (0.3 * (next(taken) == 0) for _ in count()), jobs=2)) as results:
        next(results)
        assert 2 <= next(taken) <= 6


def test_the_others_go_on_while_the_first_item_waits_for_a_later_one(tmp_path):
    os.mkfifo(meeting := tmp_path / "meeting")
    tasks = [meeting.read_text, *[int] * 50, partial(meeting.write_text, "late")]
    assert list(ordered_map(operator.call, tasks, jobs=2)) == ["late", *[0] * 50, 4]


@pytest.mark.parametrize(("items", "jobs", "here"), [(3, 1, True), (1, 4, True), (3, 2, False)])
def test_only_several_jobs_and_several_items_start_workers(items, jobs, here):
    pids = list(ordered_map(operator.call, [os.getpid] * items, jobs))
    assert [pid == os.getpid() for pid in pids] == [here] * items


def test_there_may_be_more_workers_than_one_wait_can_watch(monkeypatch, tmp_path):
    watched, wait = [], workers.wait
    monkeypatch.setattr(workers, "_MOST_PIPES", 2)
    monkeypatch.setattr(workers, "wait", lambda pipes, timeout: watched.append(len(pipes)) or wait(pipes, timeout))
    os.mkfifo(meeting := tmp_path / "meeting")
    tasks = [meeting.read_text, *[int] * 20, partial(meeting.write_text, "late")]
    assert list(ordered_map(operator.call, tasks, jobs=5)) == ["late", *[0] * 20, 4]
    assert max(watched) == 2


def test_an_error_is_raised_in_its_turn():
    results = ordered_map(int, ["1", "2", "three", "4"], jobs=2)
    assert list(islice(results, 2)) == [1, 2]
    with pytest.raises(ValueError, match="three"):
        next(results)


def test_a_killed_worker_is_reported():
    with pytest.raises(PuzzleError, match="worker process was killed"):
        list(ordered_map(signal.raise_signal, [signal.SIGKILL] * 3, jobs=2))


def test_workers_leave_ctrl_c_to_their_parent(start_method, capfd):
    assert list(ordered_map(signal.raise_signal, [signal.SIGINT] * 2, jobs=2)) == [None, None]
    assert capfd.readouterr().err == ""


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(PuzzleError, match=r"looptutor\[dask\]"):
        list(ordered_map(DOUBLE, [1], scheduler="tcp://127.0.0.1:0"))


def local_cluster(workers):
    return pytest.importorskip("distributed").LocalCluster(
        n_workers=workers,
        threads_per_worker=2,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
    )


def test_a_cluster_gives_the_same_results(capsys):
    with local_cluster(workers=1) as local:
        with closing(ordered_map(DOUBLE, count(), scheduler=local.scheduler_address)) as results:
            assert list(islice(results, 12)) == list(range(0, 24, 2))
        command = ["grade", *map(to_url, SAMPLES), "--format", "json"]
        assert main([*command, "--scheduler", local.scheduler_address]) == 0
    on_cluster = capsys.readouterr().out
    assert main([*command, "--jobs", "1"]) == 0
    assert capsys.readouterr().out == on_cluster


def test_a_cluster_that_cannot_work_is_reported(monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 1)
    with local_cluster(workers=0) as local, pytest.raises(PuzzleError, match="has no workers"):
        list(ordered_map(DOUBLE, [1], scheduler=local.scheduler_address))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(PuzzleError, match="cannot reach"):
            list(ordered_map(DOUBLE, [1], scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}"))


@pytest.mark.parametrize("address", ["", "bogus://x", "127.0.0.1", "127.0.0.1:port", "127.0.0.1:99999"])
def test_a_malformed_address_is_reported(address):
    pytest.importorskip("distributed")
    with pytest.raises(PuzzleError, match="expected tcp://HOST:PORT"):
        list(ordered_map(DOUBLE, [1], scheduler=address))
