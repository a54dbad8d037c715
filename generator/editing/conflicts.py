"""The two sides of a file that git could not merge, and merging word files, tables and settings."""

import re
import subprocess
import tomllib
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from generator.files.table_merge import merge_tables
from generator.files.table_writer import table_text
from generator.files.tables import Columns, Sheet, parse_table
from generator.files.text import decode
from generator.problems import Problems, RefusalError
from generator.words.folder.clues import CLUE_COLUMNS, CLUES_FILE
from generator.words.folder.curation import NOTE_COLUMNS, NOTES_FILE
from generator.words.folder.meanings_table import MEANING_COLUMNS, MEANINGS_FOLDER

_MARK = re.compile(rb"(?:<{7}|\|{7}|>{7}) |={7}$")


class Versions(NamedTuple):
    """A file as it was before the branches diverged, and as each of them has it."""

    base: bytes
    ours: bytes
    theirs: bytes


def from_git(path: Path) -> Versions:
    """Return the versions of a file that git is merging."""
    base, ours, theirs = (_git(path, "cat-file", "blob", f":{n}:./{path.name}") for n in (1, 2, 3))
    if ours is None or theirs is None:
        raise RefusalError(
            f"{path.as_posix()} has conflict marks, but git is not merging it now, so "
            "the two versions are unknown. Go back to before the merge, merge again, and run "
            "this before `git add`."
        )
    return Versions(base or b"", ours, theirs)


def is_unmerged_utf16(path: Path) -> bool:
    """Tell whether a file has a conflict but no marks, because git does not take it for text."""
    return b"\0" in path.read_bytes() and bool(_git(path, "ls-files", "--unmerged", path.name))


def _git(path: Path, *arguments: str) -> bytes | None:
    try:
        done = subprocess.run(["git", *arguments], cwd=path.parent, capture_output=True)
    except FileNotFoundError:
        raise RefusalError("Merging needs the program `git`, which was not found.") from None
    return None if done.returncode else done.stdout


def merge_lines(path: Path, problems: Problems) -> str:
    """Keep the lines of both sides of each conflict, except those that one side has deleted."""
    base, ours, theirs = (set(each.splitlines()) for each in from_git(path))
    unwanted = base - (ours & theirs)
    lines = []
    for line in path.read_bytes().splitlines():
        if line not in unwanted and not _MARK.match(line):
            lines.append(line)
            if not line.startswith(b"#"):
                unwanted.add(line)
    return decode(b"\n".join(lines), path, problems) or ""


def merge_rows(path: Path, problems: Problems) -> str:
    """Return the clues, meanings or notes with the changes of both sides.

    If both have changed the same text, ours is used, and their row becomes a comment at the end.
    """
    columns = {CLUES_FILE: CLUE_COLUMNS, NOTES_FILE: NOTE_COLUMNS}.get(path.name)
    if path.parent.name == MEANINGS_FOLDER:
        columns = MEANING_COLUMNS
    if columns is None:
        raise cannot_merge(path, "it is not one of a list's tables")
    merged, disputed = merge_tables(*(_table(each, path, columns) for each in from_git(path)))
    end = max((line for line, _ in merged.rows + merged.comments), default=0)
    merged.comments.extend((end, ["# The other branch has:", *cells]) for cells in disputed)
    for word, *_ in disputed:
        cause = f'Both branches have changed the row of "{word}", and this branch\'s text is used.'
        remedy = "The other is in a comment at the end of the file. Keep the better one."
        problems.warning(path, 1, "merge-row", cause, remedy)
    return table_text(path.name, merged, {})


def _table(data: bytes, path: Path, columns: Columns) -> Sheet:
    """Return one version of a table. All of it must be read, or the merge would lose a row."""
    problems = Problems()
    sheet = parse_table(decode(data, path, problems) or "", path, columns, problems)
    for problem in problems:
        raise cannot_merge(path, f"in one version, line {problem.line} cannot be read")
    assert sheet is not None
    return sheet


def merge_settings(path: Path) -> str:
    """Return `list.toml` with the settings that either side has changed."""
    try:
        base, ours, theirs = (each.decode("utf-8-sig") for each in from_git(path))
        document = tomlkit.parse(ours)
        _merge_keys(document, *map(tomllib.loads, (base, ours, theirs)))
    except ValueError as error:
        raise cannot_merge(path, str(error)) from error
    return document.as_string()


def cannot_merge(path: Path, why: str) -> RefusalError:
    """Return the refusal to merge a file."""
    return RefusalError(
        f"{path.as_posix()} cannot be merged: {why}. Settle its conflict in an editor, and run "
        "this again."
    )


def _merge_keys(
    merged: MutableMapping[str, Any], base: dict[str, Any], ours: dict[str, Any], theirs: Any
) -> None:
    for key in base | theirs:
        old, mine, other = base.get(key), ours.get(key), theirs.get(key)
        if other in (old, mine):
            continue
        if isinstance(mine, dict) and isinstance(other, dict):
            _merge_keys(merged[key], old or {}, mine, other)
        elif mine == old and other is None:
            del merged[key]
        elif mine == old:
            merged[key] = other
        elif key in ("length", "any_letters") and isinstance(mine, list) and type(other) is list:
            both = sorted({*mine, *other})
            merged[key] = [both[0], both[-1]] if key == "length" else both
        else:
            raise ValueError(f'both branches have changed "{key}"')
