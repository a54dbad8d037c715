"""`schedule.lock`: the record of a list's schedule, which keeps played days from changing.

The lock that a site publishes has each list's schedule in the same JSON.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Any

from generator.engine.calendar import Calendar
from generator.engine.edits import Edit
from generator.engine.schedule import Schedule
from generator.engine.timetable import LAST_DATE
from generator.files.text import read_text
from generator.files.toml import read_toml
from generator.problems import Problems
from generator.words.remedies import reset_advice, words_command
from generator.words.schedule.calendar_records import decode_calendar, encode_calendar
from generator.words.schedule.records import date_field, field, parse_date, parse_word

LOCK_FILE = "schedule.lock"

VERSION = 4
"""The format in which locks are written. Formats 1 to 3 are subsets of it, and are read too."""


@dataclass(frozen=True)
class ScheduleSettings:
    """The two settings that decide every day's word, and the file that they come from."""

    seed: str
    first_day: date
    settings_file: Path


def lock_text(schedule: Schedule) -> str:
    """Return the text of a lock, with one word or edit a line so that it is easy to review."""
    to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    document = {"version": VERSION, **encode_schedule(schedule)}
    edits = ",".join(f"\n  {to_json(edit)}" for edit in document.pop("edits"))
    head = json.dumps(document, ensure_ascii=False, indent=1).removesuffix("\n}")
    return f'{head},\n "edits": [{edits}\n ]\n}}\n' if edits else f'{head},\n "edits": []\n}}\n'


def read_lock(
    folder: Path, schedule_settings: ScheduleSettings, problems: Problems
) -> Schedule | None:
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
    if schedule_settings.seed != schedule.seed:
        locked = json.dumps(schedule.seed, ensure_ascii=False)
        _refuse_setting(schedule_settings.settings_file, "seed", locked, folder, problems)
    if schedule_settings.first_day != schedule.first_day:
        locked = schedule.first_day.isoformat()
        _refuse_setting(schedule_settings.settings_file, "first_day", locked, folder, problems)
    return schedule


def _refuse_setting(path: Path, key: str, locked: str, folder: Path, problems: Problems) -> None:
    table = read_toml(path, problems)
    cause = f'Changing "{key}" would change every day\'s word in the list "{folder.name}".'
    remedy = f"Put back {key} = {locked}. {reset_advice(folder)}"
    problems.error(path, table.line(key) if table else 1, "lock-settings", cause, remedy)


def encode_schedule(schedule: Schedule) -> dict[str, Any]:
    """Return the schedule as JSON values. The answers are sorted, so as not to show their order."""
    record: dict[str, Any] = {
        "list": schedule.list_id,
        "seed": schedule.seed,
        "first_day": schedule.first_day.isoformat(),
        "initial": sorted(schedule.initial),
    }
    if schedule.first_calendar:
        record["calendar"] = encode_calendar(schedule.first_calendar, None)
        record["pins"] = {day.isoformat(): word for day, word in schedule.first_pins}
    return record | {"edits": list(_encode_edits(schedule.edits, schedule.first_calendar))}


def _encode_edits(edits: Iterable[Edit], calendar: Calendar | None) -> Iterator[dict[str, Any]]:
    for edit in edits:
        record = {"from": edit.start.isoformat(), "action": edit.action}
        if edit.calendar:
            yield record | {"calendar": encode_calendar(edit.calendar, calendar)}
            calendar = edit.calendar
        else:
            yield record | {"word": edit.word} | ({"date": str(edit.day)} if edit.day else {})


def decode_schedule(record: object) -> Schedule:
    """Return the schedule that a JSON value describes, or raise ValueError with what is wrong."""
    schedule = Schedule(
        list_id=field(record, "list", str),
        seed=field(record, "seed", str),
        first_day=date_field(record, "first_day"),
        initial=frozenset(map(parse_word, field(record, "initial", list))),
    )
    if isinstance(record, dict) and "calendar" in record:
        pins = field(record, "pins", dict).items()
        schedule = replace(
            schedule,
            first_calendar=decode_calendar(field(record, "calendar", dict), None),
            first_pins=tuple((parse_date(day), parse_word(word)) for day, word in pins),
        )
    edits = _decode_edits(field(record, "edits", list), schedule.first_calendar)
    schedule = replace(schedule, edits=tuple(edits))
    schedule.check()
    return schedule


def read_document(path: Path, problems: Problems, remedy: str) -> dict[str, Any] | None:
    """Read a `schedule.lock` or a `schedule.lock.json`. Report one that is damaged or too new."""
    text = read_text(path, problems, remedy)
    if text is None:
        return None
    try:
        document: dict[str, Any] = json.loads(text)
        version = field(document, "version", int)
    except json.JSONDecodeError as error:
        report_damage(path, _why_not_json(text, error), remedy, problems, error.lineno)
    except (ValueError, RecursionError):
        report_damage(path, "it has no version number", remedy, problems)
    else:
        if version <= VERSION:
            return document
        cause = f"This lock has format {version}, and this Ordspill reads up to format {VERSION}."
        problems.error(path, 1, "lock-version", cause, "Upgrade Ordspill.")
    return None


def report_damage(path: Path, why: object, remedy: str, problems: Problems, line: int = 1) -> None:
    """Report that a file is not a valid lock."""
    problems.error(path, line, "lock-damaged", f"This is not a sound lock: {why}.", remedy)


def _why_not_json(text: str, error: json.JSONDecodeError) -> str:
    if not text.strip():
        return "it is empty"
    if "<<<<<<< " in text:
        return "it holds the marks of a merge conflict"
    if text.lstrip().startswith("<"):
        return 'it looks like a web page, such as a "not found" page'
    return f"it is not valid JSON ({error.msg})"


def _decode_edits(records: Iterable[object], calendar: Calendar | None) -> Iterator[Edit]:
    for record in records:
        if field(record, "action", str) == "calendar":
            calendar = decode_calendar(field(record, "calendar", dict), calendar)
            yield Edit(date_field(record, "from"), "calendar", calendar=calendar)
        else:
            yield _decode_word_edit(record)


def _decode_word_edit(record: object) -> Edit:
    action = field(record, "action", str)
    if action not in ("add", "remove", "pin", "unpin"):
        raise ValueError(f'"{action}" is not an action')
    start, word = date_field(record, "from"), parse_word(field(record, "word", str))
    day = date_field(record, "date") if action in ("pin", "unpin") else None
    if day and not start <= day <= LAST_DATE:
        raise ValueError(f'the pin of "{word}" has a "date" before its "from", or too far ahead')
    return Edit(start, action, word, day)
