"""Uses every kind of file that an install must bring: the library, drills, styles, scripts and weights."""

import asyncio
import subprocess
import sys
from importlib.metadata import metadata
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from time import monotonic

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

    asyncio.run(visit(("l", "lessons"), ("enter", "lesson"), ("d", "question")))
    asyncio.run(visit(("n", "new"), ("enter", "play")))
    print("The installed looptutor works.")


if __name__ == "__main__":
    main()
