"""Leaving out the parts of a page that are not true of a site, or that it has no example for."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from generator.content.pages.directives import CONDITION_NAMES, ReaderContext, holds
from generator.content.pages.links import is_deleted_page
from generator.content.pages.markup.parsed import (
    BLOCK_DIRECTIVES,
    CONDITIONS,
    SLOT,
    Directive,
    ParsedPage,
    Slot,
    slot_mark,
)
from generator.content.settings import FEATURES

_BLOCK_TAG = re.compile(r"<(/?)(p|li|tr|h[1-6])\b[^>]*>")
_HEADING = re.compile(r"<h([1-6]) id=[^>]*>.*?</h\1>", re.DOTALL)
_EMPTY = re.compile(r"<(p|li|[uo]l|blockquote)\b[^>]*>[\s\0]*\0[\s\0]*</\1>")
_ONLY_SLOTS = re.compile(rf"<p>(?:\s*{SLOT.pattern})+\s*</p>")
_LINK = re.compile(rf'<a href="{SLOT.pattern}"[^>]*>(?P<text>.*?)</a>', re.DOTALL)
_FOOTNOTES = '<div class="footnote">'

# What is left out is first overwritten with this, so that every position stays as it was.
_GONE = "\0"


@dataclass(frozen=True)
class Shortened:
    """A page, and a function that tells where a position of the whole one's HTML went."""

    parsed: ParsedPage
    position: Callable[[int], int] = lambda position: position


def shortened(parsed: ParsedPage, reading: ReaderContext) -> Shortened:
    """Return the page as it is for one reader, with no condition left in it.

    A condition governs its paragraph, list item or row. Alone in a paragraph, it governs the rest
    of the section. A heading goes if all that was below it goes. The label of a button that the
    site leaves out takes its paragraph with it, and so does `{{ link }}` to a deleted page. Any
    other link to such a page becomes plain text.
    """
    if reading.settings.languages[reading.reader].default_list not in reading.lists:
        return Shortened(parsed)  # The list could not be read, which is reported elsewhere.
    verdicts = {
        index: verdict
        for index, slot in enumerate(parsed.slots)
        if (verdict := _verdict(slot, reading)) is not None
    }
    if not verdicts:
        return Shortened(parsed)
    html = parsed.html
    for found in SLOT.finditer(parsed.html):
        is_shown = verdicts.get(int(found[1]))
        if is_shown is not None and isinstance(parsed.slots[int(found[1])], Directive):
            html = _erased(html, *(found.span() if is_shown else _governed(parsed, found)))
    for link in _LINK.finditer(html):
        if verdicts.get(int(link[1])) is False:
            html = _erased(html, link.start(), link.start("text"))
            html = _erased(html, link.end("text"), link.end())
    while empty := _EMPTY.search(html):
        html = _erased(html, *empty.span())
    html = _without_empty_sections(html)
    is_described = not any(int(index) in verdicts for index in SLOT.findall(parsed.description))
    described = parsed if is_described else replace(parsed, description=parsed.title)
    return Shortened(
        _with_html(described, html.replace(_GONE, "")),
        lambda position: position - html.count(_GONE, 0, position),
    )


def _verdict(slot: Slot, reading: ReaderContext) -> bool | None:
    """Return whether the text at a slot is shown, or None if the slot has no say in that."""
    if not isinstance(slot, Directive):
        return False if is_deleted_page(slot.target, reading.page_names) else None
    if slot.name == "link" and is_deleted_page(" ".join(slot.arguments), reading.page_names):
        return False
    if slot.name in CONDITIONS and slot.arguments == ("other-hosts",):
        return bool(reading.settings.allow_hosts) == (slot.name == "if")
    if slot.name in CONDITIONS and slot.arguments[:1] == ("with",):
        feature = " ".join(slot.arguments[1:])
        is_true = feature not in reading.settings.without
        return is_true == (slot.name == "if") if feature in FEATURES else None
    if slot.name == "label":
        message = reading.catalogs[reading.reader].messages.get(" ".join(slot.arguments))
        return False if message and message.is_left_out else None
    if slot.name in CONDITIONS and 1 <= len(slot.arguments) <= 2:
        is_known = slot.arguments[0] in CONDITION_NAMES
        played = reading.example_list(slot.arguments[:1])
        return holds(slot, reading.lists, played) if is_known else None
    return None if reading.can_show(slot) else False


def _governed(parsed: ParsedPage, found: re.Match[str]) -> tuple[int, int]:
    """Return where the HTML that goes with a slot begins and ends."""
    html, slot = parsed.html, parsed.slots[int(found[1])]
    assert isinstance(slot, Directive)
    block = None if slot.name in BLOCK_DIRECTIVES else _block_around(html, found.start())
    if block is None:
        return found.span()
    start, end = block
    is_alone = slot.name in CONDITIONS and _ONLY_SLOTS.fullmatch(html, start, end)
    if html.startswith("<h", start):
        return (start, _section_end(html, end)) if html[start + 2] != "1" else found.span()
    return (start, _section_end(html, end)) if is_alone else block


def _block_around(html: str, position: int) -> tuple[int, int] | None:
    starts = []
    for tag in _BLOCK_TAG.finditer(html):
        if not tag[1]:
            starts.append(tag.start())
        elif (start := starts.pop()) < position < tag.end():
            return start, tag.end()
    return None


def _section_end(html: str, position: int) -> int:
    """Return where the next heading or the footnotes begin, or else the end."""
    heading, notes = _HEADING.search(html, position), html.find(_FOOTNOTES, position)
    return min(heading.start() if heading else len(html), notes if notes >= 0 else len(html))


def _erased(html: str, start: int, end: int) -> str:
    return html[:start] + _GONE * (end - start) + html[end:]


def _without_empty_sections(html: str) -> str:
    for heading in reversed(list(_HEADING.finditer(html))):
        end = _section_end(html, heading.end())
        below, following = html[heading.end() : end], _HEADING.match(html, end)
        has_parts = following and following[1] > heading[1]
        if _GONE in below and not below.strip(f"{_GONE} \n") and not has_parts and heading[1] > "1":
            html = _erased(html, *heading.span())
    return html


def _with_html(parsed: ParsedPage, html: str) -> ParsedPage:
    """Return the page with other HTML, and only the slots and sections that it still has."""
    used = sorted(set(map(int, SLOT.findall(parsed.title + parsed.description + html))))
    marks = {index: slot_mark(new) for new, index in enumerate(used)}
    title, description, html = (
        SLOT.sub(lambda found: marks[int(found[1])], text)
        for text in (parsed.title, parsed.description, html)
    )
    sections = (each for each in parsed.sections if f' id="{each.anchor}">' in html)
    return ParsedPage(
        title, description, html, tuple(map(parsed.slots.__getitem__, used)), tuple(sections)
    )
