"""Taking the sections that a translation lacks from the source page, to show in their place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from generator.content.pages.markup.document import SLOT, Document, Slot, slot_mark

# The only elements that Markdown puts around a heading.
_CONTAINER = re.compile(r"<(/?)(blockquote|[uo]l|li)\b[^>]*>")


def stand_in_parts(
    source: Document, translation: Document, places: Sequence[int | None]
) -> Iterator[tuple[int, Document]]:
    """Yield each run of missing sections, and where in the translation's HTML it belongs.

    `places` has the line in the translation of each of the source's sections, or None.
    """
    own_lines = [section.line for section in translation.sections]
    for is_missing, run in groupby(range(1, len(places)), lambda index: places[index] is None):
        if is_missing:
            indexes = list(run)
            end = indexes[-1] + 1
            following = own_lines.index(places[end] or 0) if end < len(places) else len(own_lines)
            yield _start(translation, following), _cut(source, indexes[0], end, translation)


def _start(document: Document, index: int) -> int:
    """Return where a section begins in the HTML. After the last one comes the end."""
    if index == len(document.sections):
        return len(document.html)
    section = document.sections[index]
    return document.html.index(f'<h{section.level} id="{section.anchor}">')


def _cut(source: Document, first: int, end: int, translation: Document) -> Document:
    """Return some sections as a document of their own, with only the slots that they use."""
    start, stop = _start(source, first), _start(source, end)
    opening = "".join(f"<{tag}>" for tag in _open_tags(source.html[:start]))
    closing = "".join(f"</{tag}>" for tag in reversed(_open_tags(source.html[:stop])))
    html = opening + source.html[start:stop] + closing
    sections = source.sections[first:end]
    for section in sections:
        if section.anchor in translation.anchors:
            html = html.replace(f' id="{section.anchor}">', ">", 1)
    slots: list[Slot] = []

    def renumber(found: re.Match[str]) -> str:
        slots.append(source.slots[int(found[1])])
        return slot_mark(len(slots) - 1)

    html = SLOT.sub(renumber, html)
    return replace(
        source, title="", description="", html=html, slots=tuple(slots), sections=sections
    )


def _open_tags(html: str) -> list[str]:
    tags: list[str] = []
    for slash, name in _CONTAINER.findall(html):
        if slash:
            tags.pop()
        else:
            tags.append(name)
    return tags
