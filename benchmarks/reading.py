"""Count how much a worked example asks of its reader.

python benchmarks/reading.py [FILE ...] [--first N] [--hardest N]

It takes the hardest, by score, of each genre's first eighty 10x10 puzzles. Pages are A4. A step is a numbered idea, or
a run of easy ones that is listed together; what is folded under "why?" is not counted. Letters are those that name
places in a picture.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from common import SMALL, by_genre, columns, parser_for, percent, percentile, sized

from looptutor.puzzles import Puzzle
from looptutor.solver import explain, grade
from looptutor.solver.parallel.batch import ordered_map
from looptutor.tutor.export.document import Document, DocumentStyle, Illustration, Para
from looptutor.tutor.export.pdf import measure_of, pages_of
from looptutor.tutor.export.worked_example import worked_example
from looptutor.tutor.story.letters import LETTER


class Load(NamedTuple):
    pages: int
    key_pages: int
    prose: str
    steps: list[tuple[int, int]]
    """The words and the pictures of each."""


def words_of(para: Para) -> str:
    return f"{para.lead} {para.whole}"


def steps_of(document: Document) -> Iterator[tuple[int, int]]:
    for section in document.sections:
        steps: list[list[Para | Illustration]] = []
        for block in section.blocks:
            if isinstance(block, Para) and block.depth == 1 and block.label[:1].isdigit():
                steps.append([])
            if steps and isinstance(block, Para | Illustration):
                steps[-1].append(block)
        for step in steps:
            paras = [block for block in step if isinstance(block, Para)]
            yield sum(len(words_of(para).split()) for para in paras), len(step) - len(paras)


def load(puzzle: Puzzle) -> Load:
    explanation = explain(puzzle)
    normal, key = (worked_example(explanation, DocumentStyle(detail)) for detail in ("normal", "key"))
    pages, key_pages = (len(list(pages_of(document, measure_of("a4")))) for document in (normal, key))
    paras = (block for section in normal.sections for block in section.blocks if isinstance(block, Para))
    return Load(pages, key_pages, " ".join(map(words_of, paras)), list(steps_of(normal)))


def figures(puzzles: Sequence[Puzzle], hardest: int) -> dict[str, object]:
    scores = [each.score for each in ordered_map(grade, puzzles)]
    order = sorted(range(len(puzzles)), key=lambda index: -scores[index])
    pages, key_pages, texts, steps = zip(*ordered_map(load, [puzzles[i] for i in order[:hardest]]), strict=True)
    words, pictures = zip(*(step for each in steps for step in each), strict=True)
    prose = " ".join(texts)
    letters = [len(set(named)) for named in map(LETTER.findall, re.split(r"(?<=[.?!]) ", prose)) if named]
    coordinates = len(re.findall(r"r\d+c\d+", prose))
    return {
        "Pages, median; at `--detail key`": f"{percentile(pages, 0.5)}; {percentile(key_pages, 0.5)}",
        "Words, median": f"{percentile([len(text.split()) for text in texts], 0.5):,}",
        "Words in a step, 95th percentile": percentile(words, 0.95),
        "Pictures in a step, 95th percentile": percentile(pictures, 0.95),
        "Sentences with over three letters, of those with any": percent(sum(n > 3 for n in letters), len(letters)),
        "Coordinates in 100 words": f"{100 * coordinates / len(prose.split()):.1f}",
    }


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--hardest", type=int, default=12, metavar="N", help="of each genre (default: 12)")
    options = parser.parse_args()
    groups = by_genre(sized(options, SMALL, 80))
    columns({genre: figures(puzzles, options.hardest) for genre, puzzles in groups.items()})


if __name__ == "__main__":
    main()
