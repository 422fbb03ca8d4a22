"""Simple Loop, a fourth genre that is not shipped. It shows that a genre is one file, and needs no other edit."""

import re
from itertools import product

from looptutor.puzzles.genres.genre import Demand, Genre
from looptutor.puzzles.genres.looks import TextSign
from looptutor.puzzles.genres.spelling import DIGITS, Alphabet, FileCode, LinkCode
from looptutor.puzzles.marks import EMPTY, spot_name

BLOCK = "x"


def decode(token, _warnings):
    return [BLOCK if bit == "1" else EMPTY for bit in f"{int(token, 32):05b}"]


def encode(cells):
    for start in range(0, len(cells), 5):
        bits = "".join("1" if cell == BLOCK else "0" for cell in cells[start : start + 5])
        yield DIGITS[int(bits.ljust(5, "0"), 2)]


class SimpleLoop(Genre):
    id = "simpleloop"
    name = "Simple Loop"
    other_names = ("simple loop",)
    goal = "Draw one loop through every cell that is not blocked."

    clue_syntax = re.compile(BLOCK)
    alphabets = (Alphabet("x", {"x": BLOCK}.get),)
    link_code = LinkCode("simpleloop", re.compile("[0-9a-v]"), "0-9 or a-v", decode, encode, {})
    file_code = FileCode.from_table({".": EMPTY, "*": BLOCK}, ". or *")

    def blocks(self, token):
        return True

    def demands(self, board):
        return (Demand(None, (cell,)) for cell in board.points)

    def true_clues(self, cell, answer):
        return [] if answer.exits(cell) else [BLOCK]

    def cell_faults(self, puzzle, answer):
        yield from super().cell_faults(puzzle, answer)
        for cell in product(range(1, puzzle.rows + 1), range(1, puzzle.cols + 1)):
            if cell not in puzzle.clues and not answer.exits(cell):
                yield f"the loop misses {spot_name(cell)}"

    def cell_clauses(self, board):
        return ([-cell] for cell in board.points)

    def clue_name(self, token):
        return "the block"

    def sign(self, token):
        return TextSign("")

    def glyph(self, token, ascii_only=False):
        return "#" if ascii_only else "■"
