"""Loopy and Pearl: game IDs, save files, and the task strings that share their spelling."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from looptutor.puzzles import PuzzleError
from looptutor.puzzles.formats import read_entries, read_puzzle, to_tatham

SITE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/"
LOOPY, PEARL = read_puzzle("- 3 - 0\n- - - -\n2 - 1 -"), read_puzzle("b - -\n- - w")
GAMES = {"Loopy": ("4x3t0dh", "a3a0d2a1a"), "Pearl": ("3x2de", "BdW"), "Mines": ("9x9", "a")}


def saved(game, *steps, undone=0):
    records = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("GAME", game),
        ("PARAMS", "9x9"),
        *zip(("CPARAMS", "DESC"), GAMES[game], strict=True),
        ("NSTATES", str(len(steps) + 1)),
        ("STATEPOS", str(len(steps) + 1 - undone)),
        *(("MOVE", step) if step else ("RESTART", GAMES[game][1]) for step in steps),
    ]
    return "".join(f"{key:8}:{len(value)}:{value}\n" for key, value in records)


def test_ids_are_written_columns_first():
    assert (to_tatham(LOOPY), to_tatham(PEARL)) == ("4x3t0:a3a0d2a1a", "3x2:BdW")


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("4x3t0dh:a3a0bb2a1a", LOOPY),
        ("At 10:30am I tried 4x3t0:a3a0d2a1a.", LOOPY),
        (f"<{SITE}loopy.html#4x3t0%3Aa3a0d2a1a>", LOOPY),
        (f"{SITE}loopy.html#4x3t0:a3a0\nd2a1a", LOOPY),
        ("3x2dtn:BdW", PEARL),
        ("4x3 a3a0d2a1a", LOOPY),
        ("task: BdW\n3 x 2", PEARL),
        ("<a href='/?size=1'>7x7</a>\nvar task = 'BdW';\n({ puzzleWidth: 3, puzzleHeight: 2 })", PEARL),
        (saved("Pearl").replace("\n", "\r\n").encode("utf-16"), PEARL),
    ],
)
def test_each_form_gives_the_puzzle(text, puzzle):
    assert read_puzzle(text) == puzzle


@pytest.mark.parametrize(
    ("text", "marks"),
    [
        (
            saved("Loopy", "0y1n", "S2y3y6n"),
            "line r1c1-r1c2, cross r1c2-r2c2, line r2c1-r2c2, line r1c1-r2c1, cross r2c2-r2c3",
        ),
        (saved("Loopy", "0y", None, "30y1y", "1u", "2y", undone=1), "line r4c4-r4c5"),
        (saved("Pearl", "F1,0,0;F4,1,0", "M8,2,0;M2,2,1"), "line r1c1-r1c2, cross r1c3-r2c3"),
        (saved("Pearl", "L9,0,0", "N1,0,0", "F1,1,1", "F1,1,1"), "line r1c1-r2c1"),
        (saved("Pearl", "M9,0,0;L1,1,0", "S;R1,0,0;R4,1,0"), "line r1c1-r1c2, cross r1c1-r2c1"),
    ],
    ids=range(5),
)
def test_a_save_file_is_replayed(text, marks):
    (entry,) = read_entries(text)
    assert (set(map(str, entry.marks)), entry.warnings) == (set(marks.split(", ")), ())


@pytest.mark.parametrize(
    ("text", "warning"),
    [(saved("Pearl", "L1,0,0", "H"), "only the clues"), (saved("Loopy", "0y").rpartition("MOVE")[0], "0 of its 1")],
    ids=range(2),
)
def test_moves_that_cannot_be_replayed_get_a_warning(text, warning):
    (entry,) = read_entries(text)
    assert entry.puzzle and not entry.marks and warning in entry.warnings[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4x3t1:l", "grid type t1"),
        ("8x8dt#90210", "random seed"),
        (f"{SITE}loopy.html", "holds no puzzle; expected the game ID"),
        (f"{SITE}tents.html#4x4:a", "'tents'"),
        ("4x3t0:a3", "cover 2 cells; expected 12"),
        ("4x3t0:a7j", "'7' at character 2"),
        ("4x3:l", "--genre"),
        ("999999999x5t0:a", "1 to 100"),
        ("a3c2k1g", "25 cells needs its size.*5x5"),
        (saved("Mines"), "'Mines'"),
        (saved("Loopy", "31y"), "line 8: cannot read the move '31y'; expected an edge from 0 to 30"),
        (saved("Pearl", "F1,3,0"), "line 8: cannot read the move"),
        (saved("Loopy", "10y11y")[:-4], "line 8: MOVE has 3 characters; expected 6"),
        (saved("Loopy").partition("DESC")[0], "no DESC"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_puzzle(text)


@given(st.sampled_from(["Loopy", "Pearl"]), st.lists(st.text("0129ynuSFLMRH,;", max_size=8), max_size=4))
def test_any_moves_give_a_puzzle_or_an_error(game, steps):
    (entry,) = read_entries(saved(game, *steps))
    assert entry.puzzle in (LOOPY, PEARL) or "cannot read the move" in entry.error
