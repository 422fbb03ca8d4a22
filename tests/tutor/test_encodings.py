"""Commands on a system whose streams and arguments are not UTF-8."""

import io
import re
import sys

import pytest

from looptutor.solver import explain
from looptutor.tutor.cli import main
from looptutor.tutor.draw.ascii_text import in_ascii
from looptutor.tutor.export.document import DocumentStyle
from looptutor.tutor.export.markdown import to_markdown
from looptutor.tutor.export.worked_example import worked_example
from looptutor.tutor.learn.samples import SAMPLES

MASYU = "https://puzz.link/p?mashu/5/5/if06943ai"


@pytest.fixture(params=["ascii", "cp1252"])
def output_of(request, monkeypatch):
    def call(*arguments):
        written = io.BytesIO()
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", io.TextIOWrapper(written, request.param))
            assert main(list(arguments)) == 0
            return written.getvalue()

    return call


def undecoded(text):
    """An argument as Python hands it over in the C locale."""
    return text.encode().decode("ascii", "surrogateescape")


@pytest.mark.parametrize(
    "command", [f"solve {MASYU}", f"hint {MASYU} --level 4", f"grade {MASYU}", "rules black-pearl-orientation"]
)
def test_nothing_is_lost_to_question_marks(output_of, command):
    output = output_of(*command.split())
    assert output.isascii() and not re.search(
        rb"(?<!for [A-Z])\?", b" ".join(output.replace(MASYU.encode(), b"").split())
    )


def test_markdown_is_always_utf8(output_of):
    assert "●" in output_of("rules", "black-pearl-orientation", "--format", "markdown").decode()


def test_undecoded_arguments_are_taken_for_utf8(output_of):
    assert "<h1>Wöche".encode() in output_of("explain", MASYU, "--format", "html", "--title", undecoded("Wöche"))
    assert output_of("convert", undecoded("● -\n- ○"), "--to", "url") == output_of("convert", "b -\n- w", "--to", "url")


def test_markdown_links_to_a_folder_with_an_undecoded_name():
    text, _ = to_markdown([worked_example(explain(SAMPLES[0]), DocumentStyle())], undecoded("ö-pictures"))
    assert "](%C3%B6-pictures/" in text


def test_text_is_folded_to_what_looks_most_like_it():
    assert in_ascii("Rätsel – “7×7” ○● 2↑ ┌─┐ ▁▄▆█ + ~ … 謎") == 'Ratsel - "7x7" WB 2^ +-+ _.:# + ~ ... ?'
