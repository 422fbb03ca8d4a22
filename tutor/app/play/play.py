"""Playing: the player's board, and as much help as they ask for."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ....puzzles.board import Board, Place
from ....puzzles.facts import Fact, is_mark, place_of
from ....puzzles.puzzle import Puzzle
from ....puzzles.search.deadline import OutOfTimeError, check_time, until
from ....rules.core.rule import Band
from ...coach.coach import Coach
from ...coach.play_advice import (
    Choice,
    CoachReply,
    Query,
    about_place,
    available_steps,
    check_only,
    filled_in,
    how_far_to_fill,
    move_made,
    next_hint,
    remark,
    way_to_a_line,
    why_marked,
)
from ...coach.trial_advice import Trial, checked_before, followed, next_in_trial
from ...draw.scene import Scene
from ...edit.draft import Draft
from ...learn.credit import Event
from ...links import address, position_address
from ...play.board_aids import player_scene
from ...play.game import Game, Move, is_paired, paired
from ...story.pages import page, with_links_open
from ...story.plurals import counted
from ..addresses import position_link
from ..boards import BoardScreen
from ..jobs import described
from ..marking import Marking
from ..screen import Command, Host
from ..views import Rank, Row, View
from .crediting import Crediting
from .words import resting_page, summary, title

T = TypeVar("T")
_THINKING = remark("Thinking…", "You can play on meanwhile.")
_PAUSE = 0.25
"""Seconds without a move that count as a pause."""


class PlayScreen(BoardScreen):
    name = "play"

    def __init__(self, app: Host, game: Game, is_a_test: bool = False) -> None:
        """A setter's test is not saved, and earns no credit. A lesson's hints keep to its course so far."""
        super().__init__(app)
        self.game, self._rules, self._is_a_test = game, app.rules, is_a_test
        self.marking = Marking(game.board, self._marks_in_hand, self._gestured)
        self._coach: Coach | Exception | None = None
        familiar = app.course(game.puzzle.genre).up_to(game.lesson) if game.lesson else None
        self._crediting = Crediting(game, self._record, familiar)
        self._reply: CoachReply | None = None
        self._page = self._selected = 0
        self._replies = 0
        """How often the reply has changed, which tells a late answer that the player has moved on."""
        self._idle = 0.0
        self._is_to_line, self._unsaved = False, bool(game.start and not game.journal)
        self._is_paused = self._colours_in_pairs = False
        self._show()
        self._start(partial(Coach, game.puzzle, self._rules, familiar), self._coach_arrived)

    @property
    def title(self) -> list[str]:
        return title(self.game, self.marking.takes_notes)

    @property
    def address(self) -> str:
        return "" if self._is_a_test else address(p=self.game.url, g=self.game.id)

    @property
    def choices(self) -> Sequence[Choice]:
        return self._reply.choices if self._reply and self._page == len(self._reply.pages) - 1 else ()

    def view(self) -> View:
        if self._is_paused:
            return super().view()
        rows = [Row(label=c.label, before=[c.cell] if c.cell else [], detail=c.detail) for c in self.choices]
        is_new = not (self._reply or self.game.solved) and (self.marking.takes_notes or not self.game.played)
        listed: View = {"rows": rows, "selected": self._selected} if rows else {}
        is_resting = not (self._reply or self.game.solved or self.game.closed_loop_fault)
        state: View = {"teaches_input": is_new, "is_resting": is_resting}
        return {**super().view(), **self.marking.view(self.scene), **listed, **state}

    def commands(self) -> Iterable[Command]:
        game, reply = self.game, self._reply

        def resting(rank: Rank, offered: bool = True) -> Rank:
            return rank if offered and not (reply or game.solved) else "quiet"

        if self._is_paused:
            yield from (
                Command("pause", "Go on", self.toggle_pause),
                Command("go-on", "Go on", self.toggle_pause, "main"),
            )
            yield Command("close", "Back", self.close, "main")
            return
        if self.choices:
            yield from (Command("choose", "Choose", self.choose), Command("select", "", self.select))
        yield from self.marking.commands()
        yield Command("hint", "Hint", self.hint, "main")
        yield Command("undo", "Undo", self.undo, "main")
        yield Command("redo", "Redo", self.redo, "main")
        if reply:
            yield from self._advice_commands(reply)
        if game.solved:  # after a lesson's puzzle the plain way on is the path, and after any other its review
            onward, review = ("path", "look-back") if game.lesson else ("next-puzzle", "review")
            yield Command(review, "Review this game", self.review, "quiet" if reply else "side")
            yield Command(onward, "Your next step", partial(self.app.follow_path, game.puzzle.genre), "side")
        side, more, plainly = resting("side"), resting("more"), resting("side", not game.trials)
        if not self.page.in_what_if:
            yield Command("fill", "Follow it" if game.trials else "Fill in routine moves", self.fill_routine, side)
        yield Command("check", "Check my marks", self.check, plainly)
        if game.trials:
            yield from self._trial_commands("quiet" if reply and reply.hints else "side")
        else:
            yield Command("trial", "Begin a trial", self.nest_trial, side)
            yield Command("hint-to-line", "Lead me to the next line", self.hint_to_line, side)
            yield Command("list", "List the steps available", self.list_steps, side)
            yield from self._questions(more)
        yield Command("notes", "Make marks" if self.marking.takes_notes else "Make notes", self.toggle_notes, plainly)
        colours = "Colour inside, outside" if self._colours_in_pairs else "Colour in pairs"
        yield Command("pairs", colours, self.toggle_pairs, side if self.marking.takes_notes else more)
        yield Command("fill-to", "Fill in harder moves", self.choose_fill, more)
        yield Command("restart", "Restart", self.restart, more)
        if not game.solved:
            yield Command("pause", "Pause", self.toggle_pause, more)
        crosses = f"{'Stop' if game.auto_crosses else 'Show'} automatic crosses"
        yield Command("auto-crosses", crosses, self.toggle_auto_crosses, more)
        yield Command("copy-link", "Copy the position", self.share, more)
        yield Command("edit", "Edit this puzzle", lambda: self.app.edit(Draft(game.puzzle)), more)
        if reply:
            yield Command("close", "Close", partial(self._advise, None), "side")
        else:
            yield Command("close", "Back", self.close, "main")

    def _questions(self, rank: Rank) -> Iterable[Command]:
        """None is offered in a trial, as each would tell whether it is right."""
        reply, at = self._reply, self.marking.cursor
        yield Command("ask", "Ask about this place", partial(self.ask_about, at), rank, at_cursor=True)
        if not self.page.links:
            where = "side" if self.game.solved and not reply else rank
            yield Command("why", "Why is this mark right?", partial(self.ask_why, at), where, at_cursor=True)
        where = "side" if reply and reply.rewind else rank
        yield Command("remove-mistakes", "Remove the wrong marks", self.remove_mistakes, where)
        yield Command("walk", "Walk on from here", self.walk, rank)

    def _trial_commands(self, rank: Rank) -> Iterable[Command]:
        if self.game.suppositions:
            yield Command("refute", "Discard, mark the opposite", self.refute_trial, rank)
        yield Command("trial", "Keep the trial", self.keep_trial, rank)
        yield Command("discard-trial", "Discard the trial", self.discard_trial, rank)
        yield Command("nest-trial", "A trial within it", self.nest_trial, rank)

    def _advice_commands(self, reply: CoachReply) -> Iterable[Command]:
        if self.page.onward:
            yield Command("onward", self.page.onward, self.hint, "side")
        if self._page:
            yield Command("page-back", "Back a page", partial(self.turn, -1))
        if self.page.in_what_if:
            yield Command("conclude", "Skip to the conclusion", partial(self.turn, len(reply.pages)), "side")
        if self.page.links:
            yield Command("why", "Why? Link by link", self.open_links, "side")
        if reply.rewind:
            yield Command("rewind", "Rewind to before it", self.rewind, "side" if self._page else "quiet")
        # Not while a hint only says where to look, as that would give its technique away.
        if (rule := reply.teaches) and self._page >= reply.named_from and rule.kind != "search":
            yield Command("lesson", "Open its lesson", partial(self.app.teach, rule, self.game.puzzle.genre), "side")

    def edit(self, add: Iterable[Fact], remove: Iterable[Fact] = (), joined: bool = False) -> None:
        before, add, remove = self.game.facts, list(add), list(remove)
        if self.game.lesson and not self.game.start.isdisjoint([*remove, *(-fact for fact in add)]):
            self._advise(remark("That mark stays", "It came with the puzzle, and it is right."))
            return
        if (move := self.game.play(add, remove, joined)) and not self.game.trials:
            self._crediting.moved(before, (fact for fact in move.add if not is_paired(fact)))
        self._idle = 0
        self._changed()

    def credit_moves(self) -> None:
        """Name the techniques behind the moves so far. That takes turns with drawing, so it waits for a pause."""
        for chore in self._crediting.take_chores():
            self._consult(chore, self._credited, chore=True)

    def undo(self) -> None:
        self._travelled(self.game.undo())

    def redo(self) -> None:
        self._travelled(self.game.redo())

    def keep_trial(self) -> None:
        self.game.keep_trial()
        self._changed()

    def refute_trial(self) -> None:
        opposite = -self.game.suppositions[0]
        self.game.discard_trial()
        self.marking.cursor = abs(opposite)
        self.edit([opposite])

    def toggle_pause(self) -> None:
        self._is_paused = not self._is_paused
        self._advise(None)

    def toggle_pairs(self) -> None:
        self._colours_in_pairs = not self._colours_in_pairs
        self._advise(None)

    def nest_trial(self) -> None:
        self.game.begin_trial()
        self._changed()

    def restart(self) -> None:
        self.game.restart()
        self._changed(remark("Restarted", "Undo brings your marks back."))

    def discard_trial(self) -> None:
        self.game.discard_trial()
        self._changed()

    def toggle_notes(self) -> None:
        self.marking.takes_notes = not self.marking.takes_notes
        self._advise(None)

    def toggle_auto_crosses(self) -> None:
        self.game.auto_crosses = not self.game.auto_crosses
        self._changed()

    def hint(self) -> None:
        """The next page, or after the last the move, or else a new hint."""
        reply = self._reply
        if reply is _THINKING:
            return
        if reply and self._page + 1 < len(reply.pages):
            self.turn(1)
        elif reply and (hints := reply.hints):
            known = list(self.game.facts)
            self.game.play([fact for hint in hints for fact in hint.finds], doing="given")
            self._changed(None if self.game.solved or self.game.trials else move_made(known, hints))
        elif not (reply and (reply.rewind or reply.refutes)):
            trial = self._trial
            self._ask(partial(next_in_trial, trial) if trial else partial(next_hint, self.game.move_numbers()))

    def hint_to_line(self) -> None:
        if self._reply and self._reply.hints and self._is_to_line:
            self.hint()
        else:
            self._ask(partial(way_to_a_line, self.game.move_numbers()))
            self._is_to_line = True

    def check(self) -> None:
        whole = partial(check_only, self.game.move_numbers(), self.game.pairs)
        self._ask(partial(checked_before, self._trial) if self._trial else whole, counts=False)

    def remove_mistakes(self) -> None:
        self._await(partial(Coach.mistakes, facts=list(self.game.move_numbers())), self._remove)

    def fill_routine(self) -> None:
        routine = partial(filled_in, self.game.move_numbers(), None, self.game.lesson)
        self._ask(partial(followed, self._trial, Band.MEDIUM) if self._trial else routine, counts=False)

    def choose_fill(self) -> None:
        if not self.game.solved:
            history, trial = self.game.move_numbers(), self._trial
            self._advise(
                how_far_to_fill(
                    partial(followed, trial) if trial else lambda band, coach: filled_in(history, band, "", coach)
                )
            )

    def turn(self, pages: int) -> None:
        if self._reply:
            self._page = min(max(self._page + pages, 0), len(self._reply.pages) - 1)
            self._show()

    def list_steps(self) -> None:
        self._ask(partial(available_steps, self.game.move_numbers()))

    def ask_about(self, place: Place) -> None:
        self._ask(partial(about_place, self.game.move_numbers(), place))

    def ask_why(self, place: Place) -> None:
        self._ask(partial(why_marked, self.game.move_numbers(), place), counts=False)

    def open_links(self) -> None:
        if self._reply:
            self._reply = replace(self._reply, pages=with_links_open(self._reply.pages, self._page))
            self._show()

    def select(self, index: int) -> None:
        self._selected = index % len(self.choices)

    def choose(self, index: int | None = None) -> None:
        self.select(self._selected if index is None else index)
        self._ask(self.choices[self._selected].query, counts=False)

    def rewind(self) -> None:
        if not (self._reply and (rewind := self._reply.rewind)):
            return
        if rewind.move:
            self.game.rewind(rewind.move - 1)
            self._changed(remark("Rewound", f"This is the board before move {rewind.move}. Redo brings it back."))
        else:
            self._remove(rewind.wrong)

    def share(self) -> None:
        game, site = self.game, self.app.site
        facts = () if game.solved else game.facts - game.tentative()
        link = f"{site}#{position_address(game.board, facts)}" if site else position_link(game.board, facts)
        self.app.emit({"kind": "copy", "text": link})
        self._advise(remark("Link copied", f"If it is not on the clipboard, select it here:\n\n{link}"))

    def walk(self) -> None:
        """The walk says so if it has to leave out wrong marks."""
        self._advise(None)
        self.app.walk([self.game.puzzle], [fact for fact in self.game.facts if is_mark(self.game.board, fact)], True)

    def review(self) -> None:
        self.save()
        self.app.review(self.game)

    def tick(self, seconds: float) -> None:
        if not (self.game.solved or self._is_paused):
            self.game.seconds += seconds
        if self._idle >= _PAUSE:
            self.credit_moves()
        self._idle += seconds

    def save(self) -> None:
        if self._unsaved and not self._is_a_test:
            self._unsaved = False
            self.app.store.save_game(self.game)

    def on_close(self) -> None:
        self.keeps_chores = self.game.solved  # its result is still to be recorded
        self._unsaved |= bool(self.game.facts)  # for the clock
        self.save()

    def _record(self, event: Event) -> None:
        if not self._is_a_test:
            self.app.store.record(event)

    def _coach_arrived(self, coach: Coach | Exception) -> None:
        self._coach = coach

    def _consult(self, query: Callable[[Coach], T], then: Callable[[T | Exception], None], chore: bool = False) -> None:
        def work() -> T | Exception:
            assert self._coach is not None, "making the coach is the first job"
            return query(self._coach) if isinstance(self._coach, Coach) else self._coach

        def done(result: T | Exception) -> None:
            while isinstance(self._coach, Coach) and self._coach.warnings:
                self.app.warn(self._coach.warnings.pop(0))
            then(result)

        self._start(work, done, chore)

    def _await(self, query: Callable[[Coach], T], then: Callable[[T], None]) -> None:
        """Say that the coach is thinking. Its answer is dropped if the player has moved on by then."""
        self._advise(_THINKING)
        asked_at = self._replies

        def arrived(result: T | Exception) -> None:
            if asked_at != self._replies:
                return
            if isinstance(result, OutOfTimeError):
                self._advise(remark("No hint", "The time limit was reached before a step was found."))
            elif isinstance(result, Exception):
                self._advise(remark("The coach failed", described(result)))
            else:
                then(result)

        def while_wanted(coach: Coach) -> T:
            with until(lambda: asked_at != self._replies):
                check_time()
                return query(coach)

        self._consult(while_wanted, arrived)

    def _ask(self, query: Query, counts: bool = True) -> None:
        """`counts` is whether help in reply adds to the hints taken."""

        def answered(reply: CoachReply) -> None:
            # What follows from a supposition gives nothing of the solution away.
            is_news = (not self.game.trials and sum(map(self._crediting.hinted, reply.hints))) or not reply.hints
            if (counts or reply.fills) and reply.is_help and is_news:
                self.game.hints += 1
            self._crediting.credit.give_away(() if self.game.trials else reply.fills)
            self.game.play(reply.fills, doing="filled")
            self._changed(None if reply.fills and self.game.solved else reply)

        self._is_to_line = False
        if not (counts and self.game.solved):
            self._await(query, answered)

    def _credited(self, finish: Callable[[], None] | Exception) -> None:
        if not isinstance(finish, Exception):
            finish()
        if self.game.solved and not self.is_closed:
            self._unsaved = True
            self._show()  # the summary lists it

    @property
    def _trial(self) -> Trial | None:
        """Notes are left out, so that a doubtful one neither stops a trial nor misleads it."""
        game = self.game
        history = {fact: move for fact, move in game.move_numbers().items() if is_mark(game.board, fact)}
        settled = {fact: move for fact, move in history.items() if game.trials and move <= game.trials[0]}
        return Trial(settled, list(history), game.suppositions) if game.trials else None

    def _marks_in_hand(self) -> Collection[Fact]:
        """While colours are made in pairs, the pen sees those in place of inside and outside."""
        facts = self.game.facts
        return {*(f for f in facts if not self._is_colour(f)), *self.game.pairs} if self._colours_in_pairs else facts

    def _gestured(self, move: Move, joined: bool) -> None:
        add, remove = (
            [paired(f) if self._colours_in_pairs and self._is_colour(f) else f for f in part] for part in move
        )
        self.edit(add, remove, joined)

    def _is_colour(self, fact: Fact) -> bool:
        return abs(fact) < self.game.board.size and self.game.board.is_tile(abs(fact))

    def _remove(self, wrong: Sequence[Fact]) -> None:
        if self.game.play(remove=wrong, doing="undo"):
            self._changed(remark("Corrected", f"That removed {counted(len(wrong), 'wrong mark')}. Undo goes back."))
        else:
            self._advise(remark("All correct", "Nothing on the board is wrong so far."))

    def _travelled(self, move: Move | None) -> None:
        self._changed()
        if move and not is_paired(first := (*move.add, *move.remove)[0]):
            self.marking.cursor = place_of(self.game.board, first)

    def _changed(self, reply: CoachReply | None = None) -> None:
        if self.game.solved:
            while self.game.trials:
                self.game.keep_trial()
            self._crediting.solved()
            self.credit_moves()
        self._unsaved = True
        self._advise(reply)

    def _advise(self, reply: CoachReply | None) -> None:
        self._reply, self._page, self._selected = reply, 0, 0
        self._replies += 1
        self._show()

    def _show(self) -> None:
        game, reply = self.game, self._reply
        if self._is_paused:  # with the clues hidden, so that a best time is a fair one
            blank = Board(Puzzle.from_clues(game.puzzle.genre, game.puzzle.rows, game.puzzle.cols, {}))
            self.page = page(Scene(blank), "Paused", "The clock has stopped.")
            return
        if reply:
            shown = reply.pages[self._page]
        elif game.solved:
            shown = summary(game, self._rules, None if self._is_a_test else self.app.store.progress())
        else:
            shown = resting_page(game, self.marking.takes_notes, self._colours_in_pairs, self._rules)
        self.page = shown._replace(scene=player_scene(game, shown.scene))
