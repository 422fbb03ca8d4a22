import pytest

from looptutor.puzzles import Board, Puzzle
from looptutor.tutor.draw.graphics import Label
from looptutor.tutor.draw.labels import text_rect
from looptutor.tutor.draw.scene import Scene
from looptutor.tutor.draw.signs import side_letter
from looptutor.tutor.story.letters import letters_in


@pytest.mark.parametrize(
    "marked",
    [
        "A line at [A] would reach [B].",
        "[A] is full. A white pearl needs two. [A] needs one.",
        "So draw [A]. A 3 has three lines.",
        "[A] and [B] touch: A cross follows.",
        "Either way.\nA shaded cell strands [A] against the clue.",
        "[A] cannot turn, and [A]'s neighbour is C.",
    ],
)
def test_only_letters_that_the_picture_has_name_places_and_never_the_article(marked):
    board = Board(Puzzle.from_clues("masyu", 3, 3, {}))
    scene = Scene(board, letters=list(zip(board.cells, "AB", strict=False)))
    text = marked.replace("[", "").replace("]", "")
    for start, end in reversed(letters_in(text, [scene])):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    assert text == marked


def test_a_letter_stands_clear_of_its_side_of_the_loop():
    for is_inside in (True, False):
        name, word = (part for part in side_letter((0, 0), 1, "B", is_inside) if isinstance(part, Label))
        assert not text_rect(name).overlap(text_rect(word))
