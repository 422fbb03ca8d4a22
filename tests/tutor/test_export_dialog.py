"""Exporting a worked example from the walk."""

import pytest
from driving import run_app
from pypdf import PdfReader
from textual.widgets import Footer, Input

from looptutor.solver import explain
from looptutor.tutor.app.application import TutorApp
from looptutor.tutor.app.learn.export_dialog import ExportDialog
from looptutor.tutor.app.learn.walk_screen import WalkScreen
from looptutor.tutor.export.document import DocumentStyle
from looptutor.tutor.export.saving import rendered
from looptutor.tutor.export.worked_example import worked_example
from looptutor.tutor.learn.samples import SAMPLES


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "out").mkdir()
    monkeypatch.chdir(tmp_path / "out")
    return tmp_path / "out"


def in_dialog(scenario):
    async def opened(pilot):
        while not (isinstance(pilot.app.screen, WalkScreen) and pilot.app.screen.walk.script):
            await pilot.pause(0.01)
        await pilot.press("e")
        assert isinstance(pilot.app.screen, ExportDialog)
        await scenario(pilot)

    run_app(TutorApp(SAMPLES[:1]), opened)


async def submit(pilot, name, *keys):
    pilot.app.screen.query_one(Input).value = name
    await pilot.press("enter", *keys)


async def outcome(pilot):
    await pilot.pause()
    while (status := str(pilot.app.screen.query_one("#export-status").content)).startswith("Writing"):
        await pilot.pause(0.01)
    return status


def test_enter_saves_a_pdf_and_escape_goes_back_to_the_walk(folder):
    async def scenario(pilot):
        await pilot.press("enter")
        status = await outcome(pilot)
        (path,) = folder.iterdir()
        assert status == f"Saved {path}"
        assert SAMPLES[0].genre.title() in PdfReader(path).pages[0].extract_text()
        await pilot.press("escape")
        await pilot.pause()
        assert isinstance(pilot.app.screen, WalkScreen)
        assert 0 < max(key.region.right for key in pilot.app.screen.query_one(Footer).children) <= 80

    in_dialog(scenario)


def test_the_name_chooses_the_format_and_the_arrows_the_detail(folder):
    async def scenario(pilot):
        await pilot.press(*"q.txt", "down", "enter")  # here q is a letter, and does not quit
        assert (await outcome(pilot)).startswith("Saved")

    in_dialog(scenario)
    assert (folder / "q.txt").read_bytes() == rendered(
        [worked_example(explain(SAMPLES[0]), full := DocumentStyle(detail="full"))], "text", full
    )[0]


def test_a_bad_name_is_reported_as_plain_text(folder):
    async def scenario(pilot):
        await submit(pilot, "[bold].doc")
        assert (await outcome(pilot)).startswith("Not saved: cannot tell the format of '[bold].doc'")
        await submit(pilot, "missing/a.txt")
        assert (await outcome(pilot)).startswith("Not saved: cannot write")

    in_dialog(scenario)
    assert not list(folder.iterdir())


def test_a_file_is_replaced_only_when_asked(folder):
    (path := folder / "old.txt").write_text("old")

    async def scenario(pilot):
        await submit(pilot, path.name, "enter")
        assert (await outcome(pilot), path.read_text()) == ("", "old")
        await submit(pilot, path.name, "down", "enter")
        assert (await outcome(pilot)).startswith("Saved")
        assert path.read_bytes() != b"old"

    in_dialog(scenario)
