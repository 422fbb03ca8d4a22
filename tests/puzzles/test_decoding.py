"""Bytes become the text that was saved."""

import subprocess
import sys

import pytest

from looptutor.puzzles.formats.text import as_text

TEXTS = [
    "b -\n- w",
    "○●\n●○",
    "· 2 ·\n3 · ·\n",
    "– 2 –\n3 – –\n",
    "Rätsel 5×5\n• o .\n. . o",
    "- 2↑ -\n- - 1←\n",
    "“https://puzz.link/p?mashu/5/5/if06943ai”",
    "# ましゅ\nb -\n- w",
    "BM\n3\xa02\xa0-\xa0-\n-\xa0-\xa01\xa0-",
    "第1問\n3\u30002\u3000-\n－\u3000－\u30001",
    "\x1b[1m3\x1b[0m ·\r\n· ·\r\n\x1a",
    "•o•/o••/--o",
    ("• o " * 20 + "\n") * 60,
    ".\u3000.\u30003\r\n.\u3000.\u3000.",
    "·\u3000w\u3000·\n·\u3000·\u3000·\nb\u3000·\u3000·\n",
    "—\t—\r\n—\t•\r\n",
    "# Ограды 한국어 😀\n3 3",
    "# \x07\x01\n3 3",
    '<meta charset="utf-8">\nRätsel ·',
    "4",
    "- 2 3\n" * 50_000 + "· 2 3",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_each_encoding_is_recognised(encoding):
    for text in TEXTS:
        saved = text.encode(encoding, "replace")
        assert as_text(saved) == as_text(saved.decode(encoding))


def test_text_is_read_without_pillow():
    program = (
        "import sys; sys.modules['PIL'] = None; from looptutor.puzzles.formats import read_puzzle; "
        "assert read_puzzle('b -\\n- w'.encode('utf-16')) == read_puzzle(b'b -\\n- w')"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
