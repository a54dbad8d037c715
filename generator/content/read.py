"""Reading everything that translators write."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.content.language_folders import language_folders
from generator.content.messages.catalog import Catalog
from generator.content.messages.check_placeholders_and_plurals import CATALOG_FILE, Translation
from generator.content.messages.declarations import Message, read_messages
from generator.content.messages.fallbacks import make_catalog, read_catalog_file
from generator.content.pages.source_files import (
    Manuscript,
    Manuscripts,
    find_originals,
    read_manuscripts,
)
from generator.content.progress.stale_sections import (
    SectionProgress,
    page_progress,
    translated_places,
)
from generator.content.settings import Settings
from generator.files.read_cache import NO_CACHE, ReadCache
from generator.problems import Problems


@dataclass(frozen=True)
class Content:
    """The messages and pages of every language.

    `originals` has the version of each page that is shown where it is not translated. `progress`
    leaves out the source language.
    """

    messages: Mapping[str, Message]
    translations: Mapping[str, Mapping[str, Translation]]
    catalogs: Mapping[str, Catalog]
    manuscripts: Manuscripts
    originals: Mapping[str, Manuscript]
    progress: Mapping[str, Mapping[str, Sequence[SectionProgress]]]
    folder_names: Mapping[str, str] = field(default_factory=dict)

    def translated_places(self, language: str, page: str) -> list[int | None]:
        """Return the line in a translation of each of the source's sections, or None."""
        return translated_places(self.progress.get(language, {}).get(page, ()))


def read_content(
    root: Path, settings: Settings, problems: Problems, memo: ReadCache = NO_CACHE
) -> Content:
    """Read the catalogs and pages of every language, and compare them with the source's."""
    source = settings.source_language
    folders = language_folders(root, settings, problems)
    messages = read_messages(root, source, problems, memo)
    translations = {
        language: memo.read(
            read_catalog_file, folder / CATALOG_FILE, language, messages, problems=problems
        )
        for language, folder in folders.items()
    }
    catalogs = {
        language: make_catalog(language, messages, translations[language], translations[source])
        for language in folders
    }
    manuscripts = read_manuscripts(folders, source, problems, memo)
    progress = {
        language: {
            name: page_progress(original, folder, manuscripts[language].get(name), problems)
            for name, original in manuscripts[source].items()
        }
        for language, folder in folders.items()
        if language != source
    }
    originals = find_originals(manuscripts, source)
    names = {language: folder.name for language, folder in folders.items()}
    return Content(messages, translations, catalogs, manuscripts, originals, progress, names)
