"""Dates as the whole Earth has them. Every function is told the time."""

from datetime import UTC, date, datetime, time, timedelta, timezone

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
