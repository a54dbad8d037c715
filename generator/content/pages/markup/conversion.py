"""Python-Markdown, set up for pages: no raw HTML, and slots for directives and destinations."""

import re
from functools import cache
from html import unescape
from pathlib import Path
from xml.etree.ElementTree import Element

import nh3
from markdown import Markdown
from markdown.blockprocessors import HashHeaderProcessor, SetextHeaderProcessor
from markdown.extensions.tables import TableProcessor
from markdown.inlinepatterns import HtmlInlineProcessor, InlineProcessor
from markdown.treeprocessors import Treeprocessor

from generator.content.pages.markup.inline import (
    add_footnotes,
    add_github_syntax,
    is_footnote_link,
)
from generator.content.pages.markup.lines import CONTROL_CHARACTER, prepare, too_deep
from generator.content.pages.markup.link_limits import limit_link_processors
from generator.content.pages.markup.lists import ListProcessor
from generator.content.pages.markup.parsed import (
    CONDITIONS,
    DIRECTIVES,
    LINE_MARK,
    SLOT,
    Destination,
    Directive,
    Slot,
    slot_mark,
)
from generator.problems import Problems

_DIRECTIVE = rf"(\{{+){LINE_MARK.pattern}([^{{}}\x02\ufdd2]*)(\}}*)"
_HARMLESS_TAG = r"(</?(?i:kbd|sub|sup|br */?)>)"
# The semicolon is required, so that "?a=1&copy=2" does not get a "©".
_ENTITY = re.compile(r"&#?\w+;")
_EMPTY_PARAGRAPH = re.compile(r"<p>\n*</p>")
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.IGNORECASE)
_SAFE_SCHEMES = ("http", "https", "mailto", "tel")
_SANITIZER = nh3.Cleaner(
    attributes={
        "a": {"href", "title"},
        "img": {"src", "alt", "title"},
        "li": {"id"},
        "ol": {"start"},
        "sup": {"id"},
        "td": {"align"},
        "th": {"align"},
    },
    allowed_classes={"div": {"footnote"}},
    link_rel=None,
)


class Conversion:
    """The conversion of one page to HTML. It collects the page's slots and reports its problems."""

    def __init__(self, path: Path, problems: Problems) -> None:
        self.path = path
        self.problems = problems
        self.slots: list[Slot] = []

    def convert(self, text: str) -> str:
        """Return sanitized HTML with slots and line marks, or raise MarkupError."""
        markdown = _markdown().reset()
        # All pages share one Markdown object. Using the same names replaces the processors that the
        # previous page registered.
        markdown.inlinePatterns.register(_Directives(self), "directive", 175)
        markdown.treeprocessors.register(_Destinations(self), "address", -10)
        try:
            html = _SANITIZER.clean(markdown.convert(prepare(text, markdown.htmlStash.store)))
        except RecursionError:
            _markdown.cache_clear()
            raise too_deep(1) from None
        html = _EMPTY_PARAGRAPH.sub("", html)  # A code block in a quotation leaves empty ones.
        return CONTROL_CHARACTER.sub(" ", html)  # The sanitizer has decoded any like "&#2;".

    def add(self, slot: Slot) -> str:
        """Record a slot, and return the mark that represents it in the text."""
        self.slots.append(slot)
        return slot_mark(len(self.slots) - 1)

    def error(self, line: int, kind: str, cause: str, remedy: str) -> None:
        self.problems.error(self.path, line, kind, cause, remedy)

    def warning(self, line: int, kind: str, cause: str, remedy: str) -> None:
        self.problems.warning(self.path, line, kind, cause, remedy)


@cache
def _markdown() -> Markdown:
    markdown = Markdown(output_format="html")
    for name in ("html_block", "normalize_whitespace"):  # `prepare` does the work of both.
        markdown.preprocessors.deregister(name)
    blocks, inlines = markdown.parser.blockprocessors, markdown.inlinePatterns
    for name in ("indent", "code", "olist", "ulist"):
        blocks.deregister(name)
    blocks.register(ListProcessor(markdown.parser), "list", 90)
    blocks.register(_Headings(markdown.parser), "hashheader", 80)
    blocks.register(_UnderlinedHeadings(markdown.parser), "setextheader", 60)
    blocks.register(_Tables(markdown.parser, {"use_align_attribute": True}), "table", 75)
    inlines.register(HtmlInlineProcessor(_HARMLESS_TAG, markdown), "html", 90)
    add_github_syntax(markdown)
    add_footnotes(markdown)
    limit_link_processors(markdown)
    return markdown


class _Headings(HashHeaderProcessor):
    """Requires a space after the # signs, as GitHub does, so that "#1 tip" is not a heading."""

    RE = re.compile(
        r"(?:^|\n) {0,3}(?P<level>#{1,6})[ \xa0]+(?P<header>.*?)(?:(?<! ) +#+ *)?(?:\n|$)"
    )

    def test(self, _parent: Element, block: str) -> bool:
        """Unlike Python-Markdown's test, allow spaces before the signs."""
        return "#" in block and bool(self.RE.search(block))


class _UnderlinedHeadings(SetextHeaderProcessor):
    """Allows spaces before the underline."""

    RE = re.compile(r".*\n {0,3}(?:=+|-+) *(?:\n|$)")

    def run(self, parent: Element, blocks: list[str]) -> None:
        heading, _, rest = blocks[0].partition("\n")
        blocks[0] = f"{heading}\n{rest.lstrip()}"
        super().run(parent, blocks)


class _Tables(TableProcessor):
    """Skips a block with no "|" at once. Python-Markdown would first split it into cells."""

    def test(self, parent: Element, block: str) -> bool:
        return "|" in block and super().test(parent, block)


class _Directives(InlineProcessor):
    """Turns directives into slots. It runs after `code` is set aside, so code stays as typed."""

    def __init__(self, page: Conversion) -> None:
        super().__init__(_DIRECTIVE)
        self.page = page

    def handleMatch(  # type: ignore[override]
        self, found: re.Match[str], _data: str
    ) -> tuple[str, int, int] | tuple[None, None, None]:
        opening, line, content, closing = found.groups()
        name, *arguments = content.split() or [""]
        if opening == "{" and (name not in DIRECTIVES or name in CONDITIONS):
            return None, None, None
        if (opening, closing) != ("{{", "}}"):
            cause = "This directive does not have two braces on each side."
            remedy = "Write it as {{ name ... }}, or put it between backticks to show it as text."
            self.page.error(int(line), "broken-directive", cause, remedy)
            return None, None, None
        return self.page.add(Directive(int(line), name, tuple(arguments))), *found.span()


class _Destinations(Treeprocessor):
    """Turns the destinations of links and pictures into slots."""

    def __init__(self, page: Conversion) -> None:
        super().__init__()
        self.page = page

    def run(self, root: Element) -> None:
        for tag, attribute in (("a", "href"), ("img", "src")):
            for element in root.iter(tag):
                if is_footnote_link(element):
                    element.attrib.pop("title", None)  # It is in English, whatever the page is in.
                else:
                    self._replace(element, attribute)

    def _replace(self, element: Element, attribute: str) -> None:
        for found in SLOT.finditer(" ".join(element.attrib.values())):
            cause = (
                "A directive cannot be used in an address, a tooltip or a picture's description."
            )
            line = self.page.slots[int(found[1])].line
            self.page.error(line, "misplaced-directive", cause, "Write plain text there.")
        written = element.attrib.pop(attribute)
        line = int(mark[1]) if (mark := LINE_MARK.search(written)) else 1
        target = _ENTITY.sub(lambda found: unescape(found[0]), LINE_MARK.sub("", written))
        destination = Destination(
            line, CONTROL_CHARACTER.sub("", target).strip(), element.tag == "img"
        )
        scheme = _SCHEME.match(destination.target)
        if scheme and scheme[1].lower() not in _SAFE_SCHEMES and not destination.is_picture:
            cause = f'A link cannot begin with "{scheme[0]}", so only its text is shown.'
            remedy = "Link to a page, or to an address that begins with https://."
            self.page.warning(line, "unsafe-link", cause, remedy)
            element.tag = "span"
        elif not SLOT.search(written):
            element.set(attribute, self.page.add(destination))
