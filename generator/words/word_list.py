"""A word list, as read from `wordlists/ID/`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.engine.schedule import Schedule


@dataclass(frozen=True)
class Source:
    """Word data that a list is derived from. `notice` is the text that its licence asks for."""

    name: str
    authors: str
    url: str
    licence: str
    notice: str


@dataclass(frozen=True)
class ListSettings:
    """The contents of `list.toml`.

    `names` gives the list's name in each page language; by default it is the name of `language`.
    `dictionary` is an address with `{word}` in it. `examples` gives the word for each role, such as
    "opener-1", that pages ask for.
    """

    language: str
    names: Mapping[str, str]
    alphabet: Alphabet
    keyboard: tuple[str, ...]
    dictionary: str | None
    examples: Mapping[str, str]
    sources: tuple[Source, ...]


@dataclass(frozen=True)
class WordList:
    """A list's words, folded and sorted. `accepted` includes the answers.

    `spellings` holds the words whose proper spelling is not what the tiles show.
    `vulgar` words may be guessed, but are never suggested. `everyday_guesses` are the words of
    `familiar.txt`.
    """

    id: str
    folder: Path
    settings: ListSettings
    answers: tuple[str, ...]
    accepted: tuple[str, ...]
    spellings: Mapping[str, tuple[str, ...]]
    vulgar: frozenset[str]
    schedule: Schedule
    everyday_guesses: frozenset[str] = frozenset()

    @cached_property
    def familiar(self) -> tuple[str, ...]:
        """The words that an ordinary player knows. The coach suggests no others."""
        return tuple(sorted([*self.answers, *self.everyday_guesses.difference(self.answers)]))
