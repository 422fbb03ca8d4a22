"""Work done off the UI thread."""

from collections.abc import Callable
from threading import Thread
from typing import TypeVar

from textual.dom import DOMNode

from ...control.controller import attempt
from .context import tutor_app

T = TypeVar("T")


def daemon(work: Callable[[], object]) -> Thread:
    """Not a Textual worker: the process would wait for one of those before it could quit."""
    return Thread(target=work, daemon=True)


def in_background(widget: DOMNode, work: Callable[[], T], done: Callable[[T | Exception], None]) -> None:
    """Call `done` on the UI thread with what `work` returned or raised, unless the widget has gone by then."""
    timeout = tutor_app(widget).timeout
    daemon(lambda: widget.call_later(done, attempt(timeout, work))).start()
