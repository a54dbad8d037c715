"""Adding dated edits to a schedule, postponing them, and telling when they take effect."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta

from generator.editing.days import changed_days, days, next_days
from generator.engine.boards import has_boards
from generator.engine.calendar_scheduler import DateOutOfRangeError
from generator.engine.edits import Edit
from generator.engine.schedule import Schedule
from generator.problems import RefusalError
from generator.words.schedule.compare import continues, edits_beyond


def with_edits(schedule: Schedule, edits: Iterable[Edit]) -> Schedule:
    """Return the schedule with further edits. Refuse them if it could then not be played."""
    edits = tuple(edits)
    edited = replace(schedule, edits=schedule.edits + edits)
    try:
        edited.check()
    except DateOutOfRangeError as error:
        raise RefusalError(f"This cannot be scheduled: {error}. Check the dates.") from error
    except ValueError as error:
        for edit in edits:
            latest = latest_edit_date(schedule, edit.word)
            if edit.changes_answers and edit.start < latest:
                raise RefusalError(
                    f'"{edit.word}" has an edit from {latest}, and a new one cannot take effect '
                    f"before that. Give `--from {latest}` or a later date."
                ) from error
        raise RefusalError(
            f"This cannot be scheduled: {error}. Add other answers first, from an earlier date."
        ) from error
    return edited


def latest_edit_date(schedule: Schedule, word: str) -> date:
    """Return the latest date on which a word is added or removed, or else `date.min`."""
    starts = (edit.start for edit in schedule.answer_edits if edit.word == word)
    return max(starts, default=date.min)


def with_replacement(schedule: Schedule, day: date, allowed: Iterable[str]) -> Schedule:
    """Return the schedule with one of the allowed answers on a day. No earlier day changes."""
    words = sorted(allowed)
    due = next_days(schedule, day, words)
    soonest_first = sorted(words, key=lambda word: due.get(word, date.max))
    return with_edits(schedule, [schedule.scheduler.edit_to_replace(day, soonest_first)])


def is_moved_by_removals(schedule: Schedule, day: date, first: date) -> bool:
    """Tell whether a day's word could come sooner, if other words were removed from `first` on.

    To find out, this removes the soonest word that can be removed, and compares the day. If there
    is no such word, the answer is yes, to be safe.
    """
    for earlier in days(first, day - timedelta(1)):
        word = schedule.word_on(earlier)
        if word and word in schedule.answers and earlier not in schedule.pins:
            try:
                trial = with_edits(schedule, [Edit(first, "remove", word)])
            except RefusalError:
                continue
            return trial.word_on(day) != schedule.word_on(day)
    return True


def first_effect(old: Schedule, new: Schedule) -> date | None:
    """Return the date by which the new schedule's further edits must be deployed, if any.

    That is the first day whose word changes, or else an edit's date if that comes sooner and
    counts. A removal's date counts if there are games of several boards, which lose the word then.
    With no calendar, any added or removed answer counts from its date, though the first day that
    it changes may be years later.
    """
    dates = [
        edit.start
        for edit in edits_beyond(new.answer_edits, old.answer_edits)
        if new.calendar is None or (edit.action == "remove" and has_boards(new))
    ]
    if changed := next(changed_days(old, new), None):
        dates.append(changed)
    return min(dates, default=None)


def postponed(schedule: Schedule, deployed: Schedule, start: date, earliest: date) -> Schedule:
    """Return the deployed schedule followed by the edits that it lacks, from `start` or later.

    A pin keeps its date, and takes effect from `earliest`, the first day that may still change, so
    that its word is not played just before. A pin whose date is before `earliest` is left out.
    """
    if not continues(schedule, deployed):
        raise RefusalError(
            f'The lock of "{schedule.list_id}" does not continue the live one, so postponing '
            "cannot help. Restore the list's folder from the version that is deployed."
        )
    moved = []
    for edit in edits_beyond(schedule.edits, deployed.edits):
        if edit.day is None:
            moved.append(replace(edit, start=max(edit.start, start)))
        elif edit.day >= earliest:
            moved.append(replace(edit, start=max(edit.start, earliest)))
    return with_edits(deployed, moved)
