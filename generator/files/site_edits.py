"""Changing a site's own files: one command at a time, and all of its files or none.

The new files are first written to `.ordspill/unfinished/`, and then a plan of where each belongs.
Only then are they moved into place. If the command is killed while it moves them, the next one
finds the plan and finishes it. Without a plan, nothing has changed yet.
"""

import errno
import hashlib
import json
import os
import re
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.files.folder_lock import locked
from generator.files.text import write_bytes
from generator.locations import SOURCE_FOLDERS
from generator.problems import RefusalError

WORK_FOLDER = ".ordspill"
"""What the commands keep for themselves in a site's folder. It tells git to ignore it."""

Files = Mapping[Path, str | bytes | None]
"""The contents that some files are to have. None deletes a file."""

_LEFT_BY_WRITE = re.compile(r"\..+\.\d+\.tmp")


class SiteEdit:
    """The right to change a site's files, for as long as `editing` holds its lock."""

    def __init__(self, root: Path) -> None:
        self.root, self.work = root, root / WORK_FOLDER
        self._unfinished = self.work / "unfinished"
        self._plan = self._unfinished / "plan.json"

    def save(self, files: Files) -> None:
        """Give the files their new contents together."""
        changed, plan = changes_in(files), []
        if not changed:
            return
        first = next(iter(changed))
        with naming_failure(first):
            self._unfinished.mkdir(parents=True, exist_ok=True)
            if not (self.work / ".gitignore").exists():
                write_bytes(self.work / ".gitignore", b"*\n")
        for number, (path, data) in enumerate(changed.items()):
            with naming_failure(path):
                self._prepare(path.resolve(), data, self._unfinished / str(number))
                plan.append([os.path.relpath(path, self.root), digest_of(path), digest(data)])
        with naming_failure(first):
            write_bytes(self._plan, json.dumps(plan).encode())
        self._finish()

    def _prepare(self, target: Path, data: bytes | None, staged: Path) -> None:
        if not os.access(next(filter(Path.exists, target.parents)), os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        if data is not None:
            write_bytes(staged, data)
            if target.exists():
                shutil.copymode(target, staged)

    def _finish(self) -> bool:
        """Carry out the plan, unless there is none or its files have been changed by hand since."""
        try:
            plan = [
                (self.root / name, *digests)
                for name, *digests in json.loads(self._plan.read_bytes())
            ]
        except (FileNotFoundError, ValueError):
            plan = []
        if any(digest_of(path) not in (old, new) for path, old, new in plan):
            plan = []
        for number, (path, _, new) in enumerate(plan):
            if new is None:
                path.unlink(missing_ok=True)
            elif digest_of(path) != new:
                _move(self._unfinished / str(number), path.resolve())
        if self._plan.exists():
            self._plan.unlink()
        shutil.rmtree(self._unfinished, ignore_errors=True)
        return bool(plan)

    def _tidy(self) -> None:
        """Delete unfinished files, and the work folder itself if it holds nothing else."""
        if not self._plan.exists():
            shutil.rmtree(self._unfinished, ignore_errors=True)
        for name in (*SOURCE_FOLDERS, WORK_FOLDER):
            for path in list((self.root / name).rglob(".*.tmp")):
                if _LEFT_BY_WRITE.fullmatch(path.name):
                    path.unlink(missing_ok=True)
        if all(path.is_dir() or path.name == ".gitignore" for path in self.work.rglob("*")):
            shutil.rmtree(self.work, ignore_errors=True)


@contextmanager
def editing(root: Path) -> Iterator[SiteEdit]:
    """Wait for other edits of the site to end. Read the files to change only inside this block."""
    with locked(root.resolve(), lambda: _say("Waiting for another edit of this site to end…")):
        change = SiteEdit(root)
        if change._finish():
            _say("An earlier edit was interrupted. It has been finished now.")
        try:
            yield change
        finally:
            with suppress(OSError):
                change._tidy()


@contextmanager
def naming_failure(path: Path) -> Iterator[None]:
    """Blame a failure to write, such as a full disk, on the user's own file and not on a copy."""
    try:
        yield
    except OSError as error:
        raise RefusalError(
            f"{path.as_posix()} could not be saved: {error.strerror or error}. "
            "Nothing was changed. Put that right, and run the command again."
        ) from error


def changes_in(files: Files) -> dict[Path, bytes | None]:
    """Return the new bytes of those files that do not have them already."""
    new = {path: each.encode() if isinstance(each, str) else each for path, each in files.items()}
    return {path: data for path, data in new.items() if data != bytes_of(path)}


def bytes_of(path: Path) -> bytes | None:
    """Return a file's bytes, or None if there is no such file."""
    return path.read_bytes() if path.is_file() else None


def digest_of(path: Path) -> str | None:
    """Return a hash of a file's bytes, or None if there is no such file."""
    return digest(bytes_of(path))


def digest(data: bytes | None) -> str | None:
    """Return a hash of some bytes, if there are any."""
    return None if data is None else hashlib.sha256(data).hexdigest()


def _move(staged: Path, target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            staged.replace(target)
        except OSError:  # The target may be on another disk.
            write_bytes(target, staged.read_bytes())
    except OSError as error:
        raise RefusalError(
            f"{target.as_posix()} could not be saved: {error.strerror or error}. The edit is not "
            "lost: put that right, and run the command again to finish it."
        ) from error


def _say(text: str) -> None:
    print(text, file=sys.stderr)


_STAGED = ".ordspill-staged"

_MOVING = "moving"
"""A file that names the staged folders, from just before the first of them is moved."""


@contextmanager
def adding_folders(target: Path, names: Sequence[str]) -> Iterator[Path]:
    """Yield a staging folder for the named folders, and then move them to the target in order.

    Nothing in the target is overwritten. What a killed command left is cleared away first, along
    with those of its folders that had been moved.
    """
    made = [folder for folder in (target, *target.parents) if not os.path.lexists(folder)]
    if os.path.lexists(target) and not target.is_dir():
        raise RefusalError(f"{target} exists already, and is not a folder. Name a new folder.")
    staged = target / _STAGED
    try:
        with naming_failure(target):
            target.mkdir(parents=True, exist_ok=True)
        with locked(target.resolve(), lambda: _say("Waiting for a command…")):
            _take_back(staged)
            for taken in filter(os.path.lexists, (target / name for name in names)):
                raise RefusalError(
                    f"{taken} exists already. Nothing was changed. Name a new folder."
                )
            try:
                with naming_failure(target):
                    staged.mkdir()
                    yield staged
                    (staged / _MOVING).write_text("\n".join(names))
                    for name in names:
                        (staged / name).rename(target / name)
            finally:
                _take_back(staged)
    finally:
        for folder in made:
            with suppress(OSError):
                folder.rmdir()


def _take_back(staged: Path) -> None:
    """Delete the staged folders. If only some of them were moved, those go too."""
    moving = staged / _MOVING
    names = moving.read_text().split() if moving.is_file() else []
    moved = [name for name in names if name.isalpha() and not (staged / name).exists()]
    for name in moved if len(moved) < len(names) else ():
        with suppress(FileNotFoundError):
            (staged.parent / name).rename(staged / name)
    if moving.exists():
        moving.unlink()
    shutil.rmtree(staged, ignore_errors=True)
