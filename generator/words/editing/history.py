"""The steps that are kept, so that a list's edits can be taken back."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from generator.files.site_edits import digest_of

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
        return [name for name, digest in self.after.items() if digest_of(folder / name) != digest]


class History:
    """A list's steps, one file each. Its methods return the files for `SiteEdit.save`."""

    def __init__(self, work: Path, list_id: str) -> None:
        self._folder = work / "undo" / list_id
        self._paths = sorted(self._folder.glob("[0-9]" * 8 + ".json"))

    def latest(self) -> Step | None:
        """Return the latest step, unless there is none or it is damaged."""
        try:
            return Step(**json.loads(self._paths[-1].read_bytes()))
        except (IndexError, ValueError, TypeError):
            return None

    def adding(self, step: Step) -> Mapping[Path, str | None]:
        """Keep one more step, and forget the oldest ones."""
        number = int(self._paths[-1].stem) + 1 if self._paths else 0
        forgotten: dict[Path, str | None] = dict.fromkeys(self._paths[: 1 - STEPS_KEPT])
        return forgotten | {self._folder / f"{number:08}.json": json.dumps(asdict(step))}

    def without_latest(self) -> Mapping[Path, None]:
        """Forget the latest step."""
        return dict.fromkeys(self._paths[-1:])

    def emptied(self) -> Mapping[Path, None]:
        """Forget every step."""
        return dict.fromkeys(self._paths)
