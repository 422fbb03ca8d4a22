import json
import re
import runpy
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from looptutor.puzzles.formats import to_url
from looptutor.rules.plugins import loading as plugins
from looptutor.tutor.cli import main
from looptutor.tutor.learn.samples import SAMPLES

PAGE = (Path(__file__).parents[2] / "docs/plugins.md").read_text(encoding="utf-8")
RULES_CODE, TEST_CODE = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
SAMPLE = to_url(next(puzzle for puzzle in SAMPLES if puzzle.genre == "slitherlink"))

FAULTY = '''
from looptutor.rules import *
class Faulty(Rule):
    """A lesson."""
    id, name, band, effort = "faulty", "Faulty", Band.EASY, 0
    def sites(self, board):
        return [Site(edge, [edge]) for edge in board.edges]
    def find(self, position, site):
        {}
'''


@pytest.fixture
def plugin(tmp_path):
    def write(code):
        path = tmp_path / "my_rules.py"
        path.write_text(code, encoding="utf-8")
        return str(path)

    yield write
    plugins._load.cache_clear()


def run(capsys, *arguments):
    status = main([*arguments, "--format", "json"])
    out, err = capsys.readouterr()
    return status, [json.loads(line) for line in out.splitlines()], err


def test_the_manuals_example_is_sound(plugin, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(Path(plugin(RULES_CODE)).parent)
    (tmp_path / "check.py").write_text(TEST_CODE, encoding="utf-8")
    tests = runpy.run_path(str(tmp_path / "check.py"))
    tests["test_my_rules_are_sound"]()
    tests["test_four_fires"]()


def test_a_plugin_file_appears_in_explanations_grades_and_the_list(plugin, capsys):
    path = plugin(RULES_CODE)
    for command in ("explain", "grade"):
        status, [record], err = run(capsys, command, "0 - -\n- 1 3\n- - 3", "--plugin", path)
        assert (status, err) == (0, "")
        assert "one-diagonal-to-zero" in record["rules"]
    assert {"four", "one-diagonal-to-zero"} <= {r["id"] for r in run(capsys, "rules", "--plugin", path)[1]}


def test_installed_plugins_load_and_a_broken_one_is_named(plugin, monkeypatch, capsys):
    monkeypatch.syspath_prepend(Path(plugin(RULES_CODE)).parent)
    entries = [EntryPoint("mine", "my_rules:Four", "g"), EntryPoint("lost", "no_such_module", "g")]
    monkeypatch.setattr(plugins, "entry_points", lambda group: entries)
    plugins._load.cache_clear()
    status, records, err = run(capsys, "rules")
    assert status == 0
    assert "four" in {record["id"] for record in records}
    assert "plug-in 'lost'" in err


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def broken(:", "SyntaxError"),
        ("\nraise ValueError('no')", "(line 2): ValueError: no"),
        ("x = 1", "defines no subclass of Rule"),
        (FAULTY.format("pass").replace('"faulty"', '"zero"'), "two rules have the id 'zero'"),
        (FAULTY.format("pass").replace("Band.EASY", "'easy'"), "Faulty.band must be a Band"),
    ],
)
def test_a_file_that_fails_to_load_is_named(plugin, capsys, code, message):
    status, records, err = run(capsys, "explain", SAMPLE, "--plugin", plugin(code))
    assert (status, records) == (2, [])
    assert "my_rules.py failed to load" in err
    assert message in err


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 / 0", "ZeroDivisionError"),
        ("yield 'line'", "must yield Deduction"),
        ("yield Deduction([site.at], say('{3}'))", "IndexError"),
        ("yield Deduction([10**9], say('Far.'))", "1000000000, which is not a fact"),
        ("yield Deduction([site.at], say('Hm.'), uses=[site.at])", "which is not known"),
        ("yield Deduction([site.at], say('All lines.'), list(position.board.clues))", "contradicts the solution"),
        ("yield Deduction([-site.at], say('Trust me.'))", "found 'cross"),
    ],
)
def test_a_faulty_rule_is_named_and_never_taught(plugin, capsys, body, message):
    status, [record], err = run(capsys, "explain", SAMPLE, "--plugin", plugin(FAULTY.format(body)))
    assert "rule 'faulty'" in err
    assert message in err
    assert (status, [record]) == run(capsys, "explain", SAMPLE)[:2]


def test_a_false_step_inside_a_what_if_is_caught(plugin, capsys):
    body = (
        "if position.trail and any(f.f_code.co_name == 'follow' for f, _ in traceback.walk_stack(None)): "
        "yield broken(say('It looks wrong.'), uses=position.trail[-1:])"
    )
    path = plugin("import traceback\n" + FAULTY.format(body))
    easy_only = [f"--without={rule.id}" for rule in plugins.built_in_rules().direct() if rule.effort > 2]
    status, [record], err = run(capsys, "explain", SAMPLE, "--plugin", path, *easy_only)
    assert "rule 'faulty' found 'contradiction'" in err
    assert status == 0
    assert "faulty" not in json.dumps(record)


def test_without_and_up_to_restrict_the_rules(capsys):
    _, [full], _ = run(capsys, "explain", SAMPLE)
    _, [fewer], _ = run(capsys, "explain", SAMPLE, "--without", "clue-met")
    assert "clue-met" in full["rules"]
    assert "clue-met" not in fewer["rules"]
    status, [easy], _ = run(capsys, "explain", SAMPLE, "--up-to", "easy")
    assert (status, easy["finished"], easy["band"]) == (1, False, None)
    assert {step["band"] for step in easy["steps"]} == {"easy"}
    status, _, err = run(capsys, "explain", SAMPLE, "--without", "zeros")
    assert status == 2
    assert "Did you mean 'zero'?" in err


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_what_a_plug_in_prints_goes_to_standard_error(plugin, capfd, jobs):
    path = plugin(FAULTY.format("return print('looking') or []") + "print('loaded')")
    status, records, err = run(capfd, "grade", SAMPLE, SAMPLE, "--plugin", path, "--jobs", jobs)
    assert (status, len(records)) == (0, 2) and "loaded" in err
