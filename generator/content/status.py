"""How far each language has come, by file and by stage, and what its translator should do next."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Literal

from generator.content.languages import Language
from generator.content.meanings import Meanings, in_language
from generator.content.messages.declarations import Identity, Message
from generator.content.messages.fallbacks import held_back
from generator.content.messages.stages import STAGES, Stage
from generator.content.messages.translations import CATALOG_FILE, Translation
from generator.content.messages.update import empty_entry
from generator.content.pages.sections import SectionProgress
from generator.content.read import Content
from generator.content.settings import Settings
from generator.language_tags import base_language
from generator.words.folder.meanings_table import MEANINGS_FOLDER
from generator.words.word_list import WordList

ItemState = Literal["translated", "stale", "missing"]
STATES: tuple[ItemState, ...] = ("translated", "stale", "missing")

Change = tuple[Literal["same", "removed", "added"], str]

_IN_BRACES = re.compile(r"\{[^{}]*\}")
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
        return sum(any(map(str.isalpha, word)) for word in _IN_BRACES.sub("", self.source).split())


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
    folder: str

    @property
    def items(self) -> list[Item]:
        return [item for file in self.files for item in file.items]


@dataclass(frozen=True)
class Coverage:
    """A file of meanings, which may not exist yet. `bundled` counts the fallback meanings."""

    file: str
    answers: int
    bundled: int
    missing: list[str]
    language: str
    sources: Mapping[str, str]

    @property
    def rows_to_fill(self) -> str:
        """A table of the missing words, with their meanings in the list's language."""
        rows = (f"{word}\t\t\t{self.sources.get(word, '')}\n" for word in self.missing)
        return "".join(["word\tmeaning\tby\tto translate\n", *rows])

    @property
    def summary(self) -> str:
        from_bundled = f", {self.bundled} of them from the bundled list" if self.bundled else ""
        return f"{self.answers - len(self.missing)} of {self.answers} answers{from_bundled}"


@dataclass(frozen=True)
class StageStatus:
    """The part of each file that belongs to one stage. The last stage has `meanings` instead."""

    stage: Stage
    files: Sequence[FileStatus]
    meanings: Sequence[Coverage]

    @property
    def total(self) -> int:
        answers = sum(each.answers for each in self.meanings)
        return answers + sum(len(file.items) for file in self.files)

    @property
    def left(self) -> int:
        """How many messages, sections or meanings are missing or stale."""
        answers = sum(len(each.missing) for each in self.meanings)
        return answers + sum(len(file.unfinished) for file in self.files)

    @property
    def is_done(self) -> bool:
        return not self.left and all(file.is_done for file in self.files)

    @property
    def summary(self) -> str:
        """What is left, as in "3 messages and 1 section left, 52 words"."""
        if self.is_done:
            return "done"
        if self.meanings:
            return f"{_counted(self.left, 'answers')} left"
        counts = {
            unit: sum(len(file.unfinished) for file in self.files if file.unit == unit)
            for unit in ("messages", "sections")
        }
        parts = " and ".join(_counted(count, unit) for unit, count in counts.items() if count)
        words = sum(item.words for file in self.files for item in file.unfinished)
        return f"{parts} left, {_counted(words, 'words')}" if parts else "a page has a mistake"


def tally(items: Iterable[Item]) -> Counter[ItemState]:
    """Count the items in each state."""
    return Counter(item.state for item in items)


def site_status(settings: Settings, content: Content) -> list[LanguageStatus]:
    """Return the status of every language that has something to translate.

    The source language is one of them unless it is English, in which the messages are declared.
    """
    source = settings.source_language
    statuses = []
    for code, language in settings.languages.items():
        if code != source or any(each.language != source for each in content.messages.values()):
            pages = [_page(*page) for page in content.pages.progress.get(code, {}).items()]
            folder = f"content/{content.folders[code].name}"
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
    # `head` and `tail` count the words that are the same at the start and at the end.
    shorter = min(len(before), len(now))
    head = next((i for i in range(shorter) if before[i] != now[i]), shorter)
    tail = next((i for i in range(shorter - head) if before[-1 - i] != now[-1 - i]), shorter - head)
    end, new_end = len(before) - tail, len(now) - tail
    if head:
        yield "equal", 0, head, 0, head
    if max(end, new_end) - head > _MAX_COMPARED_WORDS:
        yield "replace", head, end, head, new_end
    else:
        matcher = SequenceMatcher(None, before[head:end], now[head:new_end], autojunk=False)
        for tag, old_from, old_to, new_from, new_to in matcher.get_opcodes():
            yield tag, head + old_from, head + old_to, head + new_from, head + new_to
    if tail:
        yield "equal", end, len(before), new_end, len(now)


def _page(name: str, sections: Sequence[SectionProgress]) -> FileStatus:
    remark = "" if sections else "has a mistake"
    if any(section.state == "untracked" for section in sections):
        remark = "never marked as done, so changes to the source go unnoticed"
    return FileStatus(f"{name}.md", "sections", [_section(each) for each in sections], remark)


def _section(section: SectionProgress) -> Item:
    state: ItemState = "translated" if section.state == "untracked" else section.state
    changes = word_diff(section.before, section.now) if state == "stale" else ()
    remark = "" if section.now else "gone from the source"
    source = section.source_text or ""
    return Item(section.heading, state, section.line, remark, changes, source=source)


def _catalog(language: str, content: Content) -> FileStatus:
    messages, translations = content.messages, content.translations[language]
    awaited = {gap.identity for gap in held_back(messages, translations).values()}
    items: dict[Identity, Item] = {}
    for key, found in translations.items():
        message = messages[key]
        if message.identity not in items and not message.is_left_out:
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


def stages_of(status: LanguageStatus, meanings: Sequence[Coverage]) -> list[StageStatus]:
    """Return the stages that have anything in them for this language, in order."""
    code = status.language.code
    its_meanings = [each for each in meanings if each.language in (code, base_language(code))]
    stages = []
    for name, stage in STAGES.items():
        pages = [file for file in status.files if file.unit == "sections" and name == "pages"]
        catalogs = [
            replace(file, items=items)
            for file in status.files
            if file.unit == "messages" and (items := [i for i in file.items if i.stage == name])
        ]
        stages.append(
            StageStatus(stage, [*catalogs, *pages], its_meanings if name == "meanings" else [])
        )
    return [each for each in stages if each.files or each.meanings]


def next_stage(stages: Sequence[StageStatus]) -> StageStatus | None:
    """Return the first stage that is not done."""
    return next((each for each in stages if not each.is_done), None)


def next_step(stage: StageStatus, status: LanguageStatus) -> str:
    """Return the first thing to do in a stage that is not done."""
    if stage.meanings:
        file = next(each.file for each in stage.meanings if each.missing)
        return f"Give each answer a short meaning in {file}."
    page = next(each for each in stage.files if not each.is_done)
    path = f"{status.folder}/{page.name}"
    if not page.items:
        return f"Mend the mistake in {path}."
    if page.unit == "sections":
        is_new = all(item.state == "missing" for item in page.items)
        task = f"Create {path} and translate it" if is_new else f"Bring {path} up to date"
        return f"{task}. Then copy the source page to {status.folder}/translated-from/{page.name}."
    if any(item.entry for item in page.unfinished):
        return (
            f"Some messages are not in {path} yet. Run `ordspill translations update`, or paste "
            "their entries from the HTML report at the end of the file. Then fill in their msgstr."
        )
    line = min(item.line for item in page.unfinished)
    mark = f"Stage {stage.stage.number}"
    return f'In {path}, fill in msgstr wherever it says "{mark}", from line {line}.'


def _counted(count: int, plural: str) -> str:
    return f"{count} {plural[:-1] if count == 1 else plural}"


def list_coverage(
    word_list: WordList, meanings: Mapping[str, Meanings], settings: Settings
) -> Iterator[Coverage]:
    """Yield the coverage of each language that should have meanings for a list, or has some.

    The list's language should, and so should each page language that plays the list by default.
    """
    wanted = [word_list.settings.language] + [
        code
        for code, language in settings.languages.items()
        if language.default_list == word_list.id or in_language(meanings, code)
    ]
    sources = in_language(meanings, word_list.settings.language)
    found = (in_language(meanings, code) or Meanings(code, {}) for code in wanted)
    for language, each in {each.language: each for each in found}.items():
        yield Coverage(
            f"wordlists/{word_list.id}/{MEANINGS_FOLDER}/{language}.tsv",
            len(word_list.answers),
            len(each.bundled.intersection(word_list.answers)),
            [word for word in word_list.answers if word not in each.texts],
            language,
            sources.texts if sources else {},
        )
