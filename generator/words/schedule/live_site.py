"""The lock that a site publishes, and the check that a deploy changes no day that has begun."""

import json
from collections.abc import Iterable, Mapping
from datetime import datetime
from pathlib import Path

from generator.engine.schedule import Schedule
from generator.locations import SETTINGS_FILE
from generator.problems import Problems
from generator.words.remedies import words_command
from generator.words.schedule.dates import MARK_FILE, is_not_deployed
from generator.words.schedule.edits import continues, first_changed_day
from generator.words.schedule.lock import (
    LOCK_FILE,
    decode_schedule,
    encode_schedule,
    field,
    read_document,
    report_damage,
    version_for,
)
from generator.words.word_list import WordList


def published_lock(schedules: Iterable[Schedule], site_id: str | None = None) -> str:
    """Return the text of `/schedule.lock.json`, with the site's id and every list's lock."""
    schedules = list(schedules)
    document = {"version": version_for(schedules), "lists": list(map(encode_schedule, schedules))}
    if site_id:
        document["site"] = site_id
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"


def read_published(path: Path, problems: Problems) -> dict[str, Schedule] | None:
    """Return the schedules in a copy of a site's `/schedule.lock.json`, by list."""
    remedy = "Download schedule.lock.json from the live site, and name that file."
    document = read_document(path, problems, remedy)
    if document is None:
        return None
    try:
        schedules = list(map(decode_schedule, field(document, "lists", list)))
        if not schedules:
            raise ValueError("it holds no list")
        return {schedule.list_id: schedule for schedule in schedules}
    except ValueError as error:
        report_damage(path, error, remedy, problems)
        return None


def check_against(
    deployed: Path, lists: Mapping[str, WordList], now: datetime, problems: Problems
) -> None:
    """Report each list that would change the word of a day that has begun anywhere on Earth.

    The message does not name the word: for many players that day is still to come, and build logs
    are often public.
    """
    for list_id, live in (read_published(deployed, problems) or {}).items():
        if list_id not in lists:
            cause = f'The live site has the list "{list_id}", which this site does not publish.'
            remedy = f'Unless its game is to end, add it to "lists" in {SETTINGS_FILE.as_posix()}.'
            problems.warning(deployed, 1, "deployed-list", cause, remedy)
            continue
        folder = lists[list_id].folder
        if is_not_deployed(folder, now.date()):
            cause = "The list is live, but this file lets its edits change days that were played."
            remedy = f"Run {words_command(folder, 'deployed')}."
            problems.warning(folder / MARK_FILE, 1, "deployed-mark", cause, remedy)
        if day := first_changed_day(live, lists[list_id].schedule, now):
            cause = f"The word of {day} would differ from the live site's, and that day has begun."
            remedy = _remedy_for_changed_day(lists[list_id], live, deployed)
            problems.error(folder / LOCK_FILE, 1, "deployed-day", cause, remedy)


def _remedy_for_changed_day(word_list: WordList, live: Schedule, deployed: Path) -> str:
    if continues(word_list.schedule, live):
        command = words_command(word_list.folder, "postpone", "--against", deployed.as_posix())
        return f"An edit has missed its deadline: run {command}."
    return (
        "This lock does not continue the live one. Restore the list's folder, the seed and the "
        "first day from the version that is deployed, then make any later edits again."
    )
