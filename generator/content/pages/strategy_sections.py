"""Finds the sections of the strategy page that the coach links to."""

from collections.abc import Mapping

from generator.content.pages.for_reader import Page
from generator.content.pages.markup.document import Directive

# Headings differ between languages, and a site may reorder or rewrite them. So each section is
# known by a chart or an example word that it shows.
_LANDMARKS = {
    "opening": ("chart", "letters"),
    "exploring": ("example", "explore-guess"),
    "positions": ("chart", "positions"),
    "doubles": ("chart", "doubles"),
    "waste": ("example", "trap-probe"),
}


def strategy_anchors(pages: Mapping[str, Page]) -> dict[str, str] | None:
    """Return the anchor of each section that one language's page has, or None with no page."""
    if "strategy" not in pages:
        return None
    document = pages["strategy"].document
    directives = [slot for slot in document.slots if isinstance(slot, Directive)]
    anchors = {}
    for topic, (name, argument) in _LANDMARKS.items():
        lines = [
            each.line for each in directives if each.name == name and argument in each.arguments
        ]
        above = [section for section in document.sections if lines and section.line < min(lines)]
        if above and above[-1].level > 1:
            anchors[topic] = above[-1].anchor
    return anchors
