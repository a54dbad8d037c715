"""Replacing the site in the output folder, as a whole or not at all.

The new site is first written to a staging folder, so a failure changes nothing. That folder is
then swapped with the output folder in one step. Where that cannot be done, its files move in
one by one, in an order that keeps every page working.
"""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from generator.files.folder_lock import locked
from generator.locations import BUNDLED, is_source
from generator.problems import RefusalError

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

MANIFEST = ".ordspill-files"
"""Lists the files that the last build wrote. A build removes or replaces no other file."""

STAGING = ".ordspill-staging"
"""The name of the folder that a build first writes to. Beside `out`, it is `.OUT` plus this."""

_MANIFEST_HEADER = "# Written by `ordspill build`, which replaces these files and keeps all others."

# Files that a host, git or the file system may put in an otherwise empty output folder.
_EXPECTED = {
    ".DS_Store",
    ".git",
    ".gitignore",
    ".gitkeep",
    ".nojekyll",
    ".well-known",
    "CNAME",
    "lost+found",
}

_AT_FDCWD = -100
_RENAME_EXCHANGE = 2  # Linux's name. macOS calls the same flag RENAME_SWAP.


@dataclass(frozen=True)
class Contents:
    """What is in the output folder, as paths relative to it.

    `listed` is what the manifest names. `built` is those of its files and folders that exist.
    `foreign` is everything else; a folder there is named without the files inside it.
    """

    listed: frozenset[str] = frozenset()
    built: tuple[str, ...] = ()
    foreign: tuple[str, ...] = ()


def check_destination(out: Path, site_root: Path) -> None:
    """Refuse an output path that contains the site's sources, is inside them, or is a file."""
    real = Path(os.path.realpath(out))
    contains_site = any(root.is_relative_to(real) for root in (site_root.resolve(), BUNDLED))
    if contains_site or is_source(real, site_root):
        raise _refusal(out, "the site would be mixed with its own source files")
    if os.path.lexists(real) and not real.is_dir():
        raise _refusal(out, "it is not a folder")


def write_site(files: Files, out: Path, on_wait: Callable[[], None] = lambda: None) -> list[str]:
    """Write the site to `out`. Return the names of the other files there, which are kept.

    `on_wait` is called if another build has to finish first.
    """
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    is_mount = os.path.ismount(out)
    with locked(out if is_mount else out.parent, on_wait):
        contents = _survey(out, files)
        _check_contents(out, contents, files)
        # After a swap, a shell whose current folder is inside `out` would be left in the old one.
        must_stay = is_mount or Path.cwd().is_relative_to(out)
        if must_stay or not _replace_folder(files, out, contents):
            _replace_files(files, out, contents)
    return list(contents.foreign)


def _replace_folder(files: Files, out: Path, contents: Contents) -> bool:
    """Publish in one step. Return False, with nothing changed, if that cannot be done here."""
    with _staging_folder(out.with_name(f".{out.name}{STAGING}")) as staging:
        try:
            if contents.foreign:
                _try_exchange(staging)
            _write_files({**files, MANIFEST: _manifest_of(files)}, staging)
            if not out.exists():
                staging.rename(out)
                return True
            _copy_owner(out, staging)
            for name in contents.foreign:
                _link_tree(out / name, staging / name)
            exchange(staging, out)
        except OSError as error:
            if error.errno in _NO_EXCHANGE:
                return False
            raise _write_failure(out, error) from error
        for name in _survey(staging).foreign:
            _move_late_files(staging / name, out / name)
    return True


def _try_exchange(staging: Path) -> None:
    """Raise OSError where folders cannot be swapped, before any of the owner's files is linked."""
    pair = staging / "one", staging / "other"
    for folder in pair:
        folder.mkdir(parents=True)
    exchange(*pair)
    _delete(staging)


def _replace_files(files: Files, out: Path, contents: Contents) -> None:
    """Publish file by file.

    Until the old files are gone, the manifest lists those of both sites, so that the next build can
    tidy up if this one is killed.
    """
    both = f"{MANIFEST}.both"
    manifests = {MANIFEST: _manifest_of(files), both: _manifest_of({*files, *contents.listed})}
    with _staging_folder(out / STAGING) as staging:
        try:
            _write_files({**files, **manifests}, staging)
            (staging / both).replace(out / MANIFEST)
            _make_folders(files, out)
        except OSError as error:
            raise _write_failure(out, error) from error
        for name in sorted(files, key=_publishing_order):
            (staging / name).replace(out / name)
        _remove(set(contents.built) - {*files, *_folders_of(files)}, out)
        (staging / MANIFEST).replace(out / MANIFEST)


def _publishing_order(name: str) -> tuple[bool, bool, str]:
    """Sort assets first, then pages, and last the service worker that caches the pages."""
    return not name.startswith("assets/"), name == "sw.js", name


@contextmanager
def _staging_folder(path: Path) -> Iterator[Path]:
    """Delete what a killed build left at the path, and clear it again afterwards."""
    _delete(path)
    try:
        yield path
    finally:
        _delete(path)


def _delete(staging: Path) -> None:
    """Delete a staging folder, even if parts of it are read-only.

    If it does not go at once, its folders are made writable. Only if that is not enough, as on
    Windows, are its files made writable too: they may be hard links to the owner's files, whose
    permissions would change with them.
    """
    shutil.rmtree(staging, ignore_errors=True)
    for is_to_unlock in (os.path.isdir, os.path.isfile):
        if not os.path.lexists(staging) or staging.is_symlink():
            return
        for path in filter(is_to_unlock, [staging, *staging.rglob("*")]):
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(path.stat().st_mode | stat.S_IWUSR)
        shutil.rmtree(staging, ignore_errors=True)


def _write_files(files: Files, folder: Path) -> None:
    folder.mkdir(parents=True)
    _make_folders(files, folder)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def _make_folders(files: Files, root: Path) -> None:
    for name in sorted(_folders_of(files)):
        (root / name).mkdir(exist_ok=True)


def _link_tree(source: Path, target: Path) -> None:
    """Hard-link files that no build wrote into the new site, so that the swap keeps them."""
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
    """Move across any files that were added to the old folder while the new one was written."""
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


def _check_contents(out: Path, contents: Contents, wanted: Collection[str]) -> None:
    """Refuse a folder that has other files and was never built into.

    Also refuse if a file that no build wrote has a name that the site needs.
    """
    others = [name for name in contents.foreign if name not in _EXPECTED]
    if others and not contents.listed:
        raise _refusal(out, f"it holds files that are not from a build, such as {others[0]}")
    needed = {*wanted, *_folders_of(wanted)}
    if clash := next((name for name in contents.foreign if name in needed), None):
        raise RefusalError(
            f"{out / clash} is not from a build, and the site needs that name. "
            "Nothing was changed. Move it away, then build again."
        )


def _survey(out: Path, wanted: Collection[str] = ()) -> Contents:
    """Return what is in the folder. `wanted` are the files that are about to be written.

    The manifest is used only to classify files that are found in the folder, so a path such as
    `../x` in it can never affect a file outside.
    """
    if not out.exists():
        return Contents()
    listed = _read_manifest(out)
    folders = _folders_of({*listed, *wanted})
    built, foreign = [], []

    def search(prefix: str) -> None:
        for path in sorted((out / prefix).iterdir()):
            name = prefix + path.name
            is_folder = path.is_dir() and not path.is_symlink()
            if name in (folders if is_folder else listed):
                built.append(name)
                if is_folder:
                    search(f"{name}/")
            elif name not in (STAGING, MANIFEST):
                foreign.append(name)

    search("")
    return Contents(listed, tuple(built), tuple(foreign))


def _manifest_of(names: Iterable[str]) -> bytes:
    """Return the contents of a manifest that lists these files."""
    return "".join(f"{line}\n" for line in (_MANIFEST_HEADER, *sorted(names))).encode()


def _folders_of(names: Iterable[str]) -> set[str]:
    """Return all the parent folders of these files."""
    return {name[:end] for name in names for end, mark in enumerate(name) if mark == "/"}


def _read_manifest(out: Path) -> frozenset[str]:
    try:
        text = (out / MANIFEST).read_text("utf-8-sig", errors="replace")
    except FileNotFoundError:
        return frozenset()
    return frozenset(text.splitlines()) - {_MANIFEST_HEADER}


def _refusal(out: Path, reason: str) -> RefusalError:
    return RefusalError(
        f"Cannot build into {out}: {reason}. Nothing was changed. "
        "Give `--out` a new folder, an empty one, or that of an earlier build."
    )


def exchange(first: Path, second: Path) -> None:
    """Swap two folders in one step, or raise OSError where the system cannot."""
    import ctypes

    library = None if sys.platform == "win32" else ctypes.CDLL(None, use_errno=True)
    one, other = os.fsencode(first), os.fsencode(second)
    if rename := getattr(library, "renameat2", None):
        failed = rename(_AT_FDCWD, one, _AT_FDCWD, other, _RENAME_EXCHANGE)
    elif rename := getattr(library, "renamex_np", None):
        failed = rename(one, other, _RENAME_EXCHANGE)
    else:
        raise OSError(errno.ENOSYS, os.strerror(errno.ENOSYS))
    if failed:
        code = ctypes.get_errno()
        raise OSError(code, os.strerror(code), str(second))
