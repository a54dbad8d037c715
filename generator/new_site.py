"""Starting a site, as a copy of another or with one language, and giving a site a new list."""

import re
import secrets
from collections.abc import Callable, Collection, Mapping
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import tomlkit

from generator.content.editing import add_to_settings, record_of_originals
from generator.content.folders import UNPUBLISHED_FOLDER
from generator.content.languages import (
    country_language,
    language_code,
    parent_language,
    ready_folder,
)
from generator.content.settings import Settings, read_settings
from generator.editing.calendar_choices import CalendarChoices
from generator.editing.fresh_lock import fresh_lock
from generator.files.site_edits import adding_folders, editing, naming_failure
from generator.files.text import write_text, write_texts
from generator.files.toml import open_toml
from generator.locations import BUNDLED, SETTINGS_FILE
from generator.problems import Problems, RefusalError
from generator.words.folder.settings import LIST_FILE
from generator.words.schedule.lock import LOCK_FILE, ScheduleSettings

ListMaker = Callable[[Path, ScheduleSettings], None]
"""Writes a whole, locked list into the folder that it is given."""


def start_site(
    source: Path, folder: Path, chosen: Mapping[str, object], calendar: CalendarChoices
) -> None:
    """Copy a site into the folder with the chosen settings. Nothing there is overwritten."""
    names, settings = _folders_to_copy(source), _settings_of(source)
    # Of the package's ready languages, only those that the bundled site publishes are copied.
    published = {"content": settings.languages, "wordlists": settings.lists}
    with adding_folders(folder, names) as staged:
        for name in names:
            (staged / name).mkdir()
            for path in (source / name).iterdir():
                if not _is_ready(path) or path.name in published[name]:
                    _copy(path, staged / name / path.name)
        _apply_settings(chosen, calendar, staged)


def start_one_language_site(
    source: Path,
    folder: Path,
    code: str,
    list_id: str,
    chosen: Mapping[str, object],
    make_list: ListMaker,
    language_name: str | None,
    unpublished_pages: Collection[str],
) -> None:
    """Start a site that publishes pages in one language, and one list.

    The source language is copied too, as the fallback for what is not translated.
    The `unpublished_pages` are put where the owner can get them back by moving a file.
    """
    names, original = _folders_to_copy(source), _settings_of(source)
    needed = {code, parent_language(code), original.source_language}
    content = [
        path
        for path in (source / "content").iterdir()
        if path.name in needed or not (path.name in original.languages or _is_ready(path))
    ]
    ready = ready_folder("content", code)
    if ready and not any(path.name in (code, ready.name) for path in content):
        content.append(ready)
    with adding_folders(folder, names) as staged:
        if "templates" in names:
            _copy(source / "templates", staged / "templates")
        (staged / "content").mkdir()
        for path in content:
            _copy(path, staged / "content" / path.name)
        for page in unpublished_pages:
            _unpublish(page, staged / "content")
        (staged / "wordlists" / list_id).mkdir(parents=True)
        if code not in original.languages:
            add_to_settings(staged, code, list_id, language_name)
        document = open_toml(staged / SETTINGS_FILE)
        document.update({**chosen, "lists": [list_id]})
        _keep_one_language(document, code, list_id)
        write_text(staged / SETTINGS_FILE, tomlkit.dumps(document))
        make_list(staged / "wordlists" / list_id, _settings_of(staged).for_schedules(staged))


def fresh_settings(folder: Path, today: date) -> dict[str, object]:
    """Return the settings that a new game does not copy: its title, seed and first day."""
    title = " ".join(_words_in_name(folder))
    return {"title": title[0].upper() + title[1:], "seed": secrets.token_hex(6), "first_day": today}


def fresh_id(folder: Path) -> str:
    """Return an id that no other site has, not even one whose folder has the same name."""
    name = "-".join(_words_in_name(folder)).lower()
    # In lower case, İ becomes i and a combining dot, which an id may not have.
    return re.sub(r"[^\w-]", "", f"{name}-{secrets.token_hex(4)}")


def _words_in_name(folder: Path) -> list[str]:
    return re.findall(r"[^\W_]+", folder.resolve().name) or ["game"]


def lists_to_copy(site: Path) -> dict[str, Path]:
    """Return the folders of the package's lists and a site's, by ID. The site's come first."""
    found = (path for root in (BUNDLED, site) for path in root.glob(f"wordlists/*/{LIST_FILE}"))
    return {path.parent.name: path.parent for path in found}


def ready_list(code: str, site: Path = BUNDLED) -> Path:
    """Return the folder of a language's list: the site's own with that ID, else the package's."""
    lists = lists_to_copy(site)
    if found := lists.get(code) or lists.get(parent_language(code) or code):
        return found
    meant = country_language(code)
    hint = f'Did you mean "{meant}"? ' if meant in lists else ""
    raise RefusalError(
        f'There is no ready word list for "{code}", only for {", ".join(sorted(lists))}. {hint}'
        "Name your words with --dictionary FILE or --answers FILE."
    )


def copy_list(
    original: Path, calendar: CalendarChoices, folder: Path, schedule_settings: ScheduleSettings
) -> None:
    """Copy a list, and reset its schedule."""
    problems = Problems()
    _copy(original, folder)
    write_texts(fresh_lock(folder, schedule_settings, problems, calendar))
    _refuse_errors(problems)


def add_list(
    root: Path, list_id: str, schedule_settings: ScheduleSettings, make_list: ListMaker
) -> None:
    """Add a list to a site and publish it, all or nothing. No list is overwritten."""
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}", list_id):
        raise RefusalError(
            f'"{list_id}" cannot name a list, because the name goes into addresses. '
            "Use up to 40 of the letters a to z, digits and hyphens."
        )
    folder = root / "wordlists" / list_id
    with editing(root) as change, naming_failure(folder), TemporaryDirectory() as scratch:
        _refuse_existing(folder)
        staged = Path(scratch, "wordlists", list_id)
        make_list(staged, schedule_settings)
        made = filter(Path.is_file, sorted(staged.rglob("*")))
        files = {folder / path.relative_to(staged): path.read_bytes() for path in made}
        document = open_toml(root / SETTINGS_FILE)
        published = document.setdefault("lists", [])
        if list_id not in published:
            published.append(list_id)
        change.save({**files, root / SETTINGS_FILE: tomlkit.dumps(document)})


def _refuse_existing(folder: Path) -> None:
    """Refuse a name that is taken, in capitals or not: some disks do not tell the two apart."""
    for other in folder.parent.glob("*"):
        is_empty = other == folder and other.is_dir() and not any(other.iterdir())
        if other.name.lower() == folder.name.lower() and not is_empty:
            raise RefusalError(
                f"{other.as_posix()} exists already, and a list is never overwritten. Choose "
                "another name with --list. Or, only if nobody has played that list, delete its "
                'folder, take it out of "lists" in content/site.toml, and import again.'
            )


def _folders_to_copy(source: Path) -> list[str]:
    """Return the names with `content` last: a folder without it is not yet a site."""
    if not (source / SETTINGS_FILE).is_file():
        raise RefusalError(f"{source} is not a site: it has no {SETTINGS_FILE.as_posix()}.")
    names = [name for name in ("templates", "wordlists", "content") if (source / name).is_dir()]
    if source.resolve() == BUNDLED:
        names.remove("templates")  # Copies would override the improved ones of later releases.
    return names


def _unpublish(page: str, content: Path) -> None:
    for path in list(content.glob(f"*/{page}.md")):
        (path.parent / UNPUBLISHED_FOLDER).mkdir(exist_ok=True)
        path.replace(path.parent / UNPUBLISHED_FOLDER / path.name)


def _keep_one_language(document: tomlkit.TOMLDocument, code: str, list_id: str) -> None:
    languages = document.setdefault("languages", {})
    for written in list(languages):
        if language_code(written) == code:
            languages[written]["list"] = list_id
        else:
            del languages[written]


def _apply_settings(chosen: Mapping[str, object], calendar: CalendarChoices, root: Path) -> None:
    """Change the settings, keeping their comments. A new seed or calendar gets new locks."""
    before, problems = _settings_of(root).for_schedules(root), Problems()
    document = open_toml(root / SETTINGS_FILE)
    document.update(chosen)
    write_text(root / SETTINGS_FILE, tomlkit.dumps(document))
    after = _settings_of(root).for_schedules(root)
    if after != before or calendar.are_given:
        for lock in root.glob(f"wordlists/*/{LOCK_FILE}"):
            write_texts(fresh_lock(lock.parent, after, problems, calendar))
    _refuse_errors(problems)


def _refuse_errors(problems: Problems) -> None:
    if errors := [f"{p.cause} {p.remedy}" for p in problems if p.severity == "error"]:
        raise RefusalError("\n".join(["No site was started.", *errors]))


def _settings_of(root: Path) -> Settings:
    problems = Problems()
    settings = read_settings(root, problems)
    _refuse_errors(problems)
    assert settings is not None
    return settings


def _is_ready(path: Path) -> bool:
    """Tell whether a path is the folder of one of the package's languages or lists."""
    return path.is_dir() and path.resolve().parent in (BUNDLED / "content", BUNDLED / "wordlists")


def _copy(source: Path, target: Path) -> None:
    """Copy files without their permissions, because an installed package may be read-only."""
    if source.is_dir():
        target.mkdir(parents=True, exist_ok=True)
        for path in source.iterdir():
            _copy(path, target / path.name)
        if _is_ready(source):
            names = [path.relative_to(source).as_posix() for path in source.rglob("*")]
            write_texts(record_of_originals(source, names, target))
        return
    try:
        data = source.read_bytes()
    except OSError as error:
        raise RefusalError(f"No site was started. {source}: {error.strerror}.") from error
    target.write_bytes(data)
