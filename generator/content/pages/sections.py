"""A translated page's sections: which are out of date, or "stale", and which are missing.

A copy of the source page as it was when translated is kept in `translated-from/`. Comparing the
source with that copy needs no git history. A missing section falls back to the source.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import groupby, pairwise, zip_longest
from pathlib import Path
from typing import Literal

from generator.content.pages.markup.parsed import (
    SLOT,
    PageFile,
    ParsedPage,
    Section,
    Slot,
    slot_mark,
)
from generator.content.pages.markup.parser import read_page_file
from generator.problems import Problems

SOURCE_COPY_FOLDER = "translated-from"

# A section is "untracked" if it is translated, but its page has no copy in `translated-from/`.
SectionState = Literal["translated", "untracked", "stale", "missing"]

# The only elements that Markdown puts around a heading.
_CONTAINER = re.compile(r"<(/?)(blockquote|[uo]l|li)\b[^>]*>")


@dataclass(frozen=True)
class SectionProgress:
    """The state of one section's translation.

    `before` is the source's words when it was translated, and `now` its words today. `line` is
    where the section is in the translation, or where it belongs if it is missing. `source_text` is
    the section's Markdown in the source today, or None if it is gone.
    """

    heading: str
    state: SectionState
    line: int
    before: tuple[str, ...]
    now: tuple[str, ...]
    source_text: str | None = None


def source_copy_path(translation: Path) -> Path:
    """Return the path of the copy of the source that a page was translated from."""
    return translation.parent / SOURCE_COPY_FOLDER / translation.name


def page_progress(
    source: PageFile, folder: Path, translation: PageFile | None, problems: Problems
) -> list[SectionProgress]:
    """Return the state of each section of the source, and warn of stale and missing ones."""
    now = source.parsed.sections if source.parsed else ()
    texts = _markdown_of(now, source)
    if translation is None:
        cause = "This page is not translated, so readers get it in the source language."
        remedy = f"Copy {source.path.parent.name}/{source.path.name} here and translate it."
        remedy += " To do without the page, delete that file."
        problems.warning(folder / source.path.name, 1, "missing-page", cause, remedy)
        return [
            SectionProgress(section.heading, "missing", 1, (), section.words, text)
            for section, text in zip(now, texts, strict=False)
        ]
    if not now or translation.parsed is None or not translation.parsed.title:
        return []
    copied = _sections_in_copy(source, source_copy_path(translation.path), problems)
    translated = translation.parsed.sections
    before = _with_those_translated_since(copied, now, translated) if copied else now
    lines = _translated_lines(before, translated)
    progress = list(_compare(before, now, texts, lines, "translated" if copied else "untracked"))
    for section in progress:
        if section.state in ("stale", "missing"):
            _warn(section, source, translation, problems)
    return progress


def _markdown_of(sections: Sequence[Section], page: PageFile) -> list[str]:
    lines = page.text.split("\n")
    starts = [0, *(section.line - 1 for section in sections[1:]), len(lines)]
    return ["\n".join(lines[start:end]).strip("\n") for start, end in pairwise(starts)]


def _with_those_translated_since(
    copied: Sequence[Section], now: Sequence[Section], translated: Sequence[Section]
) -> Sequence[Section]:
    """Add the source's new sections, with no words, if the translation has gained them too.

    Then the translator has only forgotten the copy in `translated-from/`. Those sections count as
    stale, and readers do not get them twice.
    """
    if len(translated) <= len(copied):
        return copied
    wanted, written = ([_level_and_directives(each) for each in page] for page in (now, translated))
    present = {
        new
        for new, index in _align(wanted, written)
        if new is not None and index is not None and wanted[new] == written[index]
    }
    sections = []
    for old, new in _align([part.heading for part in copied], [part.heading for part in now]):
        if old is not None:
            sections.append(copied[old])
        elif new in present:
            sections.append(replace(now[new], text=""))
    return sections


def _sections_in_copy(source: PageFile, path: Path, problems: Problems) -> Sequence[Section]:
    """Return the source's sections as they were when translated, or none if that is not known."""
    if not path.exists() or source.parsed is None:
        return ()
    if source.has_same_text_as(path):
        return source.parsed.sections
    if parsed := read_page_file(path, source.language, Problems()).parsed:
        return parsed.sections
    cause = "This copy of the source cannot be read, so changes to the source go unnoticed."
    remedy = f"Replace it with the text of {source.path.parent.name}/{source.path.name}."
    problems.warning(path, 1, "damaged-record", cause, remedy)
    return ()


def _translated_lines(source: Sequence[Section], translated: Sequence[Section]) -> list[int | None]:
    """Return the line at which each source section is in the translation, or None if it is not.

    If the two pages have different numbers of sections, they are matched by heading level and by
    the directives in them, as those are the same in every language.
    """
    if len(source) == len(translated):
        return [section.line for section in translated]
    lines: list[int | None] = [None] * len(source)
    pairs = _align(
        [_level_and_directives(section) for section in source],
        [_level_and_directives(section) for section in translated],
    )
    for in_source, in_translation in pairs:
        if in_source is not None and in_translation is not None:
            lines[in_source] = translated[in_translation].line
    return lines


def _level_and_directives(section: Section) -> str:
    """Return what a section has in common with its translations, as a text to compare."""
    directives = set(re.findall("{{.*?}}", " ".join(section.words)))
    return f"{section.level} {sorted(directives)}"


def _compare(
    before: Sequence[Section],
    now: Sequence[Section],
    texts: Sequence[str],
    lines: list[int | None],
    unchanged: SectionState,
) -> Iterator[SectionProgress]:
    line = 1
    for old, new in _align([part.heading for part in before], [part.heading for part in now]):
        was = () if old is None else before[old].words
        words = () if new is None else now[new].words
        translated_line = None if old is None else lines[old]
        line = translated_line or line
        state: SectionState = unchanged if was == words else "stale"
        if translated_line is None:
            state = "missing"
        if new is not None:
            yield SectionProgress(now[new].heading, state, line, was, words, texts[new])
        elif old is not None and translated_line:
            yield SectionProgress(before[old].heading, state, line, was, words)


def _align(left: list[str], right: list[str]) -> Iterator[tuple[int | None, int | None]]:
    """Pair up the indexes of two lists: equal items together, and the rest in order.

    An item with no partner is paired with None.
    """
    if left == right:
        yield from enumerate(range(len(left)))
        return
    for _, start, end, other_start, other_end in SequenceMatcher(None, left, right).get_opcodes():
        yield from zip_longest(range(start, end), range(other_start, other_end))


def _warn(
    section: SectionProgress, source: PageFile, translation: PageFile, problems: Problems
) -> None:
    if section.state == "missing":
        kind, change = "missing-section", "is not translated, so the source text is shown"
        advice = "Translate it, under a heading of its own."
    else:
        kind = "stale"
        change = "has changed in the source" if section.now else "is gone from the source"
        change += ", so the translation is stale"
        advice = "`ordspill status` shows what to change."
    remedy = (
        f"{advice} Then run `ordspill translations done "
        f"{translation.language} {translation.name}`, or copy {source.path.parent.name}/"
        f"{source.path.name} to {translation.path.parent.name}/{SOURCE_COPY_FOLDER}/."
    )
    cause = f'The section "{section.heading}" {change}.'
    problems.warning(translation.path, section.line, kind, cause, remedy)


def fallback_sections(
    source: ParsedPage, translation: ParsedPage, lines: Sequence[int | None]
) -> Iterator[tuple[int, ParsedPage]]:
    """Yield each run of missing sections, and where in the translation's HTML it belongs.

    `lines` has the line in the translation of each of the source's sections, or None.
    """
    translated_starts = [section.line for section in translation.sections]
    for is_missing, run in groupby(range(1, len(lines)), lambda index: lines[index] is None):
        if is_missing:
            indexes = list(run)
            end = indexes[-1] + 1
            next_line = lines[end] if end < len(lines) else None
            following = (
                len(translated_starts) if next_line is None else translated_starts.index(next_line)
            )
            yield _start(translation, following), _cut(source, indexes[0], end, translation)


def _start(parsed: ParsedPage, index: int) -> int:
    """Return where a section begins in the HTML. After the last one comes the end."""
    if index == len(parsed.sections):
        return len(parsed.html)
    section = parsed.sections[index]
    return parsed.html.index(f'<h{section.level} id="{section.anchor}">')


def _cut(source: ParsedPage, first: int, end: int, translation: ParsedPage) -> ParsedPage:
    """Return some sections as a separate page, with only the slots that they use."""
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
