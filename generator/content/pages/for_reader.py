"""Each language's pages, checked. The original stands in for what is not translated."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from generator.content.messages.catalog import Catalog
from generator.content.pages.directives import ReaderContext, find_mistake
from generator.content.pages.left_out import shortened
from generator.content.pages.links_and_pictures import Links, find_picture
from generator.content.pages.markup.document import Address, Directive, Document, Slot
from generator.content.pages.source_files import Manuscript, Manuscripts
from generator.content.pages.stand_in_sections import stand_in_parts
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
    def translated_places(self, language: str, page: str) -> list[int | None]: ...


@dataclass(frozen=True)
class Page:
    """A page for the readers of one language. `language` is that of its text.

    `addresses` and the names of `files` are relative to the page's URL. `stand_ins` are the
    source's sections that a translation lacks, each with its position in the document's HTML.
    """

    name: str
    language: str
    path: Path
    title: str
    description: str
    document: Document
    addresses: Mapping[Address, str]
    files: Mapping[str, bytes]
    stand_ins: tuple[tuple[int, "Page"], ...] = ()

    @property
    def parts(self) -> tuple["Page", ...]:
        """The page's own text, and then each stand-in."""
        return self, *(part for _, part in self.stand_ins)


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

    def context(written: Manuscript) -> ReaderContext:
        return ReaderContext(settings, lists, content.catalogs, sources, written.language, reader)

    def prepare(written: Manuscript, document: Document) -> Page | None:
        reading = context(written)
        links = Links(
            written,
            reader,
            settings,
            content.manuscripts,
            sources,
            problems,
            content.translated_places,
        )
        addresses, files = _resolve_addresses(document, links, sources[written.name].path.parent)
        if not (_check_directives(written, document, reading, problems) and has_lists):
            return None
        return Page(
            name=written.name,
            language=written.language,
            path=written.path,
            title=_plain_text(document.title, document, reading),
            description=_shorten(_plain_text(document.description, document, reading)),
            document=document,
            addresses=addresses,
            files=files,
        )

    pages = {}
    for name, source in sources.items():
        written = content.manuscripts[reader].get(name, source)
        if written.document is None:
            continue
        own = shortened(written.document, context(written))
        if page := prepare(written, own.document):
            if written is not source and source.document:
                places = content.translated_places(reader, name)
                for position, document in stand_in_parts(source.document, written.document, places):
                    kept = shortened(document, context(source)).document
                    if kept.html.strip() and (part := prepare(source, kept)):
                        stand_ins = (*page.stand_ins, (own.position(position), part))
                        page = replace(
                            page, stand_ins=stand_ins, files={**part.files, **page.files}
                        )
            pages[name] = page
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
