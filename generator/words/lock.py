"""`schedule.lock`: the record of a list's schedule, which keeps played days from changing."""

import json
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from generator.engine.schedule import Schedule
from generator.locations import SETTINGS_FILE
from generator.problems import Problems
from generator.textfile import write_text
from generator.tomlfile import read_toml
from generator.words.commands import site_of, words_command
from generator.words.files import WordFile
from generator.words.folder import ListFiles, read_list_files
from generator.words.lockformat import (
    VERSION,
    decode_schedule,
    encode_schedule,
    read_document,
    report_damage,
)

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
    remedy = f"Restore it from version control. {_or_reset(folder)}"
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
        remedy = f"Give the folder its name back. {_or_reset(folder)}"
        problems.error(path, 1, "lock-list", cause, remedy)
    if seed != schedule.seed:
        _refuse_setting(folder, "seed", json.dumps(schedule.seed, ensure_ascii=False), problems)
    if first_day != schedule.first_day:
        _refuse_setting(folder, "first_day", schedule.first_day.isoformat(), problems)
    return schedule


def check_answers(files: ListFiles, schedule: Schedule, problems: Problems) -> None:
    """Report each answer that came or went without the lock."""
    answers, folder = files.answers, files.folder
    for word in answers.lines.keys() - schedule.answers - files.vulgar.lines.keys():
        cause = f'"{word}" is not in the lock, and a new answer needs a date to hold from.'
        remedy = f"Run {words_command(folder, 'add', word)}, or delete the line."
        problems.error(answers.path, answers.lines[word], "lock-added", cause, remedy)
    for word in schedule.answers - answers.lines.keys():
        cause = f'"{word}" is in the lock but missing here, and a removal needs a date.'
        remedy = f"Run {words_command(folder, 'remove', word)}, or put the word back."
        problems.error(answers.path, _place(word, answers), "lock-removed", cause, remedy)


def _place(word: str, file: WordFile) -> int:
    """Return the line where a missing word would stand."""
    last = max(file.lines.values(), default=1)
    return next((line for other, line in file.lines.items() if other > word), last)


def _refuse_setting(folder: Path, key: str, locked: str, problems: Problems) -> None:
    path = site_of(folder) / SETTINGS_FILE
    table = read_toml(path, problems)
    cause = f'Changing "{key}" would change every day\'s word in the list "{folder.name}".'
    remedy = f"Put back {key} = {locked}. {_or_reset(folder)}"
    problems.error(path, table.line(key) if table else 1, "lock-settings", cause, remedy)


def _or_reset(folder: Path) -> str:
    return f"If the list was never deployed, run {words_command(folder, 'lock', '--reset')}."
