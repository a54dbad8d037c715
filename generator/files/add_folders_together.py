"""Adding several folders to another one, so that they all arrive or a second try starts afresh."""

import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from generator.files.folder_lock import locked
from generator.files.site_edits import naming_failure
from generator.problems import RefusalError

_DRAFT = ".ordspill-draft"

_MOVING = "moving"
"""A file in the draft that names its folders, from just before the first of them is moved."""


@contextmanager
def adding_folders(target: Path, names: Sequence[str]) -> Iterator[Path]:
    """Give a draft in which to make the named folders, and then move them to the target in order.

    Nothing in the target is overwritten. A draft that a killed command left is cleared away first,
    along with those of its folders that had been moved.
    """
    made = [folder for folder in (target, *target.parents) if not os.path.lexists(folder)]
    if os.path.lexists(target) and not target.is_dir():
        raise RefusalError(f"{target} exists already, and is not a folder. Name a new folder.")
    draft = target / _DRAFT
    try:
        with naming_failure(target):
            target.mkdir(parents=True, exist_ok=True)
        with locked(target.resolve(), lambda: print("Waiting for a command…", file=sys.stderr)):
            _take_back(draft)
            for taken in filter(os.path.lexists, (target / name for name in names)):
                raise RefusalError(
                    f"{taken} exists already. Nothing was changed. Name a new folder."
                )
            try:
                with naming_failure(target):
                    draft.mkdir()
                    yield draft
                    (draft / _MOVING).write_text("\n".join(names))
                    for name in names:
                        (draft / name).rename(target / name)
            finally:
                _take_back(draft)
    finally:
        for folder in made:
            with suppress(OSError):
                folder.rmdir()


def _take_back(draft: Path) -> None:
    """Delete the draft. If only some of its folders were moved, they go too."""
    moving = draft / _MOVING
    names = moving.read_text().split() if moving.is_file() else []
    moved = [name for name in names if name.isalpha() and not (draft / name).exists()]
    for name in moved if len(moved) < len(names) else ():
        with suppress(FileNotFoundError):
            (draft.parent / name).rename(draft / name)
    moving.unlink(missing_ok=True)
    shutil.rmtree(draft, ignore_errors=True)
