"""Coverage-guided fuzzing of the readers. It needs atheris, and pytest does not collect it.

python tests/fuzz_readers.py CORPUS_FOLDER -max_total_time=600 -timeout=10
"""

import sys
from itertools import islice
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["looptutor"]):
    from looptutor.puzzles.formats import read_entries, read_puzzle, to_penpa, to_pzprv3, to_url
    from looptutor.puzzles.formats.penpa.packing import pack, unpack
    from looptutor.puzzles.formats.penpa.writing import PREFIX

from typed_forms import FORMS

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
    "sgtpuzzles:loopy:2x2t0:3c\nhttps://puzzles.twistymaze.com/pearl?id=2x2%3ABc\njanko.at/Raetsel/a.htm",
    '[{"url": "mashu/2/2/bi"},\n {"url": 3}]',
    "   1   2   3\n1  ┌───╴  ▐█▌\n   │\n2  ╵   0↓  ⊕",
    "+---+ x +\n| 3   1\n+   +   +",
    "5x5\n0,0:3\n0,4:2\n2,1:0\n4,4:1",
)
PUZZLES = [read_puzzle(url) for url in ("slither/4/5/327832dbg77d", "mashu/5/5/k0100a200", "yajilin/5/5/b3020h20h40c")]
ANSWER = '{"line":{"21,22":3,"263":98},"lineE":{"91,92":3},"surface":{"22":1},"symbol":{"23":[8,"ox_B",1]}}'
SIDES = {"inside": "outside", "outside": "inside"}


def seeds() -> list[str]:
    drawings = [unpack(to_penpa(puzzle).removeprefix(PREFIX)).replace("\n\n", f"\n{ANSWER}\n", 1) for puzzle in PUZZLES]
    typed = [write(puzzle) for puzzle in PUZZLES for write in FORMS[puzzle.genre].values()]
    return [*SEEDS, *map(to_penpa, PUZZLES), *drawings, *typed]


def as_input(data: bytes) -> bytes | str:
    """No mutation survives deflate, so the text of a Penpa+ drawing is packed after it."""
    return f"{PREFIX}{pack(data.decode(errors='replace'))}&l=solvedup" if data.startswith(b"square,") else data


def check(data: bytes) -> None:
    """The last byte picks the genre. Whatever is read must survive being written."""
    entries = list(islice(read_entries(as_input(data[:-1]), GENRES[sum(data[-1:]) % len(GENRES)]), 20))
    assert entries
    for entry in entries:
        assert (entry.puzzle is None) != (entry.error is None)
        if entry.puzzle and entry.puzzle.rows * entry.puzzle.cols <= 150:
            (back,) = read_entries(to_pzprv3(entry.puzzle, entry.marks))
            swapped = {mark._replace(kind=SIDES.get(mark.kind, mark.kind)) for mark in back.marks}
            assert back.puzzle == entry.puzzle and set(entry.marks) in (set(back.marks), swapped)
            assert read_puzzle(to_penpa(entry.puzzle)) == entry.puzzle
            assert next(read_entries(to_url(entry.puzzle))).puzzle


if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds()):
        (corpus / f"seed-{number}").write_bytes(seed.encode() + b"\0")
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
