"""A program written against a release keeps working."""

import json
from pathlib import Path

import pytest
from released.surface import required_arguments, surface

from looptutor.rules import Rule
from looptutor.solver import check_soundness

HERE = Path(__file__).parent
each_release = pytest.mark.parametrize("release", sorted(HERE.glob("*.txt")), ids=lambda path: path.stem)


@each_release
def test_every_name_argument_flag_field_and_rule_id_is_still_there(release):
    assert sorted(set(release.read_text().splitlines()) - surface()) == []


@each_release
def test_no_released_call_needs_a_new_argument(release):
    promised = release.read_text()
    added = [(name, argument) for name, argument in required_arguments() if f"name {name}\n" in promised]
    assert [(name, argument) for name, argument in added if f"argument {name}({argument})" not in promised] == []


def test_a_released_plug_in_still_works(run):
    from released import plugin_0_1_0 as plugin

    rules = [kind() for kind in (plugin.Four, plugin.OneDiagonalToZero)]
    assert all(isinstance(rule, Rule) and check_soundness(rule, boards=6) for rule in rules)
    status, out, err = run("explain", "0 - -\n- 1 3\n- - 3", "--plugin", plugin.__file__, "--format", "json")
    assert (status, err) == (0, "")
    assert "one-diagonal-to-zero" in json.loads(out)["rules"]
