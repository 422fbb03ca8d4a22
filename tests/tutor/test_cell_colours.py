"""In a pzprv3 file either colour may mean outside, and every command takes the file the same way."""

import json

import pytest

from looptutor.puzzles import Mark
from looptutor.puzzles.facts import spell, to_fact
from looptutor.puzzles.formats import read_entries
from looptutor.rules import built_in_rules
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.play.game import Game
from looptutor.tutor.review.findings import review_of

FILE = "pzprv3.1/slither/2/3/4 . ./. . ./{}/" + "0 0 0 0/" * 2 + "0 0 0/" * 3


@pytest.mark.parametrize(
    ("colours", "mistakes"),
    [
        ("1 2 2/2 2 2", []),
        ("2 1 1/1 1 1", []),
        ("0 1 0/0 0 0", []),
        ("1 2 2/2 2 1", ["inside r2c3"]),
        ("2 1 1/1 1 2", ["inside r2c3"]),
    ],
)
def test_hint_play_and_review_find_the_same_mistakes(run, colours, mistakes):
    (entry,) = read_entries(FILE.format(colours))
    game = Game(entry.puzzle, entry.marks)
    assert json.loads(run("hint", FILE.format(colours), "--format", "json")[1])["mistakes"] == mistakes
    assert [spell(game.board, fact) for fact in Coach(game.puzzle).mistakes(game.facts)] == mistakes
    game.play([to_fact(game.board, Mark.parse("line r1c1-r1c2"))])
    review = review_of(game, built_in_rules())
    assert review.moves == 1 and not review.of_kind("mistake")
