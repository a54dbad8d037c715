"""Making Python-Markdown look at one link at a time.

By default its link processors scan the rest of the paragraph for each opening bracket, which takes
quadratic time. Here the extent of a link is found first, and they are given only that text.
"""

import re
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor

from generator.content.pages.markup.lines import MAX_NESTING

# Python-Markdown's processors for links and pictures, each with the priority that it has there.
_LINK_PROCESSORS = {
    "reference": 170,
    "link": 160,
    "image_link": 150,
    "image_reference": 140,
    "short_reference": 130,
    "short_image_ref": 125,
}

_NO_BRACKETS = r"[^\[\]]*"


def _balanced_brackets(levels: int) -> str:
    """Return a pattern for `[...]` with balanced brackets in it, at most `levels` deep in all.

    A regular expression cannot refer to itself, so each level is written out inside the one around
    it. With two levels, the pattern matches `[a]` and `[a [b] c [d]]`, but not `[a [b [c]]]`.
    """
    if levels == 1:
        return rf"\[{_NO_BRACKETS}\]"
    inner_pair = _balanced_brackets(levels - 1)
    return rf"\[{_NO_BRACKETS}(?:{inner_pair}{_NO_BRACKETS})*\]"


# The next character always decides which alternative applies. So a text that is no link is rejected
# after one pass, without backtracking through other ways to read it.
_LINK = re.compile(
    rf"""
    !?                                  # A picture begins with "!".
    (?P<text>{_balanced_brackets(MAX_NESTING)})
    (?:
        \(                              # Either the destination follows, in parentheses. It has
        (?:
            [^()"]                      # ordinary characters,
          | "[^"]*"                     # a title in quotes, which may have any parentheses,
          | "(?![^"]*")                 # a quote that is never closed,
          | \([^()]*\)                  # or one more level of parentheses.
        )*
        \)
      | (?P<space>\s)?\[{_NO_BRACKETS}\]  # Or the name of a reference follows, in brackets.
    )?                                  # Or nothing does, and the text is itself such a name.
    """,
    re.VERBOSE,
)


def limit_link_processors(markdown: Markdown) -> None:
    """Replace each link and picture processor by one that is given a single link."""
    for name, priority in _LINK_PROCESSORS.items():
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
        no_match = None, None, None
        link = _LINK.match(data, found.start())
        if link is None:
            return no_match
        text = self._first_link(link)
        opening = self.compiled_re.match(text)
        if opening is None:
            return no_match
        element, start, end = self.inner.handleMatch(opening, text)
        if start is None or end is None:
            return no_match
        return element, link.start() + start, link.start() + end

    def _first_link(self, link: re.Match[str]) -> str:
        """Return the link as it is written.

        `[a] [b]` is two links if the page defines the reference [a], and then only `[a]` is
        returned. Otherwise it is one link, with the text "a" and the reference [b].
        """
        name = " ".join(link["text"][1:-1].lower().split())
        if link["space"] and name in self.md.references:
            return link.string[link.start() : link.end("text")]
        return link[0]
