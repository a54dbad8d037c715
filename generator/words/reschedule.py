"""New schedules from old ones. What would break a schedule is refused."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from generator.engine.schedule import Edit, Schedule
from generator.problems import RefusalError
from generator.words.lockformat import check_schedule
from generator.words.timing import continues


def with_edits(schedule: Schedule, edits: Iterable[Edit]) -> Schedule:
    """Return the schedule with further edits, each of which adds or removes a word."""
    edits = tuple(edits)
    latest = {edit.word: edit.start for edit in schedule.edits}
    for edit in edits:
        if edit.start < latest.get(edit.word, date.min):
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
    """Return the schedule in which no edit that is yet to be deployed holds before `start`."""
    if not continues(schedule, deployed):
        raise RefusalError(
            f'The lock of "{schedule.list_id}" does not continue the live one, so postponing '
            "cannot help. Restore the list's folder from the version that is deployed."
        )
    undeployed = schedule.edits[len(deployed.edits) :]
    return with_edits(deployed, (replace(e, start=max(e.start, start)) for e in undeployed))
