"""Finding the marks that git leaves in a list's files when it cannot merge them."""

import re
from pathlib import Path

from generator.problems import Problems
from generator.words.remedies import words_command
from generator.words.schedule.lock import LOCK_FILE

# Lists from earlier releases may still have this file. Nothing reads it.
_OBSOLETE_FILE = "not-deployed.txt"


def conflict_line(path: Path) -> int | None:
    """Return the line of the first conflict mark in a file, if it has one."""
    try:
        data = path.read_bytes()
    except OSError:
        return None  # Whatever reads the file next reports this.
    found = b"<<<<<<< " in data and re.search(rb"^<{7} ", data, re.MULTILINE)
    return data.count(b"\n", 0, found.start()) + 1 if found else None


def files_with_conflict_marks(folder: Path) -> list[Path]:
    """Return the list's files that have conflict marks, the lock first.

    `analysis.json` is left out, because a build can do without it.
    """
    texts = (path for path in folder.rglob("*") if path.suffix in (".txt", ".tsv", ".toml"))
    others = sorted(path for path in texts if path.name != _OBSOLETE_FILE)
    return list(filter(conflict_line, [folder / LOCK_FILE, *others]))


def report_conflict(folder: Path, problems: Problems) -> bool:
    """Report the first of a list's files that has conflict marks, and tell whether there is one."""
    for path in files_with_conflict_marks(folder):
        cause = "Two branches have edited this list, and git left a merge conflict here."
        remedy = f"Run {words_command(folder, 'merge')}, which keeps the edits of both."
        problems.error(path, conflict_line(path) or 1, "merge-conflict", cause, remedy)
        return True
    return False
