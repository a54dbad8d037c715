"""The check that a deploy changes no day that has begun."""

from collections.abc import Collection, Mapping
from datetime import datetime
from pathlib import Path

from generator.clock import current_days
from generator.engine.schedule import Schedule
from generator.locations import SETTINGS_FILE
from generator.problems import Problems
from generator.words.remedies import words_command
from generator.words.schedule.compare import continues, first_changed_day
from generator.words.schedule.lock import LOCK_FILE
from generator.words.schedule.published import read_published
from generator.words.word_list import WordList


def check_against(
    deployed: Path,
    lists: Mapping[str, WordList],
    now: datetime,
    problems: Problems,
    dropped: Collection[str] = (),
) -> None:
    """Report each list that would change the word of a day that has begun anywhere on Earth.

    A list that has begun may leave the site only if it is among the `dropped`.
    """
    for list_id, live in (read_published(deployed, problems) or {}).items():
        if list_id in lists:
            _check_days(lists[list_id], live, deployed, now, problems)
        elif list_id not in dropped and live.begins <= current_days(now)[1]:
            cause = (
                f'The live site has the list "{list_id}", which this site does not publish, '
                "so its players would lose their game."
            )
            remedy = (
                f'Put it back in "lists" in {SETTINGS_FILE.as_posix()}. If its game is meant to '
                f"end, add `--drop-list {list_id}` to the command, for this one deploy."
            )
            problems.error(deployed, 1, "deployed-list", cause, remedy)


def _check_days(
    word_list: WordList, live: Schedule, deployed: Path, now: datetime, problems: Problems
) -> None:
    """Report the first changed day that has begun.

    The message does not name the word: for many players that day is still to come, and build logs
    are often public.
    """
    if live != word_list.schedule and (day := first_changed_day(live, word_list.schedule, now)):
        cause = f"The word of {day} would differ from the live site's, and that day has begun."
        remedy = _remedy_for_changed_day(word_list, live, deployed)
        problems.error(word_list.folder / LOCK_FILE, 1, "deployed-day", cause, remedy)


def _remedy_for_changed_day(word_list: WordList, live: Schedule, deployed: Path) -> str:
    if continues(word_list.schedule, live):
        command = words_command(word_list.folder, "postpone", "--against", deployed.as_posix())
        return f"An edit has missed its deadline: run {command}."
    return (
        "This lock does not continue the live one. Restore the list's folder, the seed and the "
        "first day from the version that is deployed, then make any later edits again."
    )
