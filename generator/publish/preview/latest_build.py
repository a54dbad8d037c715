"""What the preview shows: the last site that built, and what is wrong with the sources now."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import unquote, urlsplit

from generator.problems import Problem
from generator.publish.render.assets import fingerprint


@dataclass(frozen=True)
class Edition:
    """The files of one successful build. Before the first, there are none."""

    files: Mapping[str, bytes] = field(default_factory=dict)
    base_url: str = "/"

    @cached_property
    def base_path(self) -> str:
        """The path that the site is served below."""
        return unquote(urlsplit(self.base_url).path)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of all the files. When it changes, the browser has to reload."""
        return fingerprint(self.files)


@dataclass(frozen=True)
class Snapshot:
    """The state of the preview at one moment."""

    edition: Edition = field(default_factory=Edition)
    problems: tuple[Problem, ...] = ()


class Preview:
    """Hands the latest snapshot from the thread that builds to those that serve."""

    def __init__(self) -> None:
        self.snapshot = Snapshot()
        self._changed = threading.Condition()

    def update(self, edition: Edition | None, problems: Sequence[Problem]) -> None:
        """Store the result of a build. If it failed, `edition` is None and the last site stays."""
        with self._changed:
            edition = edition or self.snapshot.edition
            self.snapshot = Snapshot(edition, tuple(problems))
            self._changed.notify_all()

    def next_after(self, seen: Snapshot | None, timeout: float) -> Snapshot:
        """Wait for a newer snapshot than `seen`, or until the timeout, and return the latest."""
        with self._changed:
            self._changed.wait_for(lambda: self.snapshot is not seen, timeout)
            return self.snapshot
