"""An example with one piece of its evidence gone, and a loop that shows why that piece was needed."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from ...puzzles.board import Board, Place
from ...puzzles.facts import Fact, is_mark, place_of, to_fact, to_mark
from ...puzzles.puzzle import Puzzle
from ...puzzles.search.deadline import UndecidedError
from ...rules.wording.pointing import Pointer
from ...solver.proof.prover import Prover
from ...solver.proof.verdict import answer_of
from ..draw.scene import Scene, answer_scene
from ..story.ideas import Idea
from ..story.pages import Page, page
from ..story.pointing import lettered

_MOST_TRIED = 40


def near_miss(board: Board, idea: Idea) -> list[Page]:
    """A question and its answer. Empty if no one piece can be shown to matter."""
    target = idea.step.finds[0]
    clues = list(dict.fromkeys(clue for step in idea.steps for clue in step.clues))
    uses = sorted(idea.uses, key=lambda fact: (board.distance(place_of(board, fact), place_of(board, target)), fact))
    fewer = [(clues, [other for other in uses if other != use], use) for use in uses]
    fewer += (([other for other in clues if other != clue], uses, clue) for clue in clues)
    with Prover(board) as prover, suppress(UndecidedError):
        for kept_clues, kept_uses, gone in fewer[:_MOST_TRIED]:
            if lines := prover.counter_example(kept_clues, kept_uses, target):
                return _pages(board, kept_clues, kept_uses, gone, target, lines, is_clue=kept_clues is not clues)
    return []


def _pages(
    board: Board,
    clues: Collection[Place],
    uses: Sequence[Fact],
    gone: Fact,
    target: Fact,
    lines: list[Place],
    is_clue: bool,
) -> list[Page]:
    """On a board with only the clues that are kept, so that the loop is a true answer to it."""
    tokens = {board.spot(clue): "?" for clue in board.blocked} | {board.spot(clue): board.clues[clue] for clue in clues}
    bare = Board(Puzzle.from_clues(board.genre.id, board.puzzle.rows, board.puzzle.cols, tokens))

    def moved(fact: Fact) -> Fact:
        return to_fact(bare, to_mark(board, fact))

    words, before = Pointer(bare), Scene(bare, list(map(moved, uses)))
    conclusion = words.statements([moved(target)])
    if is_clue:
        change = f"the clue at {words.place(bare.cell(board.spot(gone)))} is gone"
    else:
        change = f"we no longer know that {words.statements([moved(gone)])}"
    asked = (
        f"Here is only the evidence of an example, with one change: {change}. Does it still follow that {conclusion}?"
    )
    truth = words.statements([-moved(target)]) if is_mark(board, target) else f"it is false that {conclusion}"
    told = f"The dashed loop fits all that is shown, and in it {truth}. So check every piece before you use the idea."
    loop = [fact for fact in answer_scene(bare, answer_of(board, lines)).known if fact not in before.known]
    return [
        page(lettered(before, words, asked), "A near miss", asked),
        page(lettered(replace(before, supposed=loop), words, told), "It does not follow", told),
    ]
