"""How far each language has come, by page section and by message."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal, Protocol

from generator.content.languages import Language
from generator.content.messages.check_placeholders_and_plurals import CATALOG_FILE, Translation
from generator.content.messages.declarations import Identity, Message
from generator.content.messages.fallbacks import held_back
from generator.content.messages.update_po import empty_entry
from generator.content.progress.stale_sections import SectionProgress
from generator.content.settings import Settings

ItemState = Literal["translated", "stale", "missing"]
STATES: tuple[ItemState, ...] = ("translated", "stale", "missing")

Change = tuple[Literal["same", "removed", "added"], str]

_KEPT = re.compile(r"\{[^{}]*\}")
_CONTEXT_WORDS = 8
_MAX_COMPARED_WORDS = 2_000
_MESSAGE_STATES: dict[str, tuple[ItemState, str]] = {
    "translated": ("translated", ""),
    "fuzzy": ("stale", "marked fuzzy"),
    "empty": ("missing", ""),
    "absent": ("missing", "not in the catalog"),
    "incomplete": ("missing", "lacks a plural form"),
    "faulty": ("missing", "has a mistake"),
}


class Translated(Protocol):
    """The part of `content.read.Content` that says what each language has translated."""

    @property
    def messages(self) -> Mapping[str, Message]: ...
    @property
    def translations(self) -> Mapping[str, Mapping[str, Translation]]: ...
    @property
    def progress(self) -> Mapping[str, Mapping[str, Sequence[SectionProgress]]]: ...
    @property
    def folder_names(self) -> Mapping[str, str]: ...


@dataclass(frozen=True)
class Item:
    """A section or a message. `changes` tells what happened to its source text.

    `source` is that text, and `note` says where it is shown. `entry` is what to add to a catalog
    that lacks the message.
    """

    name: str
    state: ItemState
    line: int
    remark: str = ""
    changes: Sequence[Change] = ()
    stage: str = "pages"
    source: str = ""
    note: str = ""
    entry: str = ""

    @property
    def words(self) -> int:
        """How many words there are to translate. Directives and placeholders are not counted."""
        return sum(any(map(str.isalpha, word)) for word in _KEPT.sub("", self.source).split())


@dataclass(frozen=True)
class FileStatus:
    """A page with its sections, or the catalog with its messages."""

    name: str
    unit: Literal["sections", "messages"]
    items: Sequence[Item]
    remark: str = ""

    @property
    def unfinished(self) -> list[Item]:
        return [item for item in self.items if item.state != "translated"]

    @property
    def is_done(self) -> bool:
        """A page that has a mistake has no items, and is not done."""
        return bool(self.items) and not self.unfinished


@dataclass(frozen=True)
class LanguageStatus:
    """`folder` is where the language's files are, as in `content/fr`."""

    language: Language
    files: Sequence[FileStatus]
    folder: str = ""

    @property
    def items(self) -> list[Item]:
        return [item for file in self.files for item in file.items]


def tally(items: Iterable[Item]) -> Counter[ItemState]:
    """Count the items in each state."""
    return Counter(item.state for item in items)


def site_status(settings: Settings, content: Translated) -> list[LanguageStatus]:
    """Return the status of every language that has something to translate.

    The source language is one of them unless it is English, in which the messages are declared.
    """
    source = settings.source_language
    statuses = []
    for code, language in settings.languages.items():
        if code != source or any(each.language != source for each in content.messages.values()):
            pages = [_page(*page) for page in content.progress.get(code, {}).items()]
            folder = f"content/{content.folder_names.get(code, code)}"
            statuses.append(LanguageStatus(language, [*pages, _catalog(code, content)], folder))
    return statuses


def word_diff(before: Sequence[str], now: Sequence[str]) -> list[Change]:
    """Return what was removed and added, with a few unchanged words around each change."""
    changes: list[Change] = []
    for tag, start, end, new_start, new_end in _opcodes(before, now):
        old, new = before[start:end], now[new_start:new_end]
        if tag == "equal":
            head = old[:_CONTEXT_WORDS] if changes else ()
            tail = old[-_CONTEXT_WORDS:] if (end, new_end) != (len(before), len(now)) else ()
            shown = old if len(old) <= len(head) + len(tail) else (*head, "…", *tail)
            changes.append(("same", " ".join(shown)))
        else:
            changes += [("removed", " ".join(old)), ("added", " ".join(new))]
    return [change for change in changes if change[1]]


def _opcodes(before: Sequence[str], now: Sequence[str]) -> Iterator[tuple[str, int, int, int, int]]:
    """Like difflib's `get_opcodes`, but a very long changed stretch counts as one replacement.

    Comparing it word by word would take quadratic time.
    """
    shorter = min(len(before), len(now))
    head = next((i for i in range(shorter) if before[i] != now[i]), shorter)
    tail = next((i for i in range(shorter - head) if before[~i] != now[~i]), shorter - head)
    end, new_end = len(before) - tail, len(now) - tail
    if head:
        yield "equal", 0, head, 0, head
    if max(end, new_end) - head > _MAX_COMPARED_WORDS:
        yield "replace", head, end, head, new_end
    else:
        matcher = SequenceMatcher(None, before[head:end], now[head:new_end], autojunk=False)
        for tag, a, b, c, d in matcher.get_opcodes():
            yield tag, head + a, head + b, head + c, head + d
    if tail:
        yield "equal", end, len(before), new_end, len(now)


def _page(name: str, sections: Sequence[SectionProgress]) -> FileStatus:
    remark = "" if sections else "has a mistake"
    if any(section.state == "unrecorded" for section in sections):
        remark = "never marked as done, so changes to the source go unnoticed"
    return FileStatus(f"{name}.md", "sections", [_section(each) for each in sections], remark)


def _section(section: SectionProgress) -> Item:
    state: ItemState = "translated" if section.state == "unrecorded" else section.state
    changes = word_diff(section.before, section.now) if state == "stale" else ()
    remark = "" if section.now else "gone from the source"
    source = section.source_text or ""
    return Item(section.heading, state, section.line, remark, changes, source=source)


def _catalog(language: str, content: Translated) -> FileStatus:
    messages, translations = content.messages, content.translations[language]
    awaited = {gap.identity for gap in held_back(messages, translations).values()}
    items: dict[Identity, Item] = {}
    for key, found in translations.items():
        message = messages[key]
        if message.identity not in items:
            items[message.identity] = _message(
                message, found, language, message.identity in awaited
            )
    return FileStatus(CATALOG_FILE, "messages", list(items.values()))


def _message(message: Message, found: Translation, language: str, is_awaited: bool) -> Item:
    state, remark = _MESSAGE_STATES[found.state]
    if is_awaited:
        remark = f"{remark}; the rest of its sentence is not shown without it".removeprefix("; ")
    previous = found.entry.previous if found.entry and state == "stale" else None
    return Item(
        name=message.text,
        state=state,
        line=found.entry.line if found.entry else 1,
        remark=remark,
        changes=word_diff(previous.split(), message.text.split()) if previous else (),
        stage=message.stage,
        source="\n".join(filter(None, (message.text, message.plural))),
        note=message.note,
        entry=empty_entry(message, language) if found.state == "absent" else "",
    )
