"""Using the page in Chromium as a person does, and the two homes that it has."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from threading import Thread

import pytest
from playwright.sync_api import expect

PATIENCE = 90_000
expect.set_options(timeout=PATIENCE)
LOOPTUTOR = [sys.executable, "-c", "import sys; from looptutor.tutor.cli import main; sys.exit(main())"]
MASYU, YAJILIN = "mashu/5/5/if06943ai", "yajilin/8/8/2221k22f21i10i43a12e21d12j"
LOOP = [(1, 1), (1, 5), (5, 5), (5, 1), (4, 1), (4, 4), (3, 4), (3, 1), (1, 1)]
"""The corners of that Masyu's solution."""
TITLE = '<img src="x"> & </title>'
"""Of the site's set, which is those two puzzles."""
PHONE = dict(viewport=dict(width=375, height=667), has_touch=True, is_mobile=True)
DESK = dict(viewport=dict(width=1100, height=700))


def program(name, *commands):
    if found := next(filter(None, map(shutil.which, commands)), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"browser tests need {name} on the PATH")


@contextmanager
def serving(*arguments, port=0):
    """Runs `looptutor web`, and gives its address."""
    command = [*LOOPTUTOR, "web", *arguments, "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.kill()


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *message):
        pass


@contextmanager
def hosting(folder, port=0):
    """A plain static host. The site is at a sub-path."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_QuietHandler, directory=folder.parent)) as host:
        Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/{folder.name}/"
        finally:
            host.shutdown()


class Visitor:
    """Places are rows and columns, in which an edge or a corner has a half."""

    def __init__(self, page, has_fingers):
        self.page, self._touch = page, has_fingers and page.context.new_cdp_session(page)
        self.words, self.title = page.get_by_role("status"), page.locator("#title")
        self.lines = page.locator('#scene path[stroke*="--loop"]')
        self.crosses = page.locator('#scene path[stroke*="--faint"]')
        """Two strokes to each."""

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name, exact=True).first

    def press(self, *names, within="body"):
        for name in names:
            self._press(self.button(name, within))

    def _press(self, button):
        (button.tap if self._touch else button.click)()

    def card(self, text):
        self._press(self.page.locator("#menu").get_by_role("button", name=text).first)

    def more(self, name):
        self.press("More")
        self.press(name, within="#sheet")

    def reads(self, text):
        expect(self.words).to_contain_text(text)

    def is_at(self, title):
        expect(self.title).to_contain_text(title)

    def pixel(self, place):
        """By the numbers along the top of the board, which begin at its first column."""
        script = """([row, column]) => {
          const first = [...scene.querySelectorAll("text")].find((text) => text.textContent === "1").getAttribute("x");
          const at = new DOMPoint(+first + 100 * (column - 1), +first + 100 * (row - 1));
          const { x, y } = at.matrixTransform(scene.getScreenCTM());
          return [x, y];
        }"""
        return self.page.evaluate(script, place)

    def drag(self, *places, button="left"):
        """Through one place, it is a tap or a click."""
        first, *others = pixels = [self.pixel(place) for place in places]
        if self._touch:
            halfway = [((x + right) / 2, (y + down) / 2) for (x, y), (right, down) in pairwise(pixels)]
            self.touch([first], *([at] for pair in zip(halfway, others, strict=True) for at in pair))
            return
        self.page.mouse.move(*first)
        self.page.mouse.down(button=button)
        for pixel in others:
            self.page.mouse.move(*pixel, steps=2)
        self.page.mouse.up(button=button)

    def touch(self, *moments):
        """Each moment has a pixel for each finger."""
        for kind, fingers in zip(["Start", *["Move"] * (len(moments) - 1), "End"], [*moments, []], strict=True):
            points = [dict(id=finger, x=x, y=y) for finger, (x, y) in enumerate(fingers)]
            self._touch.send("Input.dispatchTouchEvent", dict(type=f"touch{kind}", touchPoints=points))

    def hint(self):
        """Presses it, and waits for the answer."""
        before = self.words.text_content()
        self.press("Hint")
        self.page.wait_for_function(
            "(before) => words.textContent !== before && !words.textContent.startsWith('Thinking')", arg=before
        )

    def choose_file(self, path):
        self.card("Open a picture")
        with self.page.expect_file_chooser() as chooser:
            self.press("Choose a screenshot, photo or file")
        chooser.value.set_files(path)

    def save(self, name):
        """From the dialog that is open. Gives the download's path."""
        self.page.get_by_role("textbox").fill(name)
        with self.page.expect_download() as download:
            self.press("Save")
        assert download.value.suggested_filename == name
        self.press("Cancel")
        expect(self.page.locator("#dialog")).to_be_hidden()
        return download.value.path()
