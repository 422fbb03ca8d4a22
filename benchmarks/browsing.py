"""Time the static site in Chromium at a phone's size, and compare its results with the command's.

python benchmarks/browsing.py [FILE ...] [--pictures PICTURE ...] [--site FOLDER] [--only PART ...]

The host is on this computer and sends gzip, as GitHub Pages does. The offline copy, which no screen waits for, is off.

start     From a link to its first hint, in a new profile, against Pyodide as npm has it starting in a worker.
ink       A finger draws on a full 20x36. Each edge is timed to the end of the frame that shows it.
hints     Hint is pressed until each 10x10 is solved. A press that asks for a new hint is timed to its words.
grades    The band, level and score of 30 puzzles of up to 300 cells.
pictures  From choosing the file to the board that was read, the reader's download included; and its clues and marks.
"""

import gzip
import json
import shutil
import subprocess
import sys
import tarfile
import time
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from common import (
    LARGE,
    LOOPTUTOR,
    SMALL,
    by_genre,
    heading,
    moves_of,
    ms,
    parser_for,
    percentile,
    puzzles_of,
    row,
    sized,
    sizes,
)
from playwright.sync_api import Browser, Page, sync_playwright

from looptutor.puzzles.board import Board
from looptutor.puzzles.formats import to_url
from looptutor.tutor.links import position_address
from looptutor.tutor.web.building import PYODIDE, build_site

BARE = {
    "index.html": '<script>new Worker("bare.js", {type: "module"}).onmessage = () => (self.took = performance.now())'
    "</script>",
    "bare.js": 'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));',
}
FIRST_HINT = """new MutationObserver(() => {
  const hint = document.querySelector("[data-id=hint]");
  if (hint && !self.isAsked) hint.click(self.isAsked = true);
  if (hint && words.textContent.startsWith("Hint")) self.took ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
TIME_INK = """() => {
  self.inks = [];
  let began;
  addEventListener("pointermove", (event) => (began = [event.timeStamp, performance.now()]), true);
  new MutationObserver((changes) => {
    const [from, { port1, port2 }] = [began, new MessageChannel()];
    port1.onmessage = () => inks.push(from.map((at) => (performance.now() - at) / 1000));
    if (changes.some((change) => change.addedNodes.length)) requestAnimationFrame(() => port2.postMessage(0));
  }).observe(ink, { childList: true });
}"""
TIME_HINTS = """async () => {
  const times = [];
  while (!words.textContent.startsWith("Solved") && document.querySelector("[data-id=hint]")) {
    const [began, before] = [performance.now(), words.textContent];
    document.querySelector("[data-id=hint]").click();
    while (words.textContent === before || words.textContent.startsWith("Thinking"))
      await new Promise((resolve) => setTimeout(resolve));
    if (words.textContent.startsWith("Hint 1/")) times.push((performance.now() - began) / 1000);
  }
  return times;
}"""
GRADE = """
import json
from looptutor.puzzles.formats import read_entries
from looptutor.solver import grade
found = grade(next(read_entries({!r})).puzzle)
json.dumps([str(found.band), found.level, found.score])
"""
KEEP_READINGS = """
from looptutor.puzzles.formats import to_pzprv3
from looptutor.tutor.app.home import opening

def keeping(*arguments, read=opening.candidates_in, **options):
    global readings
    readings = ""
    found = read(*arguments, **options)
    readings = "|".join(to_pzprv3(entry.puzzle, entry.marks) for entry in found.entries if entry.puzzle)
    return found

opening.candidates_in = keeping
"""


class Host(SimpleHTTPRequestHandler):
    packed: dict[Path, bytes]
    sent: list[int]

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path + "index.html" * self.path.endswith("/")))
        if path not in self.packed:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.sent.append(len(self.packed[path]))
        self.wfile.write(self.packed[path])

    def log_message(self, format: str, *args: object) -> None:
        pass


class Bench:
    def __init__(self, browser: Browser, host: str, options: Namespace) -> None:
        self._browser, self._host, self._options = browser, host, options

    def start(self) -> None:
        bare, ours, downloads = [], [], []
        for puzzle in sized(self._options, SMALL, 2):
            with self._page("bare/") as page:
                bare.append(page.wait_for_function("() => self.took").json_value() / 1000)
            Host.sent.clear()
            with self._page(f"site/#p={to_url(puzzle)}", FIRST_HINT) as page:
                ours.append(page.wait_for_function("() => self.took").json_value() / 1000)
                downloads.append(sum(Host.sent))
        times = f"{median(ours):.1f} s against {median(bare):.1f} s"
        row("A first hint, cold, against bare Pyodide", "1.5 times", f"{median(ours) / median(bare):.2f}: {times}")
        row("Download before that hint", "10 MB", f"{max(downloads) / 1e6:.2f} MB")

    def ink(self) -> None:
        (puzzle, *_) = sized(self._options, LARGE, 1)
        moves = moves_of(puzzle)
        address = position_address(Board(puzzle), [fact for move in moves[: len(moves) // 2] for fact in move])
        with self._page(f"site/#{address}") as page:
            page.get_by_role("button", name="Hint", exact=True).wait_for()
            while page.get_by_role("button", name="Zoom in").is_visible():
                page.get_by_role("button", name="Zoom in").click()
            page.evaluate(TIME_INK)
            touch = partial(page.context.new_cdp_session(page).send, "Input.dispatchTouchEvent")
            for y in range(80, 360, 14):
                for x in range(20, 360, 10):
                    touch({"type": "touchStart" if x == 20 else "touchMove", "touchPoints": [{"x": x, "y": y}]})
                touch({"type": "touchEnd", "touchPoints": []})
            waits, works = zip(*page.evaluate("inks"), strict=True)
        late = percentile(waits, 0.95)
        found = f"{ms(percentile(works, 0.95))}; median {ms(median(works))}; with the wait for a frame, {ms(late)}"
        row(f"Ink on a {sizes([puzzle])}, 95th percentile of {len(works)}", "17 ms", found)

    def hints(self) -> None:
        times: list[float] = []
        with self._page("site/") as page:
            for puzzle in sized(self._options, SMALL, 3):
                page.get_by_text("New puzzle").wait_for()
                page.goto(f"{self._host}site/#p={to_url(puzzle)}")
                page.get_by_role("button", name="Hint", exact=True).wait_for()
                times += page.evaluate(TIME_HINTS)
                page.get_by_role("button", name="Go back").click()
        found = f"{ms(percentile(times, 0.95))}; median {ms(median(times))}"
        row(f"A hint on a 10x10, 95th percentile of {len(times)}", "200 ms", found)

    def grades(self) -> None:
        groups = by_genre(puzzle for puzzle in puzzles_of(self._options) if puzzle.rows * puzzle.cols <= 300)
        links = [to_url(puzzle) for group in groups.values() for puzzle in group[:: max(len(group) // 10, 1)][:10]]
        theirs = map(json.loads, command("grade", *links, "--format", "json").splitlines())
        with self._page("site/") as page:
            ours = [json.loads(python(page, GRADE.format(link))) for link in links]
        same = sum(a == [b["band"], b["level"], b["score"]] for a, b in zip(ours, theirs, strict=True))
        row("Grades equal to the command's", "all", f"{same} of {len(links)}")

    def pictures(self) -> None:
        times, different, paths = [], [], self._options.pictures
        with self._page("site/") as page:
            python(page, KEEP_READINGS)
            for path in paths:
                page.get_by_text("Open a picture").click()
                with page.expect_file_chooser() as chooser:
                    page.get_by_text("Choose a screenshot").click()
                began = time.perf_counter()
                chooser.value.set_files(path)
                page.locator("#table:visible, #dialog .failure, #dialog .rows").wait_for()
                times.append(time.perf_counter() - began)
                boards = [board.split() for board in python(page, "readings").split("|")]  # the app offers them all
                if command("convert", path, "--to", "pzprv3").split() not in boards:
                    different.append(path.name)
                page.evaluate("location.hash = `again=${Math.random()}`")
                page.locator("#dialog").wait_for(state="hidden")
        found = f"first {times[0]:.1f} s; median {median(times):.1f} s; slowest {max(times):.1f} s"
        row("A screenshot", "8 s", found)
        row(
            "Readings equal to the command's",
            "95%",
            " ".join([f"{len(paths) - len(different)} of {len(paths)}", *different]),
        )

    @contextmanager
    def _page(self, path: str, script: str = "") -> Iterator[Page]:
        phone = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
        with self._browser.new_context(**phone, service_workers="block") as profile:
            profile.set_default_timeout(300_000)
            profile.add_init_script(script or ";")
            (page := profile.new_page()).goto(self._host + path)
            yield page


def python(page: Page, source: str) -> str:
    page.locator("#splash").wait_for(state="hidden")
    return page.workers[0].evaluate("(source) => pyodide.runPython(source)", source)


def command(*arguments: str | Path) -> str:
    return subprocess.run([*LOOPTUTOR, *arguments], capture_output=True, text=True).stdout


def lay_out(root: Path, site: Path | None) -> None:
    if site:
        shutil.copytree(site, root / "site")
    else:
        build_site(root / "site", "", "", lambda said: print(said, file=sys.stderr))
    subprocess.run(["npm", "pack", "--prefer-offline", PYODIDE], cwd=root, check=True, capture_output=True)
    with tarfile.open(archive := next(root.glob("*.tgz"))) as package:
        package.extractall(root, filter="data")
    archive.unlink()
    (root / "package").rename(root / "bare")
    for name, text in BARE.items():
        (root / "bare" / name).write_text(text)
    Host.packed = {path: gzip.compress(path.read_bytes(), 6) for path in root.rglob("*") if path.is_file()}
    Host.sent = []


def main() -> None:
    parts = "start", "ink", "hints", "grades", "pictures"
    parser = parser_for(__doc__)
    parser.add_argument("--pictures", nargs="+", type=Path, default=[Path(__file__).parents[1] / "docs" / "stuck.png"])
    parser.add_argument("--site", type=Path, help="one that is built already")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or sys.exit("this needs Chromium")
    with TemporaryDirectory() as root, sync_playwright() as playwright:
        lay_out(Path(root), options.site)
        host = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=root))
        Thread(target=host.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-quic", "--disable-gpu"])
        heading("On the site", "Target", "Measured")
        for part in options.only:
            getattr(Bench(browser, f"http://127.0.0.1:{host.server_port}/", options), part)()


if __name__ == "__main__":
    main()
