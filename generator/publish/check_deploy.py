"""The check that a deploy changes no day that has begun."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from generator.engine.schedule import Schedule
from generator.locations import SETTINGS_FILE
from generator.problems import Problems
from generator.words.remedies import words_command
from generator.words.schedule.compare import continues, first_changed_day
from generator.words.schedule.lock import (
    LOCK_FILE,
)
from generator.words.schedule.published import read_published
from generator.words.word_list import WordList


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
