"""A list's latest edits, which are kept so that they can be taken back."""

import json
from dataclasses import asdict, dataclass, replace
from datetime import date
from pathlib import Path

from generator.editing.open_list import OpenList
from generator.files.site_edits import Files, SiteEdit, bytes_of, changes_in, digest, digest_of
from generator.files.text import decode
from generator.problems import Problems, RefusalError
from generator.words import analysis
from generator.words.folder.read import read_list_files
from generator.words.remedies import words_command
from generator.words.schedule.dates import current_days
from generator.words.schedule.edits import first_effect
from generator.words.schedule.lock import LOCK_FILE

STEPS_KEPT = 30


@dataclass(frozen=True)
class Step:
    """One edit: its name, and for each file that it changed the old text and the new one's hash.

    The texts are the files' bytes read as Latin-1, so that any bytes can be put back as they were.
    `lock` is the hash of the lock after the edit, and `dated` the number of edits added to it.
    """

    name: str
    before: dict[str, str | None]
    after: dict[str, str | None]
    lock: str | None
    dated: int

    def changed_since(self, folder: Path) -> list[str]:
        """Return the names of the files that are no longer as the edit left them."""
        return [name for name, left in self.after.items() if digest_of(folder / name) != left]


class History:
    """Saves a list's edits. Each is a step, with a file of its own in the site's work folder."""

    def __init__(self, change: SiteEdit, folder: Path) -> None:
        self._change, self._folder = change, change.work / "undo" / folder.name
        self._paths = sorted(self._folder.glob("[0-9]" * 8 + ".json"))

    def latest(self) -> Step | None:
        """Return the latest step, unless there is none or it is damaged."""
        try:
            return Step(**json.loads(self._paths[-1].read_bytes()))
        except (IndexError, ValueError, TypeError):
            return None

    def save(self, opened: OpenList, name: str, *, analyse: bool = True) -> None:
        """Save the list, all of it or nothing, as one edit that can be undone."""
        opened.replace_blocked_words()
        changed = changes_in(opened.files(analyse=analyse))
        edited = {path: data for path, data in changed.items() if path.name != analysis.FILE_NAME}
        lock = opened.folder / LOCK_FILE
        names = {path: path.relative_to(opened.folder).as_posix() for path in edited}
        step = Step(
            name,
            before={names[path]: _as_kept(bytes_of(path)) for path in edited},
            after={names[path]: digest(data) for path, data in edited.items()},
            lock=digest(edited.get(lock) or bytes_of(lock)),
            dated=len(opened.schedule.edits) - len(opened.schedule_before.edits),
        )
        self._change.save({**changed, **self._adding(step)} if edited else changed)

    def save_afresh(self, files: Files) -> None:
        """Save files that none of the steps leads to, and forget the steps."""
        self._change.save({**files, **dict.fromkeys(self._paths)})

    def undo(self, opened: OpenList, *, analyse: bool = True) -> tuple[str, date | None]:
        """Take back the latest edit. Return its name, and the first date that it bore on.

        An edit that was made in this folder is undone to the byte. Of one that came by another way,
        such as from version control, only what the lock records is known.
        """
        step = self.latest()
        if step and step.lock != digest_of(opened.folder / LOCK_FILE):
            step = None
        dated = step.dated if step else 1
        if step and not step.changed_since(opened.folder):
            day = _first_day_changed(opened, step.name, dated)
            self._change.save({**_put_back(step, opened, analyse), self._paths[-1]: None})
            return step.name, day
        name = _name_in_lock(opened, step)
        day = _first_day_changed(opened, name, dated)
        for _ in range(dated):
            opened.take_back()
        if step is None and opened.blocked_days():
            raise RefusalError(
                f'The latest edit, "{name}", keeps a banned or vulgar word from being played.'
            )
        opened.replace_blocked_words()
        self.save_afresh(opened.files(analyse=analyse))
        return name, day

    def _adding(self, step: Step) -> Files:
        """Keep one more step, and forget the oldest ones."""
        number = int(self._paths[-1].stem) + 1 if self._paths else 0
        forgotten = dict.fromkeys(self._paths[: 1 - STEPS_KEPT])
        return {**forgotten, self._folder / f"{number:08}.json": json.dumps(asdict(step))}


def _as_kept(data: bytes | None) -> str | None:
    return None if data is None else data.decode("latin-1")


def _put_back(step: Step, opened: OpenList, analyse: bool) -> Files:
    """Return the files from before a step, and the figures for the words in them."""
    old = {
        opened.folder / name: None if text is None else text.encode("latin-1")
        for name, text in step.before.items()
    }
    texts = {path.name: decode(data or b"", path, Problems()) or "" for path, data in old.items()}
    if analyse and (files := read_list_files(opened.folder, Problems(), texts)):
        return {**analysis.fresh_analysis(files.word_list(opened.schedule)), **old}
    return old


def _name_in_lock(opened: OpenList, step: Step | None) -> str:
    """Name the edit that can be taken out of the lock, or refuse if there is none."""
    if step and not step.dated:
        raise RefusalError(
            f'The latest edit, "{step.name}", cannot be undone without losing later changes to '
            f"{', '.join(step.changed_since(opened.folder))}. Make the opposite edit instead."
        )
    if step:
        return step.name
    schedule = opened.schedule
    last = schedule.edits[-1] if schedule.edits else None
    # With no calendar, the dates that a list was made with are pins from its very beginning.
    is_first = last and last.action == "pin" and not schedule.first_calendar
    if last is None or (is_first and last.day and last.start == min(schedule.first_day, last.day)):
        raise RefusalError("There is no edit to undo.")
    if last.calendar:
        return "change of calendar"
    written = opened.written(last.word)
    if last.action == "remove" and opened.block_rules.why_blocked(last.word):
        raise RefusalError(
            f'The latest edit took out "{written}" as banned or vulgar, and was not made in this '
            f"folder. If that was a mistake, run {words_command(opened.folder, 'add', written)}."
        )
    return f"{last.action} {written}"


def _first_day_changed(opened: OpenList, name: str, dated: int) -> date | None:
    """Return the first date of the lock's last `dated` edits. Refuse one that has begun."""
    if opened.dates.is_unplayed or not dated:
        return None
    schedule = opened.schedule
    day = first_effect(replace(schedule, edits=schedule.edits[:-dated]), schedule)
    if day and day <= current_days(opened.dates.now)[1]:
        postpone = words_command(opened.folder, "postpone", "--against", "FILE")
        raise RefusalError(
            f'The latest edit, "{name}", holds from {day}, and that day has begun. Make the '
            f"opposite edit instead. If it was never deployed, first give it a new date with "
            f"{postpone}. If nobody has played the list at all, give `--unplayed`."
        )
    return day
