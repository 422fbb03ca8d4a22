"""One page's conversation with an app, in JSON. It is the same over a socket and in a worker."""

import json
from collections.abc import Sequence
from typing import Any

from ..app.app import App
from ..app.jobs import described
from ..app.views import Effect
from ..keys import command_for
from .dressing import Json, dressed


class Session:
    def __init__(self, app: App, is_guest: bool = False) -> None:
        """A guest looks in on the app of a terminal, which keeps the time and has chosen the screen."""
        self.app, self._is_guest = app, is_guest
        self._sent: list[Json] = []
        self._answered = 0

    def receive(self, message: str) -> None:
        """A numbered batch of calls. Nothing in it is ever taken as a path."""
        app, uses_paths = self.app, self.app.uses_paths
        app.uses_paths = False
        try:
            self._answered, calls = json.loads(message)
            for name, *arguments in calls:
                self._call(name, arguments)
        except Exception as error:  # the page must get its answer, or it would wait for ever
            app.warn(f"That did not work: {described(error)}")
        finally:
            app.uses_paths = uses_paths

    def frame(self, effects: Sequence[Effect] = ()) -> str:
        """Of each view, the parts that have changed. A part that has gone is null."""
        views, before = list(map(dressed, self.app.views())), [*self._sent, {}, {}]
        changes = [
            {part: view.get(part) for part in (*view, *old) if view.get(part) != old.get(part)}
            for view, old in zip(views, before, strict=False)
        ]
        self._sent = views
        return json.dumps(
            {
                "answered": self._answered,
                "changes": changes,
                "effects": [*effects, *self.app.take_effects()],
                "addresses": [screen.address for screen in self.app.screens],
            }
        )

    def end(self) -> None:
        if not self._is_guest:
            self.app.quit()

    def _call(self, name: str, arguments: list[Any]) -> None:
        app = self.app
        match name, arguments:
            # A second tap must not reach the screen that the first has opened.
            case "do", [number, command, *rest] if number == app.screens[-1].number:
                app.do(command, *rest)
            case "key", [key, character]:
                if command := command_for(app.views()[-1], key, character):
                    app.do(*command)
            case "tick", [seconds] if not self._is_guest:
                app.tick(max(float(seconds), 0))
            case "at-home", [command, *rest]:
                app.close_above(0)
                app.do(command, *rest)
            case "open", [depth, *fragments] if self._sent or not self._is_guest:
                app.close_above(depth)
                for fragment in fragments:
                    app.go_to(fragment, len(app.screens) - 1)
            case _:
                pass
