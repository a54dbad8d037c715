"""Which days of a list may still change, and so the date from which an edit holds.

Dates allow for every time zone, from UTC-12 to UTC+14.

A list that has never been deployed has a mark, and its edits need no waiting period. Ordspill
cannot see a deploy. So the mark runs out by itself, and one that was forgotten does not change days
that have been played.
"""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone
from pathlib import Path

from generator.files.text import read_text
from generator.problems import Problems, RefusalError

MARK_FILE = "not-deployed.txt"

USUAL_NOTICE = timedelta(days=14)
SHORTEST_NOTICE = timedelta(days=2)
LONGEST_NOTICE = timedelta(days=36_525)

_FIRST_ZONE = timezone(timedelta(hours=14))
_LAST_ZONE = timezone(timedelta(hours=-12))


def current_time() -> datetime:
    """Read the clock. Only commands do, and they pass the time on."""
    return datetime.now(UTC)


def current_days(now: datetime) -> tuple[date, date]:
    """Return the earliest and the latest of the dates that it is now, anywhere on Earth."""
    return now.astimezone(_LAST_ZONE).date(), now.astimezone(_FIRST_ZONE).date()


def beginning(day: date) -> datetime:
    """Return the moment, in UTC, at which a date first begins anywhere."""
    return datetime.combine(day, time(), _FIRST_ZONE).astimezone(UTC)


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
            f"An edit cannot hold from {wanted}: that day may have begun somewhere before the "
            f"site is deployed. The earliest date is {earliest_date(now)}."
        )
    if wanted > today + LONGEST_NOTICE:
        raise RefusalError(f"{wanted} is more than a hundred years ahead. Check the year.")
    return wanted


@dataclass(frozen=True)
class EditDates:
    """The dates that are open to the edits of one list, at one moment."""

    now: datetime
    first_day: date
    is_not_deployed: bool

    @property
    def earliest(self) -> date:
        """The first date that an edit may change."""
        return self.first_day if self.is_not_deployed else earliest_date(self.now)

    def start(self, wanted: date | None) -> date:
        """Return the date on which an edit takes effect. Refuse a wanted one that is too soon."""
        if wanted and self.skips_the_wait(wanted):
            return max(wanted, self.first_day)
        return edit_date(self.now, wanted)

    def skips_the_wait(self, start: date) -> bool:
        """Tell whether an edit may hold from a date only because the list is not deployed."""
        return self.is_not_deployed and start < earliest_date(self.now)


def not_deployed_mark(folder: Path, today: date) -> dict[Path, str]:
    """Return the file that lets a review of the list take effect at once, for two weeks."""
    text = (
        "# Nobody has played this list yet, so a review takes effect at once, on past days too.\n"
        "# When you deploy it, delete this file or run "
        f"`ordspill words deployed --list {folder.name}`.\n"
        f"until {today + USUAL_NOTICE}\n"
    )
    return {folder / MARK_FILE: text}


def is_not_deployed(folder: Path, today: date) -> bool:
    """Tell whether the list has a mark that still holds. A damaged one does not."""
    text = read_text(folder / MARK_FILE, Problems()) or ""
    found = re.search(r"^\s*until\s+(\d{4}-\d\d-\d\d)\s*$", text, re.MULTILINE)
    return found is not None and today.isoformat() <= found[1]
