"""`schedule.lock`: the record of a list's schedule, which keeps played days from changing."""

import json
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from generator.engine.schedule import Schedule
from generator.files.text import write_text
from generator.files.toml import read_toml
from generator.problems import Problems
from generator.words.lock.json_format import (
    decode_schedule,
    encode_schedule,
    read_document,
    report_damage,
    version_for,
)
from generator.words.remedies import reset_advice, words_command

LOCK_FILE = "schedule.lock"


@dataclass(frozen=True)
class Calendar:
    """The two settings that decide every day's word, and the file that they come from."""

    seed: str
    first_day: date
    settings_file: Path


def write_lock(folder: Path, schedule: Schedule) -> None:
    """Write a list's lock."""
    write_text(folder / LOCK_FILE, lock_text(schedule))


def lock_text(schedule: Schedule) -> str:
    """Return the text of a lock, with one word a line so that its changes are easy to review."""
    document = {"version": version_for([schedule]), **encode_schedule(schedule)}
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def read_lock(folder: Path, calendar: Calendar, problems: Problems) -> Schedule | None:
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
    if calendar.seed != schedule.seed:
        locked = json.dumps(schedule.seed, ensure_ascii=False)
        _refuse_setting(calendar.settings_file, "seed", locked, folder, problems)
    if calendar.first_day != schedule.first_day:
        locked = schedule.first_day.isoformat()
        _refuse_setting(calendar.settings_file, "first_day", locked, folder, problems)
    return schedule


def _refuse_setting(path: Path, key: str, locked: str, folder: Path, problems: Problems) -> None:
    table = read_toml(path, problems)
    cause = f'Changing "{key}" would change every day\'s word in the list "{folder.name}".'
    remedy = f"Put back {key} = {locked}. {reset_advice(folder)}"
    problems.error(path, table.line(key) if table else 1, "lock-settings", cause, remedy)
