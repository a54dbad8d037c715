"""A cache, so that the preview rereads only the files that changed. A build does not use it."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from generator.problems import Problems

T = TypeVar("T")


class ReadCache:
    """Calls functions that read files. With `keeps`, it caches their results and warnings."""

    def __init__(self, *, keeps: bool) -> None:
        self._keeps = keeps
        self._known: dict[Path, tuple[object, Any, Problems]] = {}

    def read(
        self, reader: Callable[..., T], path: Path, *arguments: object, problems: Problems
    ) -> T:
        """Return `reader(path, *arguments, problems)`, reusing the result if nothing changed."""
        if not self._keeps:
            return reader(path, *arguments, problems)
        inputs = (arguments, _contents(path))
        if path not in self._known or self._known[path][0] != inputs:
            found = Problems()
            self._known[path] = (inputs, reader(path, *arguments, found), found)
        _, value, found = self._known[path]
        problems.include(found)
        if found.errors:  # Do not cache errors: their cause, or their line, may be in another file.
            del self._known[path]
        result: T = value
        return result


NO_CACHE = ReadCache(keeps=False)


def _contents(path: Path) -> object:
    """Return the bytes of a file or folder, to compare. Modification times can be too coarse."""
    try:
        if path.is_dir():
            return {file: file.read_bytes() for file in path.rglob("*") if file.is_file()}
        return path.read_bytes()
    except OSError:
        return object()
