"""`/schedule.lock.json`: the locks that a site publishes, for checking the next deploy."""

import json
from collections.abc import Collection, Iterable
from pathlib import Path

from generator.engine.schedule import Schedule
from generator.problems import Problems
from generator.words.schedule.lock import (
    VERSION,
    decode_schedule,
    encode_schedule,
    read_document,
    report_damage,
)
from generator.words.schedule.records import field
from generator.words.scrambling import scrambled, unscrambled

PUBLISHED_LOCK_FILE = "schedule.lock.json"

# deploy.sh looks for "first_day" to tell a lock from a host's error page.
_ALWAYS_READABLE = ("list", "first_day")


def published_lock(
    schedules: Iterable[Schedule], site_id: str | None = None, secret_lists: Collection[str] = ()
) -> str:
    """Return the text of `/schedule.lock.json`, with the site's id and every list's lock."""
    records = [
        scrambled(record, _ALWAYS_READABLE) if record["list"] in secret_lists else record
        for record in map(encode_schedule, schedules)
    ]
    document = {"version": VERSION, "lists": records}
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
        schedules = [decode_schedule(unscrambled(each)) for each in field(document, "lists", list)]
        if not schedules:
            raise ValueError("it holds no list")
        return {schedule.list_id: schedule for schedule in schedules}
    except ValueError as error:
        report_damage(path, error, remedy, problems)
        return None
