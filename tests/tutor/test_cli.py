import io
import json
from pathlib import Path

import pytest

from looptutor.puzzles import Answer, Mark, is_solution
from looptutor.puzzles.formats import to_url
from looptutor.rules import built_in_rules
from looptutor.tutor.learn.samples import SAMPLES

MASYU = "https://puzz.link/p?mashu/5/5/if06943ai"
NO_SOLUTION, MANY = "....\n.0..\n...0\n..03", "3...\n....\n...0"


@pytest.mark.parametrize("puzzle", SAMPLES, ids=lambda puzzle: puzzle.genre)
def test_the_json_steps_lead_to_the_solution(run, puzzle):
    status, out, _ = run("explain", to_url(puzzle), "--format", "json")
    record = json.loads(out)
    assert (status, record["version"], record["verdict"], record["url"]) == (0, 1, "unique", to_url(puzzle))
    known = set()
    for step in record["steps"]:
        assert {"rule", "kind", "band", "text", "clues", "uses", "finds"} <= set(step)
        assert known.issuperset(step["uses"])
        known.update(step["finds"])
    answer = Answer.of(map(Mark.parse, known))
    assert is_solution(puzzle, answer)
    assert json.loads(run("solve", to_url(puzzle), "--format", "json")[1])["solution"] == [*map(str, answer.marks())]
    graded = json.loads(run("grade", to_url(puzzle), "--format", "json")[1])
    assert all(graded[field] == record[field] for field in ("band", "score", "rules", "search_nodes"))


def test_text_names_the_techniques_and_ends_with_the_loop(run):
    status, out, err = run("explain", MASYU)
    assert (status, err) == (0, "")
    assert "Black pearl's arms." in out
    assert "make one closed loop" in out


def test_no_solution_names_the_clash_and_many_say_how_open_it_is(run):
    status, out, _ = run("solve", NO_SOLUTION, "--genre", "slitherlink")
    assert status == 1
    assert "the 3 at r4c4" in " ".join(out.split())
    assert "r2c2" not in out
    status, out, _ = run("explain", MANY)
    assert status == 1
    assert "solutions, which differ on" in " ".join(out.split())
    assert json.loads(run("grade", MANY, "--format", "json")[1])["band"] is None


def test_a_bad_entry_is_reported_by_line_and_the_rest_go_on(run, monkeypatch):
    text = f"{MASYU}\nhttps://puzz.link/p?mashu/3/3/z1\n{MASYU}\n"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    status, out, err = run("solve", "-", "--format", "json")
    assert (status, len(out.splitlines())) == (2, 2)
    assert "line 2" in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["explain", "missing.txt"], "cannot read missing.txt"),
        (["explain", MASYU, "-o", "no/such/folder/out.txt"], "cannot write"),
        (["explain", MASYU, "--genre", "sudoku"], "sudoku"),
        (["explain"], "Missing argument"),
        (["explain", MASYU, "--timeout", "0"], "seconds above 0"),
        (["measure", "--size", "99"], "each 3 to 12"),
        (["measure", "--cover", "2"], "from 0 to 1"),
        (["rules", "nonsense"], "no rule 'nonsense'"),
        (["walk", MASYU], "looptutor explain"),
        ([], "needs a terminal"),
    ],
)
def test_bad_input_gets_a_short_message(run, arguments, message):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert message in err


def test_bad_input_leaves_an_existing_output_file_alone(run, tmp_path):
    path = tmp_path / "out.txt"
    path.write_text("precious")
    assert run("explain", "missing.txt", "-o", path)[0] == 2
    assert path.read_text() == "precious"
    assert run("explain", MASYU, "-o", path)[0] == 0
    assert "Masyu 5x5" in path.read_text(encoding="utf-8")
    assert list(tmp_path.iterdir()) == [path]


def test_rules_lists_every_technique_and_teaches_one(run):
    records = [json.loads(line) for line in run("rules", "--format", "json")[1].splitlines()]
    assert [record["id"] for record in records] == [rule.id for rule in built_in_rules()]
    assert all({"name", "genres", "band", "summary"} <= set(record) for record in records)
    out = run("rules", "diagonal-threes")[1]
    assert "far corner" in out
    assert "┏" in out


def test_the_technique_reference_is_current(run):
    page = (Path(__file__).parents[2] / "docs/techniques.md").read_text(encoding="utf-8")
    assert run("rules", "--assume-unique", "--format", "markdown")[1] == page, (
        "run: looptutor rules --assume-unique --format markdown > docs/techniques.md"
    )
