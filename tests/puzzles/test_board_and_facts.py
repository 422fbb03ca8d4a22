"""Places and facts mean the same to a reader whichever way up the lattice holds the puzzle."""

from itertools import product

import pytest

from looptutor.puzzles import Answer, Board, Mark, Puzzle, PuzzleError
from looptutor.puzzles.facts import CONTRADICTION, Truth, corner_notes, one_shaded, to_answer, to_fact, to_mark
from looptutor.puzzles.puzzle import TURNS

CLUES = {"slitherlink": "3", "masyu": "w", "yajilin": "1s"}
every_turn = pytest.mark.parametrize("turn", TURNS)
every_genre = pytest.mark.parametrize("genre", CLUES)


def lopsided(genre, turn):
    return Board(Puzzle.from_clues(genre, 3, 4, {(1, 2): CLUES[genre]}).turned(turn))


@every_genre
def test_all_orientations_share_one_lattice(genre):
    boards = [lopsided(genre, turn) for turn in TURNS]
    assert len({board.puzzle for board in boards}) == 8
    assert len({(board.edges, tuple(board.clues)) for board in boards}) == 1


@every_genre
@every_turn
def test_locate_undoes_at(genre, turn):
    board = lopsided(genre, turn)
    for y, x in product(range(-2, board.height + 2), range(-2, board.width + 2)):
        place = board.at(y, x)
        assert board.locate(place) == (y, x)
        assert board.contains(place) == (0 <= y < board.height and 0 <= x < board.width)
        assert [board.is_point(place), board.is_edge(place), board.is_tile(place)].index(True) == y % 2 + x % 2
    assert {board.spot(place): token for place, token in board.clues.items()} == board.puzzle.clues


@every_genre
@every_turn
def test_every_fact_has_its_own_spelling_that_reads_back(genre, turn):
    board = lopsided(genre, turn)
    facts = [sign * place for place in (*board.edges, *board.points, *board.tiles) for sign in (1, -1)]
    facts += [one_shaded(board, edge) for edge in board.edges]
    for point, (d, e) in product(board.points, board.turns):
        if point + d in board.edges and point + e in board.edges:
            facts += corner_notes(board, point, d, e)
    assert len(set(facts)) == len(facts)
    assert [to_fact(board, Mark.parse(str(to_mark(board, fact)))) for fact in facts] == facts


@pytest.mark.parametrize("text", ["line r1c1-r2c2", "line r1c4-r1c5", "line r1c1", "shaded r0c1", "paint r1c1", "r1"])
def test_what_is_not_a_mark_of_the_board_is_refused(text):
    with pytest.raises(PuzzleError, match="not a mark"):
        to_fact(lopsided("masyu", TURNS[0]), Mark.parse(text))


@every_turn
def test_truth_knows_the_marks_and_notes_of_an_answer(turn):
    board = lopsided("masyu", turn)
    lines = ["line r1c1-r1c2", "line r1c1-r2c1", "line r1c2-r2c2", "line r2c1-r2c2"]
    answer = Answer.of(map(Mark.parse, [*lines, "shaded r3c3"]))
    truth = Truth(board, answer)

    def holds(text):
        return to_fact(board, Mark.parse(text)) in truth

    assert to_answer(board, [place for place in (*board.edges, *board.points) if place in truth]) == answer
    assert [board.spot(tile) for tile in board.tiles if tile in truth] == [(1, 1)]
    assert holds("cross r1c2-r1c3") and holds("clear r1c1") and holds("outside r2c2")
    assert not holds("cross r1c1-r1c2") and CONTRADICTION not in truth
    assert holds("one-shaded r3c2-r3c3") and not holds("one-shaded r3c1-r3c2")
    for lines_used, corner in enumerate(["r2c3-r3c3-r3c2", "r1c3-r1c2-r2c2", "r1c2-r1c1-r2c1"]):
        notes = [holds(f"{kind} {corner}") for kind in ("at-least-one", "both-or-neither", "at-most-one")]
        assert notes == [lines_used != ruled_out for ruled_out in range(3)]
