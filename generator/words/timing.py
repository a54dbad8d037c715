"""When a schedule may change, with dates as the whole Earth has them. No clock is read here."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone

from generator.engine.schedule import Schedule
from generator.problems import RefusalError

USUAL_NOTICE = timedelta(days=14)
SHORTEST_NOTICE = timedelta(days=2)
LONGEST_NOTICE = timedelta(days=36_525)

_FIRST_ZONE = timezone(timedelta(hours=14))
_LAST_ZONE = timezone(timedelta(hours=-12))


def current_days(now: datetime) -> tuple[date, date]:
    """Return the earliest and the latest date that it is somewhere."""
    return now.astimezone(_LAST_ZONE).date(), now.astimezone(_FIRST_ZONE).date()


def beginning(day: date) -> datetime:
    """Return the moment, in UTC, at which a date first begins anywhere."""
    return datetime.combine(day, time(), _FIRST_ZONE).astimezone(UTC)


def edit_date(now: datetime, wanted: date | None) -> date:
    """Return the date from which an edit made now holds, or refuse the one wanted."""
    today = now.astimezone(UTC).date()
    if wanted is None:
        return today + USUAL_NOTICE
    if wanted < today + SHORTEST_NOTICE:
        raise RefusalError(
            f"An edit cannot hold from {wanted}: that day may have begun somewhere before the "
            f"site is deployed. The earliest date is {today + SHORTEST_NOTICE}."
        )
    if wanted > today + LONGEST_NOTICE:
        raise RefusalError(f"{wanted} is more than a hundred years ahead. Check the year.")
    return wanted


def days(first: date, last: date) -> Iterator[date]:
    """Yield the dates from the first to the last, both included."""
    return map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1))


def first_changed_day(old: Schedule, new: Schedule, now: datetime) -> date | None:
    """Return the first day that has begun somewhere and has another word in the new schedule."""
    earliest, latest = current_days(now)
    begun = days(min(old.first_day, earliest), latest)
    return next((day for day in begun if old.word_on(day) != new.word_on(day)), None)


def last_days_of(word: str, schedule: Schedule, now: datetime) -> list[date]:
    """Return the days, not yet over everywhere, of a word that is leaving the answers."""
    gone = max((edit.start for edit in schedule.edits if edit.word == word), default=date.min)
    return [day for day in days(current_days(now)[0], gone) if schedule.word_on(day) == word]


def continues(new: Schedule, old: Schedule) -> bool:
    """Tell whether the new schedule is the old one with nothing but further edits."""
    return replace(new, edits=new.edits[: len(old.edits)]) == old
