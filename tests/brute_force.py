"""Every loop of a small board."""

from functools import cache
from itertools import product


@cache
def every_loop(rows, cols):
    """Each loop on a grid of points, traced from its least point."""
    loops = set()

    def extend(path):
        r, c = path[-1]
        for step in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if step == path[0] and len(path) > 2:
                loops.add(frozenset((min(pair), max(pair)) for pair in zip(path, [*path[1:], step], strict=True)))
            elif step > path[0] and step[0] <= rows and 1 <= step[1] <= cols and step not in path:
                extend([*path, step])

    for start in product(range(1, rows + 1), range(1, cols + 1)):
        extend([start])
    return loops
