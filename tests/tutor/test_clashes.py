"""With several solutions, a mark that some solution has is never called wrong by itself."""

from learning import playing

from looptutor.puzzles import Mark
from looptutor.puzzles.facts import to_fact
from looptutor.puzzles.formats import read_puzzle, to_pzprv3
from looptutor.tutor.coach.coach import Coach
from looptutor.tutor.keys import command_for
from looptutor.tutor.play.game import Game
from looptutor.tutor.review.findings import review_of
from looptutor.tutor.review.telling import what_happened

OPEN = read_puzzle("mashu/3/2/00")
MARKS = [Mark.parse(text) for text in ("line r1c2-r1c3", "line r1c1-r1c2", "cross r1c1-r2c1")]


def played(marks):
    game = Game(OPEN)
    for mark in marks:
        game.play([to_fact(game.board, mark)])
    return game


def test_only_the_marks_that_clash_are_named():
    coach = Coach(OPEN)
    _, line, cross = facts = [to_fact(coach.board, mark) for mark in MARKS]
    assert (coach.mistakes(facts), coach.clash(facts, cross)) == ([cross], [line])
    never = to_fact((coach := Coach(read_puzzle("b - -\n- - -\n- - -\n- - -"))).board, Mark.parse("cross r1c1-r1c2"))
    assert coach.clash([to_fact(coach.board, Mark.parse("line r3c1-r3c2")), never], never) == []


def test_a_note_that_clashes_with_an_earlier_note():
    tutor = playing(Game(OPEN))
    for key in ["down", "right", "c", "c", "right", "right", "c", "c"]:
        tutor.give(*command_for(tutor.view, key, key if len(key) == 1 else None))
    said = [tutor.use("hint").text for _ in range(3)]
    assert "clashes with your earlier marks" in said[1]
    assert "No solution has that if, as you also marked," in said[2]


def test_the_review_and_the_hint_command_say_so_too(run):
    review = review_of(played(MARKS))
    _, out, _ = run("hint", to_pzprv3(OPEN, MARKS[1:]), "--level", "2")
    for said in (what_happened(review, review.of_kind("mistake")[0]), " ".join(out.split())):
        assert "No solution has that if, as you also marked," in said
