"""Markdown within a line, as GitHub reads it: addresses, footnotes, ~~ and backslashes."""

import re
import string
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.extensions.footnotes import FootnoteBlockProcessor, FootnoteExtension
from markdown.inlinepatterns import InlineProcessor, SubstituteTagInlineProcessor
from markdown.util import STX, AtomicString

# An address is not linked inside a word, or after "] (". That is a mistyped link, which
# `typos.py` reports. Chinese, Japanese and Arabic punctuation ends an address, as a space may
# not follow it.
_BARE_ADDRESS = (
    r"(?=[hHw])(?<![^\W_])(?<!\] \()(?:(?i:https?)://|(?<![./@-])www\.)\w"
    r'[^\s<>\[\]{}"«»“”。，、；：！？（）「」،؛؟\\\x02\ufdd0-\ufdd3]*'
)
_EMAIL = r"[a-zA-Z0-9][a-zA-Z0-9_.+-]{0,63}@(?:[\w-]{1,63}\.){1,8}[a-zA-Z]{2,63}(?![^\W_])"
# A bare email address is linked only as a whole: neither "rn@a.no" in "bjørn@a.no", nor a part of
# the handle "@me@a.no".
_BARE_EMAIL = rf"(?<![^\W_])(?<![.+@/\x03-])(?<![^\W_]_)(?:mailto:)?{_EMAIL}"
_IN_ANGLE_BRACKETS = rf"<((?i:https?://|mailto:|tel:|www\.)[^<>\s\x02\ufdd0]+|{_EMAIL})>"
_PUNCTUATION = ".,:;!?*_~'’…"
_LINE_BREAK = r"(?:  |\\)\n"
_ESCAPED_ENTITY = r"\\&(?=#?\w+;)"

FOOTNOTE_NUMBER = re.compile(r'<sup id="fnref[^"]*">.*?</sup>')
"""The raised number in a page's HTML, which is no part of a title or a description."""


def add_github_syntax(markdown: Markdown) -> None:
    """Add bare addresses, ~~ and backslashes. Addresses come after links, before emphasis."""
    markdown.ESCAPED_CHARS = list(string.punctuation)
    assert markdown.delimiters  # The processor that reads * and _ can read ~ too.
    markdown.delimiters.add("~", "del", double=True)
    inlines = markdown.inlinePatterns
    inlines.register(_Ampersand(_ESCAPED_ENTITY, markdown), "escaped_entity", 185)
    inlines.register(_BracketedAddresses(_IN_ANGLE_BRACKETS), "autolink", 120)
    inlines.register(_BareAddresses(_BARE_ADDRESS), "bare_address", 115)
    inlines.register(_BareAddresses(_BARE_EMAIL), "automail", 110)
    inlines.register(SubstituteTagInlineProcessor(_LINE_BREAK, "br"), "linebreak", 100)


class _Ampersand(InlineProcessor):
    """Shows `\\&copy;` as typed. Python-Markdown's escape would still let it become "©"."""

    def handleMatch(  # type: ignore[override]
        self, found: re.Match[str], data: str
    ) -> tuple[str, int, int] | tuple[None, None, None]:
        if data.endswith("\\", 0, found.start()):
            return None, None, None
        return self.md.htmlStash.store("&amp;"), *found.span()


class _BracketedAddresses(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(  # type: ignore[override]
        self, found: re.Match[str], _data: str
    ) -> tuple[Element, int, int]:
        return _link(found[1]), *found.span()


class _BareAddresses(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(  # type: ignore[override]
        self, found: re.Match[str], data: str
    ) -> tuple[Element, int, int] | tuple[None, None, None]:
        if data.startswith((STX, "\ufdd0"), found.end()):
            # The address continues with an escape or a directive. Do not link just its first part.
            return None, None, None
        address = _without_punctuation(found[0])
        return _link(address), found.start(), found.start() + len(address)


def _link(address: str) -> Element:
    if re.match("[a-zA-Z]+:", address):
        scheme = ""
    else:
        scheme = "mailto:" if re.fullmatch(_EMAIL, address) else "http://"
    link = Element("a", href=scheme + address)
    link.text = AtomicString(address)
    return link


def _without_punctuation(text: str) -> str:
    """Trim the sentence's punctuation from the end of an address, and any unmatched ")"."""
    end, unopened = len(text), text.count(")") - text.count("(")
    while text[end - 1] in _PUNCTUATION or (text[end - 1] == ")" and unopened > 0):
        end -= 1
        if text[end] == ")":
            unopened -= 1
    return text[:end]


def add_footnotes(markdown: Markdown) -> None:
    """Add `text[^1]` and `[^1]: The note.`, numbered as they are read and listed at the end."""
    extension = _Footnotes(
        USE_DEFINITION_ORDER=False,
        BACKLINK_TEXT="↩\ufe0e",  # The second character asks for an arrow that is no emoji.
        PLACE_MARKER="\0",  # No page can contain this, so the notes always come last.
    )
    extension.extendMarkdown(markdown)
    markdown.parser.blockprocessors.register(_Notes(extension), "footnote", 17)


def is_footnote_link(element: Element) -> bool:
    """Say whether the extension made this link. A link that the author wrote has no class."""
    return "class" in element.attrib


class _Footnotes(FootnoteExtension):
    """Gives an empty note its link back to the text. The extension fails on a note without one."""

    def makeFootnotesDiv(self, root: Element) -> Element | None:
        notes = super().makeFootnotesDiv(root)
        if notes is None:
            return None
        for note in notes.iterfind("ol/li"):
            if len(note) == 0:
                back = note.attrib["id"].replace("fn", "#fnref", 1)
                link = SubElement(note, "a", {"class": "footnote-backref", "href": back})
                link.text = self.getConfig("BACKLINK_TEXT")
        return notes


class _Notes(FootnoteBlockProcessor):
    """Reads notes at the top level only. The extension fails on a note inside another note."""

    def test(self, parent: Element, block: str) -> bool:
        return parent is self.parser.root and "[^" in block
