"""The undo history: a list's latest edits, each with the files as they were before it."""

import json
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path

from generator.clock import current_days
from generator.editing.open_list import OpenList
from generator.editing.schedule_edits import first_effect
from generator.files.site_edits import Files, SiteEdit, bytes_of, changes_in, digest, digest_of
from generator.files.text import decode
from generator.problems import Problems, RefusalError
from generator.words import analysis
from generator.words.folder.read import read_list_files
from generator.words.remedies import words_command
from generator.words.schedule.lock import LOCK_FILE, decode_schedule

EDITS_SAVED = 30

_OTHER_WAYS = "make the opposite edit, or restore the list's folder from version control"


@dataclass(frozen=True)
class SavedEdit:
    """One edit: its name, and for each file that it changed the old text and the new one's hash.

    The texts are the files' bytes read as Latin-1, so that any bytes can be put back as they were.
    None means that there was no such file. `lock` is the hash of the lock after the edit, whether
    or not the edit changed it.
    """

    name: str
    before: dict[str, str | None]
    after: dict[str, str | None]
    lock: str | None

    def changed_since(self, folder: Path) -> list[str]:
        """Return the names of the files that are no longer as the edit left them."""
        hashes = {**self.after, LOCK_FILE: self.lock}
        return [name for name in hashes if digest_of(folder / name) != hashes[name]]

    def old_files(self, folder: Path) -> dict[Path, bytes | None]:
        """Return the files that the edit changed, as they were before it."""
        return {
            folder / name: None if text is None else text.encode("latin-1")
            for name, text in self.before.items()
        }


class History:
    """Saves a list's edits, each as a numbered file in the site's work folder, and undoes them."""

    def __init__(self, change: SiteEdit, folder: Path) -> None:
        self._change, self._folder = change, change.work / "undo" / folder.name
        self._paths = sorted(self._folder.glob("[0-9]" * 8 + ".json"))

    def latest(self) -> SavedEdit:
        """Return the latest edit. Refuse if there is none, or its file is damaged."""
        if not self._paths:
            raise RefusalError(
                f"There is no edit to undo. Only the last {EDITS_SAVED} edits that were made in "
                "this copy of the site can be undone, and none from before a merge or a reset. "
                f"To take back another, {_OTHER_WAYS}."
            )
        try:
            saved = json.loads(self._paths[-1].read_bytes())
            return SavedEdit(saved["name"], {**saved["before"]}, {**saved["after"]}, saved["lock"])
        except (ValueError, TypeError, KeyError) as error:
            raise RefusalError(
                f"The latest edit cannot be undone, because {self._paths[-1].as_posix()} is "
                f"damaged. Instead, {_OTHER_WAYS}."
            ) from error

    def save(self, opened: OpenList, name: str, *, analyse: bool = True) -> None:
        """Save the list, all of it or nothing, as one edit that can be undone."""
        opened.replace_blocked_words()
        changed = changes_in(opened.files(analyse=analyse))
        edited = {path: data for path, data in changed.items() if path.name != analysis.FILE_NAME}
        lock = opened.folder / LOCK_FILE
        names = {path: path.relative_to(opened.folder).as_posix() for path in edited}
        edit = SavedEdit(
            name,
            before={names[path]: _as_latin_1(bytes_of(path)) for path in edited},
            after={names[path]: digest(data) for path, data in edited.items()},
            lock=digest(edited.get(lock) or bytes_of(lock)),
        )
        self._change.save({**changed, **self._files_to_add(edit)} if edited else changed)

    def save_and_clear(self, files: Files) -> None:
        """Save a change that cannot be undone, such as a merge, and empty the history."""
        self._change.save({**files, **dict.fromkeys(self._paths)})

    def undo(self, opened: OpenList, *, analyse: bool = True) -> tuple[str, date | None]:
        """Restore every file that the latest edit changed, to the byte, or refuse and change none.

        Return the edit's name, and the date on which it would have taken effect, if it has one.
        """
        edit = self.latest()
        if changed := ", ".join(edit.changed_since(opened.folder)):
            raise RefusalError(
                f'The latest edit, "{edit.name}", cannot be undone without losing later changes to '
                f"{changed}. Nothing was changed. Take those changes back and run this again, or "
                f"{_OTHER_WAYS}."
            )
        files = edit.old_files(opened.folder)
        old_lock = files.get(opened.folder / LOCK_FILE)
        day = _deadline(opened, edit.name, old_lock) if old_lock else None
        figures = _figures_for(files, opened) if analyse else {}
        self._change.save({**figures, **files, self._paths[-1]: None})
        return edit.name, day

    def _files_to_add(self, edit: SavedEdit) -> Files:
        """Return the file for one more edit, and delete those of the oldest."""
        number = int(self._paths[-1].stem) + 1 if self._paths else 0
        oldest = dict.fromkeys(self._paths[: -(EDITS_SAVED - 1)])
        return {**oldest, self._folder / f"{number:08}.json": json.dumps(asdict(edit))}


def _as_latin_1(data: bytes | None) -> str | None:
    return None if data is None else data.decode("latin-1")


def _figures_for(old_files: dict[Path, bytes | None], opened: OpenList) -> Files:
    """Return `analysis.json` for the words of the old files. The history does not store it."""
    texts = {
        path.name: decode(data or b"", path, Problems()) or "" for path, data in old_files.items()
    }
    files = read_list_files(opened.folder, Problems(), texts)
    return analysis.fresh_analysis(files.word_list(opened.schedule)) if files else {}


def _deadline(opened: OpenList, name: str, old_lock: bytes) -> date | None:
    """Return the date on which the edit takes effect. Refuse to undo it if that date has begun."""
    if opened.dates.is_unplayed:
        return None
    text = decode(old_lock, opened.folder / LOCK_FILE, Problems()) or ""
    try:
        day = first_effect(decode_schedule(json.loads(text)), opened.schedule)
    except ValueError as error:
        raise RefusalError(
            f'The latest edit, "{name}", cannot be undone, because the saved copy of {LOCK_FILE} '
            f"is damaged. Instead, {_OTHER_WAYS}."
        ) from error
    if day and day <= current_days(opened.dates.now)[1]:
        postpone = words_command(opened.folder, "postpone", "--against", "FILE")
        unplayed = " If nobody has played the list at all, give `--unplayed`."
        raise RefusalError(
            f'The latest edit, "{name}", takes effect on {day}, and that day has begun. Make the '
            f"opposite edit instead. If it was never deployed, first give it a new date with "
            f"{postpone}.{unplayed if opened.dates.may_be_unplayed else ''}"
        )
    return day
