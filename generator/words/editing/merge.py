"""Finishing a git merge or rebase in which both sides have edited the same list."""

import json
import re
import subprocess
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from generator.engine.folding import Alphabet
from generator.engine.schedule import Schedule
from generator.engine.tiles import plain
from generator.files.site_edits import Files
from generator.files.text import decode
from generator.problems import Problems, RefusalError
from generator.words import analysis
from generator.words.editing.open_list import OpenList, read_files_to_edit
from generator.words.folder.curation import (
    CURATION_FILE,
    Curation,
    Decision,
    parse_curation,
    read_curation,
)
from generator.words.folder.read import conflict_line
from generator.words.folder.word_files import WORD_FILES
from generator.words.schedule.edits import edits_beyond, merged
from generator.words.schedule.lock import LOCK_FILE, Calendar, decode_schedule, read_lock

_MARK = re.compile(rb"(?:<{7}|\|{7}|>{7}) |={7}$")


class _Versions(NamedTuple):
    """A file as it was before the branches parted, and as each of them has it."""

    base: bytes
    ours: bytes
    theirs: bytes


def files_in_conflict(folder: Path) -> list[str]:
    """Return the names of the list's files that can be merged here and have conflict marks."""
    names = (LOCK_FILE, *WORD_FILES, CURATION_FILE, analysis.FILE_NAME)
    return [name for name in names if conflict_line(folder / name)]


def merge_list(
    folder: Path, calendar: Calendar, now: datetime, problems: Problems
) -> tuple[Files, list[str]] | None:
    """Return the merged files, and a sentence on each word or date that the branches dispute.

    Return None if something stops the merge, which is then reported.
    """
    names = files_in_conflict(folder)
    texts = {name: _merge_lines(folder / name, problems) for name in names if name in WORD_FILES}
    files = read_files_to_edit(folder, problems, texts)
    schedule: Schedule | None
    if LOCK_FILE in names:
        schedule, disputed = _merge_locks(_from_git(folder / LOCK_FILE))
    else:
        schedule, disputed = read_lock(folder, calendar, problems), []
    if files is None or schedule is None:
        return None
    path, alphabet = folder / CURATION_FILE, files.settings.alphabet
    if CURATION_FILE in names:
        base, ours, theirs = (_curation(data, path, alphabet) for data in _from_git(path))
    else:
        base = ours = theirs = read_curation(path, alphabet, problems)
    if problems.errors:
        return None
    opened = OpenList(files, ours, schedule, now)
    disputed += _merge_decisions(opened, base.decisions, theirs.decisions)
    return opened.files(), disputed


def _from_git(path: Path) -> _Versions:
    folder, name = path.parent, path.name
    commands = (["git", "cat-file", "blob", f":{stage}:./{name}"] for stage in (1, 2, 3))
    try:
        base, ours, theirs = (subprocess.run(c, cwd=folder, capture_output=True) for c in commands)
    except FileNotFoundError:
        raise RefusalError("Merging needs the program `git`, which was not found.") from None
    if ours.returncode or theirs.returncode:
        raise RefusalError(
            f"{path.as_posix()} has conflict marks, but git is not merging it now, so "
            "the two versions are unknown. Go back to before the merge, merge again, and run "
            "this before `git add`."
        )
    return _Versions(base.stdout, ours.stdout, theirs.stdout)


def _merge_locks(versions: _Versions) -> tuple[Schedule, list[str]]:
    try:
        ours, theirs = (decode_schedule(json.loads(each)) for each in versions[1:])
        base = decode_schedule(json.loads(versions.base)).edits if versions.base else ()
    except ValueError as error:
        raise RefusalError(f"The {LOCK_FILE} of one branch is damaged: {error}.") from error
    schedule = merged(base, ours, theirs)
    new = (edit for each in (ours, theirs) for edit in edits_beyond(each.edits, base))
    return schedule, [
        f'The pin of "{plain(edit.word)}" on {edit.day} gave way to an edit of the other branch.'
        for edit in new
        if edit.day and schedule.pins.get(edit.day) != edit.word
    ]


def _merge_lines(path: Path, problems: Problems) -> str:
    """Keep the lines of both sides of each conflict, except those that one side has deleted."""
    base, ours, theirs = (set(each.splitlines()) for each in _from_git(path))
    unwanted = base - (ours & theirs)
    lines = []
    for line in path.read_bytes().splitlines():
        if line not in unwanted and not _MARK.match(line):
            lines.append(line)
            if not line.startswith(b"#"):
                unwanted.add(line)
    return decode(b"\n".join(lines), path, problems) or ""


def _merge_decisions(
    opened: OpenList, base: dict[str, Decision], theirs: dict[str, Decision]
) -> list[str]:
    """Bring the other branch's decisions into a list that has this branch's."""
    disputed = []
    for word in sorted(base | theirs):
        mine, other = opened.decisions.get(word), theirs.get(word)
        if other in (mine, base.get(word)):
            continue
        if mine and other and mine != base.get(word):
            kept = max(mine, other, key=lambda row: _weight(row, word in opened.schedule.answers))
            opened.follow(word, kept)
            if mine.decision != other.decision:
                disputed.append(f'The branches disagree on "{kept.word}". Kept: {kept.decision}.')
        elif other:
            opened.decisions[word] = other
        elif mine == base[word]:
            del opened.decisions[word]
    return disputed


def _weight(row: Decision, is_answer: bool) -> tuple[bool, ...]:
    """The stricter decision wins, and then the one that agrees with the merged lock."""
    agrees = (row.decision == "answer") == is_answer
    return row.reason == "slur", row.decision == "ban", row.reason == "vulgar", agrees


def _curation(data: bytes, path: Path, alphabet: Alphabet) -> Curation:
    problems = Problems()
    text = decode(data, path, problems, western=True)
    curation = parse_curation(text or "", path, alphabet, problems)
    for problem in problems:
        raise RefusalError(
            f"Line {problem.line} of {CURATION_FILE} has a mistake on one of the branches. "
            f"{problem.cause} Mend it there, and merge again."
        )
    return curation
