"""Joining the edits that two git branches have made to one schedule."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from datetime import datetime

from generator.editing.dates import earliest_date, edit_date
from generator.editing.schedule_edits import latest_edit_date, with_edits
from generator.engine.calendar import Calendar
from generator.engine.edits import Edit, calendar_after
from generator.engine.schedule import Schedule
from generator.problems import RefusalError
from generator.words.schedule.compare import edits_beyond


def merged(
    base: Sequence[Edit], ours: Schedule, theirs: Schedule, *, is_ours_live: bool = False
) -> Schedule:
    """Return the edits of two branches in one schedule. Both began with the edits in `base`.

    The live branch comes first. Unless that is known to be ours, it is taken to be the one with the
    earliest new edit. An edit that the other branch has already made is left out, and so is one of
    the base that either branch has undone.
    """
    if replace(ours, edits=()) != replace(theirs, edits=()):
        raise RefusalError(
            "One of the branches has started the schedule afresh, so they cannot be merged. "
            "Keep one branch's version of the list's folder, and make the other's edits again."
        )
    common = _in_both(_in_both(ours.edits, theirs.edits), base)
    branches = [edits_beyond(each.edits, base) for each in (ours, theirs)]
    if not is_ours_live:
        branches.sort(key=lambda edits: sorted((edit.start, edit.word) for edit in edits))
    first, second = branches
    schedule = replace(ours, edits=tuple(common))
    to_fit = [*first, *_rebased(second, first, schedule.calendar_or_default)]
    if len(common) == len(base):  # The first branch's edits fit as they are, and may be live.
        schedule, to_fit = replace(ours, edits=(*common, *first)), to_fit[len(first) :]
    for edit in to_fit:
        if edit.day or _changes_something(edit, schedule):
            schedule = replace(schedule, edits=(*schedule.edits, edit))
    try:
        schedule.check()
    except ValueError as error:
        raise RefusalError(
            f"The edits of the two branches do not fit together: {error}. Take one of them back "
            "on its own branch, and merge again."
        ) from error
    return schedule


def merged_after(base: Sequence[Edit], live: Schedule, other: Schedule, now: datetime) -> Schedule:
    """Return the live branch's schedule followed by the other's edits, postponed if too late."""
    schedule, earliest = live, earliest_date(now)
    live_edits, other_edits = edits_beyond(live.edits, base), edits_beyond(other.edits, base)
    base_calendar = replace(live, edits=tuple(base)).calendar_or_default
    for edit in _rebased(other_edits, live_edits, base_calendar):
        if edit.day and edit.day >= earliest:
            schedule = with_edits(schedule, [replace(edit, start=max(edit.start, earliest))])
        elif not edit.day and _changes_something(edit, schedule):
            start = edit.start if edit.start >= earliest else edit_date(now, None)
            start = max(start, latest_edit_date(schedule, edit.word))
            schedule = with_edits(schedule, [replace(edit, start=start)])
    return schedule


def without_rival_pins(base: Sequence[Edit], other: Schedule, live: Schedule) -> Schedule:
    """Return the other branch without its new pins and unpins of dates that the live one pinned."""
    dates = {edit.day for edit in edits_beyond(live.edits, base) if edit.day in live.pins}
    rivals = [edit for edit in edits_beyond(other.edits, base) if edit.day in dates]
    return replace(other, edits=tuple(edits_beyond(other.edits, rivals)))


def _in_both(edits: Sequence[Edit], others: Sequence[Edit]) -> list[Edit]:
    return edits_beyond(edits, edits_beyond(edits, others))


def _rebased(edits: list[Edit], onto: list[Edit], base_calendar: Calendar) -> Iterator[Edit]:
    """Yield one branch's edits as they are to follow those of the other, which are `onto`.

    A calendar edit has the whole calendar, so it must take in what the other branch has changed.
    """
    other_calendar = calendar_after(onto) or base_calendar
    for edit in edits_beyond(edits, onto):
        if edit.calendar:
            calendar = _merged_calendar(base_calendar, edit.calendar, other_calendar)
            yield replace(edit, calendar=calendar)
        else:
            yield edit


def _merged_calendar(base: Calendar, ours: Calendar, theirs: Calendar) -> Calendar:
    """Return a calendar with the changes of both. Where both changed a setting, ours wins."""
    names = (each.name for each in fields(Calendar))
    unchanged = (name for name in names if getattr(ours, name) == getattr(base, name))
    both = replace(ours, **{name: getattr(theirs, name) for name in unchanged})
    cancelled = set(base.days_off) - (set(ours.days_off) & set(theirs.days_off))
    return replace(both, days_off=tuple(sorted({*ours.days_off, *theirs.days_off} - cancelled)))


def _changes_something(edit: Edit, schedule: Schedule) -> bool:
    """Tell whether an edit of the answers or of the calendar would change them."""
    if edit.calendar:
        return edit.calendar != schedule.calendar
    return (edit.word in schedule.answers) != (edit.action == "add")
