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
_BRACKETS = r"\[(?:[^\[\]]++|" * (MAX_NESTING - 1) + r"\[[^\[\]]*+\]" + r")*+\]" * (MAX_NESTING - 1)
_ADDRESS = r"""\((?:"[^"]*+"|[^()]|\([^()]*+\))*+\)"""
_LINK = re.compile(rf"!?{_BRACKETS}(?:{_ADDRESS}|\s?\[[^\[\]]*+\])?")


def confine_links(markdown: Markdown) -> None:
    """Make Markdown's link and picture processors see only one link at a time."""
    for name, priority in _PROCESSORS.items():
        processor = markdown.inlinePatterns[name]
        assert isinstance(processor, InlineProcessor)
        markdown.inlinePatterns.register(_OneLinkAtATime(processor), name, priority)


class _OneLinkAtATime(InlineProcessor):
    def __init__(self, inner: InlineProcessor) -> None:
        super().__init__(inner.pattern)
        self.inner = inner

    def handleMatch(  # type: ignore[override]
        self, found: re.Match[str], data: str
    ) -> tuple[Element | str | None, int | None, int | None]:
        link = _LINK.match(data, found.start())
        if link and (opening := self.compiled_re.match(link[0])):
            element, start, end = self.inner.handleMatch(opening, link[0])
            if start is not None and end is not None:
                return element, link.start() + start, link.start() + end
        return None, None, None
