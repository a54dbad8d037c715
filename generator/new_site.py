"""Starting a new site as a copy of another."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

import tomlkit

from generator.content.settings import read_settings
from generator.locations import BUNDLED, SETTINGS_FILE, SOURCE_FOLDERS
from generator.problems import Problems, RefusalError
from generator.textfile import read_text, write_text
from generator.tomlfile import with_plain_spaces
from generator.words.edit import relock
from generator.words.lock.lock_file import LOCK_FILE


def start_site(source: Path, folder: Path, chosen: Mapping[str, object]) -> None:
    """Copy a site into the folder with the chosen settings. Nothing there is overwritten."""
    names = [name for name in SOURCE_FOLDERS if (source / name).is_dir()]
    if source.resolve() == BUNDLED:
        names.remove("templates")  # Copies would override the improved ones of later releases.
    if taken := next((folder / name for name in names if os.path.lexists(folder / name)), None):
        raise RefusalError(f"{taken} exists already. Nothing was changed. Name a new folder.")
    if not (source / SETTINGS_FILE).is_file():
        raise RefusalError(f"{source} is not a site: it has no {SETTINGS_FILE.as_posix()}.")
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch)
        for name in names:
            _copy_files(source / name, draft / name)
        if chosen:
            _apply_settings(chosen, draft)
        _copy_files(draft, folder)


def _apply_settings(chosen: Mapping[str, object], root: Path) -> None:
    """Change the settings, keeping their comments. A new seed or first day gets new locks."""
    problems = Problems()
    before = read_settings(root, problems)
    _refuse_errors(problems)
    document = tomlkit.parse(with_plain_spaces(read_text(root / SETTINGS_FILE, problems) or ""))
    document.update(chosen)
    write_text(root / SETTINGS_FILE, tomlkit.dumps(document))
    after = read_settings(root, problems)
    if before and after and (before.seed, before.first_day) != (after.seed, after.first_day):
        for lock in root.glob(f"wordlists/*/{LOCK_FILE}"):
            relock(lock.parent, after.seed, after.first_day, problems)
    _refuse_errors(problems)


def _refuse_errors(problems: Problems) -> None:
    if errors := [f"{p.cause} {p.remedy}" for p in problems if p.severity == "error"]:
        raise RefusalError("\n".join(["No site was started.", *errors]))


def _copy_files(source: Path, target: Path) -> None:
    """Copy files without their permissions, because an installed package may be read-only."""
    target.mkdir(parents=True, exist_ok=True)
    for path in source.iterdir():
        (_copy_files if path.is_dir() else shutil.copyfile)(path, target / path.name)
