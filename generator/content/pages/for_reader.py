"""Each language's pages, checked. Where a page is not translated, the original is used."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from generator.content.messages.catalog import Catalog
from generator.content.pages.directives import ReaderContext, find_mistake
from generator.content.pages.links_and_pictures import Links, find_picture
from generator.content.pages.markup.document import Address, Directive, Document, Slot
from generator.content.pages.source_files import Manuscript, Manuscripts
from generator.content.settings import Settings
from generator.problems import Problems
from generator.words.word_list import WordList

MAX_DESCRIPTION = 300


class WrittenPages(Protocol):
    """The part of `content.read.Content` that pages are made from."""

    @property
    def catalogs(self) -> Mapping[str, Catalog]: ...
    @property
    def manuscripts(self) -> Manuscripts: ...
    @property
    def originals(self) -> Mapping[str, Manuscript]: ...


@dataclass(frozen=True)
class Page:
    """A page for the readers of one language. `language` is that of its text.

    `addresses` and the names of `files` are relative to the page's URL.
    """

    name: str
    language: str
    path: Path
    title: str
    description: str
    document: Document
    addresses: Mapping[Address, str]
    files: Mapping[str, bytes]


def gather_pages(
    reader: str,
    content: WrittenPages,
    settings: Settings,
    lists: Mapping[str, WordList],
    problems: Problems,
) -> dict[str, Page]:
    """Return every page for a language's readers. If there are errors, some may be missing."""
    sources = content.originals
    has_lists = {
        *settings.lists,
        *(each.default_list for each in settings.languages.values()),
    } <= lists.keys()
    pages = {}
    for name, source in sources.items():
        written = content.manuscripts[reader].get(name, source)
        if written.document is None:
            continue
        reading = ReaderContext(
            settings, lists, content.catalogs, sources, written.language, reader
        )
        links = Links(written, reader, settings, content.manuscripts, sources, problems)
        addresses, files = _resolve_addresses(written.document, links, source.path.parent)
        is_valid = _check_directives(written, written.document, reading, problems)
        if is_valid and has_lists:
            title = _plain_text(written.document.title, written.document, reading)
            description = _plain_text(written.document.description, written.document, reading)
            pages[name] = Page(
                name=name,
                language=written.language,
                path=written.path,
                title=title,
                description=_shorten(description),
                document=written.document,
                addresses=addresses,
                files=files,
            )
    return pages


def _resolve_addresses(
    document: Document, links: Links, source_folder: Path
) -> tuple[dict[Address, str], dict[str, bytes]]:
    addresses, files = {}, {}
    for slot in document.slots:
        if isinstance(slot, Directive):
            continue
        if not slot.is_picture:
            addresses[slot] = links.resolve(slot)
        elif path := find_picture(slot, links.page.path, source_folder, links.problems):
            addresses[slot] = path.name
            files[path.name] = path.read_bytes()
    return addresses, files


def _check_directives(
    page: Manuscript, document: Document, reading: ReaderContext, problems: Problems
) -> bool:
    """Report the mistakes in a page's directives, and return whether it can be shown."""
    is_valid = True
    for slot in document.slots:
        if isinstance(slot, Directive) and (mistake := find_mistake(slot, reading)):
            # An untranslated page can show words from its own language's list, so this is only a
            # warning: a missing translation must not stop the build.
            if mistake[0] == "example-word" and reading.reader != reading.writer:
                problems.warning(page.path, slot.line, *mistake)
            else:
                problems.error(page.path, slot.line, *mistake)
                is_valid = False
    return is_valid


def _plain_text(text: str, document: Document, reading: ReaderContext) -> str:
    def spell(slot: Slot) -> str:
        return reading.text(slot) if isinstance(slot, Directive) else ""

    return document.fill(text, spell)


def _shorten(text: str) -> str:
    if len(text) <= MAX_DESCRIPTION:
        return text
    return text[:MAX_DESCRIPTION].rsplit(" ", 1)[0] + "…"
