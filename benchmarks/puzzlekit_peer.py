"""puzzlekit's side of solving.py. It imports nothing of ours, so it can run in another environment.

Standard input holds a JSON list of [genre, text]. The last line of output is JSON too: the version, and for each
puzzle its CPU seconds and what went wrong, if anything.
"""

import json
import sys
import time
from importlib import import_module
from importlib.metadata import version


def attempt(genre: str, text: str) -> tuple[float, str]:
    solve = import_module("puzzlekit").solve
    started = time.process_time()
    try:
        fault = "" if solve(text, genre, solver_options={"num_search_workers": 8}).is_solved else "not solved"
    except Exception as error:
        fault = f"{type(error).__name__}: {error}"
    return time.process_time() - started, fault


if __name__ == "__main__":
    results = [attempt(genre, text) for genre, text in json.load(sys.stdin)]
    print("\n" + json.dumps({"version": version("puzzlekit"), "results": results}))
