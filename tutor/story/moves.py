"""The numbered lines of a chain. A line says "this dot" or "this 3", and its number stands there in the picture."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from ...puzzles.board import Board, Place
from ...puzzles.facts import CONTRADICTION, Fact, is_mark, kind_of, place_of
from ...rules.analysis.sketch import full_beside
from ...rules.core.deduction import Case, Step, say
from ...rules.core.figure import figure_of
from ...rules.core.rule import Band
from ...rules.loop.no_early_closing import NoEarlyClosing
from ...rules.loop.parity import Parity, crossed_oddly
from ...rules.wording.pointing import Pointer
from ...rules.wording.sentences import conclusion, reason, sentence
from ...rules.wording.words import Words, capitalised
from .diagonals import with_whole_diagonals
from .letters import LETTER
from .plurals import plural
from .pointing import clues_of, lead_and_routine, one_paragraph

_AT_HAND = 4
"""In half cells: a clue so near to a move needs no coordinates."""


class ChainMove(NamedTuple):
    step: Step
    unsaid: tuple[Fact, ...] = ()
    """Obvious marks that come before it. They are drawn, and get no line."""
    premises: tuple[Step, ...] = ()
    """The obvious moves, here or earlier, whose marks it uses."""

    @property
    def finds(self) -> list[Fact]:
        return [fact for fact in (*self.unsaid, *self.step.finds, *self.step.also) if fact != CONTRADICTION]


class NumberedLine(NamedTuple):
    text: str
    subject: Place


def moves_of(board: Board, case: Case, in_full: bool = False) -> list[ChainMove]:
    """Unless `in_full`, a move that a reader makes without being told is only drawn."""
    moves: list[ChainMove] = []
    unsaid: list[Fact] = []
    steps = with_whole_diagonals(board, _branch_by_branch(board, _with_last_part_apart(case.steps)))
    if steps and CONTRADICTION in steps[-1].finds:
        supposed = {fact for step in steps for fact in step.finds}.union(case.assume)
        steps = [*steps[:-1], _plain_failure(board, _closed_by_the_last_line(board, steps), supposed)]
    obvious = [part for step in steps for part in step.parts or [step] if part.rule.goes_unsaid]
    for step in steps:
        if step.rule.goes_unsaid and not in_full and step is not steps[-1]:
            unsaid += step.finds
            continue
        uses = set((step.parts or [step])[0].uses)
        move = ChainMove(step, tuple(unsaid), tuple(part for part in obvious if uses.intersection(part.finds)))
        moves.append(_run_on_from(moves.pop(), move) if moves and _continues(board, moves[-1].step, step) else move)
        unsaid = []
    return moves


def _closed_by_the_last_line(board: Board, steps: Sequence[Step]) -> Step:
    """The last of `steps`. If that is a small loop, it closes where the reader's pencil has just arrived."""
    last = steps[-1]
    if isinstance(last.rule, NoEarlyClosing) and not last.clash:
        for step in reversed(steps[:-1]):
            if lines := [fact for fact in step.finds if fact in board.edge_ends and fact in last.uses]:
                behind = [end for fact in (*step.uses, *lines) for end in board.edge_ends.get(fact, ())]
                end = min(board.ends(lines[-1]), key=behind.count)
                return replace(last, why=say(last.why.template, end, *last.why.args[1:]))
    return last


def _plain_failure(board: Board, last: Step, supposed: Set[Fact]) -> Step:
    """A fence is counted whole, and an arrow names the cells that it has lost."""
    if last.clash and isinstance(last.rule, Parity):
        [fence] = figure_of(board, last.why).trails
        whole = fence._replace(crossings=[*fence.crossings, *([-last.clash] if last.clash < 0 else [])])
        return replace(last, clash=None, why=crossed_oddly(whole, say("{0:times}", len(whole.crossings)), fence.aside))
    lost = [-fact for fact in last.uses if fact in supposed and -fact in board.shadable]
    if lost and last.rule.counts_shading and not (last.clash or last.cases):
        return replace(last, why=say("The loop has now taken {0}. {1}", lost, last.why))
    return last


def _with_last_part_apart(steps: Sequence[Step]) -> list[Step]:
    """The mark that a case is followed for gets its own line, however obvious."""
    if not steps or not (parts := steps[-1].parts) or not parts[-1].rule.goes_unsaid:
        return list(steps)
    *earlier, last = steps
    finds = tuple(fact for fact in last.finds if fact not in parts[-1].finds)
    uses = tuple(fact for part in parts[:-1] for fact in part.uses if fact not in finds)
    return [*earlier, replace(last, finds=finds, uses=uses, parts=parts[:-1]), parts[-1]]


def _branch_by_branch(board: Board, steps: Sequence[Step]) -> list[Step]:
    """The same moves, so ordered that a reader follows one thread to its end before taking up another."""
    found_by = {fact: index for index, step in enumerate(steps) for fact in step.finds}
    needs = [{found_by[fact] for fact in step.uses if fact in found_by} for step in steps]
    cited = {index for each in needs for index in each}
    points = [{end for fact in step.finds for end in board.edge_ends.get(abs(fact), ())} for step in steps]
    for index, own in enumerate(points):  # a reason may speak of a point as it was then
        needs[index].update(earlier for earlier in range(index) if own & points[earlier])
    ordered: dict[int, None] = {}
    waiting = [index for index in reversed(range(len(steps))) if index not in cited]
    while waiting:
        if missing := needs[waiting[-1]].difference(ordered):
            waiting.append(min(missing))
        else:
            ordered[waiting.pop()] = None
    return [steps[index] for index in ordered]


def _continues(board: Board, first: Step, then: Step) -> bool:
    """Whether both draw on the same line, by the same routine."""
    if first.rule is not then.rule or not first.rule.runs_on or min(first.finds[0], then.finds[0]) <= CONTRADICTION:
        return False
    last = [fact for fact in first.finds if fact in board.edge_ends][-1]
    lead = (then.parts or [then])[0]
    return last in lead.uses and not set(board.ends(last)).isdisjoint(board.ends(then.finds[0]))


def _run_on_from(first: ChainMove, then: ChainMove) -> ChainMove:
    a, b = first.step, then.step
    whole = replace(a, finds=a.finds + b.finds, uses=a.uses + b.uses, parts=(*(a.parts or [a]), *(b.parts or [b])))
    return ChainMove(whole, first.unsaid + then.unsaid, first.premises)


def line_of(words: Pointer, move: ChainMove, earlier: Sequence[Step] = ()) -> NumberedLine:
    """`earlier` are the moves before it in the same picture."""
    board, step = words.board, move.step
    spot = _first_place(board, step)
    if step.cases:
        return NumberedLine(sentence(Words(board), step), spot)
    words.just_said = {fact for each in earlier for fact in each.finds if not is_mark(board, fact)}
    near = [clue for clue in clues_of(board, step) if board.distance(clue, spot) <= _AT_HAND or step.rule.is_pattern]
    with words.citing(near):
        words.seek_subject()
        text, subject = _said(words, move, near), words.subject
    words.seek_subject(False)
    return NumberedLine(text, subject or spot)


def evidence_of(board: Board, move: Step) -> list[Fact]:
    """What a move rests on that a picture would hide or leave to be traced: notes, crosses, and a path that closes."""
    closes = move.rule.closes_early
    return [fact for fact in move.uses if closes or kind_of(board, fact) not in ("line", "shaded", "clear")]


def _said(words: Pointer, move: ChainMove, clues: Sequence[Place]) -> str:
    step = move.step
    told = step if CONTRADICTION in step.finds else lead_and_routine(step).step
    why, subject = one_paragraph(reason(words, told)), words.subject
    if subject is None:
        words.seek_subject(False)
    aside = _premise(words, move, subject, why) if subject and step.rule.band == Band.EASY else ""
    if subject and step.rule.runs_on and told.finds[0] > 0:
        first, comma, rest = _run(words, subject, told.finds).partition(",")
        return f"This line can only go {first}{aside}{comma}{rest}."
    why = why.replace(".", f"{aside}.", 1)
    if subject and "shaded" not in why:
        why = why.replace(" is on the loop", f" is on the loop{_touches(words, move, subject)}", 1)
    if subject and subject == step.clash and subject in words.board.shadable:
        return f"{why} Yet it is on the loop{_touches(words, move, subject)}. Impossible."
    named = [place for place, letter in words.letters.items() if letter in LETTER.findall(why)]
    if CONTRADICTION in step.finds:
        return f"{why} {_clash(words, step, [*filter(None, [subject]), *named])}"
    return _joined(why, _result(words, told.finds, [*filter(None, [subject]), *clues, *named]))


def _clash(words: Pointer, step: Step, anchors: Sequence[Place]) -> str:
    """An edge at a place already named needs no letter."""
    if not step.clash:
        return "Impossible."
    edge, board = abs(step.clash), words.board
    ends = board.edge_ends.get(edge, ())
    if not (board.free.issuperset(ends) and (start := next((end for end in anchors if end in ends), None))):
        return conclusion(words, step)
    template = "So no line can go {0:way} from {1}, yet one does."
    if step.clash > 0:
        template = "So a line must go {0:way} from {1}, yet that way is crossed out."
    return f"{words.fill(say(template, edge - start, 'it' if start == words.subject else start))} Impossible."


def _premise(words: Pointer, move: ChainMove, subject: Place, why: str) -> str:
    """Where the obvious crosses at the subject come from, in brackets."""
    board = words.board
    full = (part for part in move.premises if all(fact in board.edge_ends for fact in part.uses))
    shut = {-fact for part in full for fact in part.finds if fact in move.step.uses}
    ways = [edge - subject for edge in board.around(subject) if edge in shut] if not board.is_edge(subject) else []
    if ways and "full" not in why and "two lines" not in why:
        if board.is_point(subject):
            return words.fill(full_beside(board, ways))
        return words.fill(
            say(" (its {0:or} side would be a third line at a dot)", [say("{0:side}", way) for way in ways])
        )
    return ""


def _touches(words: Pointer, move: ChainMove, cell: Place) -> str:
    beside = (part for part in move.premises if -cell in part.finds)
    return " (it touches a shaded cell)" if any(part.uses[0] in words.board.shadable for part in beside) else ""


def _first_place(board: Board, move: Step) -> Place:
    facts = (fact for fact in (*move.finds, move.clash, *move.uses) if fact)
    return next((place for fact in facts if board.contains(place := place_of(board, fact))), board.cells[0])


def _joined(why: str, result: str) -> str:
    last = why.rpartition(". ")[2]
    if "," in last or ":" in last or len(last.split()) > 12 or not why:
        return f"{why} So {result}.".lstrip()
    return f"{why.removesuffix('.')}, so {result}."


def _run(words: Pointer, start: Place, lines: Sequence[Fact]) -> str:
    points = [start]
    left = [line for line in lines if line > 0]
    while edge := next((edge for edge in words.board.around(points[-1]) if edge in left), None):
        left.remove(edge)
        points.append(2 * edge - points[-1])
    legs = ((way, len(list(steps))) for way, steps in groupby((b - a) // 2 for a, b in pairwise(points)))
    return ", then ".join(words.fill(say("{0:way} {1:times}" if n > 1 else "{0:way}", way, n)) for way, n in legs)


def _result(words: Pointer, finds: Sequence[Fact], anchors: Sequence[Place]) -> str:
    """Marks that touch a place already named need no letters. Lines imply the crosses beside them."""
    if not all(is_mark(words.board, fact) for fact in finds):
        return words.statements(finds)
    finds = [fact for fact in finds if fact > 0] or list(finds)
    return next(filter(None, (_placed_by(words, anchor, finds) for anchor in anchors)), "") or words.statements(finds)


def _placed_by(words: Pointer, anchor: Place, finds: Sequence[Fact]) -> str:
    board, places, state = words.board, [abs(fact) for fact in finds], _state(words.board, finds)
    is_it = anchor == words.subject
    if places == [anchor]:
        return f"it {state}" if is_it else ""
    if board.is_edge(anchor):
        return ""
    if not any(map(board.is_edge, places)):
        if not (is_it and anchor not in board.clues and set(places) <= set(board.neighbours(anchor))):
            return ""
        if all(place in words.letters for place in places):
            return ""
        where = words.fill(say("{0:where}", [(place - anchor) // 2 for place in places]))
        return f"the {plural(len(places), 'cell')} {where} {state}"
    sides = [fact for fact in finds if abs(fact) in board.around(anchor)]
    if not sides or not all(map(board.is_edge, places)):
        return ""
    name = say("it") if is_it else say("{0:clue}" if anchor in board.clues else "{0}", anchor)
    ways = [abs(fact) - anchor for fact in sides]
    if board.is_point(anchor) and _run_on(board, sides, finds):
        start = "" if is_it else f" from {words.fill(name)}"
        if finds[0] > 0 and len(sides) == 1:
            return f"the loop goes {_run(words, anchor, finds)}{start}"
        if finds[0] > 0:
            return words.fill(say("the loop goes {0:way}{1}{2}", ways, start, "" if sides == finds else ", and on"))
        if sides == finds:
            return words.fill(say("no line goes {0:or}{1}", [say("{0:way}", way) for way in ways], start))
        return "" if sides[1:] else f"no line takes the passage{start} that goes {_run(words, anchor, places)}"
    if sides == finds:
        whose = "its" if is_it else f"{words.fill(name)}'s"
        return words.fill(say("{0} {1:side} {2} {3}", whose, ways, plural(len(ways), "side"), state))
    return ""


def _run_on(board: Board, first: Iterable[Fact], finds: Sequence[Fact]) -> bool:
    """Whether all the edges lead on from the `first` ones."""
    reached = list(first)
    for fact in reached:
        ends = set(board.ends(abs(fact)))
        reached += [other for other in finds if other not in reached and ends & set(board.ends(abs(other)))]
    return len(reached) == len(finds)


def _state(board: Board, finds: Sequence[Fact]) -> str:
    """Of marks of one kind: "is a line"."""
    if not board.is_edge(abs(finds[0])):
        return f"{'is' if len(finds) == 1 else 'are'} {'shaded' if finds[0] > 0 else 'on the loop'}"
    one, many = ("is a line", "are lines") if finds[0] > 0 else ("is a cross", "are crosses")
    return one if len(finds) == 1 else many


def verdict(words: Pointer, step: Step) -> str:
    """A what-if's conclusion in the terms of its choice, if that has any. Else empty."""
    case, *others = step.cases
    if others or not case.choice:
        return ""
    supposed = next(option for option in case.choice.options if option.facts == case.assume)
    rest = [option for option in case.choice.options if option is not supposed]
    name = rest[0].name if len(rest) == 1 else supposed.denial
    with words.citing(()):
        return capitalised(f"so {words.fill(name) if name else words.statements(step.finds[:1])}.")


def without_asides(lines: Iterable[str], asides: Iterable[str]) -> list[str]:
    """A premise that several lines of one picture share is said in the first."""
    told = list(lines)
    for aside in dict.fromkeys(filter(None, asides)):
        for index in [index for index, text in enumerate(told) if aside in text][1:]:
            told[index] = told[index].replace(aside, "")
    return told
