"""A reader finds a technique's file from its name."""

import re

import pytest

from looptutor.rules import built_in_rules
from looptutor.rules.core import order

NUMBERS = {"0": "zero", "1": "one", "2": "two", "3": "three"}


@pytest.mark.parametrize("rule", list(built_in_rules().assuming_unique()), ids=lambda rule: rule.id)
def test_the_file_and_the_class_are_named_for_the_technique(rule):
    spelled = re.sub("[0-3]", lambda digit: NUMBERS[digit[0]], rule.name.lower().replace("'", ""))
    words = re.findall("[a-z]+", spelled)
    _, _, folder, file = type(rule).__module__.split(".")
    assert (file, type(rule).__name__) == ("_".join(words), "".join(map(str.title, words)))
    assert folder == "loop" or rule.genres == (folder,)


def test_the_order_names_only_real_rules_and_puts_others_last():
    rules = built_in_rules()
    assert all(rule_id in rules for rule_id in order._RANKS)
    assert order.tie_break("a-newcomer") > max(order.tie_break(rule_id) for rule_id in order._RANKS)
