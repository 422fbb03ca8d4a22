"""A genre's chapters, with one of them open: as lessons to take, or as a table of progress."""

from collections.abc import Iterable

from ....puzzles.genres import GENRES
from ....rules.core.rule import Rule
from ....rules.wording.words import listing
from ...learn.course import Chapter, weekly
from ...learn.dates import day_of
from ...learn.ledger import Mastery
from ...learn.lesson_pages import first_scene
from ...learn.practice import by_urgency
from ...story.pages import Page
from ...story.plurals import counted
from ...story.titles import clock
from ..menus import MenuScreen, preview
from ..screen import Command, Host
from ..views import Row, View


class CourseScreen(MenuScreen):
    verb = "Open"
    heading: str
    about = (
        "A technique is learnt once you have found it three times without help, and shaky while you miss most of "
        'your last five tries. "Seen" means that a hint has used it, but you have not had its lesson.'
    )

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._genre = app.path_genre() or next(iter(GENRES))
        self._taken: Rule | None = None

    def on_top(self) -> None:
        self._course, self._ledger = course, ledger = self.app.course(self._genre), self.app.store.progress()
        shaky = (rule for rule in course.lessons if ledger[rule.id].mastery is Mastery.SHAKY)
        self.suggested = next(shaky, None) or course.next_lesson(ledger)
        taken, self._taken = self._taken, None
        self._go_to(taken if taken and not ledger[taken.id].needs_no_lesson else self.suggested)

    def view(self) -> View:
        chapters, ledger = self._course.chapters, self._ledger
        begun, learnt = (
            sum(each.mastery(ledger) > 0 for each in chapters),
            sum(each.learnt(ledger) for each in chapters),
        )
        parts = (begun, "chapter", "begun"), (learnt, "technique", "learnt")
        summary = ", ".join(f"{counted(count, noun)} {state}" for count, noun, state in parts if count)
        return {
            **super().view(),
            "title": list(filter(None, [self.heading, summary])),
            "tabs": [genre.name for genre in GENRES.values()],
            "tab": list(GENRES).index(self._genre),
            "note": self._advice(),
        }

    def commands(self) -> Iterable[Command]:
        first, *others = super().commands()
        yield first
        yield Command("tab", "", self._turn_to)
        yield Command("suggested", "Suggested", lambda: self._go_to(self.suggested), "main")
        yield Command(
            "practise", "Practise", lambda: self.app.practise(self._genre, self._lines[self.selected][1]), "main"
        )
        yield from others

    def _turn_to(self, tab: int) -> None:
        self._genre = list(GENRES)[tab % len(GENRES)]
        self.on_top()

    def _chosen(self) -> None:
        chapter, self._taken = self._lines[self.selected]
        if self._taken:
            self.app.change_settings(genre=self._genre)
            self.app.teach(self._taken, self._genre)
        else:
            self._list(None if self.rows[self.selected].get("kind") == "open" else chapter)
            self.selected = self._lines.index((chapter, None))

    def _go_to(self, rule: Rule | None) -> None:
        self._list(chapter := rule and self._course.chapter_of(rule))
        self.selected = self._lines.index((chapter, rule)) if chapter else 0

    def _list(self, opened: Chapter | None) -> None:
        self._lines: list[tuple[Chapter, Rule | None]] = []
        self.rows = []
        for chapter in self._course.chapters:
            lessons = chapter.lessons if chapter == opened else []
            self._lines += ((chapter, rule) for rule in (None, *lessons))
            self.rows.append({**self._chapter_row(chapter), "kind": "open" if lessons else "closed"})
            for rule in lessons:
                kind = "suggested" if rule is self.suggested else "inner"
                self.rows.append({"label": rule.name, "kind": kind, "after": self._lesson_cells(rule)})

    def _chapter_row(self, chapter: Chapter) -> Row:
        raise NotImplementedError

    def _lesson_cells(self, rule: Rule) -> list[str]:
        raise NotImplementedError

    def _status(self, rule: Rule) -> str:
        standing = self._ledger[rule.id]
        return str(standing.mastery) if standing.mastery is not Mastery.NEW else "seen" if standing.counts else ""

    def _advice(self) -> str:
        if self.suggested is None:
            return "You have taken this whole course. Try a harder puzzle."
        is_shaky = self._ledger[self.suggested.id].mastery is Mastery.SHAKY
        why = "Lately you miss it more than you find it." if is_shaky else "It is next in the course."
        return f"Suggested: {self.suggested.name}. {why}"


class LessonsScreen(CourseScreen):
    name, heading = "lessons", "Lessons"

    def view(self) -> View:
        chapter, rule = self._lines[self.selected]
        if rule is None:
            about = Page(chapter.name, [("plain", f'It begins with "{chapter.lessons[0].name}".')])
        else:
            earlier = [other.name for other in self._course.builds_on(rule)]
            builds_on = f"\nBuilds on {listing(earlier)}." if earlier else ""
            about = Page(rule.name, [("plain", rule.summary), ("aside", builds_on)])
        return {**super().view(), **preview(first_scene(rule or chapter.lessons[0], self._genre), about)}

    def _chapter_row(self, chapter: Chapter) -> Row:
        learnt, count = chapter.learnt(self._ledger), len(chapter.lessons)
        return {"label": chapter.name, "after": [f"{learnt} of {count} learnt" if learnt else counted(count, "lesson")]}

    def _lesson_cells(self, rule: Rule) -> list[str]:
        return [str(rule.band), self._status(rule)]


class ProgressScreen(CourseScreen):
    name, heading = "progress", "My progress"

    def on_top(self) -> None:
        self._weeks = weekly(self.app.store.progress(), self.app.store.now())
        super().on_top()

    def view(self) -> View:
        return {**super().view(), "caption": f"{self._record()}Mastery of each chapter, and its last six weeks:"}

    def _record(self) -> str:
        rating, times = self._ledger.ratings[self._genre], self._ledger.best_times
        best = [f"{kind} {clock(seconds)}" for (genre, kind), seconds in times.items() if genre == self._genre]
        rated = f"Your rating is {rating.value:.1f} of 10.\n" if rating.results else ""
        return rated + (f"Best times: {', '.join(best)}.\n" if best else "")

    def _chapter_row(self, chapter: Chapter) -> Row:
        shares = [float(chapter.mastery(week)) for week in self._weeks]
        change = round(100 * (shares[-1] - shares[-2]))
        after = [f"{change:+} this week"] if change else []
        return {"label": chapter.name, "share": shares[-1], "trend": shares if any(shares) else [], "after": after}

    def _lesson_cells(self, rule: Rule) -> list[str]:
        standing, when = self._ledger[rule.id], ""
        found = sum(attempt.was_found for attempt in standing.tries)
        if rule in by_urgency(self._course, self._ledger):
            days = int(standing.due) - day_of(self.app.store.now())
            when = f"due in {counted(days, 'day')}" if days > 0 else "due now"
        return [self._status(rule), f"{found} of {len(standing.tries)} found" if standing.tries else "", when]
