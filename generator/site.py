"""Reading and checking a whole site."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import Path

from generator.content.closing import read_closing
from generator.content.languages import PublishedOnly, is_in_cldr
from generator.content.meanings import Meanings, read_meanings
from generator.content.messages.catalog import Catalog
from generator.content.pages.figures import ListFigures
from generator.content.pages.page import Page, PageBuilder
from generator.content.read import read_content
from generator.content.settings import (
    Settings,
    parse_base_url,
    read_settings_despite_errors,
    with_source,
    with_unpublished,
)
from generator.content.template_addresses import check_addresses
from generator.content.templates import check_templates
from generator.files.read_cache import NO_CACHE, ReadCache
from generator.files.toml import read_toml
from generator.language_tags import base_language
from generator.locations import SETTINGS_FILE
from generator.problems import Problems
from generator.words.analysis import Analysis, read_analysis
from generator.words.folder.read import read_list
from generator.words.word_list import WordList


@dataclass(frozen=True)
class Site:
    """All that a build needs. Every language has every message and every page.

    `analyses` has none for a secret list.
    """

    root: Path
    settings: Settings
    lists: Mapping[str, WordList]
    analyses: Mapping[str, Analysis]
    catalogs: Mapping[str, Catalog]
    pages: Mapping[str, Mapping[str, Page]]
    meanings: Mapping[str, Mapping[str, Meanings]]
    closing_words: Mapping[str, Mapping[str, str]]

    @cached_property
    def figures(self) -> dict[str, ListFigures]:
        """What the figures and charts of each list are made from, by the list's id."""
        return {name: ListFigures(self.lists[name], each) for name, each in self.analyses.items()}


def read_site(
    root: Path,
    problems: Problems,
    *,
    base_url: str | None = None,
    pseudo: bool = False,
    ready: str | None = None,
    read_cache: ReadCache = NO_CACHE,
) -> Site | None:
    """Return the site, or None if it has errors. One run reports as many as can be found.

    `ready` is a language to read too, with its list, whether or not the site publishes them.
    """
    settings = read_settings_despite_errors(root, problems)
    if settings is None:
        return None
    if ready:
        settings = with_unpublished(root, settings, [ready])
    if base_url is not None:
        settings = replace(settings, base_url=parse_base_url(base_url))
    _check_moved_to(root, settings, problems)
    lists = read_lists(root, settings, problems, read_cache)
    meanings = {name: read_meanings(each, problems, read_cache) for name, each in lists.items()}
    if not settings.languages:
        return None
    settings = _with_directions_from_lists(settings, lists)
    content = read_content(root, settings, problems, read_cache)
    check_templates(root, problems)
    check_addresses(root, settings, problems)
    if pseudo:
        from generator.content.pseudo_locale import with_pseudo_locale

        settings, content = with_pseudo_locale(settings, content)
    pages = {
        language: PageBuilder(
            language, content.pages, content.catalogs, settings, lists, problems
        ).pages()
        for language in settings.languages
    }
    closing_words = {
        name: read_closing(each.folder, settings.languages, problems)
        for name, each in lists.items()
    }
    if problems.errors:
        return None
    analyses = {
        name: read_analysis(each, problems) for name, each in lists.items() if not each.is_secret
    }
    catalogs = PublishedOnly(content.catalogs, settings.languages)
    return Site(root, settings, lists, analyses, catalogs, pages, meanings, closing_words)


def _with_directions_from_lists(settings: Settings, lists: Mapping[str, WordList]) -> Settings:
    """Give each page language that CLDR lacks the writing direction of its word list."""
    directions = {
        each.settings.language: each.settings.alphabet.direction for each in lists.values()
    }
    languages = {
        code: replace(each, direction=directions[code])
        if code in directions and not is_in_cldr(code)
        else each
        for code, each in settings.languages.items()
    }
    return replace(settings, languages=with_source(languages, settings.source_language))


def _check_moved_to(root: Path, settings: Settings, problems: Problems) -> None:
    if settings.moved_to == settings.base_url and (
        table := read_toml(root / SETTINGS_FILE, problems)
    ):
        cause = "The site would send its visitors on to itself, for ever."
        remedy = "Keep moved_to only in the build for the old address."
        table.error("moved_to", "moved-to", cause, remedy)


def read_lists(
    root: Path, settings: Settings, problems: Problems, read_cache: ReadCache = NO_CACHE
) -> dict[str, WordList]:
    """Return those of the published lists that have no errors."""
    if not settings.seed or settings.first_day == date.min:
        return {}  # Without these settings, every lock would be reported as wrong too.
    folders = (root / "wordlists" / name for name in settings.lists)
    found = (
        read_cache.read(read_list, folder, settings.for_schedules(root), problems=problems)
        for folder in folders
    )
    lists = list(filter(None, found))
    spoken = [base_language(each.settings.language) for each in lists]
    return {
        each.id: replace(each, shares_language=True) if spoken.count(language) > 1 else each
        for each, language in zip(lists, spoken, strict=True)
    }
