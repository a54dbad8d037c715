"""Lets the preview server read again only what has changed. A build keeps nothing."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from generator.problems import Problems

T = TypeVar("T")


class ReadCache:
    """Calls readers. One that `keeps` remembers what they gave, warnings included."""

    def __init__(self, *, keeps: bool) -> None:
        self._keeps = keeps
        self._known: dict[Path, tuple[object, Any, Problems]] = {}

    def read(
        self, reader: Callable[..., T], path: Path, *arguments: object, problems: Problems
    ) -> T:
        """Return `reader(path, *arguments, problems)`, for a reader of that file or folder."""
        if not self._keeps:
            return reader(path, *arguments, problems)
        inputs = (arguments, _contents(path))
        if path not in self._known or self._known[path][0] != inputs:
            own = Problems()
            self._known[path] = (inputs, reader(path, *arguments, own), own)
        _, value, own = self._known[path]
        problems.include(own)
        if own.errors:  # Their cause, or their line, may lie in another file.
            del self._known[path]
        result: T = value
        return result


NO_CACHE = ReadCache(keeps=False)


def _contents(path: Path) -> object:
    """Return a value that is equal only while the bytes are: dates can be too coarse to tell."""
    try:
        if path.is_dir():
            return {file: file.read_bytes() for file in path.rglob("*") if file.is_file()}
        return path.read_bytes()
    except OSError:
        return object()
