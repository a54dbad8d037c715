"""Reading everything that translators write."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from generator.content.folders import language_folders
from generator.content.languages import is_in_cldr, parent_language
from generator.content.messages.catalog import Catalog
from generator.content.messages.declarations import Message, site_messages
from generator.content.messages.fallbacks import make_catalog, read_catalog_file
from generator.content.messages.translations import CATALOG_FILE, Translation
from generator.content.pages.files import PageFiles, read_page_files
from generator.content.pages.used_messages import warn_of_untranslated_parts
from generator.content.privacy import check_words_page, with_true_claims
from generator.content.settings import Settings
from generator.content.variants import (
    inherit_messages,
    inherit_pages,
    report_except_gaps,
    without_gaps,
)
from generator.files.read_cache import NO_CACHE, ReadCache
from generator.problems import Problems


@dataclass(frozen=True)
class Content:
    """The messages and pages of every language."""

    folders: Mapping[str, Path]
    messages: Mapping[str, Message]
    translations: Mapping[str, Mapping[str, Translation]]
    catalogs: Mapping[str, Catalog]
    pages: PageFiles


def read_content(
    root: Path, settings: Settings, problems: Problems, read_cache: ReadCache = NO_CACHE
) -> Content:
    """Read the catalogs and pages of every language, and compare them with the source's."""
    source = settings.source_language
    folders = language_folders(root, settings, problems)
    messages = site_messages(root, settings, problems, read_cache)
    parents = {
        code: parent
        for code in settings.languages
        if (parent := parent_language(code)) and parent in folders and code != source
    }
    found = Problems()
    translations = {
        code: read_cache.read(
            read_catalog_file, path / CATALOG_FILE, code, messages, code in parents, problems=found
        )
        for code, path in folders.items()
    }
    names = {code: each.name for code, each in settings.languages.items() if not is_in_cldr(code)}
    catalogs = {
        language: replace(
            make_catalog(language, messages, translations[language], translations[source]),
            given_names=names,
        )
        for language in folders
    }
    pages = read_page_files(folders, settings, found, read_cache)
    report_except_gaps(found, [folders[variant] for variant in parents], problems)
    for variant, parent in parents.items():
        keys = {key for key, each in translations[variant].items() if each.wording}
        catalogs[variant] = inherit_messages(catalogs[variant], catalogs[parent], keys)
        translations[variant] = without_gaps(translations[variant], catalogs[variant])
        pages = inherit_pages(pages, variant, parent, folders[variant])
    for language in settings.languages:
        translated = pages.by_language[language]
        warn_of_untranslated_parts(translated, messages, translations[language], problems)
    if settings.allow_hosts:
        catalogs = {language: with_true_claims(each) for language, each in catalogs.items()}
        for language in settings.languages if "words" in pages.sources else ():
            check_words_page(pages.shown(language, "words"), problems)
    return Content(folders, messages, translations, catalogs, pages)
