"""GitHub's additions to Markdown: bare web addresses, ~~struck out~~, and backslash line breaks."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import (
    InlineProcessor,
    SimpleTagInlineProcessor,
    SubstituteTagInlineProcessor,
)
from markdown.util import STX, AtomicString

# An address is not linked inside a word, or after "] (". That is a mistyped link, which
# `typo_warnings` reports.
_BARE_ADDRESS = (
    r"http(?<![^\W_]http)(?<!\] \(http)s?://\w"
    r'[^\s<>\[\]{}"«»“”\\\x02\ufdd0-\ufdd3]*+'
)
_PUNCTUATION = ".,:;!?*_~'’…"
# This pattern stops at the next two tildes, so its time grows only in step with the text.
_STRUCK = r"(~~)(?<!~~~)(?!\s)((?:[^~]++|~(?!~))++)(?<!\s)~~"
_LINE_BREAK = r"(?:  |\\)\n"


def add_github_syntax(markdown: Markdown) -> None:
    """Add this syntax to Markdown. It is applied after code and links, and before emphasis."""
    inlines = markdown.inlinePatterns
    inlines.register(_BareAddresses(_BARE_ADDRESS), "bare_address", 110)
    inlines.register(SubstituteTagInlineProcessor(_LINE_BREAK, "br"), "linebreak", 100)
    inlines.register(SimpleTagInlineProcessor(_STRUCK, "del"), "struck", 70)


class _BareAddresses(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a",)

    def handleMatch(  # type: ignore[override]
        self, found: re.Match[str], data: str
    ) -> tuple[Element, int, int] | tuple[None, None, None]:
        if data.startswith((STX, "\ufdd0"), found.end()):
            # The address continues with an escape or a directive. Do not link just its first part.
            return None, None, None
        address = _without_punctuation(found[0])
        link = Element("a", href=address)
        link.text = AtomicString(address)
        return link, found.start(), found.start() + len(address)


def _without_punctuation(text: str) -> str:
    """Trim the sentence's punctuation from the end of an address, and any unmatched ")"."""
    end, unopened = len(text), text.count(")") - text.count("(")
    while text[end - 1] in _PUNCTUATION or (text[end - 1] == ")" and unopened > 0):
        end -= 1
        unopened -= text[end] == ")"
    return text[:end]
