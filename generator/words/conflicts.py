"""Noticing that git has left a list half merged."""

import re
from pathlib import Path

from generator.problems import Problems
from generator.words.curation import CURATION_FILE
from generator.words.lock.lock_file import LOCK_FILE
from generator.words.remedies import words_command
from generator.words.word_files import ANSWERS_FILE, FAMILIAR_FILE, GUESSES_FILE, VULGAR_FILE

WORD_FILES = (ANSWERS_FILE, GUESSES_FILE, VULGAR_FILE, FAMILIAR_FILE)


def conflict_line(path: Path) -> int | None:
    """Return the line of the first conflict mark in a file, if it has one."""
    try:
        data = path.read_bytes()
    except OSError:
        return None  # Whatever reads the file next reports this.
    found = b"<<<<<<< " in data and re.search(rb"^<{7} ", data, re.MULTILINE)
    return data.count(b"\n", 0, found.start()) + 1 if found else None


def report_conflict(folder: Path, problems: Problems) -> bool:
    """Report the first of a list's files that has conflict marks, and tell whether there is one."""
    for name in (LOCK_FILE, *WORD_FILES, CURATION_FILE):
        if line := conflict_line(folder / name):
            cause = "Two branches have edited this list, and git left a merge conflict here."
            remedy = f"Run {words_command(folder, 'merge')}, which keeps the edits of both."
            problems.error(folder / name, line, "merge-conflict", cause, remedy)
            return True
    return False
