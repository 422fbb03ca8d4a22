"""What the author of a plug-in may do by accident."""

import copy
import csv
import itertools
import pickle
import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from looptutor.puzzles import Board, PuzzleError
from looptutor.puzzles.formats import read_puzzle
from looptutor.rules import (
    OPEN,
    Band,
    Case,
    Deduction,
    Example,
    Pattern,
    Position,
    Region,
    Rule,
    Shape,
    Site,
    Step,
    built_in_rules,
    figure_of,
    say,
)
from looptutor.rules.plugins import guard, line_limit, loading
from looptutor.solver import UnsoundError, check_soundness, explain
from looptutor.solver.engine.examples import example_steps
from looptutor.tutor.app.jobs import attempt
from looptutor.tutor.coach.coach import Coach

URL = "https://puzz.link/p?mashu/5/5/if06943ai"
PUZZLE = read_puzzle(URL)
PLAIN_STEPS = [(step.rule.id, step.finds) for step in explain(PUZZLE).steps]
WHY = say("So.")
ENDLESS = '''from looptutor.rules import *
class Endless(Rule):
    """A lesson."""
    id, name, band, effort = "endless", "Endless", Band.EASY, 0
    def sites(self, board):
        return [Site(board.edges[0], board.edges)]
    def find(self, position, site):
        while True: pass
'''


def rule_with(**attributes):
    usual = {"__doc__": "A lesson.", "id": "mine", "name": "Mine", "band": Band.EASY, "effort": 0}
    usual |= {"sites": lambda _, board: [Site(board.edges[0], board.edges)], "find": lambda *_: ()}
    return type("Mine", (Rule,), usual | {"__module__": __name__} | attributes)()


def only_warning(**attributes):
    """The rule alone is blamed, and the solve is as it would have been without it."""
    explanation = explain(PUZZLE, built_in_rules().plus(rule_with(**attributes)))
    assert [(step.rule.id, step.finds) for step in explanation.steps] == PLAIN_STEPS
    [warning] = explanation.warnings
    assert warning.startswith("rule 'mine' ")
    return warning


@pytest.fixture
def plugin(tmp_path):
    def write(code):
        (path := tmp_path / "mine.py").write_text(code, encoding="utf-8")
        return path

    yield write
    loading._load.cache_clear()


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("position.values[site.at] = 1", "position.values"),
        ("position.values = []", "position.values"),
        ("position.degree[site.at] += 1", "position.degree"),
        ("position.far_end.clear()", "position.far_end"),
        ("position.trail.append(site.at)", "position.trail"),
        ("trail = position.trail; trail += [site.at]", "position.trail"),
        ("del position.changes[:]", "position.changes"),
        ("position.loops += 1", "position.loops"),
        ("position.board = None", "position.board"),
        ("position.add(site.at)", "position.add"),
        ("position.restore(position.now())", "position.restore"),
        ("position.board.clues[site.at] = 'b'", "does not support item assignment"),
        ("position.board.edge_ends.clear()", "no attribute 'clear'"),
    ],
)
def test_a_write_to_the_position_is_refused_and_placed(code, message):
    warning = only_warning(find=lambda _, position, site: exec(code))
    assert message in warning
    assert re.search(r"in find\(\) \(.*, line \d+\)", warning)


def test_what_else_a_rule_changes_is_its_own():
    def find(_, position, site):
        board = position.board
        board.puzzle.clues.clear()
        board.demands_at.clear()
        board.markable, board.genre.name, position.seen = (), "Other", True
        for twin in (copy.copy(position), copy.deepcopy(position)):
            assert twin.values == position.values[:] == position.values.copy()
            twin.restore(twin.now())

    explanation = explain(PUZZLE, built_in_rules().plus(rule_with(find=find)))
    assert [(step.rule.id, step.finds) for step in explanation.steps] == PLAIN_STEPS
    assert (explanation.warnings, explanation.board.genre.name, PUZZLE.clues) == ((), "Masyu", read_puzzle(URL).clues)


def test_the_guard_changes_nothing_that_a_good_rule_finds():
    for rule in built_in_rules().assuming_unique().direct().without("colours-at-cell"):  # it draws an empty part
        finds = [[step.finds for step in example_steps(each)] for each in (rule, guard.guarded(rule))]
        assert finds[0] == finds[1]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("id", value) for value in (None, "", ("mine",))),
        *(("name", value) for value in (3, " ", "two\nlines")),
        *(("effort", value) for value in (-1, "2")),
        *(("genres", value) for value in ("masyu", (), ("Masyu",), (["masyu"],), iter(["masyu"]))),
        *(("builds_on", value) for value in ("zero", None, (Rule,))),
        *(("example", value) for value in (".===.", Example("sudoku", "."), Example("masyu", None))),
        *(("example", value) for value in (Example("masyu", ". Z"), Example("masyu", ".", notes="inside r1c1"))),
        *((name, None) for name in ("family", "band", "look_for", "sweep", "folded", "kind")),
        *((name, (False,)) for name in ("makes_notes", "in_what_ifs", "assumes_unique", "obvious", "is_pattern")),
        ("folded", "{1}"),
    ],
)
def test_a_wrong_attribute_is_named(name, value):
    with pytest.raises(PuzzleError, match=rf"^Mine\.{name} "):
        built_in_rules().plus(rule_with(**{name: value}))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: type(rule_with()), "expected a rule object"),
        (lambda: rule_with(builds_on=("mine",)), "in a circle: mine, mine"),
        (lambda: rule_with(survey=lambda *_: ()), "subclass of AreaRule"),
        (lambda: type("Mine", (Pattern,), {"shapes": Shape("So.", ".")})(), "Mine.shapes must be a tuple of Shape"),
    ],
)
def test_a_rule_that_could_not_work_is_refused(make, message):
    with pytest.raises(PuzzleError, match=re.escape(message)):
        built_in_rules().plus(make())


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        *(({name: None}, f"Deduction.{name} must") for name in Deduction._fields),
        *(({name: 7}, f"Deduction.{name} must") for name in Deduction._fields),
        *(({name: [7.0]}, f"Deduction.{name} must") for name in Deduction._fields),
        ({"finds": [True]}, "Deduction.finds must list facts, not True"),
        ({"uses": itertools.count(1)}, "Deduction.uses must list facts, and come to an end"),
        ({"cases": [Case(None, ())]}, "Case.assume must list facts, not None"),
        ({"cases": [Case((7,), ["step"])]}, "Case.steps must list Step objects, not str"),
        ({"cases": [Case((7,), [Step("mine", (7,), WHY)])]}, "Step.rule must be a rule object"),
        ({"why": say("{0:clue}")}, "say('{0:clue}') cannot be filled in"),
    ],
)
def test_a_wrong_field_of_a_deduction_is_named(fields, message):
    assert message in only_warning(find=lambda _, position, site: [Deduction([site.at], WHY)._replace(**fields)])


@pytest.mark.parametrize(
    ("attributes", "message"),
    [
        ({"sites": lambda *_: [Site(7, None)]}, "Site.watch must list places, not None"),
        ({"sites": lambda *_: [Site(7, 7)]}, "Site.watch must list places, not 7"),
        ({"sites": lambda *_: [Site(7, [(1, 2)])]}, "Site.watch must list places, not (1, 2)"),
        ({"sites": lambda *_: [Site(7, [-7])]}, "Site.watch holds something that is not a place"),
        ({"sites": lambda *_: [Site(7, [7], kind=[])]}, "Site.kind must be hashable"),
        ({"sites": lambda *_: [Site(7, [7], needs=None)]}, "Site.needs must list facts, not None"),
        ({"sites": lambda *_: Site(7, [7])}, "must yield Site objects, not return one"),
        ({"find": lambda *_: Deduction([7], WHY)}, "must yield Deduction objects, not return one"),
        ({"find": lambda _, p, site: [Deduction([site.at], WHY)], "makes_notes": True}, "but finds the mark"),
    ],
)
def test_any_other_wrong_result_is_named(attributes, message):
    assert message in only_warning(**attributes)


def test_generators_serve_as_sequences():
    def sites(_, board):
        yield Site(board.edges[0], (edge for edge in board.edges[:2]))

    def find(_, position, site):
        why = say("See {0}.", Region(iter(position.board.points[:2])))
        yield Deduction(iter(site.watch), why, iter(position.board.clues), iter(()), iter(()))

    rule, board = guard.guarded(rule_with(sites=sites, find=find)), Board(PUZZLE)
    [site] = rule.sites(board)
    [found] = rule.find(Position(board), site)
    assert (site.watch, found.finds, found.clues) == (board.edges[:2], board.edges[:2], tuple(board.clues))
    assert figure_of(board, found.why).regions == (Region(list(board.points[:2])),)


def spin(*_):
    while True:
        pass


def spin_past_handlers(*_):
    while True:
        try:
            for _ in range(1000):
                pass
        except:  # noqa: E722
            continue


def yield_for_ever(_, position, site):
    while True:
        yield Deduction([site.at], WHY)


@pytest.mark.parametrize(
    "attributes",
    [
        {"find": spin},
        {"find": spin_past_handlers},
        {"find": yield_for_ever},
        {"sites": spin},
        {"sites": lambda *_: itertools.repeat(Site(7, ()))},
        {"sites": lambda _, board: [Site(7, itertools.cycle(board.edges))]},
    ],
)
def test_an_endless_rule_is_dropped_even_with_no_time_limit(monkeypatch, attributes):
    monkeypatch.setattr(line_limit, "MOST_LINES", 5000)
    tracer = sys.gettrace()
    assert "come to an end" in only_warning(**attributes)
    assert sys.gettrace() is tracer


@pytest.fixture
def no_line_limit(monkeypatch):
    monkeypatch.setattr(line_limit, "MOST_LINES", 10**12)
    monkeypatch.setattr(guard, "_SECONDS_TO_BLAME", 0)


@pytest.mark.parametrize("command", [["explain"], ["hint"], ["grade", URL, "-j2"]], ids=lambda words: words[0])
def test_an_endless_rule_ends_at_the_time_limit(run, plugin, no_line_limit, command):
    status, out, err = run(*command, URL, "--plugin", plugin(ENDLESS), "--timeout", 0.3, "--format", "json")
    assert status == 1
    assert "'endless' was still in find()" in err if command == ["hint"] else '"timed_out": true' in out


def test_check_names_an_endless_rule(run, plugin, no_line_limit):
    assert "'endless' was still in find()" in run("check", URL, "--plugin", plugin(ENDLESS), "--timeout", 0.5)[2]


def test_a_rule_with_no_sites_is_named_but_loads():
    assert "has find() but no sites()" in only_warning(sites=Rule.sites)


def test_what_loaded_in_the_first_release_still_loads():
    rule = rule_with(id="a,b", effort=1.5, genres={PUZZLE.genre}, builds_on=frozenset())
    explanation = explain(PUZZLE, built_in_rules().plus(rule))
    assert (explanation.solved, explanation.warnings) == (True, ())


def test_on_the_apps_thread_it_ends_is_named_and_spoils_only_one_hint(no_line_limit):
    coach = Coach(PUZZLE, built_in_rules().plus(rule_with(find=spin)))
    with ThreadPoolExecutor(1) as thread:
        assert str(thread.submit(attempt, lambda: coach.hint([]), 0.4, bool).result()) == "the time limit was reached"
    [warning] = coach.warnings
    assert warning.startswith("rule 'mine' was still in find() at the time limit (test_plugin_faults.py, line ")
    assert coach.hint([]).marks == Coach(PUZZLE).hint([]).marks


def test_an_endless_import_is_named(run, plugin, monkeypatch):
    monkeypatch.setattr(line_limit, "MOST_LINES", 5000)
    status, out, err = run("rules", "--plugin", plugin("x = 1\nwhile x: pass"))
    assert (status, out) == (2, "")
    assert err.endswith("mine.py failed to load (line 2): it does not come to an end\n")


def test_a_fault_ends_generate_with_a_message_from_any_process(run, plugin):
    status, _, err = run(
        "generate", "masyu", "--size", 5, "--plugin", plugin(ENDLESS.replace("while True: pass", "1/0"))
    )
    assert status == 2
    assert "rule 'endless' failed in find() (mine.py, line 8) with ZeroDivisionError" in err
    assert str(pickle.loads(pickle.dumps(guard.RuleFaultError(rule_with(), "failed")))) == "rule 'mine' failed"


@pytest.mark.parametrize("rule_id", ["=1+1", "+1", "-1", "@A1", " =1"])
def test_no_text_enters_a_csv_as_a_formula(run, plugin, rule_id):
    code = f'''from looptutor.rules import *
class Four(Pattern):
    """A lesson."""
    id, name, band, effort, genres = {rule_id!r}, "Four", Band.EASY, 0, ("slitherlink",)
    shapes = (Shape("So.", ".===.\\n! 4 !\\n.===."),)
'''
    _, out, _ = run("grade", "slither/1/1/4", "--format", "csv", "--plugin", plugin(code))
    [row] = csv.DictReader(out.splitlines())
    assert (row["hardest_rule"], row["rules"]) == (f"'{rule_id}", f"'{rule_id}=1")


def joining(*tokens, genre="masyu"):
    """A rule that draws a line between the first two of some clues in a row."""

    def sites(_, board):
        rows = ([at + 2 * n * way for n in range(len(tokens))] for at in board.clues for way in board.ways)
        return [
            Site((row[0] + row[1]) // 2, (), detail=row) for row in rows if tuple(map(board.clues.get, row)) == tokens
        ]

    def find(_, position, site):
        if position.values[site.at] == OPEN:
            yield Deduction([site.at], WHY, site.detail)

    return rule_with(sites=sites, find=find, genres=(genre,))


@pytest.mark.parametrize(
    "rule", [joining("b", "b"), joining("b", "b", "w"), joining("3", "0", "3", genre="slitherlink")]
)
def test_the_check_catches_a_false_rule_that_seldom_fires(rule):
    with pytest.raises(UnsoundError, match="'mine' finds 'line"):
        check_soundness(rule, boards=20)


def test_the_check_warns_when_it_proved_nothing():
    with pytest.warns(UserWarning, match="nothing was proved about rule 'mine': it never fired"):
        assert check_soundness(rule_with(), boards=1) == 0
    with pytest.warns(UserWarning, match="it never fired"):
        assert check_soundness(rule_with(assumes_unique=True), boards=1) == 0
    impossible = joining("b", "b", "b")
    impossible.example = Example("masyu", "b===b   b", margin=1)
    with pytest.warns(UserWarning, match="it fired only where no loop fits what it cites"):
        assert check_soundness(impossible, boards=0) == 1


def test_the_check_runs_a_rule_behind_the_guard():
    with pytest.raises(UnsoundError, match=r"uses position\.add to change it"):
        check_soundness(rule_with(find=lambda _, position, site: position.add(site.at)))
