"""`schedule.lock`: the record of a list's schedule, which keeps played days from changing."""

import json
from datetime import date
from pathlib import Path

from generator.engine.schedule import Schedule
from generator.locations import SETTINGS_FILE
from generator.problems import Problems
from generator.textfile import write_text
from generator.tomlfile import read_toml
from generator.words.lock.json_format import (
    VERSION,
    decode_schedule,
    encode_schedule,
    read_document,
    report_damage,
)
from generator.words.remedies import reset_advice, site_of, words_command

LOCK_FILE = "schedule.lock"


def write_lock(folder: Path, schedule: Schedule) -> None:
    """Write a list's lock, with one word a line so that its changes are easy to review."""
    document = {"version": VERSION, **encode_schedule(schedule)}
    write_text(folder / LOCK_FILE, json.dumps(document, ensure_ascii=False, indent=1) + "\n")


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


def _refuse_setting(folder: Path, key: str, locked: str, problems: Problems) -> None:
    path = site_of(folder) / SETTINGS_FILE
    table = read_toml(path, problems)
    cause = f'Changing "{key}" would change every day\'s word in the list "{folder.name}".'
    remedy = f"Put back {key} = {locked}. {reset_advice(folder)}"
    problems.error(path, table.line(key) if table else 1, "lock-settings", cause, remedy)
