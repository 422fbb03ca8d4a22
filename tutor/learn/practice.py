"""A round of mixed drills, which do not name their techniques. Those that are due come first."""

from collections.abc import Callable, Sequence
from random import Random

from ...puzzles.errors import PuzzleError
from ...puzzles.genres import GENRES
from ...rules.core.rule import ROUTINE, Rule
from ..story.pages import page
from ..story.titles import title_bar
from .course import Course
from .credit import Event, Recorder
from .drills import Drill, bundled_for
from .finding import fresh_drills
from .ledger import Ledger, Mastery
from .lesson_pages import first_scene
from .question import QuestionText
from .sitting import Sitting

ROUND = 6
_INTRODUCTION = (
    "Each position has one move to find, by a technique that you have met. The board shows where to look, but not "
    "which technique it is. What you miss comes back sooner."
)
_TOO_SOON = "There is nothing to practise yet. Take a lesson first, and its technique will come back here."


def by_urgency(course: Course, ledger: Ledger) -> list[Rule]:
    """What can be practised, soonest due first. A routine move needs it only while it is shaky."""
    taught = (rule for rule in course.lessons if ledger[rule.id].is_taught and bundled_for(rule.id, course.genre))
    worth_it = (rule for rule in taught if rule.effort != ROUTINE or ledger[rule.id].mastery is Mastery.SHAKY)
    return sorted(worth_it, key=lambda rule: ledger[rule.id].due)


def due(course: Course, ledger: Ledger, now: float) -> list[Rule]:
    return [rule for rule in by_urgency(course, ledger) if ledger[rule.id].due <= now]


def round_of(rules: Sequence[Rule], genre: str, ledger: Ledger, rng: Random) -> list[Drill]:
    """A position for each rule, and more for each if they are few. The learner's own misses go first."""
    rules, drills = rules[:ROUND], list[Drill]()
    own = [Drill(event.rule_id, event.url, event.position) for event in ledger.own_misses(genre)]
    for rule in rules:
        wanted = min(3, ROUND // len(rules))
        missed = [drill for drill in own if drill.rule_id == rule.id][:wanted]
        missed = list(filter(_still_holds, missed))
        drills += (*missed, *fresh_drills(rule, genre, wanted - len(missed), ledger, rng))
    rng.shuffle(drills)
    return drills


def _still_holds(drill: Drill) -> bool:
    """A position from a game may not suit a later release's technique, or be damaged."""
    try:
        return bool(drill.hints)
    except (PuzzleError, KeyError, ValueError):
        return False


class PracticeController(Sitting):
    def __init__(
        self,
        course: Course,
        record: Recorder,
        progress: Callable[[], Ledger],
        now: float,
        only: Sequence[Rule] = (),
        onward: str = "Enter closes it.",
    ) -> None:
        """With nothing due, it takes what is due soonest."""
        self._course, self._progress, self._now, self._only = course, progress, now, only
        rules = self._chosen(progress())
        scene = first_scene(course.lessons[0], course.genre)
        first = page(scene, "Practice", _INTRODUCTION if rules else _TOO_SOON, ("aside", "Enter goes on."))
        super().__init__(first, course.rules, record, onward)
        self._look_for_drills()

    def _chosen(self, ledger: Ledger) -> Sequence[Rule]:
        return self._only or due(self._course, ledger, self._now) or by_urgency(self._course, ledger)

    def _title(self, part: str) -> str:
        return title_bar(f"{GENRES[self._course.genre].name} practice", part)

    def _drill_finder(self) -> Callable[[], list[Drill]]:
        ledger = self._progress()
        rules = self._chosen(ledger)
        return lambda: round_of(rules, self._course.genre, ledger, Random(len(ledger.events)))

    def _task(self, drill: Drill, title: str) -> QuestionText:
        is_own = any(
            (event.url, event.position) == drill.key for event in self._progress().own_misses(self._course.genre)
        )
        return QuestionText(title, "From your own game" if is_own else "Find the move", "One move can be proved.", True)

    def _finish(self) -> str:
        self._record(Event("", "practised", self._course.genre))
        return "Practice finished"
