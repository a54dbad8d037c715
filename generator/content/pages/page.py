"""A page as one language's readers get it. What is not translated falls back to the source."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from generator.content.messages.catalog import Catalog
from generator.content.pages.directives import DirectiveContext, find_mistake
from generator.content.pages.files import PageFiles
from generator.content.pages.left_out import shortened
from generator.content.pages.links import Links, find_picture
from generator.content.pages.markup.parsed import Destination, Directive, PageFile, ParsedPage, Slot
from generator.content.pages.sections import fallback_sections
from generator.content.settings import Settings
from generator.problems import Problems
from generator.words.word_list import WordList

MAX_DESCRIPTION = 300

# Headings differ between languages, and a site may reorder or rewrite them. So each section of
# the strategy page is known by a chart or an example word that it shows.
_LANDMARKS = {
    "opening": ("chart", "letters"),
    "exploring": ("example", "explore-guess"),
    "positions": ("chart", "positions"),
    "doubles": ("chart", "doubles"),
    "waste": ("example", "trap-probe"),
}


@dataclass(frozen=True)
class Page:
    """A page for the readers of one language. `language` is that of its text.

    `urls` has the URL of each link and picture. They, and the names of `files`, are relative to
    the page's URL. `fallbacks` are the source's sections that a translation lacks, each with its
    position in the page's HTML.
    """

    name: str
    language: str
    path: Path
    title: str
    description: str
    parsed: ParsedPage
    urls: Mapping[Destination, str]
    files: Mapping[str, bytes]
    fallbacks: tuple[tuple[int, "Page"], ...] = ()

    @property
    def parts(self) -> tuple["Page", ...]:
        """The page itself, and then each of its fallback sections."""
        return self, *(part for _, part in self.fallbacks)


@dataclass(frozen=True)
class PageBuilder:
    """Makes the pages for the readers of one language, and reports the mistakes in them."""

    language: str
    files: PageFiles
    catalogs: Mapping[str, Catalog]
    settings: Settings
    lists: Mapping[str, WordList]
    problems: Problems

    def pages(self) -> dict[str, Page]:
        """Return every page by its name. If there are errors, some may be missing."""
        return {name: page for name in self.files.sources if (page := self._whole_page(name))}

    def _whole_page(self, name: str) -> Page | None:
        source, file = self.files.sources[name], self.files.shown(self.language, name)
        if file.parsed is None:
            return None
        translation = shortened(file.parsed, self._context(file))
        page = self._checked(file, translation.parsed)
        if page is None or file is source or self.files.is_newer(file) or source.parsed is None:
            return page
        lines = self.files.translated_lines(self.language, name)
        for position, sections in fallback_sections(source.parsed, file.parsed, lines):
            fallback = shortened(sections, self._context(source)).parsed
            if fallback.html.strip() and (part := self._checked(source, fallback)):
                fallbacks = (*page.fallbacks, (translation.position(position), part))
                page = replace(page, fallbacks=fallbacks, files={**part.files, **page.files})
        return page

    def _checked(self, file: PageFile, parsed: ParsedPage) -> Page | None:
        context = self._context(file)
        links = Links(file, self.language, self.settings, self.files, self.problems)
        urls, pictures = _resolve_destinations(parsed, links)
        if not (_check_directives(file, parsed, context, self.problems) and self._has_lists()):
            return None
        return Page(
            name=file.name,
            language=file.language,
            path=file.path,
            title=_plain_text(parsed.title, parsed, context),
            description=_shorten(_plain_text(parsed.description, parsed, context)),
            parsed=parsed,
            urls=urls,
            files=pictures,
        )

    def _context(self, file: PageFile) -> DirectiveContext:
        names = self.files.sources
        return DirectiveContext(
            self.settings, self.lists, self.catalogs, names, file.language, self.language
        )

    def _has_lists(self) -> bool:
        played = (each.default_list for each in self.settings.languages.values())
        return {*self.settings.lists, *played} <= self.lists.keys()


def strategy_anchors(pages: Mapping[str, Page]) -> dict[str, str] | None:
    """Return the sections of the strategy page that the coach links to, or None with no page."""
    if "strategy" not in pages:
        return None
    parsed = pages["strategy"].parsed
    directives = [slot for slot in parsed.slots if isinstance(slot, Directive)]
    anchors = {}
    for topic, (name, argument) in _LANDMARKS.items():
        lines = [
            each.line for each in directives if each.name == name and argument in each.arguments
        ]
        above = [section for section in parsed.sections if lines and section.line < min(lines)]
        if above and above[-1].level > 1:
            anchors[topic] = above[-1].anchor
    return anchors


def _resolve_destinations(
    parsed: ParsedPage, links: Links
) -> tuple[dict[Destination, str], dict[str, bytes]]:
    urls, files = {}, {}
    source_folder = links.files.sources[links.page.name].path.parent
    for slot in parsed.slots:
        if isinstance(slot, Directive):
            continue
        if not slot.is_picture:
            urls[slot] = links.resolve(slot)
        elif path := find_picture(slot, links.page.path, source_folder, links.problems):
            urls[slot] = path.name
            files[path.name] = path.read_bytes()
    return urls, files


def _check_directives(
    page: PageFile, parsed: ParsedPage, context: DirectiveContext, problems: Problems
) -> bool:
    """Report the mistakes in a page's directives, and return whether it can be shown."""
    is_valid = True
    for slot in parsed.slots:
        if isinstance(slot, Directive) and (mistake := find_mistake(slot, context)):
            # An untranslated page can show words from its own language's list, so this is only a
            # warning: a missing translation must not stop the build.
            if mistake[0] == "example-word" and context.reader_language != context.text_language:
                problems.warning(page.path, slot.line, *mistake)
            else:
                problems.error(page.path, slot.line, *mistake)
                is_valid = False
    return is_valid


def _plain_text(text: str, parsed: ParsedPage, context: DirectiveContext) -> str:
    def spell(slot: Slot) -> str:
        return context.text(slot) if isinstance(slot, Directive) else ""

    return parsed.fill(text, spell)


def _shorten(text: str) -> str:
    if len(text) <= MAX_DESCRIPTION:
        return text
    return text[:MAX_DESCRIPTION].rsplit(" ", 1)[0] + "…"
