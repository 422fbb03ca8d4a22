"""A learner with no front end."""

from looptutor.puzzles.facts import to_fact
from looptutor.solver import solve
from looptutor.tutor.app.app import App
from looptutor.tutor.app.jobs import JobQueue
from looptutor.tutor.draw.scene_data import scene_from
from looptutor.tutor.learn.credit import Event
from looptutor.tutor.learn.ledger import Ledger
from looptutor.tutor.store.storage import MemoryStorage

START = 1_800_000_000.0


class Diary(list):
    """Stands in for the store: it is called with each event, and dates it."""

    now = START

    def __call__(self, event):
        self.now += 1
        self.append(event._replace(at=self.now))

    def ledger(self):
        return Ledger(self)

    def did(self, rule_id, *credits, genre="slitherlink"):
        for credit in credits:
            self(Event(rule_id, credit, genre))
        return self


class Tutor(App):
    """The app with a clock of its own. Jobs wait for `ready` or `use`."""

    def __init__(self, rules=None, storage=None, uses_paths=False, now=START):
        self.jobs, self.now = JobQueue(), now
        super().__init__(storage or MemoryStorage(), self.jobs, rules, uses_paths=uses_paths)
        self.store.now = self._clock

    def _clock(self):
        self.now += 0.001
        return self.now

    def ready(self):
        self.views()
        while self.jobs:
            self.jobs.run_next()
        self.save()
        return self

    def give(self, command, *arguments):
        assert command in self.offers, f"{self.view['screen']} does not offer {command}"
        self.do(command, *arguments)
        return self

    def use(self, command, *arguments):
        return self.give(command, *arguments).ready()

    def choose(self, label):
        return self.use("choose", next(n for n, row in enumerate(self.view["rows"]) if row["label"].startswith(label)))

    def submit(self, *values):
        for index, value in enumerate(values):
            self.give("set", index, value)
        return self.use("submit")

    def point_at(self, place):
        return self.give("point", *self.top.scene.board.locate(place))

    def mark(self, *facts):
        """Lines, crosses and shading, one move each."""
        for fact in facts:
            self.point_at(abs(fact)).give("mark" if fact > 0 else "cross")
        return self

    def pause(self):
        self.tick(0.3)
        self.tick(0.3)
        return self.ready()

    def did(self, rule_id, *credits, genre="slitherlink"):
        for credit in credits:
            self.store.record(Event(rule_id, credit, genre))
        return self

    @property
    def top(self):
        return self.screens[-1]

    @property
    def stack(self):
        return [screen.name for screen in self.screens]

    @property
    def view(self):
        return self.views()[-1]

    @property
    def offers(self):
        return {offer["id"]: offer["label"] for offer in self.view["commands"]}

    @property
    def labels(self):
        return [row["label"] for row in self.view.get("rows", ())]

    @property
    def title(self):
        return " · ".join(self.view["title"])

    @property
    def heading(self):
        return self.view["words"]["heading"]

    @property
    def text(self):
        return f"{self.heading}\n" + "".join(text for _, text in self.view["words"]["pieces"])

    @property
    def scene(self):
        return scene_from(self.view["pictures"][-1]["scene"])

    @property
    def credits(self):
        return [(event.rule_id, event.credit) for event in self.store.progress().events]


def playing(game, rules=None):
    (tutor := Tutor(rules)).play(game)
    return tutor


def solution(game):
    return [to_fact(game.board, mark) for mark in solve(game.puzzle).answers[0].marks()]


def answer(tutor, hints=0, slip=False):
    asking = tutor.ready().top
    move = asking.question.hint().marks[0]
    if slip:
        tutor.mark(-move)
    for _ in range(hints):
        tutor.give("hint")
    return tutor if asking.is_answered else tutor.mark(move)


def sit_through(tutor, slips=lambda drill: False):
    """Turn every page and answer every drill, up to the score. Returns the drills."""
    drills = []
    while not tutor.ready().heading.endswith(" finished"):
        if tutor.view["screen"] == "question":
            drills.append(drill := tutor.top.question)
            answer(tutor, slip=slips(drill)).give("go-on")
        else:
            tutor.give("forward")
    return drills
