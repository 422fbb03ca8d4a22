"""Geradeweg, a genre that is not shipped. It lists each clue's options, and has no clauses and no rules of its own."""

import re

from looptutor.puzzles.genres.genre import Demand, Genre
from looptutor.puzzles.genres.spelling import Alphabet, FileCode, LinkCode
from looptutor.puzzles.marks import EMPTY, beside

NUMBERS = {digit: digit for digit in "1234"}


def run_length(cell, heading, answer):
    return 1 + run_length(beside(cell, heading), heading, answer) if heading in answer.exits(cell) else 0


def run(clue, way, length):
    """So many lines from the clue, and no more."""
    return [*(clue + way * (2 * step + 1) for step in range(length)), -(clue + way * (2 * length + 1))]


class Geradeweg(Genre):
    id = "geradeweg"
    name = "Geradeweg"
    goal = "Draw one loop through every number. Each straight stretch that touches a number has that length."

    clue_syntax = re.compile("[1-4]")
    alphabets = (Alphabet("1 to 4", NUMBERS.get),)
    link_code = LinkCode("geradeweg", re.compile("[-1-4]"), "- or 1 to 4", lambda token, _: [token], iter, {})
    file_code = FileCode.from_table({".": EMPTY} | NUMBERS, ". or 1 to 4")

    def demands(self, board):
        return (Demand(clue, (clue,)) for clue in board.clues)

    def true_clues(self, cell, answer):
        lengths = {sum(run_length(cell, heading, answer) for heading in axis) for axis in ("ns", "ew")} - {0}
        return [str(length) for length in lengths if len(lengths) == 1 and str(length) in NUMBERS]

    def clue_options(self, board, clue):
        length = int(board.clues[clue])
        lengths = [{d: length, e: length} for d, e in board.turns]
        lengths += ({way: part, -way: length - part} for way in board.ways[:2] for part in range(1, length))
        return [tuple(fact for way in board.ways for fact in run(clue, way, each.get(way, 0))) for each in lengths]

    def possible_clues(self, puzzle, cell):
        return list(NUMBERS)

    def clue_name(self, token):
        return f"the {token}"
