"""`schedule.lock`: the record of a list's schedule, which keeps played days from changing."""

import json
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from pathlib import Path

from generator.engine.schedule import Schedule
from generator.locations import SETTINGS_FILE
from generator.problems import Problems
from generator.textfile import write_text
from generator.tomlfile import read_toml
from generator.words.commands import reset_advice, site_of, words_command
from generator.words.folder import read_list_files
from generator.words.lockformat import (
    VERSION,
    decode_schedule,
    encode_schedule,
    field,
    read_document,
    report_damage,
)
from generator.words.model import WordList
from generator.words.timing import continues, first_changed_day

LOCK_FILE = "schedule.lock"


def write_lock(folder: Path, schedule: Schedule) -> None:
    """Write a list's lock, with one word a line so that its changes are easy to review."""
    document = {"version": VERSION, **encode_schedule(schedule)}
    write_text(folder / LOCK_FILE, json.dumps(document, ensure_ascii=False, indent=1) + "\n")


def published_lock(schedules: Iterable[Schedule]) -> str:
    """Return the text of `/schedule.lock.json`, which holds every list's lock."""
    document = {"version": VERSION, "lists": list(map(encode_schedule, schedules))}
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"


def relock(folder: Path, seed: str, first_day: date, problems: Problems) -> None:
    """Start the list's schedule afresh from its answers, unless its files have errors."""
    errors = problems.errors
    files = read_list_files(folder, problems)
    if files is not None and problems.errors == errors:
        write_lock(folder, Schedule(folder.name, seed, first_day, frozenset(files.answers.lines)))


def read_lock(folder: Path, seed: str, first_day: date, problems: Problems) -> Schedule | None:
    """Return the locked schedule, and report where the site's settings contradict it."""
    path = folder / LOCK_FILE
    if not path.exists():
        remedy = f"Restore it, or for a new list run {words_command(folder, 'lock')}."
        problems.error(path, 1, "lock-missing", "This list has no lock.", remedy)
        return None
    remedy = f"Restore it from version control. {reset_advice(folder)}"
    document = read_document(path, problems, remedy)
    if document is None:
        return None
    try:
        schedule = decode_schedule(document)
    except ValueError as error:
        report_damage(path, error, remedy, problems)
        return None
    if schedule.list_id != folder.name:
        cause = f'This is the lock of the list "{schedule.list_id}", and the name sets the order.'
        remedy = f"Give the folder its name back. {reset_advice(folder)}"
        problems.error(path, 1, "lock-list", cause, remedy)
    if seed != schedule.seed:
        _refuse_setting(folder, "seed", json.dumps(schedule.seed, ensure_ascii=False), problems)
    if first_day != schedule.first_day:
        _refuse_setting(folder, "first_day", schedule.first_day.isoformat(), problems)
    return schedule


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
    """Report each list that would change a day that has begun anywhere on Earth.

    No word is named: that day is still tomorrow to many, and logs are often public.
    """
    for list_id, live in (read_published(deployed, problems) or {}).items():
        if list_id not in lists:
            cause = f'The live site has the list "{list_id}", which this site does not publish.'
            remedy = f'Unless its game is to end, add it to "lists" in {SETTINGS_FILE.as_posix()}.'
            problems.warning(deployed, 1, "deployed-list", cause, remedy)
        elif day := first_changed_day(live, lists[list_id].schedule, now):
            folder = lists[list_id].folder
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


def _refuse_setting(folder: Path, key: str, locked: str, problems: Problems) -> None:
    path = site_of(folder) / SETTINGS_FILE
    table = read_toml(path, problems)
    cause = f'Changing "{key}" would change every day\'s word in the list "{folder.name}".'
    remedy = f"Put back {key} = {locked}. {reset_advice(folder)}"
    problems.error(path, table.line(key) if table else 1, "lock-settings", cause, remedy)
