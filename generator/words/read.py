"""Reading a whole word list, and holding it to its lock."""

from datetime import date
from pathlib import Path

from generator.problems import Problems
from generator.words.folder import check_answers, check_examples, check_vulgar, read_list_files
from generator.words.lock import read_lock
from generator.words.model import WordList


def read_word_list(folder: Path, seed: str, first_day: date, problems: Problems) -> WordList | None:
    """Return the list in `wordlists/ID`, or report every error in it and return None."""
    earlier_errors = problems.errors
    files = read_list_files(folder, problems)
    schedule = read_lock(folder, seed, first_day, problems)
    if files is not None:
        check_vulgar(files, problems)
        check_examples(files, problems)
        if schedule is not None:
            check_answers(files, schedule, problems)
    if files is None or schedule is None or problems.errors > earlier_errors:
        return None
    return WordList(
        id=folder.name,
        folder=folder,
        settings=files.settings,
        answers=tuple(sorted(files.answers.lines)),
        accepted=tuple(sorted(files.accepted())),
        spellings=files.guesses.spellings | files.answers.spellings,
        vulgar=frozenset(files.vulgar.lines),
        schedule=schedule,
    )
