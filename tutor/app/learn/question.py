"""Asking for a move and checking it: a drill, a guess before a step of a walk, or a mistake tried again."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Protocol

from ....puzzles.board import Board
from ....puzzles.facts import Fact, is_mark, place_of
from ....rules.wording.words import Words
from ...coach.coach import Coach
from ...coach.hints import MOVE, REASONING, WHERE, Hint
from ...draw.scene import Scene
from ...learn.credit import Help
from ...learn.drills import Judgement
from ...story.ideas import labelled_name
from ...story.pages import Passage, page
from ..boards import BoardScreen
from ..jobs import described
from ..marking import Marking
from ..screen import Command, Host
from ..views import View


class Question(Protocol):
    @property
    def board(self) -> Board: ...

    @property
    def facts(self) -> Collection[Fact]: ...

    def hint(self) -> Hint: ...

    def hint_for(self, answer: Fact) -> Hint:
        """The reasoning behind an intended answer."""
        ...

    def judge(self, fact: Fact) -> Judgement: ...


class QuestionText(NamedTuple):
    title: list[str]
    heading: str
    task: str
    points_the_way: bool = False
    """Whether the board shows where to look, as the task does not say what to look for."""
    wants_a_cross: bool = False
    """Whether the task says so, and the front end should say how to make one."""


class QuestionScreen(BoardScreen):
    """Takes marks until one is the move asked for. Other correct marks stay on the board; wrong ones do not."""

    name = "question"

    def __init__(
        self,
        app: Host,
        question: Question,
        text: QuestionText,
        answered: Callable[[Help], None],
        exits: Sequence[Command],
    ) -> None:
        """`answered` is called once the move is found or given away. Each exit closes it, and the first goes on."""
        super().__init__(app)
        self.question, self._text, self._answered, self._exits = question, text, answered, exits
        self.marking = Marking(question.board, lambda: self._known, lambda move, _: self.edit(*move))
        self.is_answered = False
        self._known = set(question.facts)
        self._hint: Hint | None = None
        self._early_edits: list[tuple[Collection[Fact], Collection[Fact]]] = []
        self._help, self._hint_page = Help(), 0
        self._last_wrong: Fact | None = None
        self._ask()
        self._start(self._prepare, self._prepared)

    @property
    def title(self) -> list[str]:
        return self._text.title

    def view(self) -> View:
        if self.is_answered:
            return super().view()
        view: View = {**super().view(), **self.marking.view(self.scene), "teaches_input": not self._help.needed}
        return {**view, "teaches": "cross"} if self._text.wants_a_cross else view

    def commands(self) -> Iterable[Command]:
        exits = [each._replace(run=partial(self._leave, each)) for each in self._exits]
        if self.is_answered:
            return exits[0]._replace(id="go-on", label="Next"), exits[0]._replace(rank="quiet"), *exits[1:]
        return *self.marking.commands(), Command("hint", "Hint", self.hint, "main"), *exits

    def _leave(self, way_out: Command) -> None:
        self.close()
        way_out.run()

    def edit(self, add: Collection[Fact], remove: Collection[Fact] = ()) -> None:
        if self.is_answered:
            return
        if self._hint is None:
            self._early_edits.append((add, remove))
            return
        self._last_wrong = None
        self._known -= set(remove).difference(self.question.facts)
        judgements = {fact: self.question.judge(fact) for fact in add if fact not in self._known}
        if wrong := [fact for fact in judgements if judgements[fact] == "wrong"]:
            self._reject(wrong[0])
            return
        self._known.update(judgements)
        if "intended" in judgements.values():
            self._end(self.question.hint_for(next(fact for fact in judgements if judgements[fact] == "intended")))
        elif any(is_mark(self.question.board, fact) for fact in judgements):
            self._ask([("strong", "Also correct"), ("plain", ", but not the move asked for. Keep looking.")])
        else:
            self._ask()

    def hint(self) -> None:
        if self._hint is None or self.is_answered:
            return
        if self._help.rungs == REASONING and self._hint_page + 1 < len(self._hint.pages(self._known, "")):
            self._hint_page += 1
        else:
            self._help = self._help._replace(rungs=self._help.rungs + 1)
        self._last_wrong = None
        if self._help.rungs == MOVE:
            self._end(self._hint)
        else:
            self._ask()

    def _prepare(self) -> Hint:
        hint = self.question.hint()
        # The first judgement may have to solve the puzzle, so it is not left to an action.
        self.question.judge(-hint.marks[0])
        return hint

    def _prepared(self, hint: Hint | Exception) -> None:
        if isinstance(hint, Exception):
            self._say(self._position, "This position could not be set up", described(hint))
            return
        self._hint = hint
        self._known.update(hint.taken)  # the reasoning rests on these obvious marks, so they must be in sight
        self._ask()
        for add, remove in self._early_edits:
            self.edit(add, remove)

    @property
    def _position(self) -> Scene:
        return Scene(self.question.board, frozenset(self._known), steady=True)

    def _ask(self, remark: Passage = "") -> None:
        rung = self._help.rungs
        if self._hint and rung == REASONING:
            pages = self._hint.pages(self._known, f"Hint {rung} of {MOVE}", asks=True)
            shown = pages[min(self._hint_page, len(pages) - 1)]
            more = "Another hint makes the move." if shown is pages[-1] else ""
            self._say(shown.scene or self._position, shown.heading, remark, list(shown.pieces), ("aside", more))
        elif self._hint and rung:
            scene = self._hint.scene(rung, frozenset(self._known))
            self._say(scene, f"Hint {rung} of {MOVE}", remark, self._hint.text(rung))
        else:
            points = self._hint and self._text.points_the_way
            scene = self._hint.scene(WHERE, frozenset(self._known)) if self._hint and points else self._position
            where = self._hint.text(WHERE) if self._hint and points else ""
            self._say(
                scene,
                self._text.heading,
                remark,
                " ".join(filter(None, (self._text.task, where, "One mark is enough."))),
            )

    def _end(self, hint: Hint) -> None:
        if self._help.rungs == MOVE:
            heading, (scene, said) = "The move", hint.at_a_glance(self._known, MOVE)
        else:
            heading, (scene, said) = "Right", hint.confirmed(self._known)
        if self._text.points_the_way:
            heading += f": {labelled_name(hint.step.rule)}"
        self._say(scene, heading, said)
        self.is_answered = True
        self._answered(self._help)

    def _reject(self, fact: Fact) -> None:
        self._help, self._last_wrong = self._help._replace(slipped=True), fact
        if self.question.judge(-fact) == "intended":  # the technique in hand is the plainest reason
            self._show_wrong(fact, self.question.hint_for(-fact))
            return
        self._show_wrong(fact, None)
        # One at a time, so that a drag across many wrong edges does not pile up work.
        if not self.is_busy:
            self._refute(fact)

    def _refute(self, fact: Fact) -> None:
        puzzle, rules, known = self.question.board.puzzle, self.app.rules, frozenset(self._known)
        self._start(lambda: Coach(puzzle, rules).refute(known, fact), partial(self._refuted, fact))

    def _refuted(self, fact: Fact, why: Hint | Exception | None) -> None:
        if self._last_wrong == fact:
            self._show_wrong(fact, why if isinstance(why, Hint) else None)
        elif self._last_wrong is not None:
            self._refute(self._last_wrong)

    def _show_wrong(self, fact: Fact, why: Hint | None) -> None:
        board = self.question.board
        said: Passage
        if why:
            scene, said = why.at_a_glance(self._known, REASONING)
        else:
            scene = self._position
            said = "failure", f"It is not true that {Words(board).statements([fact])}."
        again = "The mark is taken back. Try again, or take a hint."
        self._say(replace(scene, failure=[place_of(board, fact)]), "Wrong", said, ("aside", again))

    def _say(self, scene: Scene, heading: str, *passages: Passage) -> None:
        self.page = page(scene, heading, *passages)
