"""Parsing a page: its HTML, title, description and sections."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from html import escape, unescape
from pathlib import Path

from generator.content.pages.figures import FIGURE_NAMES
from generator.content.pages.markup.document import (
    BLOCK_DIRECTIVES,
    LINE_MARK,
    SLOT,
    Directive,
    Document,
    MarkupError,
    Section,
    line_mark,
)
from generator.content.pages.markup.footnotes import FOOTNOTE_NUMBER
from generator.content.pages.markup.front_matter import FrontMatter, read_front_matter
from generator.content.pages.markup.markdown_setup import Conversion
from generator.content.pages.markup.preprocess import printable
from generator.content.pages.markup.typo_warnings import warn_of_typos
from generator.problems import Problems

_HEADING = re.compile(r"<h([1-6])>(.*?)</h\1>", re.DOTALL)
_PARAGRAPH = re.compile(r"<p>(.*?)</p>", re.DOTALL)
_LONE_SLOT = re.compile(rf"<p>\s*({SLOT.pattern})\s*</p>")
_TAG = re.compile(r"""<(?:[^>"]|"[^"]*")*>""")
_ATTRIBUTE_TEXT = re.compile(r'\b(?:href|src|alt|title)="([^"]*)"')
_WORD = re.compile(r"\{\{[^{}]*\}\}|\S+?(?=\{\{|\s|$)")
# Page templates use these ids, so no heading may.
_TAKEN_ANCHORS = ("text", "menu", "list-notice")


def parse_page(text: str, language: str, path: Path, problems: Problems) -> Document | None:
    """Return a page's document, or None if it cannot be parsed at all."""
    front = read_front_matter(text, language, path, problems)
    page = Conversion(path, problems)
    try:
        html = _unwrap_block_directives(page.convert(front.body), page)
    except MarkupError as error:
        page.error(*error.args)
        return None
    warn_of_typos(html, front.body, page)
    html, title = _with_title(html, front, page)
    html, sections = _with_anchors(html, front, page)
    paragraphs = (_plain_text(found[1]) for found in _PARAGRAPH.finditer(html))
    usable = (text for text in paragraphs if text and not _late_directives(text, page))
    description = printable(front.description) or next(usable, title)
    return Document(title, description, LINE_MARK.sub("", html), tuple(page.slots), sections)


def _unwrap_block_directives(html: str, page: Conversion) -> str:
    """Remove the <p> around each block directive, and report any that shares its paragraph."""
    blocks = {
        index
        for index, slot in enumerate(page.slots)
        if isinstance(slot, Directive) and slot.name in BLOCK_DIRECTIVES
    }
    for index in blocks - {int(found[2]) for found in _LONE_SLOT.finditer(html)}:
        slot = page.slots[index]
        cause = f"{slot} cannot stand inside a sentence, a heading or a table."
        page.error(slot.line, "misplaced-directive", cause, "Put it on a line of its own.")
    return _LONE_SLOT.sub(lambda found: found[1 if int(found[2]) in blocks else 0], html)


def _with_title(html: str, front: FrontMatter, page: Conversion) -> tuple[str, str]:
    """Return the HTML and the title. If the page has no <h1>, make one from the front matter."""
    heading = next((found[2] for found in _HEADING.finditer(html) if found[1] == "1"), "")
    stated = printable(front.title)
    title = stated or _plain_text(heading)
    if not title:
        line = front.body.count("\n", 0, len(front.body) - len(front.body.lstrip())) + 1
        remedy = 'Begin it with "#", a space and the title.'
        page.error(line, "missing-title", "This page has no title.", remedy)
    for directive in _late_directives(title, page):
        cause = f"{directive} cannot stand in a page's title."
        page.error(directive.line, "misplaced-directive", cause, "Move it into the text.")
        title = SLOT.sub("", title)
    return (html if heading else f"<h1>{line_mark(1)}{escape(stated)}</h1>\n{html}"), title


def _late_directives(text: str, page: Conversion) -> list[Directive]:
    """Return the directives that have no plain text until the whole site is rendered."""
    slots = (page.slots[int(index)] for index in SLOT.findall(text))
    return [
        slot
        for slot in slots
        if isinstance(slot, Directive)
        and (
            slot.name not in ("word", "label", "figure")
            or (slot.name == "figure" and any(name in FIGURE_NAMES for name in slot.arguments))
        )
    ]


def _with_anchors(
    html: str, front: FrontMatter, page: Conversion
) -> tuple[str, tuple[Section, ...]]:
    """Return the HTML with an id on each heading, and the sections that they begin."""
    opening, *rest = _HEADING.split(html)
    pieces = [opening]
    sections: list[Section] = []
    taken = Counter(_TAKEN_ANCHORS)
    for level, heading, body in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        anchor = stem = make_anchor(SLOT.sub("", _plain_text(heading))) or "section"
        while taken[anchor]:
            anchor = f"{stem}-{taken[stem]}"
            taken[stem] += 1
        taken[anchor] += 1
        line = int(mark[1]) if (mark := LINE_MARK.search(heading)) else 1
        name, words = (
            _with_slots_as_typed(_plain_text(heading), page),
            _words(f"{heading} {body}", page),
        )
        sections.append(Section(line, int(level), name, anchor, words))
        pieces.append(f'<h{level} id="{anchor}">{heading}</h{level}>{body}')
    above = _words(f"{escape(front.title)} {escape(front.description)} {opening}", page)
    sections[0] = replace(sections[0], words=above + sections[0].words)
    return "".join(pieces), tuple(sections)


def make_anchor(heading: str) -> str:
    """Return a heading's anchor: its letters and digits in any script, joined by hyphens."""
    kept = (
        character
        for character in heading.lower().replace("-", " ")
        if character.isspace() or unicodedata.category(character)[0] in "LMN"
    )
    return "-".join("".join(kept).split())


def _plain_text(html: str) -> str:
    html = FOOTNOTE_NUMBER.sub("", LINE_MARK.sub("", html))
    text = unescape(_TAG.sub("", html.replace("<br>", " ")))
    return re.sub("[ \n]+", " ", text).strip()


def _with_slots_as_typed(text: str, page: Conversion) -> str:
    return SLOT.sub(lambda found: str(page.slots[int(found[1])]), text)


def _words(html: str, page: Conversion) -> tuple[str, ...]:
    """Return the words that a translation must cover: text, directives and addresses."""
    text = _TAG.sub(
        lambda tag: "".join(f"{told} " for told in _ATTRIBUTE_TEXT.findall(tag[0])), html
    )
    return tuple(_WORD.findall(_with_slots_as_typed(unescape(LINE_MARK.sub("", text)), page)))
