"""One function over many items, on several cores or a cluster, with the results in input order."""

import os
from collections.abc import Callable, Generator, Iterable
from functools import partial
from itertools import chain, islice
from typing import TypeVar

from ...puzzles.search.deadline import within

Item = TypeVar("Item")
Result = TypeVar("Result")

LOOK_AHEAD = 256
"""Items for each worker that may be started beyond the oldest unfinished one. The slowest puzzles take
hundreds of times as long as the quickest, and the other workers should stay busy meanwhile."""


def usable_cores() -> int:
    if affinity := getattr(os, "sched_getaffinity", None):
        return len(affinity(0))
    return os.cpu_count() or 1


def ordered_map(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    scheduler: str | None = None,
    timeout: float | None = None,
) -> Generator[Result, None, None]:
    """Like `map`: `items` may be endless, and what `work` raises is raised in that item's turn.

    `work`, the items and the results must pickle. Close the generator (`contextlib.closing`) to end the workers
    early. `jobs` is by default every usable core, or with a Dask `scheduler`, every thread of its cluster.
    The solvers get `timeout` seconds for each item.
    """
    work = work if timeout is None else partial(within, timeout, work)
    if scheduler is not None:
        from .cluster import map_on_cluster

        yield from map_on_cluster(work, iter(items), scheduler, jobs, LOOK_AHEAD)
        return
    jobs, rest = jobs or usable_cores(), iter(items)
    first = list(islice(rest, 2 if jobs > 1 else 0))
    if len(first) < 2:
        yield from map(work, chain(first, rest))
    else:
        from .workers import map_on_workers

        yield from map_on_workers(work, chain(first, rest), jobs, LOOK_AHEAD)
