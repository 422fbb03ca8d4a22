"""Exporting a worked example from the walk."""

import pytest
from driving import drive, press, screen, shown, until
from learning import Tutor
from pypdf import PdfReader

from looptutor.solver import explain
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
        await press(pilot, "e")
        assert screen(pilot) == "save"
        await scenario(pilot)

    drive(opened, lambda app: app.walk(SAMPLES[:1]))


def test_enter_saves_a_pdf_and_escape_goes_back_to_the_walk(folder):
    async def scenario(pilot):
        await press(pilot, "enter")
        await until(pilot, "Saved")
        (path,) = folder.iterdir()
        assert pilot.app.views[-1]["note"] == f"Saved {path}"
        assert SAMPLES[0].genre.title() in PdfReader(path).pages[0].extract_text()
        await press(pilot, "escape")
        assert screen(pilot) == "walk" and "q Quit" in shown(pilot)

    in_dialog(scenario)


def test_the_name_chooses_the_format_and_the_arrows_the_detail(folder):
    async def scenario(pilot):
        await pilot.press(*"q.txt", "down", "enter")  # here q is a letter, and does not quit
        await until(pilot, "Saved")
        assert "Full: every step" in shown(pilot)

    in_dialog(scenario)
    assert (folder / "q.txt").read_bytes() == rendered(
        [worked_example(explain(SAMPLES[0]), full := DocumentStyle(detail="full"))], "text", full
    )[0]


def test_a_bad_name_is_reported_as_plain_text(folder):
    async def scenario(pilot):
        for name, said in (("[bold].doc", "cannot tell the format of '[bold].doc'"), ("missing/a.txt", "cannot write")):
            await press(pilot, "ctrl+u", *name, "enter")
            await until(pilot, f"Not saved: {said}")

    in_dialog(scenario)
    assert not list(folder.iterdir())


def test_a_file_is_replaced_only_when_asked(folder):
    (path := folder / "old.txt").write_text("old")
    tutor = Tutor(uses_paths=True).use("sample-1").use("export")
    assert (tutor.submit(path.name).choose("Keep it").view["note"], path.read_text()) == ("", "old")
    assert tutor.submit(path.name).choose("Replace").view["note"].startswith("Saved")
    assert path.read_bytes() != b"old"
