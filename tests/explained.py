"""One solve of each puzzle for all the tests that only read it."""

from functools import cache

from looptutor.solver import explain

explained = cache(explain)
