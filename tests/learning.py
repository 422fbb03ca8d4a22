"""A learner with no screen."""

from looptutor.puzzles.facts import to_fact
from looptutor.rules import built_in_rules
from looptutor.solver import solve
from looptutor.tutor.learn.credit import Event
from looptutor.tutor.learn.ledger import Ledger
from looptutor.tutor.play.controller import PlayController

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

    @property
    def credits(self):
        return [(event.rule_id, event.credit) for event in self]


class Player(PlayController):
    def __init__(self, game, rules=None, diary=None, familiar=None):
        self.diary, self.saves, self.warnings = Diary() if diary is None else diary, [], []
        super().__init__(game, rules or built_in_rules(), self.diary, self.saves.append, self.warnings.append, familiar)

    @property
    def credits(self):
        return self.diary.credits

    def heading_after(self, action, *arguments):
        action(*arguments)
        self.run_jobs()
        return self.view.page.heading


def ready(controller):
    controller.run_jobs()
    return controller


def solution(game):
    return [to_fact(game.board, mark) for mark in solve(game.puzzle).answers[0].marks()]


def answer(asking, hints=0, slip=False):
    move = ready(asking).question.hint().marks[0]
    if slip:
        asking.edit([-move])
    for _ in range(hints):
        asking.hint()
    asking.edit([move])


def sit_through(sitting, slips=lambda drill: False):
    """Turn every page and answer every drill. Returns the drills."""
    drills = []
    while not ready(sitting).view.is_over:
        if asking := sitting.view.drill:
            drills.append(asking.question)
            answer(asking, slip=slips(asking.question))
            sitting.next_drill()
        else:
            sitting.forward()
    return drills
