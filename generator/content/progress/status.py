"""How far each language has come, by page section and by message."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal, Protocol

from generator.content.languages import Language
from generator.content.messages.check_entries import CATALOG_FILE, Translation
from generator.content.messages.declarations import Message
from generator.content.progress.stale_sections import SectionProgress
from generator.content.settings import Settings

ItemState = Literal["translated", "stale", "missing"]
STATES: tuple[ItemState, ...] = ("translated", "stale", "missing")

Change = tuple[Literal["same", "removed", "added"], str]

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


@dataclass(frozen=True)
class Item:
    """A section or a message. `changes` tells what happened to its source text."""

    name: str
    state: ItemState
    line: int
    remark: str = ""
    changes: Sequence[Change] = ()


@dataclass(frozen=True)
class FileStatus:
    """A page with its sections, or the catalog with its messages."""

    name: str
    unit: Literal["sections", "messages"]
    items: Sequence[Item]
    remark: str = ""


@dataclass(frozen=True)
class LanguageStatus:
    language: Language
    files: Sequence[FileStatus]

    @property
    def items(self) -> list[Item]:
        return [item for file in self.files for item in file.items]


def tally(items: Iterable[Item]) -> Counter[ItemState]:
    """Count the items in each state."""
    return Counter(item.state for item in items)


def site_status(settings: Settings, content: Translated) -> list[LanguageStatus]:
    """Return the status of every language but the source."""
    return [
        LanguageStatus(
            settings.languages[code],
            [*(_page(name, sections) for name, sections in pages.items()), _catalog(code, content)],
        )
        for code, pages in content.progress.items()
    ]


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
    return Item(section.heading, state, section.line, remark, changes)


def _catalog(language: str, content: Translated) -> FileStatus:
    items = {
        content.messages[key].identity: _message(content.messages[key], found)
        for key, found in content.translations[language].items()
        if not content.messages[key].retired
    }
    return FileStatus(CATALOG_FILE, "messages", list(items.values()))


def _message(message: Message, found: Translation) -> Item:
    state, remark = _MESSAGE_STATES[found.state]
    previous = found.entry.previous if found.entry and state == "stale" else None
    changes = word_diff(previous.split(), message.text.split()) if previous else ()
    return Item(message.text, state, found.entry.line if found.entry else 1, remark, changes)
