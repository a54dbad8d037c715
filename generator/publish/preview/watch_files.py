"""Noticing that a site's sources have changed."""

from collections.abc import Iterator
from pathlib import Path

from watchfiles import watch

from generator.locations import SOURCE_FOLDERS

_QUIET_MS = 15  # One save causes several events. It counts as over after this long without one.
_LONGEST_BURST_MS = 500
_LOOK_FOR_FOLDERS_MS = 100


def changes(root: Path) -> Iterator[None]:
    """Yield as soon as the sources are being watched, and then after every change to them.

    The root is not watched as a whole, as it may hold large folders such as `.venv`. So the
    watch begins anew when a source folder appears, goes or is replaced.
    """
    while True:
        folders = _source_folders(root)
        is_new = True
        try:
            for events in _watch(list(folders)):
                if _source_folders(root) != folders:
                    break
                if events or is_new:
                    is_new = False
                    yield
        except FileNotFoundError:  # A folder was removed just as the watch began.
            continue


def _watch(folders: list[Path]) -> Iterator[object]:
    return watch(
        *folders,
        step=_QUIET_MS,
        debounce=_LONGEST_BURST_MS,
        rust_timeout=_LOOK_FOR_FOLDERS_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )


def _source_folders(root: Path) -> dict[Path, int]:
    """Return the source folders that exist, each with its inode, to notice a replaced one."""
    paths = (root / name for name in SOURCE_FOLDERS)
    return {path.resolve(): path.stat().st_ino for path in paths if path.is_dir()}
