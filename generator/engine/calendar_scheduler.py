"""The days of a list that has a calendar: a timetable that is rescheduled on each edit's date."""

from collections import Counter, OrderedDict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import islice, takewhile

from generator.engine.calendar import Calendar
from generator.engine.cycle_scheduler import CycleScheduler
from generator.engine.edits import Edit, answers_after, calendar_after, pins_after
from generator.engine.timetable import LAST_DATE, LONGEST_SPAN, Timetable, days_from


class DateOutOfRangeError(ValueError):
    """A date is too far away for a timetable to reach, most likely by a mistyped year."""


@dataclass(frozen=True)
class CalendarScheduler:
    """A `Scheduler` that gives words to the playing days of a calendar.

    At least one of the `edits` sets a calendar. One that the list began with is dated `date.min`.
    If the list got its first calendar later, the days before that come from `earlier`.
    """

    first_order: tuple[str, ...]
    edits: tuple[Edit, ...]
    earlier: CycleScheduler

    @property
    def begins(self) -> date:
        return next(iter(self.timetable.days), self._calendars[-1].first_day)

    def word_on(self, day: date) -> str | None:
        return self.timetable.word_on(day)

    @cached_property
    def timetable(self) -> Timetable:
        table = Timetable() if self._start == date.min else self.earlier.timetable
        was_in_order = False
        for start, plan in self._plans():
            # In a shuffle, each word keeps its day if it can. The old days are discarded if the
            # list is in the sheet's order, or was until now.
            is_in_order = bool(plan.calendar.order)
            preferred = {} if is_in_order or was_in_order else table.days
            table = _reschedule(table, start, plan, preferred)
            was_in_order = is_in_order
        return table

    def edit_to_replace(self, day: date, candidates: Sequence[str]) -> Edit:
        """Remove the day's word from that day on. Rescheduling then fills the gap."""
        if day < self._start:
            return self.earlier.edit_to_replace(day, candidates)
        return Edit(day, "remove", self.word_on(day) or "")

    def check(self) -> None:
        """Refuse a list with no answers left, and a date that the timetable could not reach."""
        self.earlier.check()
        if not answers_after(self.first_order, self.edits):
            raise ValueError("the edits leave no answer to play")
        for day in self._dates():
            if abs(day - self.earlier.first_day) > 2 * LONGEST_SPAN or day > LAST_DATE:
                raise DateOutOfRangeError(f"{day} is too far from the first day")

    @cached_property
    def _calendars(self) -> list[Calendar]:
        return [edit.calendar for edit in self.edits if edit.calendar]

    @cached_property
    def _start(self) -> date:
        """The date from which a calendar decides the days."""
        return min(edit.start for edit in self.edits if edit.calendar)

    def _plans(self) -> Iterator[tuple[date, "_Plan"]]:
        """Yield each date on which edits take effect, with what is to be played from then on."""
        for start in sorted({edit.start for edit in self.edits}):
            in_effect = [edit for edit in self.edits if edit.start <= start]
            if calendar := calendar_after(in_effect):
                answers = answers_after(self.first_order, in_effect)
                yield start, _Plan(calendar, answers, pins_after(in_effect))

    def _dates(self) -> Iterator[date]:
        """Yield the dates that the timetable has to reach."""
        yield from pins_after(self.edits)
        yield from (edit.start for edit in self.edits if edit.start != date.min)
        for calendar in self._calendars:
            yield from (calendar.first_day, calendar.last_day or calendar.first_day)
            yield from (last for _, last in calendar.days_off)


@dataclass(frozen=True)
class _Plan:
    """What a list is to play. `answers` are shuffled, and those that were added come last."""

    calendar: Calendar
    answers: tuple[str, ...]
    pins: Mapping[date, str]


def _reschedule(
    old: Timetable, start: date, plan: _Plan, preferred: Mapping[date, str]
) -> Timetable:
    """Return a timetable that has the old one's days before `start`, and then follows the plan.

    Pinned words get their dates. Words that have never been played get the first of the other
    playing days, each its `preferred` one if possible. The days that are left repeat the answers.
    """
    calendar, first = plan.calendar, max(start, plan.calendar.first_day)
    past = dict(takewhile(lambda puzzle: puzzle[0] < start, old.puzzles()))
    pinned = {day: word for day, word in plan.pins.items() if day >= first}

    scheduled = {*past.values(), *pinned.values()}
    unplayed = [word for word in plan.answers if word not in scheduled]
    if calendar.order:
        positions = {word: position for position, word in enumerate(calendar.order)}
        unplayed.sort(key=lambda word: positions.get(word, len(positions)))

    last = max(pinned, default=first) if calendar.only_dated else calendar.last_day or date.max
    span = takewhile(lambda day: day <= last, days_from(first))
    free_days = (day for day in span if calendar.plays_on(day) and day not in pinned)
    assigned = _assign_days(unplayed, list(islice(free_days, len(unplayed))), preferred)
    return _fill_with_repeats(past, first, pinned | assigned, plan)


def _assign_days(
    words: list[str], free_days: list[date], preferred: Mapping[date, str]
) -> dict[date, str]:
    """Give each free day its preferred word if that is among the words, and the rest in turn."""
    waiting, assigned = dict.fromkeys(words), {}
    for day in free_days:
        if day in preferred and preferred[day] in waiting:
            assigned[day] = preferred[day]
            del waiting[preferred[day]]
    gaps = [day for day in free_days if day not in assigned]
    return assigned | dict(zip(gaps, waiting, strict=False))


def _fill_with_repeats(
    past: Mapping[date, str], first: date, assigned: Mapping[date, str], plan: _Plan
) -> Timetable:
    """Give each playing day from `first` on its assigned word, or else the least recent answer.

    The table stops at the calendar's end. A calendar with no end stops after the last assigned day
    and day off: from there on the answers only go round, which `Timetable.repeated` expresses.
    """
    calendar, days = plan.calendar, dict(past)
    repeats = _RepeatQueue(plan.answers, assigned.values())
    for word in past.values():
        repeats.note_played(word)
    last_irregular_day = max([first, *assigned, *(last for _, last in calendar.days_off)])
    for day in takewhile(calendar.spans, days_from(first)):
        if day in assigned:
            days[day] = assigned[day]
            repeats.days_to_come[assigned[day]] -= 1
        elif repeats.words and calendar.plays_on(day):
            days[day] = next(iter(repeats.words))
        if day in days:
            repeats.note_played(days[day])
        if day >= last_irregular_day:
            if calendar.only_dated or not repeats.words:
                break
            if day in days and not calendar.last_day:
                return Timetable(days, calendar.weekdays, tuple(repeats.words))
    return Timetable(days)


class _RepeatQueue:
    """The answers that may be played again, as the keys of `words`, the least recent first."""

    def __init__(self, answers: Iterable[str], assigned: Iterable[str]) -> None:
        self.answers = set(answers)
        self.days_to_come = Counter(assigned)
        self.words: OrderedDict[str, None] = OrderedDict()

    def note_played(self, word: str) -> None:
        """Put a word last, unless it has been removed or still has an assigned day to come."""
        if word in self.answers and not self.days_to_come[word]:
            self.words[word] = None
            self.words.move_to_end(word)
