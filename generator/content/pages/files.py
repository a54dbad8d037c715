"""Every language's Markdown files, parsed and compared with the source's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from generator.content.copies import is_unchanged, unedited_parts
from generator.content.folders import STANDARD_PAGES, page_files
from generator.content.languages import bundled_content
from generator.content.pages.markup.parsed import PageFile
from generator.content.pages.markup.parser import read_page_file
from generator.content.pages.sections import SectionProgress, page_progress, source_copy_path
from generator.content.settings import Settings
from generator.files.read_cache import ReadCache
from generator.files.text import read_text
from generator.problems import Problems


@dataclass(frozen=True)
class PageFiles:
    """A site's pages, by language and then by name. `progress` leaves out the source language.

    `newer` has the bundled pages that are shown instead of unchanged copies of earlier ones, by
    the copy's path. An edited translation is still compared with the site's source file.
    """

    source_language: str
    by_language: Mapping[str, Mapping[str, PageFile]]
    progress: Mapping[str, Mapping[str, Sequence[SectionProgress]]]
    newer: Mapping[Path, PageFile]

    @cached_property
    def sources(self) -> dict[str, PageFile]:
        """Each page in the source language, or else in the first language to have it."""
        sources = dict(self.by_language[self.source_language])
        for pages in self.by_language.values():
            for name, page in pages.items():
                sources.setdefault(name, page)
        return sources

    def shown(self, language: str, name: str) -> PageFile:
        """Return the file that a language's readers get."""
        page = self.by_language[language].get(name, self.sources[name])
        return self.newer.get(page.path, page)

    def renewed(self) -> dict[Path, str]:
        """Return the files that put the `newer` pages in place of the site's copies.

        An edited translation is left with a record of the older source, so that changes show.
        """
        texts = {path: page.text for path, page in self.newer.items()}
        for name, source in self.by_language[self.source_language].items():
            for language in self.progress:
                page = self.by_language[language].get(name)
                if page and (page.path in self.newer or source.path in self.newer):
                    copy = source_copy_path(page.path)
                    if _is_unedited(page):
                        texts[copy] = self.shown(self.source_language, name).text
                    elif not copy.exists():
                        texts[copy] = source.text
        return texts

    def is_newer(self, page: PageFile) -> bool:
        """Tell whether a page is a bundled one that is shown instead of the site's copy."""
        return any(page is each for each in self.newer.values())

    def is_ready_translation(self, page: PageFile) -> bool:
        """Tell whether a page is the package's translation, whatever the site's source says."""
        return page.language != self.source_language and page.has_same_text_as(_bundled(page))

    def translated_lines(self, language: str, name: str) -> list[int | None]:
        """Return the line in a translation of each of the source's sections, or None."""
        sections = self.progress.get(language, {}).get(name, ())
        in_source = (each for each in sections if each.source_text is not None)
        return [None if each.state == "missing" else each.line for each in in_source]


def read_page_files(
    folders: Mapping[str, Path], settings: Settings, problems: Problems, read_cache: ReadCache
) -> PageFiles:
    """Parse each language's pages, once each."""
    source = settings.source_language
    paths = {language: page_files(folder, problems) for language, folder in folders.items()}
    if source in settings.languages:
        paths = {
            language: _without_deleted(language_paths, paths[source], folders[source], problems)
            for language, language_paths in paths.items()
        }
    _warn_of_pages_with_no_source(paths, settings, folders[source], problems)
    files = {
        language: {
            name: read_cache.read(read_page_file, path, language, problems=problems)
            for name, path in language_paths.items()
        }
        for language, language_paths in paths.items()
    }
    newer = {
        page.path: read_cache.read(read_page_file, _bundled(page), page.language, problems=problems)
        for pages in files.values()
        for name, page in pages.items()
        if name in STANDARD_PAGES and _is_outdated_copy(page, files[source].get(name, page))
    }

    def progress_of(original: PageFile, language: str) -> list[SectionProgress]:
        page = files[language].get(original.name)
        # Unedited copies may be from different releases, if the language was added later.
        if page and (page.path in newer or (original.path in newer and _is_unedited(page))):
            original, page = newer.get(original.path, original), newer.get(page.path, page)
        return page_progress(original, folders[language], page, problems)

    progress = {
        language: {name: progress_of(page, language) for name, page in files[source].items()}
        for language in folders
        if language != source
    }
    return PageFiles(source, files, progress, newer)


def _without_deleted(
    language_paths: Mapping[str, Path],
    sources: Mapping[str, Path],
    source_folder: Path,
    problems: Problems,
) -> dict[str, Path]:
    """Return a language's pages, without the standard ones that the source language has deleted."""
    deleted = language_paths.keys() & set(STANDARD_PAGES) - sources.keys()
    for name in deleted:
        cause = f'The source language has no page "{name}", so this translation is not published.'
        remedy = f"Delete this file too, or restore {source_folder.name}/{name}.md."
        problems.warning(language_paths[name], 1, "deleted-page", cause, remedy)
    return {name: path for name, path in language_paths.items() if name not in deleted}


def _warn_of_pages_with_no_source(
    paths: Mapping[str, Mapping[str, Path]], settings: Settings, folder: Path, problems: Problems
) -> None:
    """A page that every published language has needs no source, unless its name looks wrong."""
    sources = paths[settings.source_language].keys()
    for language_paths in paths.values():
        for name in language_paths.keys() - sources:
            cause = f'The source language has no page "{name}", so it is shown untranslated there.'
            remedy = f"Write {folder.name}/{name}.md, or give this file its source's name."
            if near := get_close_matches(name, sources - language_paths.keys(), n=1):
                remedy = f'Did you mean "{near[0]}"? File names are not translated.'
            if near or any(name not in paths[language] for language in settings.languages):
                problems.warning(language_paths[name], 1, "no-source-page", cause, remedy)


def _is_outdated_copy(page: PageFile, source: PageFile) -> bool:
    """Tell whether a page is an unedited copy of an earlier version of the bundled page.

    A translation counts only if the site has not edited its source either.
    """
    if page.has_same_text_as(_bundled(page)):
        return False
    is_unedited = _is_unedited(page) and _is_unedited(source)
    return is_unedited and page.text != read_text(_bundled(page), Problems())


def _is_unedited(page: PageFile) -> bool:
    """Tell whether a page is the bundled one, of this version or an earlier one."""
    name, folder = page.path.name, bundled_content(page.language)
    return is_unchanged(f"{folder.name}/{name}", page.text.encode(), folder.parent) or bool(
        unedited_parts(page.path.parent, name, folder, {name: page.text})
    )


def _bundled(page: PageFile) -> Path:
    return bundled_content(page.language) / f"{page.name}.md"
