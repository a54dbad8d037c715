"""What GitHub adds to a line of Markdown: bare addresses, ~~old~~ and a backslash as a break."""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import (
    InlineProcessor,
    SimpleTagInlineProcessor,
    SubstituteTagInlineProcessor,
)
from markdown.util import STX, AtomicString

# Not inside a word, nor after "] (", which is a slip that is reported.
_BARE_ADDRESS = (
    r"http(?<![^\W_]http)(?<!\] \(http)s?://\w"
    r'[^\s<>\[\]{}"«»“”\\\x02\ufdd0-\ufdd3]*+'
)
_PUNCTUATION = ".,:;!?*_~'’…"
# It looks no further than the next two tildes, so the cost is linear.
_STRUCK = r"(~~)(?<!~~~)(?!\s)((?:[^~]++|~(?!~))++)(?<!\s)~~"
_LINE_BREAK = r"(?:  |\\)\n"


def add_github_syntax(markdown: Markdown) -> None:
    """Register them after code and links, and before emphasis."""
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
            return None, None, None  # It goes on in an escape or a directive: link no half of it.
        address = _without_punctuation(found[0])
        link = Element("a", href=address)
        link.text = AtomicString(address)
        return link, found.start(), found.start() + len(address)


def _without_punctuation(text: str) -> str:
    """Leave to the sentence its last marks, and a bracket that the address did not open."""
    end, unopened = len(text), text.count(")") - text.count("(")
    while text[end - 1] in _PUNCTUATION or (text[end - 1] == ")" and unopened > 0):
        end -= 1
        unopened -= text[end] == ")"
    return text[:end]
