"""Which days of a list may still change, and so the date from which an edit holds.

Dates allow for every time zone, from UTC-12 to UTC+14.

Ordspill cannot see a deploy, so a list counts as played from its first day on. Only its owner can
say otherwise: for one command, or for two weeks with a mark.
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
    is_unplayed: bool

    @property
    def has_begun(self) -> bool:
        """Whether the list's first day has begun anywhere."""
        return self.first_day <= current_days(self.now)[1]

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
        """Tell whether an edit may hold from a date only because nobody has played the list."""
        return self.is_unplayed and start < self.first_open_day


def new_list_mark(folder: Path) -> dict[Path, str]:
    """Return the file that makes a review ask whether the list has been played."""
    text = "# This list is new, so a review asks whether anybody has played it yet.\n"
    return {folder / MARK_FILE: text}


def not_deployed_mark(folder: Path, today: date) -> dict[Path, str]:
    """Return the owner's word that the list has no players, which holds for two weeks."""
    text = (
        "# Nobody has played this list yet, so a review takes effect at once, on past days too.\n"
        "# When you deploy it, delete this file or run "
        f"`ordspill words deployed --list {folder.name}`.\n"
        f"unplayed until {today + USUAL_NOTICE}\n"
    )
    return {folder / MARK_FILE: text}


def is_not_deployed(folder: Path, today: date) -> bool:
    """Tell whether the owner's word that the list has no players still holds."""
    return today.isoformat() <= _end_of_mark(folder)


def may_be_unplayed(folder: Path, today: date) -> bool:
    """Tell whether it is worth asking: the list is new, and its owner has not said so today."""
    is_said_today = _end_of_mark(folder) == (today + USUAL_NOTICE).isoformat()
    return (folder / MARK_FILE).exists() and not is_said_today


def _end_of_mark(folder: Path) -> str:
    """A bare "until" does not count: imports used to write that without asking."""
    text = read_text(folder / MARK_FILE, Problems()) or ""
    found = re.search(r"^\s*unplayed until\s+(\d{4}-\d\d-\d\d)\s*$", text, re.MULTILINE)
    return found[1] if found else ""
