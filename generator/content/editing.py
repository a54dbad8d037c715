"""What changes when a language is added or brought up to date, and the record of what is copied."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import tomlkit.items

from generator.content.copies import record_of_copies
from generator.content.folders import UNPUBLISHED_FOLDER, language_folders, page_files
from generator.content.languages import describe_language, parent_language, ready_folder
from generator.content.meanings import meaning_parts
from generator.content.messages.declarations import site_messages
from generator.content.messages.po_file import read_po
from generator.content.messages.translations import CATALOG_FILE, message_parts
from generator.content.messages.update import updated_catalog
from generator.content.pages.markup.parser import read_page_file
from generator.content.pages.sections import source_copy_path
from generator.content.settings import Settings
from generator.files.tables import read_table
from generator.files.text import read_text, write_text
from generator.files.toml import open_toml
from generator.language_tags import base_language
from generator.locations import BUNDLED, SETTINGS_FILE
from generator.problems import Problems, RefusalError, suggest
from generator.words.folder.meanings_table import MEANING_COLUMNS, MEANINGS_FOLDER


def with_language(
    settings: Settings, code: str, list_id: str | None, name: str | None = None
) -> Settings:
    """Return the settings with one more language.

    By default it plays the list that is named after it, or else the source language's.
    """
    named = (each for each in (code, base_language(code)) if each in settings.lists)
    list_id = list_id or next(named, settings.languages[settings.source_language].default_list)
    if list_id not in settings.lists:
        remedy = suggest(list_id, settings.lists)
        raise RefusalError(f'The site publishes no word list "{list_id}". {remedy}')
    added = describe_language(code, list_id, name)
    return replace(settings, languages={**settings.languages, code: added})


def add_to_settings(root: Path, code: str, default_list: str, name: str | None = None) -> None:
    """Add a language to `site.toml`. The file must already be valid."""
    write_text(root / SETTINGS_FILE, settings_with_language(root, code, default_list, name))


def settings_with_language(root: Path, code: str, default_list: str, name: str | None) -> str:
    """Return the text of a valid `site.toml` with one more language, below the last one."""
    document = open_toml(root / SETTINGS_FILE)
    languages = document["languages"]
    values = {"list": default_list} | ({"name": name} if name else {})
    pairs = (f"{key} = {tomlkit.string(text).as_string()}" for key, text in values.items())
    line = tomlkit.value(f"{{ {', '.join(pairs)} }}")
    if isinstance(languages, tomlkit.items.Table) and not languages.is_super_table():
        # Comments at the end of the section are about what follows it, so they stay last.
        # In tomlkit, comments and blank lines are the items whose key is None.
        body, trailing = languages.value.body, []
        while body[-1][0] is None:
            trailing.append(body.pop())
        languages[code] = line
        body.extend(reversed(trailing))
    else:
        languages[code] = values
    return tomlkit.dumps(document)


def has_catalog(root: Path, settings: Settings, code: str) -> bool:
    """Tell whether one of the site's languages has been given a catalog."""
    return (language_folders(root, settings, Problems())[code] / CATALOG_FILE).exists()


def updated_catalogs(
    root: Path, settings: Settings, languages: Iterable[str], problems: Problems
) -> dict[Path, str]:
    """Return each catalog's new text. One that would lose something is an error, and left out."""
    folders = language_folders(root, settings, problems)
    messages = site_messages(root, settings, problems)
    paths = {code: folders[code] / CATALOG_FILE for code in languages}
    texts = {path: updated_catalog(path, code, messages, problems) for code, path in paths.items()}
    return {path: text for path, text in texts.items() if text is not None}


def ready_pages(root: Path, settings: Settings, code: str) -> dict[Path, str]:
    """Return the package's translation of each of the site's pages that a language lacks.

    A regional variant, such as de-AT, needs none if the site has its parent's.
    """
    folders, original = language_folders(root, settings, Problems()), ready_folder("content", code)
    if original is None or parent_language(code) in folders:
        return {}
    folder, source, files = folders[code], folders[settings.source_language], {}
    for page in original.glob("*.md"):
        for name in (page.name, f"{UNPUBLISHED_FOLDER}/{page.name}"):
            if (source / name).exists() and not (folder / name).exists():
                files[folder / name] = page
                files[source_copy_path(folder / page.name)] = source_copy_path(page)
    return {path: page.read_text("utf-8") for path, page in files.items() if page.exists()}


def record_of_language(folder: Path, code: str, written: Iterable[Path]) -> dict[Path, str]:
    """Return a ready language's `copied.sums`, once some of its files are `written`."""
    original = ready_folder("content", code)
    if original is None or folder.resolve().is_relative_to(BUNDLED / "content"):
        return {}
    return record_of_originals(original, {path.name for path in written}, folder)


def record_of_originals(original: Path, names: Collection[str], folder: Path) -> dict[Path, str]:
    """Return a folder's `copied.sums`, once the named files are copied to it from `original`."""
    parts = {name: texts for name in names if (texts := _parts(original / name))}
    return record_of_copies(folder, parts)


def _parts(path: Path) -> list[str]:
    """Return the texts of a file that can be corrected one by one: none for most files."""
    if path.name == CATALOG_FILE and (po := read_po(path, Problems())):
        return list(message_parts(po).values())
    if path.parent.name == MEANINGS_FOLDER:
        sheet = read_table(path, MEANING_COLUMNS, Problems())
        return list(meaning_parts(sheet).values()) if sheet else []
    is_page = path.suffix == ".md" and path.parent.parent.name == "content"
    return [read_text(path, Problems()) or ""] if is_page else []


def source_texts(
    root: Path, settings: Settings, code: str, pages: Sequence[str], problems: Problems
) -> dict[Path, str]:
    """Return the source's text for each of a language's pages: those named, else all."""
    folders, source = language_folders(root, settings, Problems()), settings.source_language
    if code == source or code not in folders:
        remedy = suggest(code, folders.keys() - {source})
        raise RefusalError(f'The site is not translated into "{code}". {remedy}')
    sources, translations = (page_files(folders[each], Problems()) for each in (source, code))
    translated = [name for name in sources if name in translations]
    if not translated:
        raise RefusalError(f"{folders[code].as_posix()}/ has no translated page yet.")
    names = [Path(page).stem for page in pages] or translated
    for name in names:
        if name not in translated:
            raise RefusalError(f'There is no translated page "{name}". {suggest(name, translated)}')
    return {
        translations[name]: read_page_file(sources[name], source, problems).text for name in names
    }
