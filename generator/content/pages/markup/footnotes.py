"""Footnotes, from Python-Markdown's own extension: `text[^1]`, and a line `[^1]: The note.`"""

import re
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.extensions.footnotes import FootnoteBlockProcessor, FootnoteExtension

FOOTNOTE_NUMBER = re.compile(r'<sup id="fnref[^"]*">.*?</sup>')
"""The raised number in a page's HTML, which is no part of a title or a description."""


def add_footnotes(markdown: Markdown) -> None:
    """Add footnotes, numbered in the order of reading and listed at the end of the page."""
    extension = _Footnotes(
        USE_DEFINITION_ORDER=False,
        BACKLINK_TEXT="↩\ufe0e",  # The second character asks for an arrow that is no emoji.
        PLACE_MARKER="\0",  # No page can hold this, so no text moves the notes.
    )
    extension.extendMarkdown(markdown)
    markdown.parser.blockprocessors.register(_Notes(extension), "footnote", 17)


def is_footnote_link(element: Element) -> bool:
    """Say whether the extension made this link. A page's own links have no class."""
    return "class" in element.attrib


class _Footnotes(FootnoteExtension):
    """Gives an empty note its link back to the text. The extension fails on a note without one."""

    def makeFootnotesDiv(self, root: Element) -> Element | None:
        notes = super().makeFootnotesDiv(root)
        for note in () if notes is None else notes.iterfind("ol/li"):
            if len(note) == 0:
                back = note.attrib["id"].replace("fn", "#fnref", 1)
                link = SubElement(note, "a", {"class": "footnote-backref", "href": back})
                link.text = self.getConfig("BACKLINK_TEXT")
        return notes


class _Notes(FootnoteBlockProcessor):
    """Reads notes at the top level only. The extension fails on a note inside another note."""

    def test(self, parent: Element, block: str) -> bool:
        return parent is self.parser.root and "[^" in block
