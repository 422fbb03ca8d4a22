"""Input that takes effect in the order in which it came.

Textual hands each key to whatever has the focus at once, and every widget works through its own queue. So in a burst, a
key could reach a dialog that the key before had closed, or `q` could overtake a move.
"""

import asyncio
from collections import deque

from textual import events
from textual.app import App
from textual.message_pump import MessagePump

_TAKES_A_TURN = events.Key, events.Paste, events.MouseUp
_GLANCE, _MOST_GLANCES, _MOST_ROUNDS = 0.02, 250, 8
"""A widget gets five seconds to catch up. One key's effects may go round from the focus to the app several times."""


class TurnTakingApp(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self._waiting_input: deque[events.Event] = deque()
        self._turn: asyncio.Task[None] | None = None

    @property
    def is_taking_input(self) -> bool:
        return bool(self._turn or self._waiting_input)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self._waiting_input.append(event)
            await self._give_turns()
        else:
            await super().on_event(event)

    async def _give_turns(self) -> None:
        while self._waiting_input and not self._turn and self.return_code is None:
            await super().on_event(event := self._waiting_input.popleft())
            if isinstance(event, _TAKES_A_TURN):
                self._turn = asyncio.create_task(self._see_out_the_turn())
                self._turn.add_done_callback(self._end_turn)

    async def _see_out_the_turn(self) -> None:
        """Not on the app's own queue, which the key has yet to pass through."""
        before = None
        for _ in range(_MOST_ROUNDS):
            for pump in (pumps := self._pumps()):
                await _caught_up(pump)
            if pumps == before == self._pumps() and not any(pump.message_queue_size for pump in pumps):
                break
            before = pumps

    def _end_turn(self, _turn: object) -> None:
        """However it ended: the keyboard must never go dead."""
        self._turn = None
        if self._waiting_input:
            self.call_later(self._give_turns)

    def _pumps(self) -> list[MessagePump]:
        """In the order in which a message bubbles."""
        screens = self.screen_stack[::-1]
        focused = screens[0].focused if screens else None
        return list(dict.fromkeys([*(focused.ancestors_with_self[:-1] if focused else ()), *screens, self]))


async def _caught_up(pump: MessagePump) -> None:
    """A widget that is removed meanwhile never answers."""
    reached: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    for _ in range(_MOST_GLANCES if pump.call_later(lambda: reached.set_result(None)) else 0):
        await asyncio.wait((reached,), timeout=_GLANCE)
        if reached.done() or not pump.is_running:
            return
