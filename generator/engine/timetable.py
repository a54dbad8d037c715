"""A table of each date's word, whichever way the words were chosen."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from itertools import count, cycle
from math import ceil

from generator.engine.calendar import EVERY_WEEKDAY

LONGEST_SPAN = timedelta(days=36_525)
"""How far a timetable reaches, at most."""

LAST_DATE = date(9000, 1, 1)
"""The last date that an edit may name. It leaves room for a whole cycle before `date.max`."""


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
        weeks, extra_days = divmod((day - self.end).days, 7)
        partial_week = (day - timedelta(back) for back in range(extra_days))
        playing_days = weeks * len(self.weekdays)
        playing_days += sum(each.isoweekday() in self.weekdays for each in partial_week)
        return self.repeated[(playing_days - 1) % len(self.repeated)]

    def puzzles(self) -> Iterator[tuple[date, str]]:
        """Yield each date that has a word, with the word, from puzzle 1 on. It may never end."""
        yield from self.days.items()
        later = days_from(self.end + timedelta(1))
        playing = (day for day in later if day.isoweekday() in self.weekdays)
        yield from zip(playing, cycle(self.repeated))

    def horizon(self, first: date) -> date:
        """Return a date by which every word that still comes after `first` has come."""
        weeks = ceil(len(self.repeated) / len(self.weekdays))
        return max(first, self.end) + timedelta(weeks=weeks)


def days_from(first: date) -> Iterator[date]:
    """Yield a date and all those after it."""
    return map(date.fromordinal, count(first.toordinal()))
