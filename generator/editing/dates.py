"""Which days of a list may still change, and so the date on which an edit takes effect.

Dates allow for every time zone, from UTC-12 to UTC+14.

Ordspill cannot see a deploy, so a list counts as played from its first day on. Only its owner can
say otherwise, by giving a command `--unplayed`.
"""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from generator.clock import FIRST_ZONE, current_days
from generator.problems import RefusalError

USUAL_NOTICE = timedelta(days=14)
SHORTEST_NOTICE = timedelta(days=2)
LONGEST_NOTICE = timedelta(days=36_525)


def beginning(day: date) -> datetime:
    """Return the moment, in UTC, at which a date first begins anywhere."""
    return datetime.combine(day, time(), FIRST_ZONE).astimezone(UTC)


def earliest_date(now: datetime) -> date:
    """Return the first date that an edit made now may change."""
    return now.astimezone(UTC).date() + SHORTEST_NOTICE


def edit_date(now: datetime, wanted: date | None) -> date:
    """Return the date on which an edit made now takes effect. Refuse one too soon or too late."""
    today = now.astimezone(UTC).date()
    if wanted is None:
        return today + USUAL_NOTICE
    if wanted < earliest_date(now):
        raise RefusalError(
            f"An edit cannot take effect on {wanted}: that day may have begun somewhere before the "
            f"site is deployed. The earliest date is {earliest_date(now)}."
        )
    if wanted > today + LONGEST_NOTICE:
        raise RefusalError(f"{wanted} is more than a hundred years ahead. Check the year.")
    return wanted


@dataclass(frozen=True)
class EditDates:
    """The dates that the edits of one list may change, at one moment.

    `first_day` is the date of the list's puzzle 1. `is_unplayed` is the option `--unplayed`.
    """

    now: datetime
    first_day: date
    is_unplayed: bool

    @property
    def has_begun(self) -> bool:
        """Whether the list's first day has begun anywhere."""
        return self.first_day <= current_days(self.now)[1]

    @property
    def may_be_unplayed(self) -> bool:
        """Whether the list is so new that `--unplayed` is worth suggesting: day 1 has not ended."""
        return self.first_day >= current_days(self.now)[0]

    @property
    def first_open_day(self) -> date:
        """The first of the list's days that can be changed before anybody has seen it."""
        return earliest_date(self.now) if self.has_begun else self.first_day

    @property
    def earliest(self) -> date:
        """The first date that an edit may change."""
        return self.first_day if self.is_unplayed else self.first_open_day

    def start(self, wanted: date | None) -> date:
        """Return the date on which an edit takes effect. Refuse a wanted one that is too soon."""
        if wanted and wanted < earliest_date(self.now) and self.earliest == self.first_day:
            return max(wanted, self.first_day)
        return edit_date(self.now, wanted)

    def skips_the_wait(self, start: date) -> bool:
        """Tell whether a date is open to an edit only because nobody has played the list."""
        return self.is_unplayed and start < self.first_open_day
