"""A schedule with no history: that of a new list, or of one that is reset."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from pathlib import Path

from generator.editing.calendar_choices import CalendarChoices
from generator.engine.calendar import Calendar
from generator.engine.edits import Edit
from generator.engine.schedule import Schedule
from generator.problems import Problems, RefusalError
from generator.words.folder.read import read_list_files
from generator.words.schedule.lock import LOCK_FILE, ScheduleSettings, lock_text, read_lock


def new_schedule(
    list_id: str,
    schedule_settings: ScheduleSettings,
    answers: frozenset[str],
    pins: Mapping[date, str],
    calendar: Calendar | None,
) -> Schedule:
    """Return the schedule. Refuse a calendar that has no word to play."""
    schedule = Schedule(list_id, schedule_settings.seed, schedule_settings.first_day, answers)
    if calendar is None:
        edits = (
            Edit(min(schedule_settings.first_day, day), "pin", pins[day], day)
            for day in sorted(pins)
        )
        return replace(schedule, edits=tuple(edits))
    schedule = replace(schedule, first_calendar=calendar, first_pins=tuple(sorted(pins.items())))
    try:
        schedule.check()
    except ValueError as error:
        raise RefusalError(f"This cannot be scheduled: {error}. Check the year.") from error
    if not schedule.timetable.days:
        raise RefusalError(
            f"No day from {calendar.first_day} to {calendar.last_day or 'the last date'} has a "
            "word. Check the first and the last day, the weekdays, the days off and the dates."
        )
    return schedule


def fresh_lock(
    folder: Path,
    schedule_settings: ScheduleSettings,
    problems: Problems,
    choices: CalendarChoices | None = None,
) -> dict[Path, str]:
    """Return a new lock with the list's answers as its first, unless its files have errors.

    It keeps the old lock's pins and calendar. The calendar follows a new first day of the site.
    """
    errors, first_day = problems.errors, schedule_settings.first_day
    files = read_list_files(folder, problems)
    if files is None or problems.errors > errors:
        return {}
    old = read_lock(folder, schedule_settings, Problems())
    pins = (
        {day: word for day, word in old.pins.items() if not files.block_rules.why_blocked(word)}
        if old
        else {}
    )
    calendar = replace(old.calendar, deferred=()) if old and old.calendar else None
    if old and calendar and old.first_day != first_day:
        calendar = replace(calendar, first_day=first_day)
    if choices and choices.are_given:
        calendar = choices.applied(calendar or Calendar(first_day))
    schedule = new_schedule(
        folder.name, schedule_settings, frozenset(files.answers.lines), pins, calendar
    )
    return {folder / LOCK_FILE: lock_text(schedule)}
