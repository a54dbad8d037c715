"""The offensive words that we know of. `offensive_words/README.md` says where they come from."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.importing.language_data import codes_of
from generator.importing.letters import fold_loosely
from generator.locations import ready_folders
from generator.words.folder.curation import bundled_reasons

NO_BLOCK_LIST = (
    "there is no block list for this language and script, so answers may be offensive. Name one "
    "with --block FILE."
)

_FOLDER = Path(__file__).with_name("offensive_words")
_KIND_BY_REASON = {"slur": "slurs", "vulgar": "offensive", "sensitive": "sensitive"}

_SERBIAN_CYRILLIC = dict(
    zip(
        ("lj", "nj", "dž", *"abcčćdđefghijklmnoprsštuvzž"),
        "љњџабцчћдђефгхијклмнопрсштувзж",
        strict=True,
    )
)


@dataclass(frozen=True)
class BlockList:
    """Words that must not be answers.

    The `slurs` are among the `offensive` words, and are not accepted as guesses. The `sensitive`
    ones do not offend, but a player would not like to share them. A list `is_reviewed` if it was
    completed by reading the language's words.
    """

    slurs: frozenset[str]
    offensive: frozenset[str]
    sensitive: frozenset[str]
    is_reviewed: bool

    def respelled(self, spell: Callable[[str], str | None]) -> "BlockList":
        """Return the list with each word as `spell` gives it, if it does."""
        slurs, offensive, sensitive = (
            frozenset(filter(None, map(spell, words)))
            for words in (self.slurs, self.offensive, self.sensitive)
        )
        return BlockList(slurs, offensive, sensitive, self.is_reviewed)


def spelled_block_list(language: str) -> BlockList:
    """Return a language's words as they are spelled, in lower case."""
    return _merged(map(_read, codes_of(language)))


def block_list(alphabet: Alphabet) -> BlockList:
    """Return a language's words, folded. Those that the alphabet cannot spell are left out."""
    return spelled_block_list(alphabet.language).respelled(
        lambda word: fold_loosely(word, alphabet)
    )


def foreign_block_list(language: str) -> BlockList:
    """Return other languages' words that may offend in this one, without their accents.

    English insults are understood everywhere. The other lists have many words that are innocent
    abroad, so they only serve a language whose own list has not been reviewed.
    """
    codes = {"en"}
    if not spelled_block_list(language).is_reviewed:
        codes.update(path.stem for path in _FOLDER.glob("*.toml"))
        codes.update(ready_folders("wordlists"))
    return _merged(map(_read, codes)).respelled(unaccented)


def unaccented(word: str) -> str:
    """Return a word without the marks on its letters."""
    parts = word if word.isascii() else unicodedata.normalize("NFD", word)
    return parts if parts.isascii() else "".join(filter(str.isalpha, parts))


def _merged(lists: Iterable[BlockList]) -> BlockList:
    parts = list(lists)
    return BlockList(
        frozenset(word for part in parts for word in part.slurs),
        frozenset(word for part in parts for word in part.offensive),
        frozenset(word for part in parts for word in part.sensitive),
        any(part.is_reviewed for part in parts),
    )


@cache
def _read(code: str) -> BlockList:
    """Return the words of one file, with those that the ready list of that code marks."""
    file, marked = _FOLDER / f"{code}.toml", bundled_reasons(code)
    sections = tomllib.loads(file.read_text("utf-8")) if file.exists() else {}
    words = defaultdict[str, set[str]](set)
    for section in sections.values():
        for kind, text in section.items():
            words[kind].update(text.split())
            if code == "sh":
                words[kind].update(_in_serbian_cyrillic(text).split())
    for reason, kind in _KIND_BY_REASON.items():
        words[kind].update(marked.get(reason, ()))
    return BlockList(
        frozenset(words["slurs"]),
        frozenset(words["slurs"] | words["offensive"]),
        frozenset(words["sensitive"]),
        is_reviewed="model" in sections or bool(marked),
    )


def _in_serbian_cyrillic(text: str) -> str:
    return re.sub("|".join(_SERBIAN_CYRILLIC), lambda found: _SERBIAN_CYRILLIC[found[0]], text)
