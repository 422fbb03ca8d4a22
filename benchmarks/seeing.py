"""The CPU time of `looptutor convert PICTURE --to url` as a whole process, start-up included.

python benchmarks/seeing.py [PICTURE ...]

Besides the files named, it draws the cases that cost the most: the largest board, the most pixels, and no board.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from common import heading, row
from PIL import Image

from looptutor.puzzles import Puzzle
from looptutor.puzzles.library import library
from looptutor.tutor.publish import draw


def seconds(path: Path) -> float:
    start = sum(os.times()[2:4])
    subprocess.run([Path(sys.executable).with_name("looptutor"), "convert", path, "--to", "url"], capture_output=True)
    return sum(os.times()[2:4]) - start


def worst_cases(folder: Path) -> dict[str, Path]:
    tile = next(each.puzzle for each in library() if each.puzzle.genre == "slitherlink" and each.puzzle.rows == 10)
    draw(tile, folder / "small.png")
    draw(Puzzle(tile.genre, tuple(cells * 4 for cells in tile.grid) * 5), folder / "large.png")
    small = Image.open(folder / "small.png").convert("RGB")
    images = {
        "A board of 2,000 cells.png": Image.open(folder / "large.png"),
        "A photo of 49 million pixels.jpg": small.resize((7000, 7000)),
        "A PNG of 49 million pixels.png": small.resize((7000, 7000)),
        "Noise, 4000x3000.jpg": Image.effect_noise((4000, 3000), 60),
    }
    for name, image in images.items():
        image.save(folder / name)
    return {Path(name).stem: folder / name for name in images}


def main() -> None:
    heading("Pictures", "Median", "Slowest")
    if times := [seconds(Path(name)) for name in sys.argv[1:]]:
        row(f"{len(times)} files", f"{median(times):.1f} s", f"{max(times):.1f} s")
    with TemporaryDirectory() as folder:
        for name, path in worst_cases(Path(folder)).items():
            row(name, "", f"{seconds(path):.1f} s")


if __name__ == "__main__":
    main()
