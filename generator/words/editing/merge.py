"""Finishing a git merge or rebase in which both sides have edited the same list."""

import json
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from generator.engine.folding import Alphabet
from generator.engine.tiles import plain
from generator.files.text import write_bytes
from generator.problems import Problems, RefusalError
from generator.words import analysis
from generator.words.editing.draft import Draft, start_editing
from generator.words.editing.open_list import WorkingCopy
from generator.words.folder.curation import CURATION_FILE, Decision, read_curation
from generator.words.folder.read import WORD_FILES, conflict_line
from generator.words.schedule.edits import edits_beyond, merged
from generator.words.schedule.lock import LOCK_FILE, decode_schedule, write_lock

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


def merge_list(copy: WorkingCopy, problems: Problems) -> list[str] | None:
    """Merge the files in the copy, or report what stops that and return None.

    Return a sentence for each word or date on which the two branches disagree.
    """
    names = set(files_in_conflict(copy.original)) - {analysis.FILE_NAME}
    versions = {name: _from_git(copy.original, name) for name in sorted(names)}
    disputed = []
    with copy.writing() as folder:
        for name, each in versions.items():
            if name == LOCK_FILE:
                disputed += _merge_locks(each, folder)
            elif name == CURATION_FILE:
                write_bytes(folder / name, each.ours)
            else:
                write_bytes(folder / name, _merge_lines((folder / name).read_bytes(), each))
        found = Problems()
        draft = start_editing(folder, copy.calendar, found)
        if draft is None:
            problems.include_moved(found, folder, copy.original)
            return None
        if CURATION_FILE in names:
            disputed += _merge_decisions(draft, versions[CURATION_FILE])
        draft.save()
    return disputed


def _from_git(folder: Path, name: str) -> _Versions:
    commands = (["git", "cat-file", "blob", f":{stage}:./{name}"] for stage in (1, 2, 3))
    try:
        base, ours, theirs = (subprocess.run(c, cwd=folder, capture_output=True) for c in commands)
    except FileNotFoundError:
        raise RefusalError("Merging needs the program `git`, which was not found.") from None
    if ours.returncode or theirs.returncode:
        raise RefusalError(
            f"{(folder / name).as_posix()} has conflict marks, but git is not merging it now, so "
            "the two versions are unknown. Go back to before the merge, merge again, and run "
            "this before `git add`."
        )
    return _Versions(base.stdout, ours.stdout, theirs.stdout)


def _merge_locks(versions: _Versions, folder: Path) -> list[str]:
    try:
        ours, theirs = (decode_schedule(json.loads(each)) for each in versions[1:])
        base = decode_schedule(json.loads(versions.base)).edits if versions.base else ()
    except ValueError as error:
        raise RefusalError(f"The {LOCK_FILE} of one branch is damaged: {error}.") from error
    schedule = merged(base, ours, theirs)
    write_lock(folder, schedule)
    new = (edit for each in (ours, theirs) for edit in edits_beyond(each.edits, base))
    return [
        f'The pin of "{plain(edit.word)}" on {edit.day} gave way to an edit of the other branch.'
        for edit in new
        if edit.day and schedule.pins.get(edit.day) != edit.word
    ]


def _merge_lines(marked: bytes, versions: _Versions) -> bytes:
    """Keep the lines of both sides of each conflict, except those that one side has deleted."""
    base, ours, theirs = (set(each.splitlines()) for each in versions)
    unwanted = base - (ours & theirs)
    lines = []
    for line in marked.splitlines():
        if line not in unwanted and not _MARK.match(line):
            lines.append(line)
            if not line.startswith(b"#"):
                unwanted.add(line)
    return b"\n".join(lines) + b"\n"


def _merge_decisions(draft: Draft, versions: _Versions) -> list[str]:
    scratch = draft.folder.parent / CURATION_FILE
    base, ours, theirs = (_decisions(each, scratch, draft.settings.alphabet) for each in versions)
    disputed = []
    for word in sorted(base | theirs):
        mine, other = ours.get(word), theirs.get(word)
        if other in (mine, base.get(word)):
            continue
        if mine and other and mine != base.get(word):
            kept = max(mine, other, key=lambda row: _weight(row, word in draft.schedule.answers))
            draft.follow(word, kept)
            if mine.decision != other.decision:
                disputed.append(f'The branches disagree on "{kept.word}". Kept: {kept.decision}.')
        elif other:
            draft.decisions[word] = other
        elif mine == base[word]:
            del draft.decisions[word]
    return disputed


def _weight(row: Decision, is_answer: bool) -> tuple[bool, ...]:
    """The stricter decision wins, and then the one that agrees with the merged lock."""
    agrees = (row.decision == "answer") == is_answer
    return row.reason == "slur", row.decision == "ban", row.reason == "vulgar", agrees


def _decisions(data: bytes, scratch: Path, alphabet: Alphabet) -> dict[str, Decision]:
    write_bytes(scratch, data)
    problems = Problems()
    decisions = read_curation(scratch, alphabet, problems)
    for problem in problems:
        raise RefusalError(
            f"Line {problem.line} of {CURATION_FILE} has a mistake on one of the branches. "
            f"{problem.cause} Mend it there, and merge again."
        )
    return decisions
