"""Hunspell dictionaries with two-letter flags: their entries, and the forms that suffixes make.

Spelling checkers test a given word; none lists all the words, which is what is needed here.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Entry:
    """A line like `cœur/S.() po:nom is:mas`."""

    word: str
    flags: tuple[str, ...]
    tags: frozenset[str]


@dataclass(frozen=True)
class Suffix:
    """A rule that replaces the ending `strip` by `add`, in words that meet its condition."""

    strip: str
    add: str
    condition: re.Pattern[str]


Suffixes = Mapping[str, Sequence[Suffix]]


def parse_entries(dic: str) -> list[Entry]:
    """Read a `.dic` file, whose first line is a count."""
    entries = []
    for line in dic.splitlines()[1:]:
        head, *tags = line.split()
        word, _, flags = head.partition("/")
        entries.append(Entry(word, tuple(re.findall("..", flags)), frozenset(tags)))
    return entries


def parse_suffixes(aff: str) -> Suffixes:
    """Read the suffix rules of an `.aff` file, by flag. There, 0 stands for no letters."""
    suffixes = defaultdict(list)
    for line in aff.splitlines():
        match line.split():
            case ["SFX", flag, strip, add, condition, *_]:
                ending = add.partition("/")[0]
                suffixes[flag].append(
                    Suffix(strip.strip("0"), ending.strip("0"), re.compile(f"{condition}$"))
                )
    return suffixes


def forms(entry: Entry, suffixes: Suffixes) -> Iterator[str]:
    """Yield the entry's word and all its inflected forms."""
    yield entry.word
    for flag in entry.flags:
        for suffix in suffixes.get(flag, ()):
            if entry.word.endswith(suffix.strip) and suffix.condition.search(entry.word):
                yield entry.word.removesuffix(suffix.strip) + suffix.add
