"""A puzzle written in each of the forms that people keep their files in."""

import json

from looptutor.puzzles.formats import to_grid

ARROWS = str.maketrans("nesw", "^>v<")
LETTERS = str.maketrans("nesw", "URDL")


def spelled(puzzle, blank="-", pearls="wb", arrows=LETTERS):
    def spell(clue):
        if puzzle.genre == "masyu":
            return pearls["wb".index(clue)]
        return clue.translate(arrows)

    return [[blank if clue == "-" else spell(clue) for clue in row] for row in puzzle.grid]


def rows(puzzle, between=" ", **spelling):
    return "\n".join(map(between.join, spelled(puzzle, **spelling)))


def listed(puzzle, blank):
    return [[int(cell) if cell.isdigit() else cell or blank for cell in row] for row in spelled(puzzle, "")]


def lattice(puzzle, dot, across, down):
    dots = across.join(dot * (puzzle.cols + 1))
    cells = [down + "".join(cell.center(len(across)) + down for cell in row) for row in spelled(puzzle, " ")]
    return "\n".join([dots, *(f"{row.rstrip()}\n{dots}" for row in cells)])


def markdown(puzzle):
    labels = [str(number) for number in range(1, puzzle.cols + 1)]
    table = [labels, ["---"] * puzzle.cols, *spelled(puzzle, " ")]
    return "\n".join(f"| {' | '.join(row)} |" for row in table)


def labelled(puzzle):
    lines = [["", *map(str, range(puzzle.cols))], *([str(r), *row] for r, row in enumerate(spelled(puzzle, "")))]
    return "\n".join(map(",".join, lines))


def each_row(pattern, text):
    return "\n".join(map(pattern.format, text.split("\n")))


def blocks(rows, cols, sign="0"):
    return "\n".join([" ".join(sign * cols)] * rows)


def answer_like(puzzle):
    return "\n".join(" ".join("x-"[(r + c) % 2] for c in range(puzzle.cols)) for r in range(puzzle.rows))


ANY_GENRE = {
    "minus one": lambda p: f"{p.rows} {p.cols}\n" + rows(p, blank="-1"),
    "width first": lambda p: f"% from a friend\n{p.genre}\neasy\n{p.cols} {p.rows}\n" + rows(p, blank="."),
    "size on two lines": lambda p: f"{p.rows}\n{p.cols}\n" + rows(p),
    "size in dots": lambda p: f"{p.rows + 1} {p.cols + 1}\n" + rows(p),
    "named sides": lambda p: f"width = {p.cols}\nheight = {p.rows}\n" + rows(p),
    "final commas": lambda p: each_row("{},", rows(p, ", ", blank="-1")),
    "double spaced": lambda p: rows(p, blank="9").replace("\n", "\n\n"),
    "python": lambda p: "board = [\n" + "".join(f"    {row},  # a row\n" for row in listed(p, None)) + "]\n",
    "python on one line": lambda p: repr(listed(p, " ")),
    "json": lambda p: json.dumps({"id": 7, "grid": listed(p, None), "solution": [[0, 1, 1]] * p.rows}),
    "indented json": lambda p: json.dumps({"width": p.cols, "height": p.rows, "clues": listed(p, -1)}, indent=2),
    "flat json": lambda p: json.dumps({"rows": p.rows, "cols": p.cols, "cells": rows(p).split()}),
    "text in json": lambda p: json.dumps({"url": "https://example.org/?n=7", "problem": to_grid(p)}),
    "c": lambda p: f"int g[{p.rows}][{p.cols}] = {{\n" + each_row("{{{}}},", rows(p, ",", blank="-1")) + "\n};",
    "prolog": lambda p: "puzzle(1, [\n" + each_row("[{}],", rows(p, ",", blank="_"))[:-1] + "]).",
    "minizinc": lambda p: "clues = [|" + rows(p, ", ", blank="-1").replace("\n", "\n |") + "|];",
    "quoted rows": lambda p: json.dumps(rows(p, blank=".").split("\n"), indent=1),
    "triple quotes": lambda p: f'board = """\n{rows(p)}"""',
    "numbered rows": lambda p: "\n".join(f"{r}: {row}" for r, row in enumerate(rows(p).split("\n"), 1)),
    "yaml": lambda p: "puzzle: |\n" + each_row("  {}", rows(p, blank=".")) + "\nsolution: |\n" + answer_like(p),
    "then its answer": lambda p: f"{to_grid(p)}\n\n{p.rows} {p.cols}\n{answer_like(p)}",
    "then its marks": lambda p: f"{p.rows}\n{p.cols}\n{rows(p, blank='.')}\n{blocks(2 * p.rows - 1, p.cols - 1)}",
    "size and cells on one line": lambda p: f"{p.rows} {p.cols} " + rows(p).replace("\n", " "),
    "rows parted by slashes": lambda p: rows(p, "", blank=".").replace("\n", "/"),
    "boxed": lambda p: lattice(p, "+", "---", "|"),
    "framed": lambda p: "\n".join([rule := "+" + "-" * 2 * p.cols + "+", each_row("| {} |", rows(p, blank=".")), rule]),
    "markdown": markdown,
    "labelled": labelled,
    "below its source": lambda p: "https://www.janko.at/Raetsel/index.htm\n" + rows(p),
}
ONE_SIGN_A_CELL = {
    "one line": lambda p: rows(p, "", blank=".").replace("\n", ""),
    "size, colon, cells": lambda p: f"{p.cols}x{p.rows}:" + rows(p, "", blank=".").replace("\n", ""),
    "named on one line": lambda p: f"easy1,{p.rows}x{p.cols}," + rows(p, "", blank=".").replace("\n", ""),
    "spaces": lambda p: f"{p.rows} {p.cols}\n" + rows(p, "", blank=" "),
    "spaces, spaced": lambda p: f"{p.rows} {p.cols}\n" + rows(p, " ", blank=" "),
    "quoted spaces": lambda p: repr(rows(p, "", blank=" ").split("\n")),
    "bracketed rows": lambda p: each_row("[{}]", rows(p, "", blank="E", pearls="WB")),
}
FORMS = {
    "slitherlink": ANY_GENRE
    | ONE_SIGN_A_CELL
    | {f"{sign} for empty": lambda p, sign=sign: rows(p, "", blank=sign) for sign in "45x*#"}
    | {"dots": lambda p: lattice(p, "+", "   ", " "), "close dots": lambda p: lattice(p, ".", " ", " ")},
    "masyu": ANY_GENRE
    | ONE_SIGN_A_CELL
    | {
        f"coded {signs}": lambda p, signs=signs: rows(p, "", blank=signs[0], pearls=signs[1:])
        for signs in ("-10", ".01", "012", "021", ".12", ".21", ".o*", ".OX", "-o#", ".oO", ".bn", "0wb", ".w2")
    },
    "yajilin": ANY_GENRE
    | {
        "two signs a cell": lambda p: rows(p, "", blank="..", arrows=ARROWS).replace("?", "??"),
        "doubled blanks": lambda p: rows(p, blank="--"),
        "zero for empty": lambda p: rows(p, ",", blank="0"),
        "words": lambda p: rows(p, arrows=str.maketrans({"n": "_up", "e": "_right", "s": "_down", "w": "_left"})),
        "pairs": lambda p: repr([[(int(c[:-1]), c[-1]) if c[1:] else c for c in row] for row in spelled(p)]),
    },
}
