import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from looptutor.tutor.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # searching the test run's own objects for cycles is otherwise much of its time
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every command that a test starts compiles the whole tutor


@pytest.fixture(autouse=True)
def data_home(tmp_path, monkeypatch):
    """No test may touch the user's own games, or depend on their looks."""
    monkeypatch.setenv("LOOPTUTOR_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LOOPTUTOR_ASCII", "0")
    return tmp_path / "home"


@pytest.fixture
def run(capsys):
    """Runs a command, and gives its exit status, its output and its messages."""

    def call(*arguments):
        return main(list(map(str, arguments))), *capsys.readouterr()

    return call


def pytest_terminal_summary(terminalreporter):
    """A skip is easily missed, so what is missing is said last."""
    reasons = [report.longrepr[2] for report in terminalreporter.stats.get("skipped", ())]
    for reason in sorted(set(reasons)):
        if "browser tests need" in reason:
            terminalreporter.write_line(f"{reasons.count(reason)} {reason.replace('Skipped', 'skipped')}", yellow=True)


def pytest_addoption(parser):
    parser.addoption("--monkey-seed", default="0", help="another set of random keys for tests/tutor/test_bursts.py")
