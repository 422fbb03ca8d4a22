"""Writing the static site: the page, Pyodide, and our Python with its libraries, compiled for Pyodide."""

import json
import re
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from hashlib import sha256
from html import escape
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ...puzzles.errors import PuzzleError

PYODIDE = "pyodide@314.0.8"
_PLATFORM = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"
_BUNDLES = {
    "tutor": ("python-sat==1.9.dev27", "six==1.17.0", "fsrs==6.3.4", "typing_extensions==4.16.0"),
    "networkx": ("networkx==3.6.1",),
    "chardet": ("chardet==7.8.0",),
    "numpy": ("numpy==2.6.0rc1",),
}
"""All but the first are fetched when the module of that name is first imported."""
_RUNTIME = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"
_HERE = Path(__file__).parent
_VERSION = re.compile(r"v-[0-9a-f]{12}")


def build_site(folder: Path, title: str, puzzle_set: str, report: Callable[[str], None]) -> None:
    """`puzzle_set` is an address. A site that is there already is replaced, once the new one is whole."""
    if folder.is_dir() and (folder / "index.html").exists() and not any(map(_VERSION.fullmatch, _names(folder))):
        raise PuzzleError(f"{folder} has an index.html that looptutor did not write; choose another folder")
    npm, node = (_program(name) for name in ("npm", "node"))
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [_program("pip")]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as scratch:
            work, files = Path(scratch), Path(scratch, "files")
            report(f"Fetching {PYODIDE} and the libraries")
            _fetch(work, npm, pip)
            report("Compiling")
            shutil.copytree(_HERE / "page", files, ignore=shutil.ignore_patterns("*.ts"))
            _run("Node.js could not compile the tutor", node, _HERE / "site" / "compile.mjs", work)
            for source in (*(work / "package" / name for name in _RUNTIME), *(_HERE / "site").glob("*.js")):
                shutil.copy(source, files)
            _draw_icons(files)
            _publish(files, folder, title, puzzle_set)
    except OSError as error:
        raise PuzzleError(f"cannot write {error.filename or folder}: {error.strerror}") from error


def _fetch(work: Path, npm: str, pip: list[str]) -> None:
    _run(f"npm could not fetch {PYODIDE}", npm, "pack", "--prefer-offline", f"--pack-destination={work}", PYODIDE)
    with tarfile.open(next(work.glob("*.tgz"))) as archive:
        archive.extractall(work, filter="data")
    for bundle, pins in _BUNDLES.items():
        options = (
            "--no-deps",
            "--ignore-requires-python",
            "--no-compile",
            "--only-binary=:all:",
            *_PLATFORM,
            f"--target={work / bundle}",
        )
        _run(f"pip could not fetch {', '.join(pins)}", *pip, "install", *options, *pins)
    skipped = shutil.ignore_patterns("__pycache__", "terminal", "cli", "page", "site")
    for layer in ("puzzles", "rules", "solver", "tutor"):
        shutil.copytree(_HERE.parents[1] / layer, work / "tutor" / "looptutor" / layer, ignore=skipped)
    for weights in list((work / "tutor").rglob("*.npz")):  # only a picture needs them
        (target := work / "numpy" / weights.relative_to(work / "tutor")).parent.mkdir(parents=True)
        weights.rename(target)


def _publish(files: Path, folder: Path, title: str, puzzle_set: str) -> None:
    """All but three files go in a folder named for their content, so a browser never mixes two versions."""
    page, keeper = ((files / name).read_text("utf-8") for name in ("index.html", "offline.js"))
    for name in ("index.html", "offline.js"):
        (files / name).unlink()
    version = f"v-{sha256(b''.join(path.read_bytes() for path in sorted(files.iterdir()))).hexdigest()[:12]}"
    sizes = {path.name: path.stat().st_size for path in sorted(files.iterdir())}
    shutil.copytree(files, folder / version, copy_function=shutil.copyfile, dirs_exist_ok=True)
    icons = [
        {"src": f"{version}/icon-{side}.png", "sizes": f"{side}x{side}", "purpose": "any maskable"}
        for side in (192, 512)
    ]
    name = title or "looptutor"
    manifest = {"name": name, "start_url": ".", "display": "standalone", "background_color": "#f7f5f0", "icons": icons}
    (folder / "manifest.json").write_text(json.dumps(manifest), "utf-8")
    kept = [f"{version}/{name}" for name in sizes if name != "numpy.bundle"]
    head = (
        f'<meta name="site" content="{escape(json.dumps({"set": puzzle_set, "sizes": sizes}))}">'
        f'<link rel="manifest" href="manifest.json"><link rel="apple-touch-icon" href="{version}/icon-192.png">'
    )
    page = re.sub(r'(href|src)="', rf'\1="{version}/', page).replace("<title>looptutor", f"{head}<title>{escape(name)}")
    (folder / "index.html").write_text(page, "utf-8")
    edition = sha256(page.encode()).hexdigest()[:12]  # a new title or set must reach the offline copy too
    keeper = keeper.replace('["FILES"]', json.dumps(kept)).replace("VERSION_NAME", edition)
    (folder / "offline.js").write_text(keeper, "utf-8")
    for old in filter(_VERSION.fullmatch, _names(folder)):
        if old != version:
            shutil.rmtree(folder / old)


def _draw_icons(folder: Path) -> None:
    from PIL import Image, ImageDraw

    image = Image.new("RGB", (1024, 1024), "#1f6f5c")
    loop = [(512, 292), (732, 292), (732, 732), (292, 732), (292, 512), (512, 512), (512, 292), (732, 292)]
    ImageDraw.Draw(image).line(loop, "white", 84, "curve")
    for side in (192, 512):
        image.resize((side, side), Image.Resampling.LANCZOS).save(folder / f"icon-{side}.png")


def _names(folder: Path) -> list[str]:
    return [path.name for path in folder.iterdir()]


def _program(name: str) -> str:
    if found := shutil.which(name):
        return found
    source = "Python's package installer" if name == "pip" else "part of Node.js"
    raise PuzzleError(f"building a site needs {name}, which is {source}, and it is not on the PATH")


def _run(failure: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        errors = [line for line in done.stderr.splitlines() if "error" in line.lower()]
        raise PuzzleError(f"{failure}: {errors[0].strip()[:200] if errors else f'status {done.returncode}'}")
