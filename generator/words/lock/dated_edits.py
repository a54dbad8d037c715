"""Dated edits to a schedule: the earliest date allowed, adding an edit, and postponing one.

Dates allow for every time zone, from UTC-12 to UTC+14. Callers pass in the current time.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, timezone

from generator.engine.schedule import Edit, Schedule
from generator.problems import RefusalError
from generator.words.lock.json_format import check_schedule

USUAL_NOTICE = timedelta(days=14)
SHORTEST_NOTICE = timedelta(days=2)
LONGEST_NOTICE = timedelta(days=36_525)

_FIRST_ZONE = timezone(timedelta(hours=14))
_LAST_ZONE = timezone(timedelta(hours=-12))


def current_days(now: datetime) -> tuple[date, date]:
    """Return the earliest and the latest of the dates that it is now, anywhere on Earth."""
    return now.astimezone(_LAST_ZONE).date(), now.astimezone(_FIRST_ZONE).date()


def beginning(day: date) -> datetime:
    """Return the moment, in UTC, at which a date first begins anywhere."""
    return datetime.combine(day, time(), _FIRST_ZONE).astimezone(UTC)


def edit_date(now: datetime, wanted: date | None) -> date:
    """Return the date on which an edit made now takes effect. Refuse one too soon or too late."""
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
    """Return the first date whose word would change although it has already begun somewhere."""
    earliest, latest = current_days(now)
    begun = days(min(old.first_day, earliest), latest)
    return next((day for day in begun if old.word_on(day) != new.word_on(day)), None)


def last_days_of(word: str, schedule: Schedule, now: datetime) -> list[date]:
    """Return the dates on which a removed word is still the answer, from today in any zone."""
    gone = max(
        (edit.start for edit in schedule.answer_edits if edit.word == word), default=date.min
    )
    return [day for day in days(current_days(now)[0], gone) if schedule.word_on(day) == word]


def continues(new: Schedule, old: Schedule) -> bool:
    """Tell whether the new schedule is the old one with nothing but further edits."""
    return replace(new, edits=new.edits[: len(old.edits)]) == old


def with_edits(schedule: Schedule, edits: Iterable[Edit]) -> Schedule:
    """Return the schedule with further edits."""
    edits = tuple(edits)
    latest = {edit.word: edit.start for edit in schedule.answer_edits}
    for edit in edits:
        if edit.action != "pin" and edit.start < latest.get(edit.word, date.min):
            raise RefusalError(
                f'"{edit.word}" has an edit from {latest[edit.word]}, and a new one cannot hold '
                f"before that. Give `--from {latest[edit.word]}` or a later date."
            )
    edited = replace(schedule, edits=schedule.edits + edits)
    try:
        check_schedule(edited)
    except ValueError as error:
        raise RefusalError(
            f"This cannot be scheduled: {error}. Add other answers first, from an earlier date."
        ) from error
    return edited


def postponed(schedule: Schedule, deployed: Schedule, start: date) -> Schedule:
    """Return the schedule with every undeployed edit that is dated before `start` moved to it."""
    if not continues(schedule, deployed):
        raise RefusalError(
            f'The lock of "{schedule.list_id}" does not continue the live one, so postponing '
            "cannot help. Restore the list's folder from the version that is deployed."
        )
    undeployed = schedule.edits[len(deployed.edits) :]
    return with_edits(deployed, (replace(e, start=max(e.start, start)) for e in undeployed))
