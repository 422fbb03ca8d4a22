"""Placing someone who has played before: a few positions, each chosen by the answers so far."""

from collections.abc import Iterable
from functools import partial
from random import Random

from ....puzzles.genres import GENRES
from ....rules.core.rule import Rule
from ...learn.credit import Event, Help
from ...learn.drills import bundled_for
from ...learn.lesson_pages import first_scene
from ...learn.rating import estimate
from ...story.pages import page
from ...story.plurals import counted
from ..boards import BoardScreen
from ..screen import Command, Host
from .question import QuestionScreen, QuestionText

POSITIONS = 8
_INTRODUCTION = (
    f"You will see {POSITIONS} positions, each with one move to find. They get harder or easier with your answers.\n\n"
    "If you do not see a move, say so: a guess would only put you in the wrong place."
)


class PlacementScreen(BoardScreen):
    name = "placement"

    def __init__(self, app: Host, genre: str) -> None:
        super().__init__(app)
        self._course, self._rng = app.course(genre), Random(len(app.store.progress().events))
        self._answers: dict[Rule, bool] = {}
        self._is_placed = False
        self.page = page(first_scene(self._course.path[0], genre), "Find your level", _INTRODUCTION)

    @property
    def title(self) -> list[str]:
        return ["Find your level", GENRES[self._course.genre].name]

    def commands(self) -> Iterable[Command]:
        if self._is_placed:
            yield Command("go-on", "Your next step", partial(self.app.follow_path, self._course.genre), "main")
        else:
            yield Command("go-on", "Go on" if self._answers else "Begin", self._ask, "main")
            yield Command("show", "Start at the beginning", partial(self._place, 1), "main")
        yield from super().commands()

    def _ask(self) -> None:
        course = self._course
        rating = estimate([(course.level_of(rule), is_right) for rule, is_right in self._answers.items()])
        if len(self._answers) == POSITIONS:
            self._place(round(rating, 1))
            return
        # A note's drill asks for a move several links away, which would measure more than the one technique.
        fair = (rule for rule in course.path if bundled_for(rule.id, course.genre) and not rule.makes_notes)
        aim = rating if self._answers else 3  # a gentle start
        rule = min((rule for rule in fair if rule not in self._answers), key=lambda r: abs(course.level_of(r) - aim))
        title = [*self.title, f"Position {len(self._answers) + 1} of {POSITIONS}"]
        text = QuestionText(title, "Find the move", "One move can be proved.", points_the_way=True)
        exits = [
            Command("skip-drill", "I don't see it", partial(self._pass, rule), "main"),
            Command("close", "Back", bool, "main"),
        ]
        drill = self._rng.choice(bundled_for(rule.id, course.genre)[:4])
        self.app.open(QuestionScreen(self.app, drill, text, partial(self._answered, rule), exits))

    def _answered(self, rule: Rule, taken: Help) -> None:
        self._answers[rule] = not taken.needed

    def _pass(self, rule: Rule) -> None:
        self._answers.setdefault(rule, False)
        self._ask()

    def _place(self, rating: float) -> None:
        course, self._is_placed = self._course, True
        self.app.change_settings(genre=course.genre)
        self.app.store.record(Event("", "placed", course.genre, level=rating))
        met, lesson = course.met(ledger := self.app.store.progress()), course.next_lesson(ledger)
        found = f"You found {sum(self._answers.values())} of {len(self._answers)}. " if self._answers else ""
        skipped = sum(rule.id in met for rule in course.path)
        skips = f"The path skips {counted(skipped, 'lesson')}, which you can still open." if skipped else ""
        onward = f'Your first lesson is "{lesson.name}".' if lesson else ""
        said = f"{found}Puzzles have levels from 1 to 10, and your rating is the level that you can usually solve."
        self.page = page(self.scene, f"Your rating is {rating:.1f}", said, f"{skips} {onward}".strip())
