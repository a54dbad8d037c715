"""The two sides of a file that git could not merge, and merging word files, tables and settings."""

import re
import subprocess
import tomllib
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from generator.files.text import decode
from generator.problems import Problems, RefusalError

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
    """Return a table with both sides' rows, except those that one side has changed or deleted."""
    base, ours, theirs = (
        (decode(each, path, problems) or "").splitlines() for each in from_git(path)
    )
    unwanted = set(base).difference(set(ours).intersection(theirs))
    new = set(theirs).difference(ours)
    rows = [*ours, *(row for row in theirs if row in new)]
    return "".join(f"{row}\n" for row in rows if row not in unwanted)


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
