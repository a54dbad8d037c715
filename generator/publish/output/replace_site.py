"""Replacing the site in the output folder, as a whole or not at all.

The new site is first written to a draft folder, so a failure changes nothing. The draft then
changes places with the output folder in one step. Where that cannot be done, its files move in
one by one, in an order that keeps every page working.
"""

import errno
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from generator.files.folder_lock import locked
from generator.problems import RefusalError
from generator.publish.output import os_calls
from generator.publish.output.written_files import (
    DRAFT,
    MANIFEST,
    Contents,
    check_contents,
    folders_of,
    manifest_of,
    survey,
)

Files = Mapping[str, bytes]

# These errors mean that folders cannot be swapped here, not that the disk has a fault.
_NO_EXCHANGE = {
    errno.EACCES,
    errno.EBUSY,
    errno.EINVAL,
    errno.EMLINK,
    errno.ENOSYS,
    errno.ENOTSUP,
    errno.EOPNOTSUPP,
    errno.EPERM,
    errno.EROFS,
    errno.EXDEV,
}


def write_site(files: Files, out: Path, on_wait: Callable[[], None] = lambda: None) -> list[str]:
    """Write the site to `out`. Return the names of the other files there, which are kept.

    `on_wait` is called if another build has to finish first.
    """
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    is_mount = os.path.ismount(out)
    with locked(out if is_mount else out.parent, on_wait):
        contents = survey(out, files)
        check_contents(out, contents, files)
        # After a swap, a shell whose current folder is inside `out` would be left in the old one.
        must_stay = is_mount or Path.cwd().is_relative_to(out)
        if must_stay or not _replace_folder(files, out, contents):
            _replace_files(files, out, contents)
    return list(contents.foreign)


def _replace_folder(files: Files, out: Path, contents: Contents) -> bool:
    """Publish in one step. Return False, with nothing changed, if that cannot be done here."""
    with _draft_folder(out.with_name(f".{out.name}{DRAFT}")) as draft:
        try:
            _write_files({**files, MANIFEST: manifest_of(files)}, draft)
            if not out.exists():
                draft.rename(out)
                return True
            _copy_owner(out, draft)
            for name in contents.foreign:
                _link_tree(out / name, draft / name)
            os_calls.exchange(draft, out)
        except OSError as error:
            if error.errno in _NO_EXCHANGE:
                return False
            raise _write_failure(out, error) from error
        for name in survey(draft).foreign:
            _move_late_files(draft / name, out / name)
    return True


def _replace_files(files: Files, out: Path, contents: Contents) -> None:
    """Publish file by file.

    Until the old files are gone, the manifest lists those of both sites, so that the next build can
    tidy up if this one is killed.
    """
    both = f"{MANIFEST}.both"
    manifests = {MANIFEST: manifest_of(files), both: manifest_of({*files, *contents.listed})}
    with _draft_folder(out / DRAFT) as draft:
        try:
            _write_files({**files, **manifests}, draft)
            (draft / both).replace(out / MANIFEST)
            _make_folders(files, out)
        except OSError as error:
            raise _write_failure(out, error) from error
        for name in sorted(files, key=_publishing_order):
            (draft / name).replace(out / name)
        _remove(set(contents.built) - {*files, *folders_of(files)}, out)
        (draft / MANIFEST).replace(out / MANIFEST)


def _publishing_order(name: str) -> tuple[bool, bool, str]:
    """Sort assets first, then pages, and last the service worker that caches the pages."""
    return not name.startswith("assets/"), name == "sw.js", name


@contextmanager
def _draft_folder(path: Path) -> Iterator[Path]:
    """Delete any draft that a killed build left at the path, and delete this one afterwards."""
    shutil.rmtree(path, ignore_errors=True)
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)


def _write_files(files: Files, folder: Path) -> None:
    folder.mkdir(parents=True)
    _make_folders(files, folder)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def _make_folders(files: Files, root: Path) -> None:
    for name in sorted(folders_of(files)):
        (root / name).mkdir(exist_ok=True)


def _link_tree(source: Path, target: Path) -> None:
    """Hard-link files that no build wrote into the draft, so that the swap never removes them."""
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_symlink():
        target.symlink_to(source.readlink())
    elif not source.is_dir():
        target.hardlink_to(source)
    else:
        target.mkdir()
        _copy_owner(source, target)
        for child in source.iterdir():
            _link_tree(child, target / child.name)
        shutil.copystat(source, target)


def _copy_owner(old: Path, new: Path) -> None:
    """Give the new folder the old one's owner. Raise OSError if the old one cannot be replaced."""
    if os.path.ismount(old) or not os.access(old, os.W_OK):
        raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
    if sys.platform != "win32":
        status = old.stat()
        os.chown(new, status.st_uid, status.st_gid)


def _move_late_files(old: Path, new: Path) -> None:
    """Move across any files that were added to the old folder while the draft was written."""
    if not os.path.lexists(new):
        new.parent.mkdir(parents=True, exist_ok=True)
        old.rename(new)
    elif old.is_dir() and not old.is_symlink():
        for child in old.iterdir():
            _move_late_files(child, new / child.name)


def _remove(names: set[str], root: Path) -> None:
    """Remove files, pages before their assets, and the folders that this leaves empty."""
    for name in sorted(names, key=_publishing_order, reverse=True):
        path = root / name
        if path.is_symlink() or not path.is_dir():
            path.unlink()
        elif not any(path.iterdir()):
            path.rmdir()


def _write_failure(out: Path, error: OSError) -> RefusalError:
    return RefusalError(f"Cannot write {out}: {error.strerror}. What was there is unchanged.")
