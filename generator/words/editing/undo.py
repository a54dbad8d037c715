"""Taking back a list's latest edit."""

from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path

from generator.files.site_edits import digest_of
from generator.files.text import write_bytes
from generator.problems import Problems, RefusalError
from generator.words.editing.draft import Draft
from generator.words.editing.history import Step
from generator.words.editing.open_list import WorkingCopy
from generator.words.remedies import words_command
from generator.words.schedule.dates import is_not_deployed
from generator.words.schedule.edits import current_days, first_effect
from generator.words.schedule.lock import LOCK_FILE, read_lock


@dataclass(frozen=True)
class Undone:
    """The name of an edit that was taken back, and the first date that it would have changed."""

    name: str
    day: date | None


def undo_latest(copy: WorkingCopy, draft: Draft, now: datetime, *, analyse: bool = True) -> Undone:
    """Take back the latest edit and save the list. Refuse an edit whose date has begun anywhere.

    An edit that was made in this folder is undone to the byte. Of one that came by another way,
    such as from version control, only what the lock records is known.
    """
    edited, step = draft.schedule, copy.history.latest()
    if step and step.lock != digest_of(copy.original / LOCK_FILE):
        step = None
    with copy.writing() as folder:
        if step and not step.changed_since(copy.original):
            _put_back(step, folder)
            name, forgotten = step.name, copy.history.without_latest()
        else:
            name, forgotten = _take_from_lock(draft, step), copy.history.emptied()
            draft.save(folder)
    day = first_effect(read_lock(folder, copy.calendar, Problems()) or edited, edited)
    if is_not_deployed(copy.original, now.date()):
        day = None
    if day and day <= current_days(now)[1]:
        raise RefusalError(_too_late(name, day, copy.original))
    if analyse:
        copy.update_figures()
    copy.save(forgotten)
    return Undone(name, day)


def _put_back(step: Step, folder: Path) -> None:
    for name, text in step.before.items():
        if text is None:
            (folder / name).unlink()
        else:
            write_bytes(folder / name, text.encode("latin-1"))


def _take_from_lock(draft: Draft, step: Step | None) -> str:
    if step and not step.dated:
        raise RefusalError(
            f'The latest edit, "{step.name}", cannot be undone without losing later changes to '
            f"{', '.join(step.changed_since(draft.folder))}. Make the opposite edit instead."
        )
    if not draft.schedule.edits:
        raise RefusalError("There is no edit to undo.")
    last = draft.schedule.edits[-1]
    for _ in range(step.dated if step else 1):
        draft.take_back()
    return step.name if step else f"{last.action} {draft.written(last.word)}"


def _too_late(name: str, day: date, folder: Path) -> str:
    postpone = words_command(folder, "postpone", "--against", "FILE")
    return (
        f'The latest edit, "{name}", holds from {day}, and that day has begun. Make the opposite '
        f"edit instead. If it was never deployed, first give it a new date with {postpone}."
    )
