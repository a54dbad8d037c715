"""The checks of a list that `ordspill check` makes, such as of coming days."""

from datetime import datetime, timedelta

from generator.editing.dates import EditDates
from generator.editing.days import days, remaining_days
from generator.problems import Problems
from generator.words.folder.curation import CURATION_FILE, Curation, read_curation
from generator.words.folder.settings import DICTIONARY_NOTICE, LIST_FILE
from generator.words.folder.word_files import ANSWERS_FILE
from generator.words.remedies import words_command
from generator.words.schedule.lock import LOCK_FILE
from generator.words.word_list import WordList

_DAYS_TO_READ = 28


def check_list(word_list: WordList, now: datetime, problems: Problems) -> None:
    """Report what is wrong with a list's decisions, its coming days and its credits."""
    curation = _curation(word_list, problems)
    _check_decisions(word_list, curation, problems)
    _check_blocked(word_list, now, problems)
    if word_list.settings.chosen_by == "rules":
        _check_unread(word_list, curation, now, problems)
    if word_list.settings.lacks_credit:
        cause = "This list's dictionary has no credit, so the list's licence is unknown."
        remedy = (
            f'Fill in the [[sources]] that has notice = "{DICTIONARY_NOTICE}", and take the # off '
            "its lines. If the words are your own, delete that notice."
        )
        problems.warning(word_list.folder / LIST_FILE, 1, "credit-missing", cause, remedy)


def _curation(word_list: WordList, problems: Problems) -> Curation:
    """The file's mistakes are warnings: they stop an edit of the list, but not a build."""
    found = Problems()
    curation = read_curation(word_list.folder / CURATION_FILE, word_list.settings.alphabet, found)
    for each in found:
        problems.warning(each.path, each.line, each.kind, each.cause, each.remedy)
    return curation


def _check_decisions(word_list: WordList, curation: Curation, problems: Problems) -> None:
    """Report a ban that was written into the file by hand, and that the word files lack."""
    folder = word_list.folder
    for word in word_list.block_rules.allowed(curation.decisions):
        row, written = curation.decisions[word], word_list.settings.alphabet.written(word)
        if row.decision == "ban":
            command = words_command(folder, "ban", written)
        elif (row.decision, row.reason) == ("guess", "vulgar"):
            action = "remove" if word in word_list.schedule.answers else "accept"
            command = words_command(folder, action, written, "--reason", "vulgar")
        else:
            continue
        cause = f'This file has "{written}" as banned or vulgar, but the list may still show it.'
        remedy = f"Run {command}, or delete its row."
        problems.error(folder / CURATION_FILE, 1, "barred-by-hand", cause, remedy)


def _check_blocked(word_list: WordList, now: datetime, problems: Problems) -> None:
    schedule, folder = word_list.schedule, word_list.folder
    first = EditDates(now, schedule.begins, is_unplayed=False).first_open_day
    blocked = set(word_list.block_rules.blocked(schedule.every_word))
    for day, word in remaining_days(schedule, first, blocked).items():
        written = word_list.settings.alphabet.written(word)
        if word_list.block_rules.why_blocked(word) == "vulgar":
            state, command = "vulgar", words_command(folder, "accept", written, "--vulgar")
        else:
            state, command = "banned", words_command(folder, "ban", written)
        cause = f'"{written}" is {state}, but it would be the word of {day}.'
        remedy = f"Run {command}, which gives that day another word."
        problems.error(folder / LOCK_FILE, 1, "barred-day", cause, remedy)


def _check_unread(
    word_list: WordList, curation: Curation, now: datetime, problems: Problems
) -> None:
    """The message names no word, because build logs are often public."""
    schedule, folder = word_list.schedule, word_list.folder
    read = {word for word, row in curation.decisions.items() if row.is_review}
    to_read = schedule.answers - read
    first = max(now.astimezone().date(), schedule.begins)
    coming = days(first, first + timedelta(_DAYS_TO_READ - 1))
    if unread := [day for day in coming if schedule.word_on(day) in to_read]:
        cause = (
            f"Nobody has read the answers of {len(unread)} of the next {_DAYS_TO_READ} days, "
            f"from {unread[0]} on. Rules chose them, and rules let some names and insults through."
        )
        remedy = f"Run {words_command(folder, 'review', '--days', '90')}."
        problems.warning(folder / ANSWERS_FILE, 1, "unread-answers", cause, remedy)
