"""Comparing two versions of a schedule, such as the live site's and the next deploy's."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime
from itertools import takewhile

from generator.clock import current_days
from generator.engine.boards import boards_on
from generator.engine.edits import Edit
from generator.engine.schedule import Schedule
from generator.engine.timetable import days_from


def first_changed_day(old: Schedule, new: Schedule, now: datetime) -> date | None:
    """Return the first date whose games would change although it has already begun somewhere."""
    earliest_today, latest_today = current_days(now)
    first = min(old.begins, new.begins)
    if new.word_on(earliest_today):  # A list may have a word today, though puzzle 1 is to come.
        first = min(first, earliest_today)
    begun = takewhile(lambda day: day <= latest_today, days_from(first))
    return next((day for day in begun if _games_differ(old, new, day)), None)


def _games_differ(old: Schedule, new: Schedule, day: date) -> bool:
    if old.word_on(day) != new.word_on(day):
        return True
    return old.answer_edits != new.answer_edits and boards_on(old, day) != boards_on(new, day)


def continues(new: Schedule, old: Schedule) -> bool:
    """Tell whether the new schedule is the old one with nothing but further edits.

    A merge may have put those before some of the old ones.
    """
    return replace(new, edits=old.edits) == old and not edits_beyond(old.edits, new.edits)


def edits_beyond(edits: Iterable[Edit], others: Iterable[Edit]) -> list[Edit]:
    """Return, in their order, the edits that are not among the others."""
    counts, beyond = Counter(others), []
    for edit in edits:
        counts[edit] -= 1
        if counts[edit] < 0:
            beyond.append(edit)
    return beyond
