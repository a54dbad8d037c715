"""Leaving out the parts of a page that are not true of a site, or that it has no example for."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from generator.content.pages.directives import CONDITION_NAMES, DirectiveContext, is_met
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
_ERASED = "\0"


@dataclass(frozen=True)
class Shortened:
    """A page, and a function that tells where a position in the unshortened HTML is now."""

    parsed: ParsedPage
    position: Callable[[int], int] = lambda position: position


def shortened(parsed: ParsedPage, context: DirectiveContext) -> Shortened:
    """Return the page as it is for one reader, with no condition left in it.

    A condition governs its paragraph, list item or row. Alone in a paragraph, it governs the rest
    of the section. A heading goes if all that was below it goes. The label of a button that the
    reader does not get takes its paragraph with it, and so does `{{ link }}` to a deleted page. Any
    other link to such a page becomes plain text.
    """
    shown_by_slot = {
        index: is_shown
        for index, slot in enumerate(parsed.slots)
        if (is_shown := _is_shown(slot, context)) is not None
    }
    if not shown_by_slot:
        return Shortened(parsed)
    html = parsed.html
    for found in SLOT.finditer(parsed.html):
        is_shown = shown_by_slot.get(int(found[1]))
        if is_shown is not None and isinstance(parsed.slots[int(found[1])], Directive):
            html = _erased(html, *(found.span() if is_shown else _span_to_leave_out(parsed, found)))
    for link in _LINK.finditer(html):
        if shown_by_slot.get(int(link[1])) is False:
            html = _erased(html, link.start(), link.start("text"))
            html = _erased(html, link.end("text"), link.end())
    while empty := _EMPTY.search(html):
        html = _erased(html, *empty.span())
    html = _without_empty_sections(html)
    is_described = not any(
        int(index) in shown_by_slot for index in SLOT.findall(parsed.description)
    )
    described = parsed if is_described else replace(parsed, description=parsed.title)
    return Shortened(
        _with_html(described, html.replace(_ERASED, "")),
        lambda position: position - html.count(_ERASED, 0, position),
    )


def _is_shown(slot: Slot, context: DirectiveContext) -> bool | None:
    """Return whether the text at a slot is shown, or None if the slot does not decide that."""
    if not isinstance(slot, Directive):
        return False if is_deleted_page(slot.target, context.page_names) else None
    if slot.name == "link" and is_deleted_page(" ".join(slot.arguments), context.page_names):
        return False
    if slot.name in CONDITIONS and slot.arguments == ("other-hosts",):
        return bool(context.settings.allow_hosts) == (slot.name == "if")
    if context.settings.languages[context.reader_language].default_list not in context.lists:
        return None  # The rest depends on the list, whose errors are reported elsewhere.
    if slot.name in CONDITIONS and slot.arguments[:1] == ("with",):
        feature = " ".join(slot.arguments[1:])
        is_true = context.has_feature(feature)
        return is_true == (slot.name == "if") if feature in FEATURES else None
    if slot.name == "label":
        message = context.catalogs[context.reader_language].messages.get(" ".join(slot.arguments))
        return False if message and not all(map(context.has_feature, message.features)) else None
    if slot.name in CONDITIONS and 1 <= len(slot.arguments) <= 2:
        is_known = slot.arguments[0] in CONDITION_NAMES
        played = context.example_list(slot.arguments[:1])
        return is_met(slot, context.lists, played) if is_known else None
    return None if context.can_show(slot) else False


def _span_to_leave_out(parsed: ParsedPage, found: re.Match[str]) -> tuple[int, int]:
    """Return the start and end of the HTML that is left out along with a slot."""
    html, slot = parsed.html, parsed.slots[int(found[1])]
    assert isinstance(slot, Directive)
    block = None if slot.name in BLOCK_DIRECTIVES else _block_around(html, found.start())
    if block is None:
        return found.span()
    start, end = block
    is_alone = slot.name in CONDITIONS and _ONLY_SLOTS.fullmatch(html, start, end)
    if html.startswith("<h1", start):
        return found.span()  # The page keeps its title.
    if html.startswith("<h", start):
        return start, _section_end(html, end)
    return (start, _section_end(html, end)) if is_alone else block


def _block_around(html: str, position: int) -> tuple[int, int] | None:
    """Return the start and end of the innermost paragraph, item, row or heading at a position."""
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
    return html[:start] + _ERASED * (end - start) + html[end:]


def _without_empty_sections(html: str) -> str:
    """Erase headings whose text is all erased, except the title and any with subheadings."""
    for heading in reversed(list(_HEADING.finditer(html))):
        end = _section_end(html, heading.end())
        below, following = html[heading.end() : end], _HEADING.match(html, end)
        level = int(heading[1])
        has_subheading = following and int(following[1]) > level
        is_all_erased = _ERASED in below and not below.strip(f"{_ERASED} \n")
        if is_all_erased and level > 1 and not has_subheading:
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
        title, description, html, tuple(parsed.slots[index] for index in used), tuple(sections)
    )
