"""Changing a copy of a list's folder, and then saving all that differs in one step."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from generator.files.site_edits import SiteEdit, digest_of, naming_failure
from generator.problems import Problems
from generator.words import analysis
from generator.words.editing.history import History, Step
from generator.words.folder.read import read_list
from generator.words.schedule.lock import LOCK_FILE, Calendar


class WorkingCopy:
    """A copy, in `folder`, of the list in `original`. Nothing reaches that list before `save`."""

    def __init__(self, change: SiteEdit, original: Path, calendar: Calendar) -> None:
        self.original, self.calendar, self._change = original, calendar, change
        self.history = History(change.work, original.name)
        with naming_failure(original):
            self.folder = change.scratch() / original.name
            for path in filter(Path.is_file, original.rglob("*")):
                copy = self.folder / path.relative_to(original)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
        self._digests = self._current_digests()

    @contextmanager
    def writing(self) -> Iterator[Path]:
        """Give the copy's folder. A failure to write there names the list's own file."""
        try:
            yield self.folder
        except OSError as error:
            name = Path(error.filename).name if error.filename else ""
            with naming_failure(self.original / name):
                raise

    def update_figures(self) -> None:
        """Bring `analysis.json` up to date, unless the list has errors or that would take long."""
        word_list = read_list(self.folder, self.calendar, Problems())
        if word_list is None or analysis.is_slow_to_analyse(word_list):
            return
        if not analysis.has_current_analysis(word_list):
            with self.writing():
                analysis.refresh_analysis(word_list)

    def save(self, also: Mapping[Path, str | None] | None = None) -> None:
        """Put the changed files in the list's folder, together with any others."""
        files = {self.original / name: _bytes(self.folder / name) for name in self._changed()}
        self._change.save({**files, **(also or {})})

    def save_as_step(self, name: str, dated: int) -> None:
        """Save an edit that `words undo` can take back. It added `dated` edits to the lock."""
        names = [each for each in self._changed() if each != analysis.FILE_NAME]
        before = {each: _bytes(self.original / each) for each in names}
        step = Step(
            name,
            {each: None if old is None else old.decode("latin-1") for each, old in before.items()},
            {each: digest_of(self.folder / each) for each in names},
            digest_of(self.folder / LOCK_FILE),
            dated,
        )
        self.save(self.history.adding(step) if names else None)

    def _current_digests(self) -> dict[str, str | None]:
        files = filter(Path.is_file, self.folder.rglob("*"))
        return {path.relative_to(self.folder).as_posix(): digest_of(path) for path in files}

    def _changed(self) -> list[str]:
        """Return the changed files with the lock last, so that half an edit cannot be built."""
        old, new = self._digests, self._current_digests()
        changed = (name for name in old | new if old.get(name) != new.get(name))
        return sorted(changed, key=lambda name: (name == LOCK_FILE, name))


def _bytes(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None
