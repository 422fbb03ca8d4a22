"""For a reader who has just found the move: its reasoning ends in what is true, and not in what to do."""

from collections.abc import Sequence

from ...rules.core.deduction import Step
from ...rules.wording.pointing import Pointer
from ...rules.wording.sentences import closing_statement
from ...rules.wording.words import Words
from ..draw.scene import Scene
from .pages import Piece
from .pointing import lettered


def confirmed_words(pieces: Sequence[Piece], words: Words, step: Step) -> list[Piece]:
    """`pieces` argue for the step, and reach its conclusion."""
    end = max(index for index, (role, _) in enumerate(pieces) if role == "new")
    said = "".join(text for _, text in pieces[:end])
    return [*pieces[:end], ("new", closing_statement(words, step, said)), *pieces[end + 1 :]]


def confirmed_picture(scene: Scene, pieces: Sequence[Piece], step: Step) -> tuple[Scene, list[Piece]]:
    """The same for words that point at a picture, which gains any letters that they now need."""
    words = Pointer(scene.board, scene.clues)
    words.letters.update(scene.letters)
    pieces = confirmed_words(pieces, words, step)
    return lettered(scene, words, "".join(text for _, text in pieces)), pieces
