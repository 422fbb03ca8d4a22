"""Serving the page to this computer alone. Its address holds a secret, so no other page or user can reach it."""

import asyncio
import os
import secrets
import socket
from collections.abc import Callable, Sequence
from contextlib import suppress
from http import HTTPStatus
from importlib.resources import files
from pathlib import PurePosixPath
from threading import Thread

from websockets.asyncio.server import Server, ServerConnection, broadcast, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from ...puzzles.errors import PuzzleError
from ..app.jobs import Job, Runner
from ..app.views import Effect
from ..store.storage import default_home
from .session import Session

USUAL_PORT = 8437
_LARGEST_MESSAGE = 40 * 2**20
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "frame-ancestors 'none'",  # the page states the rest
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
    "Connection": "close",
}


class PageServer:
    def __init__(self, new_session: Callable[[Runner], Session], changed: Callable[[], None] = lambda: None) -> None:
        """`changed` is called when a page has given a command."""
        self._new_session, self._changed, self._secret = new_session, changed, _secret()
        self._files = {file.name: file for file in (files(__name__.rpartition(".")[0]) / "page").iterdir()}
        self._sessions: dict[ServerConnection, Session] = {}
        self._port = 0

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self._port}/{self._secret}/"

    async def start(self, port: int | None = None) -> Server:
        """By default on the usual port, so that a page which is still open finds it again, or else on any."""
        try:
            listener = socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
        except OSError as error:
            if port is not None:
                raise PuzzleError(f"cannot listen on port {port}: {os.strerror(error.errno or 0)}") from error
            listener = socket.create_server(("127.0.0.1", 0))
        self._port = listener.getsockname()[1]
        return await serve(
            self._converse, sock=listener, process_request=self._answer, max_size=_LARGEST_MESSAGE, close_timeout=1
        )

    def show(self, effects: Sequence[Effect] = ()) -> None:
        """For an app that has changed elsewhere."""
        for connection, session in self._sessions.items():
            broadcast([connection], session.frame(effects))

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a socket open."""
        hosts = f"127.0.0.1:{self._port}", f"localhost:{self._port}"
        host, origins = " ".join(request.headers.get_all("Host")), request.headers.get_all("Origin")
        secret, _, name = request.path.partition("?")[0][1:].partition("/")
        is_ours = host in hosts and origins in ([], [f"http://{host}"])
        if not (is_ours and secrets.compare_digest(secret.encode(errors="replace"), self._secret.encode())):
            return connection.respond(HTTPStatus.FORBIDDEN, "Open the address that 'looptutor web' printed.\n")
        if name == "socket" and origins:
            return None
        if (file := self._files.get(name or "index.html")) is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "There is no such page.\n")
        kind = f"{_TYPES.get(PurePosixPath(file.name).suffix, 'text/plain')}; charset=utf-8"
        return Response(200, "OK", Headers({**_HEADERS, "Content-Type": kind}), file.read_bytes())

    async def _converse(self, connection: ServerConnection) -> None:
        loop = asyncio.get_running_loop()

        def answer() -> None:
            broadcast([connection], session.frame())
            session.app.save()

        def run(job: Job) -> None:
            def work() -> None:
                result = job.work()
                with suppress(RuntimeError):  # the server has stopped
                    loop.call_soon_threadsafe(lambda: (job.done(result), answer()))

            Thread(target=work, daemon=True).start()

        self._sessions[connection] = session = self._new_session(run)
        try:
            with suppress(ConnectionClosed):
                async for message in connection:
                    session.receive(str(message))
                    answer()
                    self._changed()
        finally:
            self._sessions.pop(connection).end()


def _secret() -> str:
    """It is kept, for its owner's eyes only, so that a bookmark goes on working."""
    path = default_home() / "web-secret"
    with suppress(OSError, ValueError):
        if (kept := path.read_text("ascii")).isalnum() and len(kept) >= 32:
            return kept
    secret = secrets.token_hex(16)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
        path.write_text(secret, "ascii")
    return secret
