"""Coverage-guided fuzzing of the readers. It needs atheris, and pytest does not collect it.

python tests/fuzz_readers.py CORPUS_FOLDER -max_total_time=600 -timeout=10
"""

import sys
from itertools import islice
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["looptutor"]):
    from looptutor.puzzles.formats import read_entries, to_pzprv3, to_url

GENRES = (None, None, None, "slitherlink", "masyu", "yajilin")
SAVE = "SAVEFILE:1:S\nGAME    :5:{}\nCPARAMS :3:2x2\nDESC    :2:{}c\nSTATEPOS:1:4\nRESTART :1:d\nMOVE    :{}\n"
SEEDS = (
    "See <https://puzz.link/p?type=player&slither/4/2/37.ha>.\nmashu/2/2/b\ni\nyajilin/b/3/2/112a0.3043a",
    '{"url": "slither/4/2/37.ha", "seed": 1, "number": 2}',
    "https://puzz.link/p?pzprv3/mashu/2/2/1%20./.%202/1/-1/0%201/",
    "pzprv3\nyajilin\n2\n2\n. 3,1\n. .\n# .\n+ .\n0\n1\n-1 0\ninfo:{}",
    "pzprv3.1/slither/1/2/3 -/1 2/1 0 -1/1 1/0 0",
    "3x2t0de:a3b20\n2dtn:BbW\nsgtatham/puzzles/js/loopy.html#2x2%3Ad\n7x7#12",
    SAVE.format("Loopy", "3", "7:S0y11n2u"),
    SAVE.format("Pearl", "B", "22:F1,0,0;M8,1,0;R9,0,0;H"),
    "var task = 'a3b2d'; puzzleWidth: 3, puzzleHeight: 3",
    "3x3 aWbBd",
    "https://example.org/penpa-edit/#m=solve&p=AAAA",
    "begin\npuzzle masyu\nsize 2\nproblem\nb -\n- w\nsolution\nend",
    "Arrow Ring 3\n2 3\n→2 - 1S # note\nx . 0^",
    'Fences,,\n,,\n2,3,\n"3",,1.0\n,,\n,,',
    "2x3\n○\t\t●\n\tw\t",
)


def check(data: bytes) -> None:
    """The last byte picks the genre. Whatever is read must survive being written."""
    entries = list(islice(read_entries(data[:-1], GENRES[sum(data[-1:]) % len(GENRES)]), 20))
    assert entries
    for entry in entries:
        assert (entry.puzzle is None) != (entry.error is None)
        if entry.puzzle and entry.puzzle.rows * entry.puzzle.cols <= 150:
            (back,) = read_entries(to_pzprv3(entry.puzzle, entry.marks))
            assert (back.puzzle, set(back.marks)) == (entry.puzzle, set(entry.marks))
            assert next(read_entries(to_url(entry.puzzle))).puzzle


if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(SEEDS):
        (corpus / f"seed-{number}").write_bytes(seed.encode() + b"\0")
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
