"""The edits that make a schedule play what its sheet says, from some date on."""

from collections.abc import Mapping, Set
from datetime import date

from generator.engine.calendar import Calendar
from generator.engine.schedule import Edit, Schedule
from generator.engine.timetable import Plan
from generator.words.schedule.edits import with_edits


def updated(
    schedule: Schedule,
    start: date,
    calendar: Calendar,
    answers: Set[str] | None = None,
    pins: Mapping[date, str] | None = None,
) -> Schedule:
    """Return the schedule with this calendar, these answers and these pins from `start` on.

    What is not given stays as it is. Earlier edits that would only hold later are overruled.
    """
    if schedule.calendar_start > start or any(
        plan.calendar != calendar for plan in _plans(schedule, start)
    ):
        schedule = with_edits(schedule, [Edit(start, "calendar", calendar=calendar)])
    if answers is not None:
        schedule = _with_answers(schedule, start, answers)
    return _with_pins(schedule, start, schedule.pins if pins is None else pins)


def _plans(schedule: Schedule, start: date) -> list[Plan]:
    return [plan for _, plan in schedule.plans_from(start)]


def _with_answers(schedule: Schedule, start: date, answers: Set[str]) -> Schedule:
    had = [set(plan.answers) for plan in _plans(schedule, start)]
    added = schedule.shuffled(answers - set.intersection(*had))
    removed = sorted(set.union(*had) - answers)
    edits = [Edit(start, "add", word) for word in added]
    return with_edits(schedule, edits + [Edit(start, "remove", word) for word in removed])


def _with_pins(schedule: Schedule, start: date, pins: Mapping[date, str]) -> Schedule:
    had, edits = [plan.pins for plan in _plans(schedule, start)], []
    for day in sorted(day for day in set(pins).union(*had) if day >= start):
        words = {each.get(day) for each in had}
        if words == {pins.get(day)}:
            continue
        edits += [Edit(start, "unpin", word, day) for word in sorted(filter(None, words))[:1]]
        if day in pins:
            edits.append(Edit(start, "pin", pins[day], day))
    return with_edits(schedule, edits)
