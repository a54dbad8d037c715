"""A thousand updates of a 1,000-row sheet in its own order, each a day after the one before.

Every update replaces a row, played or to come, and every tenth adds a day off. The first and the
last are the whole command, in a new process, and are each timed at their fastest of three. Those
between make the same edits in memory, which saves many minutes.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path
from random import Random

from benchmarks.large_list import invented_words
from generator.editing.calendar_choices import CalendarChoices
from generator.editing.dates import SHORTEST_NOTICE
from generator.editing.days import played_words
from generator.editing.sheet_order import with_deferred_rows
from generator.editing.update_schedule import updated
from generator.engine.schedule import Schedule
from generator.words.schedule.lock import LOCK_FILE, decode_schedule, lock_text

ROWS = UPDATES = 1000
FIRST_DAY = date(2027, 1, 4)
MOST_BYTES = 300_000
MOST_SLOWDOWN = 3


_ON_A_DATE = """
import sys
from datetime import datetime
from generator import clock
from generator.cli.main import main
clock.current_time = lambda: datetime.fromisoformat(f"{sys.argv[1]}T09:00Z")
main(sys.argv[2:])
"""


def run(day: date, *arguments: object) -> float:
    """Run a command on a date, and return its processor time."""
    command = [sys.executable, "-c", _ON_A_DATE, str(day), *map(str, arguments)]
    before = os.times()
    subprocess.run(command, check=True, capture_output=True, stdin=subprocess.DEVNULL)
    after = os.times()
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system


def fastest(day: date, site: Path, *arguments: object) -> float:
    """Return the least time that a command takes, on three copies of a site."""
    times = []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as scratch:
            copy = shutil.copytree(site, Path(scratch, "site"))
            times.append(run(day, *arguments, "--site", copy))
    return min(times)


def after_update(schedule: Schedule, day: date, rows: list[str], has_day_off: bool) -> Schedule:
    """Return the schedule as `words update` leaves it."""
    start, old = day + SHORTEST_NOTICE, schedule.calendar_or_default
    days_off = ((day, day),) if has_day_off else ()
    calendar = CalendarChoices(days_off=days_off).for_sheet(old, rows, ())
    calendar = with_deferred_rows(old, calendar, played_words(schedule, start), ())
    return updated(schedule, start, calendar, set(rows))


def write_words(path: Path, words: list[str]) -> None:
    path.write_text("\n".join(words), encoding="utf-8")


def main() -> None:
    words, random = invented_words(ROWS + UPDATES), Random(1)
    rows, times = words[:ROWS], []
    with tempfile.TemporaryDirectory() as scratch:
        site, sheet = Path(scratch, "site"), Path(scratch, "sheet.txt")
        folder, update = site / "wordlists/en", ("words", "update", "--answers", sheet)
        write_words(sheet, rows)
        run(FIRST_DAY, "init", site, "--language", "en", "--answers", sheet, "--in-order")
        schedule = decode_schedule(json.loads((folder / LOCK_FILE).read_bytes()))
        for number, word in enumerate(words[ROWS:], 1):
            day, old_rows = FIRST_DAY + timedelta(number), rows.copy()
            rows[random.randrange(ROWS)] = word
            if number in (1, UPDATES):
                (folder / LOCK_FILE).write_text(lock_text(schedule), encoding="utf-8")
                write_words(folder / "answers.txt", old_rows)
                write_words(folder / "guesses.txt", sorted(schedule.every_word))
                write_words(sheet, rows)
                times.append(fastest(day, site, *update))
            schedule = after_update(schedule, day, rows, has_day_off=number % 10 == 5)
    size = len(lock_text(schedule).encode())
    print(f"The lock has {size / 1000:.0f} kB.")
    first, last = times
    print(f"First {first:.2f} s, last {last:.2f} s: {last / first:.1f} times as long.")
    if size >= MOST_BYTES or last > MOST_SLOWDOWN * first:
        sys.exit("The lock is over 300 kB, or the last update takes over three times as long.")


if __name__ == "__main__":
    main()
