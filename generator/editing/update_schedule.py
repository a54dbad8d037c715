"""The edits that make a schedule play what its sheet says, from some date on."""

from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import replace
from datetime import date, timedelta

from generator.editing.days import changed_days, next_days
from generator.editing.schedule_edits import with_edits
from generator.editing.sheet_order import similar_words
from generator.engine.calendar import Calendar
from generator.engine.edits import Edit
from generator.engine.schedule import Schedule


def updated(
    schedule: Schedule,
    start: date,
    calendar: Calendar,
    answers: Set[str] | None = None,
    pins: Mapping[date, str] | None = None,
) -> Schedule:
    """Return the schedule with this calendar, these answers and these pins from `start` on.

    What is not given stays as it is. Existing edits that take effect after `start` are overruled.
    """
    if any(version.calendar != calendar for version in _versions_from(schedule, start)):
        schedule = with_edits(schedule, [Edit(start, "calendar", calendar=calendar)])
    if answers is not None:
        schedule = _with_answers(schedule, start, answers)
    return _with_pins(schedule, start, schedule.pins if pins is None else pins)


def with_days_off(
    schedule: Schedule, start: date, spans: Collection[tuple[date, date]]
) -> Schedule:
    """Return the schedule with more days off. Edits that are dated after `start` keep their dates.

    A day before `start` keeps its word, and is only recorded.
    """
    if schedule.as_of(start).calendar is None and all(last < start for _, last in spans):
        start = _first_date_for_calendar(schedule, start)
    later = {edit.start for edit in schedule.edits if edit.calendar and edit.start > start}
    old = {day: schedule.as_of(day).calendar_or_default for day in sorted({start, *later})}
    if all(set(spans) <= set(calendar.days_off) for calendar in old.values()):
        return schedule
    edits = []
    for day, calendar in old.items():
        days_off = tuple(sorted({*calendar.days_off, *spans}))
        edits.append(Edit(day, "calendar", calendar=replace(calendar, days_off=days_off)))
    return with_edits(schedule, edits)


def _first_date_for_calendar(schedule: Schedule, start: date) -> date:
    """Return a date, from `start` on, on which a list in cycles can get a calendar and move no day.

    A calendar and cycles follow edits in different ways. They agree once every edit has taken
    effect, and the answers have gone round once more.
    """
    if schedule.calendar:
        return min(edit.start for edit in schedule.edits if edit.calendar)
    trial = with_edits(schedule, [Edit(start, "calendar", calendar=schedule.calendar_or_default)])
    if not any(changed_days(schedule, trial)):
        return start
    last_edit = max((edit.day or edit.start for edit in schedule.edits), default=start)
    return schedule.timetable.horizon(max(start, last_edit)) + timedelta(1)


def _versions_from(schedule: Schedule, start: date) -> list[Schedule]:
    """Return the schedule as of `start`, and as of each later date on which it changes."""
    later = {edit.start for edit in schedule.edits if edit.start > start}
    return [schedule.as_of(day) for day in (start, *sorted(later))]


def _with_answers(schedule: Schedule, start: date, answers: Set[str]) -> Schedule:
    versions = [set(version.answers) for version in _versions_from(schedule, start)]
    added = schedule.shuffled(answers - set.intersection(*versions))
    removed = sorted(set.union(*versions) - answers)
    if added and removed and not schedule.calendar_or_default.order:
        added = _corrections_first(schedule, start, added, removed)
    edits = [Edit(start, "add", word) for word in added]
    return with_edits(schedule, edits + [Edit(start, "remove", word) for word in removed])


def _corrections_first(
    schedule: Schedule, start: date, added: Sequence[str], removed: Sequence[str]
) -> tuple[str, ...]:
    """Order the added words so that, in a shuffle, a corrected word to come keeps its day.

    The days that removed words leave go to the added ones in turn.
    """
    corrected = dict(similar_words(removed, added))
    soonest_first = next_days(schedule, start, removed)
    keep_their_days = set(map(corrected.get, soonest_first))
    others = (word for word in added if word not in keep_their_days)
    takers = [corrected.get(word) or next(others, None) for word in soonest_first]
    return (*filter(None, takers), *others)


def _with_pins(schedule: Schedule, start: date, pins: Mapping[date, str]) -> Schedule:
    versions, edits = [version.pins for version in _versions_from(schedule, start)], []
    for day in sorted(day for day in set(pins).union(*versions) if day >= start):
        old_words = {version.get(day) for version in versions}
        if old_words == {pins.get(day)}:
            continue
        if old_word := min(filter(None, old_words), default=None):
            edits.append(Edit(start, "unpin", old_word, day))  # It ends every pin on that day.
        if day in pins:
            edits.append(Edit(start, "pin", pins[day], day))
    return with_edits(schedule, edits)
