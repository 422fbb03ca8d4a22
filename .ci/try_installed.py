"""Uses every kind of file that an install must bring: the library, drills, styles, scripts, the page and weights."""

import asyncio
import json
import re
import socket
import subprocess
import sys
from importlib.metadata import metadata
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from time import monotonic
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

from looptutor.puzzles.formats import to_url
from looptutor.puzzles.library import library
from looptutor.tutor.learn.drills import LESSON_PUZZLES, bundled
from looptutor.tutor.terminal.application import TerminalApp


def looptutor(*arguments: str) -> bytes:
    return subprocess.check_output([Path(sys.executable).with_name("looptutor"), *arguments])


async def visit(*route: tuple[str, str]) -> None:
    """Presses each key, and waits for the screen that it opens."""
    async with (app := TerminalApp()).run_test() as pilot:
        for key, screen in route:
            await pilot.press(key)
            deadline = monotonic() + 60
            while (shown := app.views[-1].get("screen")) != screen and monotonic() < deadline:
                await pilot.pause(0.1)
            assert shown == screen, f"{key} opened {shown}, not {screen}"


def browse(url: str) -> None:
    """Fetches the page with all that it names, and opens a puzzle as its script would."""
    command = [Path(sys.executable).with_name("looptutor"), "web", url, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            home, fragment = server.stdout.readline().strip().split("#")
            names, fetch = [""], build_opener(ProxyHandler({})).open
            for name in names:
                text = fetch(home + name).read().decode()
                names += set(re.findall(r'(?:href="|src="|from "\./)([\w.]+)"', text)).difference(names)
            assert {"main.js", "pointers.js", "board.css", "icon.svg"} <= set(names), names
            line = socket.create_connection(("127.0.0.1", (parts := urlsplit(home)).port))
            with connect(f"ws://{parts.netloc}{parts.path}socket", sock=line, origin=f"http://{parts.netloc}") as page:
                page.send(json.dumps([1, [["open", 0, fragment]]]))
                assert json.loads(page.recv(60))["changes"][0]["screen"] == "play"
        finally:
            server.terminate()
    for name in ("compile.mjs", "worker.js", "saves.js", "offline.js"):
        assert files("looptutor.tutor.web").joinpath("site", name).is_file(), name


def main() -> None:
    about = metadata("looptutor")
    for package in ("puzzles", "rules", "solver", "tutor"):
        marker = Path(str(files(f"looptutor.{package}") / "py.typed"))
        assert marker.is_file() and "site-packages" in marker.parts, marker
    assert about["License-Expression"] == "MIT"
    assert looptutor("--version").decode().split() == ["looptutor", about["Version"]]
    assert library() and bundled() and bundled(LESSON_PUZZLES)

    url = to_url(library()[0].puzzle)
    assert looptutor("explain", url, "--format", "pdf").startswith(b"%PDF")
    page = looptutor("explain", url, "--format", "html")
    assert b"<style>" in page and b"<script>" in page and b"<svg" in page

    looptutor("draw", url, "-o", "board.png")
    command = [Path(sys.executable).with_name("looptutor"), "convert", "board.png", "--to", "url"]
    read = subprocess.run(command, capture_output=True, text=True)
    assert read.stdout.strip() == url if find_spec("numpy") else "looptutor[pictures]" in read.stderr, read
    assert files("looptutor.puzzles.pictures").joinpath("weights.npz").is_file()

    browse(url)
    asyncio.run(visit(("l", "lessons"), ("enter", "lesson"), ("d", "question")))
    asyncio.run(visit(("n", "new"), ("enter", "play")))
    print("The installed looptutor works.")


if __name__ == "__main__":
    main()
