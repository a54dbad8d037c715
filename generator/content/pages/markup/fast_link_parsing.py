"""Keeps paragraphs with many links fast.

By default, Python-Markdown scans the whole paragraph for each link, which takes quadratic time.
"""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor

from generator.content.pages.markup.preprocess import MAX_NESTING

_PROCESSORS = {
    "reference": 170,
    "link": 160,
    "image_link": 150,
    "image_reference": 140,
    "short_reference": 130,
    "short_image_ref": 125,
}
# Each pattern can match a text in one way only, so a failure costs no more than one pass.
_TEXT = r"[^\[\]]*"
_BRACKETS = (
    rf"\[{_TEXT}(?:" * (MAX_NESTING - 1) + rf"\[{_TEXT}\]" + rf"{_TEXT})*\]" * (MAX_NESTING - 1)
)
_ADDRESS = r"""\((?:[^()"]|"[^"]*"|"(?![^"]*")|\([^()]*\))*\)"""
_LINK = re.compile(rf"!?({_BRACKETS})(?:{_ADDRESS}|(\s)?\[{_TEXT}\])?")


def confine_links(markdown: Markdown) -> None:
    """Make Markdown's link and picture processors see only one link at a time."""
    for name, priority in _PROCESSORS.items():
        processor = markdown.inlinePatterns[name]
        assert isinstance(processor, InlineProcessor)
        markdown.inlinePatterns.register(_OneLinkAtATime(processor), name, priority)


class _OneLinkAtATime(InlineProcessor):
    def __init__(self, inner: InlineProcessor) -> None:
        super().__init__(inner.pattern, inner.md)
        self.inner = inner

    def handleMatch(  # type: ignore[override]
        self, found: re.Match[str], data: str
    ) -> tuple[Element | str | None, int | None, int | None]:
        link = _LINK.match(data, found.start())
        if link and (opening := self.compiled_re.match(text := self._one_link(link))):
            element, start, end = self.inner.handleMatch(opening, text)
            if start is not None and end is not None:
                return element, link.start() + start, link.start() + end
        return None, None, None

    def _one_link(self, link: re.Match[str]) -> str:
        """`[a] [b]` is two links if the page says what [a] is. Else it is one that reads "a"."""
        if link[2] and " ".join(link[1][1:-1].lower().split()) in self.md.references:
            return link.string[link.start() : link.end(1)]
        return link[0]
