"""The time, and which dates it is around the world."""

from datetime import UTC, date, datetime, timedelta, timezone

FIRST_ZONE = timezone(timedelta(hours=14))
_LAST_ZONE = timezone(timedelta(hours=-12))


def current_time() -> datetime:
    """Read the clock. Only commands do, and they pass the time on."""
    return datetime.now(UTC)


def today() -> date:
    """Return the date on this computer."""
    return current_time().astimezone().date()


def current_days(now: datetime) -> tuple[date, date]:
    """Return the earliest and the latest of the dates that it is now, anywhere on Earth."""
    return now.astimezone(_LAST_ZONE).date(), now.astimezone(FIRST_ZONE).date()
