"""The app in a browser's worker, which has no threads and no files. `site/worker.js` calls it."""

import json
from collections.abc import Callable
from time import monotonic

from ...puzzles.search.deadline import until
from ..app.app import App
from ..app.jobs import JobQueue
from ..store.storage import MemoryStorage
from .session import Session

_BETWEEN_LOOKS = 0.1


class _WatchedStorage(MemoryStorage):
    def __init__(self, contents: dict[str, bytes]) -> None:
        super().__init__(contents)
        self.changes: dict[str, str | None] = {}

    def write(self, name: str, content: bytes) -> None:
        super().write(name, content)
        self.changes[name] = content.decode()

    def remove(self, name: str) -> None:
        super().remove(name)
        self.changes[name] = None


class WorkerApp:
    def __init__(self, stored: str, site: str, puzzle_set: str, is_wanted_back: Callable[[], bool]) -> None:
        """`is_wanted_back` says whether a command waits that cannot wait for a job."""
        self._storage = _WatchedStorage({name: text.encode() for name, text in json.loads(stored)})
        self._jobs, self._is_wanted_back = JobQueue(), is_wanted_back
        app = App(self._storage, self._jobs)
        app.site = site
        app.go_to(puzzle_set)
        app.close_above(0)
        self.session = Session(app)

    def has_jobs(self) -> bool:
        return bool(self._jobs)

    def run_job(self) -> None:
        """One that is interrupted begins again later. If nobody wants it by then, it ends at once."""
        job, looked, is_interrupted = self._jobs.popleft(), monotonic(), False

        def must_stop() -> bool:
            nonlocal looked, is_interrupted
            if not is_interrupted and monotonic() - looked > _BETWEEN_LOOKS:
                is_interrupted, looked = self._is_wanted_back(), monotonic()
            return is_interrupted

        with until(must_stop):
            result = job.work()
        if is_interrupted:
            self._jobs.append(job)
        else:
            job.done(result)

    def take_changes(self) -> str:
        """What the browser should store. A name with null is to go."""
        self.session.app.save()
        changes, self._storage.changes = self._storage.changes, {}
        return json.dumps(changes)

    def adopt(self, changes: str) -> None:
        """What another tab has stored."""
        for name, text in json.loads(changes).items():
            if text is None:
                MemoryStorage.remove(self._storage, name)
            else:
                MemoryStorage.write(self._storage, name, text.encode())
