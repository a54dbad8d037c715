"""Parsing a page: its front matter, HTML, title, description and sections."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace
from html import escape, unescape
from pathlib import Path

from generator.content.languages import language_code
from generator.content.pages.figures import FIGURES
from generator.content.pages.markup.conversion import Conversion
from generator.content.pages.markup.inline import FOOTNOTE_NUMBER
from generator.content.pages.markup.lines import printable
from generator.content.pages.markup.parsed import (
    BLOCK_DIRECTIVES,
    LINE_MARK,
    SLOT,
    Directive,
    MarkupError,
    PageFile,
    ParsedPage,
    Section,
    line_mark,
)
from generator.content.pages.markup.typos import warn_of_typos
from generator.files.text import read_undamaged
from generator.language_tags import base_language
from generator.problems import Problems, suggest

_HEADING = re.compile(r"<h([1-6])>(.*?)</h\1>", re.DOTALL)
_PARAGRAPH = re.compile(r"<p>(.*?)</p>", re.DOTALL)
_LONE_SLOT = re.compile(rf"<p>\s*({SLOT.pattern})\s*</p>")
_TAG = re.compile(r"""<[^>"]*(?:"[^"]*"[^>"]*)*>""")
_ATTRIBUTE_TEXT = re.compile(r'\b(?:href|src|alt|title)="([^"]*)"')
# Page templates use these ids, so no heading may.
_TAKEN_ANCHORS = ("text", "menu", "list-notice")

# Front matter is `name: value` lines between two `---`, read as typed and not as YAML.
_OPENING = re.compile(r"\s*---[^\S\n]*\n(?=\s*[\w-]+\s*:|---)")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[^\S\n]*$", re.MULTILINE)
_FIELD = re.compile(r"([\w-]+)\s*:(.*)")
_QUOTED = re.compile(r"""(["'])((?:(?!\1).)*)\1""")
_NAMES = ("title", "description", "lang")
_JOINED = re.compile(rf"""(?<=[\s"'\\])({"|".join(_NAMES)}):""")


@dataclass(frozen=True)
class FrontMatter:
    """The front matter's values, and the page's text.

    In `body`, blank lines replace the front matter, so that line numbers stay right.
    """

    title: str
    description: str
    body: str


def read_page_file(path: Path, language: str, problems: Problems) -> PageFile:
    """Read and parse one page."""
    remedy = "Restore it, or delete what is left of it."
    text = read_undamaged(path, problems, remedy)
    parsed = None if text is None else parse_page(text, language, path, problems)
    return PageFile(path.stem, language, path, text or "", parsed)


def parse_page(text: str, language: str, path: Path, problems: Problems) -> ParsedPage | None:
    """Return a page as it is for every reader, or None if it cannot be parsed at all."""
    front = _read_front_matter(text, language, path, problems)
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
    return ParsedPage(title, description, LINE_MARK.sub("", html), tuple(page.slots), sections)


def _unwrap_block_directives(html: str, page: Conversion) -> str:
    """Remove the <p> around each block directive, and report any that shares its paragraph."""
    blocks = {
        index
        for index, slot in enumerate(page.slots)
        if isinstance(slot, Directive) and slot.name in BLOCK_DIRECTIVES
    }
    for index in blocks - {int(found[2]) for found in _LONE_SLOT.finditer(html)}:
        slot = page.slots[index]
        cause = f"{slot} cannot be used inside a sentence, a heading or a table."
        page.error(slot.line, "misplaced-directive", cause, "Put it on a line of its own.")
    return _LONE_SLOT.sub(lambda found: found[1] if int(found[2]) in blocks else found[0], html)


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
        cause = f"{directive} cannot be used in a page's title."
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
            or (slot.name == "figure" and any(name in FIGURES for name in slot.arguments))
        )
    ]


def _with_anchors(
    html: str, front: FrontMatter, page: Conversion
) -> tuple[str, tuple[Section, ...]]:
    """Return the HTML with an id on each heading, and the sections that they begin."""
    headings = list(_HEADING.finditer(html))
    body_ends = [*(found.start() for found in headings[1:]), len(html)]
    opening = html[: headings[0].start()]
    pieces = [opening]
    sections: list[Section] = []
    taken = Counter(_TAKEN_ANCHORS)
    for found, body_end in zip(headings, body_ends, strict=True):
        level, heading, body = int(found[1]), found[2], html[found.end() : body_end]
        heading_text = _plain_text(heading)
        anchor = _unique_anchor(make_anchor(SLOT.sub("", heading_text)) or "section", taken)
        line = int(mark[1]) if (mark := LINE_MARK.search(heading)) else 1
        text = _text_to_translate(f"{heading} {body}", page)
        sections.append(
            Section(line, level, _with_slots_as_typed(heading_text, page), anchor, text)
        )
        pieces.append(f'<h{level} id="{anchor}">{heading}</h{level}>{body}')
    # The front matter, and any text above the first heading, count as part of the first section.
    above = _text_to_translate(f"{escape(front.title)} {escape(front.description)} {opening}", page)
    sections[0] = replace(sections[0], text=f"{above} {sections[0].text}")
    return "".join(pieces), tuple(sections)


def _unique_anchor(wanted: str, taken: Counter[str]) -> str:
    """Return `wanted`, with a number after it if it is taken, and count it as taken."""
    anchor = wanted
    while taken[anchor]:
        anchor = f"{wanted}-{taken[wanted]}"
        taken[wanted] += 1
    taken[anchor] += 1
    return anchor


def make_anchor(heading: str) -> str:
    """Return a heading's anchor: its letters and digits in any script, joined by hyphens."""
    characters = (
        character
        for character in heading.lower().replace("-", " ")
        if character.isspace() or unicodedata.category(character)[0] in "LMN"
    )
    return "-".join("".join(characters).split())


def _plain_text(html: str) -> str:
    html = FOOTNOTE_NUMBER.sub("", LINE_MARK.sub("", html))
    text = unescape(_TAG.sub("", html.replace("<br>", " ")))
    return re.sub("[ \n]+", " ", text).strip()


def _with_slots_as_typed(text: str, page: Conversion) -> str:
    return SLOT.sub(lambda found: str(page.slots[int(found[1])]), text)


def _text_to_translate(html: str, page: Conversion) -> str:
    """Return all that a translation must cover: text, directives, addresses and tooltips."""

    def attribute_values(tag: re.Match[str]) -> str:
        return "".join(f"{value} " for value in _ATTRIBUTE_TEXT.findall(tag[0]))

    text = LINE_MARK.sub("", _TAG.sub(attribute_values, html))
    return _with_slots_as_typed(unescape(text), page)


def _read_front_matter(text: str, language: str, path: Path, problems: Problems) -> FrontMatter:
    """Split a page into its front matter, if it has any, and the rest."""
    opening = _OPENING.match(text)
    if not opening:
        return FrontMatter("", "", text)
    first_line = text.count("\n", 0, opening.end()) + 1
    closing = _CLOSING.search(text, opening.end())
    if not closing:
        cause, remedy = "This front matter never ends.", "Close it with a line of three hyphens."
        problems.error(path, first_line - 1, "front-matter", cause, remedy)
        return FrontMatter("", "", text)
    values = {}
    for line, name, value in _fields(text[opening.end() : closing.start()], first_line):
        values[name] = _without_stray_characters(value, name, path, line, problems)
        if not name:
            cause = "This line of the front matter has no name."
            problems.error(path, line, "front-matter", cause, 'Write it as "name: value".')
        elif name not in _NAMES:
            cause = f'"{name}" has no effect in front matter.'
            problems.warning(path, line, "unknown-front-matter", cause, suggest(name, _NAMES))
        elif name == "lang" and _base(value) != base_language(language):
            cause = f'This says that the language is "{value}", but the folder says "{language}".'
            problems.warning(path, line, "language-mismatch", cause, "Remove this line.")
    body = "\n" * text.count("\n", 0, closing.end()) + text[closing.end() :]
    return FrontMatter(values.get("title", ""), values.get("description", ""), body)


def _without_stray_characters(
    value: str, name: str, path: Path, line: int, problems: Problems
) -> str:
    """Return a value without a stray backslash, quote or second field, and warn of that."""
    if (joined := _JOINED.search(value)) and joined[1].lower() != name:
        cause = f'"{joined[1]}" is on the line of "{name}", and has no effect there.'
        remedy, value = "Give it a line of its own.", value[: joined.start()].rstrip("\\ ")
    elif value.endswith("\\"):
        cause, remedy, value = f'"{name}" ends in a backslash.', "Remove it.", value.rstrip("\\ ")
    elif value.count('"') == 1 and value != value.strip('"'):
        cause = f'"{name}" has a quote at only one end.'
        remedy, value = "Add the other, or remove it.", value.strip('"')
    else:
        return value
    problems.warning(path, line, "front-matter", cause, remedy)
    return _value([value])


def _base(written: str) -> str:
    return base_language(language_code(written) or "")


def _fields(text: str, first_line: int) -> list[tuple[int, str, str]]:
    """Return each field's line, name and value. Indented lines continue a value."""
    fields: list[tuple[int, str, list[str]]] = []
    for number, line in enumerate(text.split("\n"), first_line):
        if found := _FIELD.match(line):
            fields.append((number, found[1].lower(), [found[2].strip()]))
        elif fields and line.startswith((" ", "\t", "- ")):
            fields[-1][2].append(line.strip())
        elif line.strip() and not line.startswith("#"):
            fields.append((number, "", []))
    return [(number, name, _value(pieces)) for number, name, pieces in fields]


def _value(pieces: list[str]) -> str:
    value = " ".join(piece for piece in pieces if piece not in ("", ">", ">-", "|", "|-"))
    return quoted[2] if (quoted := _QUOTED.fullmatch(value)) else value
