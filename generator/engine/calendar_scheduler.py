"""The days of a list that has a calendar: a timetable that is rescheduled on each edit's date."""

from collections import Counter, deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cached_property
from itertools import chain, filterfalse, islice, pairwise, takewhile

from generator.engine.calendar import Calendar
from generator.engine.cycle_scheduler import CycleScheduler
from generator.engine.edits import Edit, answers_after, outcomes, pins_after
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
        past, was_in_order = _Past(), False
        for plan, following in pairwise(chain(self._plans(), [None])):
            assert plan
            past.extend(table, plan.start)
            # In a shuffle, each word keeps its day if it can. The old days are discarded if the
            # list is in the sheet's order, or was until now.
            is_in_order = bool(plan.calendar.order)
            preferred = {} if is_in_order or was_in_order else table.days
            if following and is_in_order:  # Do not work out the days that would be discarded.
                plan = plan.ending_before(following.start)
            table = _reschedule(past, plan, preferred)
            was_in_order = is_in_order
        return replace(table, days={**past.days, **table.days})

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

    def _plans(self) -> Iterator["_Plan"]:
        """Yield a plan for each date on which edits take effect."""
        for start, outcome in outcomes(self.first_order, self.edits):
            if outcome.calendar:
                yield _Plan(start, outcome.calendar, outcome.answers, pins_after(outcome.pins))

    def _dates(self) -> Iterator[date]:
        """Yield the dates that the timetable has to reach."""
        yield from pins_after(self.edits)
        yield from (edit.start for edit in self.edits if edit.start != date.min)
        for calendar in self._calendars:
            yield from (calendar.first_day, calendar.last_day or calendar.first_day)
        days_off = set(chain.from_iterable(calendar.days_off for calendar in self._calendars))
        yield from sorted(last for _, last in days_off)


@dataclass(frozen=True)
class _Plan:
    """What a list is to play from `start`. `answers` are shuffled, with the added ones last."""

    start: date
    calendar: Calendar
    answers: Collection[str]
    pins: Mapping[date, str]

    def ending_before(self, day: date) -> "_Plan":
        last_day = min(day - timedelta(1), self.calendar.last_day or date.max)
        return replace(self, calendar=replace(self.calendar, last_day=last_day))

    def answers_except(self, scheduled: Collection[str]) -> Iterator[str]:
        """Yield the other answers: those in the calendar's order first, and then the rest."""
        seen = set()
        for word in filterfalse(scheduled.__contains__, chain(self.calendar.order, self.answers)):
            if word in self.answers and word not in seen:
                seen.add(word)
                yield word


@dataclass
class _Past:
    """The days that no later edit can change, and their `words` as keys, the least recent first."""

    days: dict[date, str] = field(default_factory=dict)
    words: dict[str, None] = field(default_factory=dict)

    def extend(self, table: Timetable, until: date) -> None:
        """Add a table's days before a date."""
        for day, word in takewhile(lambda puzzle: puzzle[0] < until, table.puzzles()):
            self.days[day] = word
            self.words.pop(word, None)
            self.words[word] = None


def _reschedule(past: _Past, plan: _Plan, preferred: Mapping[date, str]) -> Timetable:
    """Return a timetable of the days from the plan's start on.

    Pinned words get their dates. Words that have never been played get the first of the other
    playing days, each its `preferred` one if possible. The days that are left repeat the answers.
    """
    calendar, first = plan.calendar, max(plan.start, plan.calendar.first_day)
    pinned = {day: word for day, word in plan.pins.items() if day >= first}
    pinned_words = set(pinned.values())
    unplayed = filterfalse(pinned_words.__contains__, plan.answers_except(past.words))

    span = () if calendar.only_dated else takewhile(calendar.spans, days_from(first))
    free_days = (day for day in span if calendar.plays_on(day) and day not in pinned)
    if preferred:
        words = list(unplayed)
        assigned = _assign_days(words, list(islice(free_days, len(words))), preferred)
    else:
        assigned = dict(zip(free_days, unplayed, strict=False))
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
    past: _Past, first: date, assigned: Mapping[date, str], plan: _Plan
) -> Timetable:
    """Give each playing day from `first` on its assigned word, or else the least recent answer.

    The table stops at the calendar's end. A calendar with no end stops after the last assigned day
    and day off: from there on the answers only go round, which `Timetable.repeated` expresses.
    """
    calendar, days = plan.calendar, dict[date, str]()
    repeats = _RepeatQueue(past.words, plan.answers, assigned.values())
    last_irregular_day = max([first, *assigned, *(last for _, last in calendar.days_off)])
    for day in takewhile(calendar.spans, days_from(first)):
        if day in assigned:
            days[day] = assigned[day]
            repeats.note_assigned_day(assigned[day])
        elif calendar.plays_on(day):
            if word := repeats.take():
                days[day] = word
            elif day >= last_irregular_day:
                break
        if day >= last_irregular_day:
            if calendar.only_dated:
                break
            if day in days and not calendar.last_day:
                return Timetable(days, calendar.weekdays, repeats.words())
    return Timetable(days)


class _RepeatQueue:
    """The answers that may be played again, the least recent first.

    A word is not in the queue while it has an assigned day to come. The words of the past are read
    only as far as they are needed, since most plans are soon replaced.
    """

    def __init__(
        self, past: Iterable[str], answers: Collection[str], assigned: Collection[str]
    ) -> None:
        self._answers, self._days_to_come = answers, Counter(assigned)
        self._older = filterfalse(set(assigned).__contains__, filter(answers.__contains__, past))
        self._recent: deque[str] = deque()

    def note_assigned_day(self, word: str) -> None:
        """Put a word last once it has had all its assigned days, unless it has been removed."""
        self._days_to_come[word] -= 1
        if word in self._answers and not self._days_to_come[word]:
            self._recent.append(word)

    def take(self) -> str | None:
        """Return the first word, if there is one, and put it last."""
        if word := next(self._older, None):
            self._recent.append(word)
        else:
            self._recent.rotate(-1)
        return self._recent[-1] if self._recent else None

    def words(self) -> tuple[str, ...]:
        """Return the whole queue. It cannot be used afterwards."""
        return (*self._older, *self._recent)
