"""A table of each date's word, and how a calendar's days are filled with words."""

from collections import Counter, OrderedDict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from itertools import count, cycle, islice, takewhile

from generator.engine.calendar import EVERY_WEEKDAY, Calendar


@dataclass(frozen=True)
class Timetable:
    """Dates with their words, in order. After the last, `repeated` goes round on `weekdays`."""

    days: Mapping[date, str] = field(default_factory=dict)
    weekdays: frozenset[int] = EVERY_WEEKDAY
    repeated: tuple[str, ...] = ()

    @cached_property
    def end(self) -> date:
        """The last of `days`."""
        return max(self.days, default=date.min)

    def word_on(self, day: date) -> str | None:
        """Return the word of a date, if it has one."""
        if day <= self.end or not self.repeated:
            return self.days.get(day)
        if day.isoweekday() not in self.weekdays:
            return None
        weeks, rest = divmod((day - self.end).days, 7)
        since = sum((day - timedelta(back)).isoweekday() in self.weekdays for back in range(rest))
        return self.repeated[(weeks * len(self.weekdays) + since - 1) % len(self.repeated)]

    def puzzles(self) -> Iterator[tuple[date, str]]:
        """Yield each date that has a word, with the word, from puzzle 1 on. It may never end."""
        yield from self.days.items()
        later = _days_from(self.end + timedelta(1))
        playing = (day for day in later if day.isoweekday() in self.weekdays)
        yield from zip(playing, cycle(self.repeated))

    def horizon(self, first: date) -> date:
        """Return a date by which every word that still comes after `first` has come."""
        weeks = -(-len(self.repeated) // len(self.weekdays))
        return max(first, self.end) + timedelta(weeks=weeks)


@dataclass(frozen=True)
class Plan:
    """What a list is to play. `answers` are shuffled, and those that were added come last."""

    calendar: Calendar
    answers: tuple[str, ...]
    pins: Mapping[date, str]


def laid_again(old: Timetable, start: date, plan: Plan, *, reshuffles: bool = False) -> Timetable:
    """Return a timetable that has the old one's days before `start`, and then follows the plan.

    Dated words get their dates. Words that have never been played get the first of the other
    playing days. The days that are left repeat the answers, the least recent first.
    """
    calendar, first = plan.calendar, max(start, plan.calendar.first_day)
    kept = dict(takewhile(lambda puzzle: puzzle[0] < start, old.puzzles()))
    dated = {day: word for day, word in plan.pins.items() if day >= first}
    taken = {*kept.values(), *dated.values()}
    new = [word for word in plan.answers if word not in taken]
    last = max(dated, default=first) if calendar.only_dated else calendar.last_day or date.max
    span = takewhile(lambda day: day <= last, _days_from(first))
    free = list(islice((d for d in span if calendar.plays_on(d) and d not in dated), len(new)))
    if calendar.order:
        places = {word: place for place, word in enumerate(calendar.order)}
        new.sort(key=lambda word: places.get(word, len(places)))
    stays = {} if calendar.order or reshuffles else old.days
    return _with_repeats(kept, first, dated | _placed(new, free, stays), plan)


def _placed(words: list[str], free: list[date], old: Mapping[date, str]) -> dict[date, str]:
    """Leave each word on the free day that it had, and give the other days to the rest in turn."""
    waiting, placed = dict.fromkeys(words), {}
    for day in free:
        if day in old and old[day] in waiting:
            placed[day] = old[day]
            del waiting[old[day]]
    holes = [day for day in free if day not in placed]
    return placed | dict(zip(holes, waiting, strict=False))


def _with_repeats(
    kept: Mapping[date, str], first: date, fixed: Mapping[date, str], plan: Plan
) -> Timetable:
    """Go through the days from `first` on, until the calendar ends or nothing is left to vary."""
    calendar, answers, days = plan.calendar, set(plan.answers), dict(kept)
    due = Counter(fixed.values())  # A word is not repeated while it has a date to come.
    rested: OrderedDict[str, None] = OrderedDict()

    def rest(word: str) -> None:
        if word in answers and not due[word]:
            rested[word] = None
            rested.move_to_end(word)

    for word in kept.values():
        rest(word)
    settled = max([first, *fixed, *(last for _, last in calendar.days_off)])
    for day in takewhile(calendar.spans, _days_from(first)):
        if day in fixed:
            days[day] = fixed[day]
            due[fixed[day]] -= 1
        elif rested and calendar.plays_on(day):
            days[day] = next(iter(rested))
        if day in days:
            rest(days[day])
        if day >= settled and (calendar.only_dated or not rested):
            break
        if day >= settled and day in days and not calendar.last_day:
            return Timetable(days, calendar.weekdays, tuple(rested))
    return Timetable(days)


def _days_from(first: date) -> Iterator[date]:
    return map(date.fromordinal, count(first.toordinal()))
