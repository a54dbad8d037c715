"""The days on which a list is played, and in which order its words come."""

from dataclasses import dataclass
from datetime import date

EVERY_WEEKDAY = frozenset(range(1, 8))
"""Monday is 1."""


@dataclass(frozen=True)
class Calendar:
    """A list's playing days. Each of `days_off` is a first and a last date.

    `order` is that of the sheet, and empty for a shuffle. `only_dated` says that every row of the
    sheet has a date, so that those dates are the only ones with a word.

    `deferred` are the words that `order` has later than the sheet does, because their rows appeared
    among those already played. It decides no day: it is a record for the next update.
    """

    first_day: date
    last_day: date | None = None
    weekdays: frozenset[int] = EVERY_WEEKDAY
    days_off: tuple[tuple[date, date], ...] = ()
    order: tuple[str, ...] = ()
    only_dated: bool = False
    deferred: tuple[str, ...] = ()

    def spans(self, day: date) -> bool:
        """Tell whether a date is between the first day and the last, and so can have a pin."""
        return self.first_day <= day <= (self.last_day or date.max)

    def plays_on(self, day: date) -> bool:
        """Tell whether a date is a playing day: one that gets a word without being pinned."""
        return (
            not self.only_dated
            and self.spans(day)
            and day.isoweekday() in self.weekdays
            and not self.is_day_off(day)
        )

    def is_day_off(self, day: date) -> bool:
        """Tell whether a date is among the days off. If it was given too late, it has a word."""
        return any(first <= day <= last for first, last in self.days_off)
