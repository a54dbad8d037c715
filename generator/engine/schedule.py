"""Which word belongs to which date.

A `Schedule` is what a list's lock records. A `Scheduler` works out the days from it, in one of two
ways: in cycles (`cycle_scheduler.py`), or by a calendar (`calendar_scheduler.py`).
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Protocol

from generator.engine.calendar import Calendar
from generator.engine.calendar_scheduler import CalendarScheduler
from generator.engine.cycle_scheduler import CycleScheduler
from generator.engine.edits import Edit, answers_after, calendar_after, pins_after
from generator.engine.shuffle import shuffled
from generator.engine.timetable import Timetable


class Scheduler(Protocol):
    """A way to give dates their words."""

    @property
    def begins(self) -> date:
        """The date of puzzle 1."""

    @property
    def timetable(self) -> Timetable:
        """Every date's word, from puzzle 1 on."""

    def word_on(self, day: date) -> str | None:
        """Return the word of a date, if it has one."""

    def edit_to_replace(self, day: date, candidates: Sequence[str]) -> Edit:
        """Return an edit that gives a day another word, and changes no earlier day.

        `candidates` are the answers that may take the day, with the best choice last.
        """

    def check(self) -> None:
        """Raise ValueError, with the reason, if the edits cannot be played."""


@dataclass(frozen=True)
class Schedule:
    """The answers that a list began with, and its edits in the order in which they were made.

    `first_day` is the site's. A list that began with a calendar has it as `first_calendar`, and
    the dated words of its first sheet as `first_pins`. Any other list can get one by an edit.
    """

    list_id: str
    seed: str
    first_day: date
    initial: frozenset[str]
    edits: tuple[Edit, ...] = ()
    first_calendar: Calendar | None = None
    first_pins: tuple[tuple[date, str], ...] = ()

    @cached_property
    def scheduler(self) -> Scheduler:
        """What works out this list's days."""
        if self.calendar is None:
            return self.cycle_scheduler
        return CalendarScheduler(self.shuffled(self.initial), self._all_edits, self.cycle_scheduler)

    @cached_property
    def cycle_scheduler(self) -> CycleScheduler:
        """What works out the days before the list's first calendar, or all if it has none.

        It gets every edit that was made before that calendar was, even one dated after it: a word
        added for next month is last in its cycle, and so replaces a word removed for tomorrow. Of
        the later edits, it gets those that take effect before the calendar does.
        """
        edits, calendar_start = [], date.max
        for edit in self._all_edits:
            if edit.calendar:
                calendar_start = min(calendar_start, edit.start)
            elif edit.start < calendar_start:
                edits.append(edit)
        return CycleScheduler(self.first_day, self.shuffled(self.initial), tuple(edits))

    def word_on(self, day: date) -> str | None:
        """Return the word of a date, if it has one."""
        return self.scheduler.word_on(day)

    @property
    def begins(self) -> date:
        """The date of puzzle 1."""
        return self.scheduler.begins

    @property
    def timetable(self) -> Timetable:
        """Every date's word, from puzzle 1 on."""
        return self.scheduler.timetable

    def check(self) -> None:
        """Raise ValueError, with the reason, if the schedule cannot be played."""
        if not self.initial:
            raise ValueError("it has no answers")
        self.scheduler.check()

    @cached_property
    def answer_edits(self) -> tuple[Edit, ...]:
        """The edits that add or remove an answer."""
        return tuple(edit for edit in self.edits if edit.changes_answers)

    @cached_property
    def answers(self) -> frozenset[str]:
        """The answers after all edits have taken effect."""
        return frozenset(answers_after(self.initial, self.edits))

    @cached_property
    def every_word(self) -> frozenset[str]:
        """Every word that is, was or will be an answer, if only for one pinned day."""
        return self.initial.union(edit.word for edit in self._all_edits if edit.word)

    @cached_property
    def pins(self) -> dict[date, str]:
        """The pinned dates and their words, after all edits have taken effect."""
        return pins_after(self._all_edits)

    @cached_property
    def calendar(self) -> Calendar | None:
        """The calendar after all edits have taken effect, if the list has one."""
        return calendar_after(self._all_edits)

    @property
    def calendar_or_default(self) -> Calendar:
        """The list's calendar, or else one that plays every day from the first day on."""
        return self.calendar or Calendar(self.first_day)

    def as_of(self, day: date) -> "Schedule":
        """Return the schedule with only the edits that are in effect on a date."""
        return replace(self, edits=tuple(edit for edit in self.edits if edit.start <= day))

    def shuffled(self, words: Iterable[str]) -> tuple[str, ...]:
        """Return words in the order that the seed gives them."""
        return shuffled(frozenset(words), f"{self.seed}:{self.list_id}:")

    @cached_property
    def _all_edits(self) -> tuple[Edit, ...]:
        """The first calendar and pins, as edits that have always been in effect, then the rest."""
        if self.first_calendar is None:
            return self.edits
        calendar = Edit(date.min, "calendar", calendar=self.first_calendar)
        pins = (Edit(date.min, "pin", word, day) for day, word in self.first_pins)
        return (calendar, *pins, *self.edits)
