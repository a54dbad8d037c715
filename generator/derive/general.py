"""The general recipe: a dictionary gives the words, and wordfreq their frequency.

`dictionaries.toml` pins each language's dictionary. simplemma tells dictionary forms from inflected
ones. Its data is of mixed origin, so it only filters: it adds no word to a list.
"""

import gzip
import re
import tomllib
from collections.abc import Mapping, Set
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.derive.packages import Cache, Package, excerpt, frequency_notice, read_frequencies
from generator.derive.selection import Selection
from generator.engine.tiles import WORD_LENGTH
from generator.importing.cells import Reading
from generator.importing.dictionary import read_dictionary
from generator.importing.language_data import lemmas_of
from generator.problems import Problems

# Zipf values in hundredths: see `read_frequencies`.
ANSWER_FREQUENCY = 300
ENGLISH_GAP = 30

# An entry begins with its headword, then a /pronunciation/, a <part of speech> or both.
_FREEDICT_ENTRY = re.compile(r"^(\w+)(?= [/<])(?: /.*/)?(?: <(\w+).*>)?$", re.MULTILINE)
_FREEDICT_NOT_WORDS = {"abbreviation", "letter", "pn", "prefix", "suffix"}


@dataclass(frozen=True)
class Recipe:
    """One language's dictionary: a Hunspell pair, or several of FreeDict's that share a licence.

    Its notice is the part of the package's copyright file from one phrase up to another.
    """

    language: str
    packages: tuple[Package, ...]
    notice_from: str
    notice_to: str
    hunspell: str | None = None

    def select(self, cache: Cache) -> Selection:
        """Return the words that the rules choose from the pinned sources."""
        frequencies = read_frequencies(cache, self.language)
        lemmas = lemmas_of(self.language) or {}
        if self.hunspell:
            headwords, forms = self._read_hunspell(cache)
        else:
            headwords = self._read_freedict(cache)
            forms = attested_forms(headwords, lemmas, frequencies)
        return choose(headwords, forms, lemmas, frequencies, read_frequencies(cache, "en"))

    def notices(self, cache: Cache) -> dict[str, str]:
        """Return the notices that the sources ask for, by file name."""
        copyright_file = cache.read(self.packages[0], "*/copyright")
        return {
            "dictionary.txt": excerpt(copyright_file, self.notice_from, self.notice_to),
            "wordfreq.txt": frequency_notice(cache),
        }

    def _read_hunspell(self, cache: Cache) -> tuple[set[str], set[str]]:
        """Return the headwords that the dictionary does not advise against, and all the forms."""
        with TemporaryDirectory() as scratch:
            for suffix in ("aff", "dic"):
                data = cache.read(self.packages[0], f"*/hunspell/{self.hunspell}.{suffix}")
                Path(scratch, f"words.{suffix}").write_bytes(data)
            reading = Reading(self.language, Problems(), say=lambda _: None)
            found = read_dictionary(Path(scratch, "words.dic"), [WORD_LENGTH], reading)
        return found.headwords - found.discouraged, found.forms

    def _read_freedict(self, cache: Cache) -> set[str]:
        texts = (gzip.decompress(cache.read(each, "*.dict.dz")).decode() for each in self.packages)
        return {word for text in texts for word in freedict_headwords(text)}


def read_recipes() -> dict[str, Recipe]:
    """Return the recipe of each language in `dictionaries.toml`."""
    tables = tomllib.loads(Path(__file__).with_name("dictionaries.toml").read_text("utf-8"))
    recipes = {}
    for language, table in tables.items():
        version, checksums = table.pop("version"), table.pop("sha256")
        packages = tuple(Package("debian", name, version, checksums[name]) for name in checksums)
        recipes[language] = Recipe(language, packages, **table)
    return recipes


def freedict_headwords(text: str) -> set[str]:
    """Return a dictionary's single words, without those that it tags as names or parts of words."""
    entries = _FREEDICT_ENTRY.findall(text)
    return {word for word, part_of_speech in entries if part_of_speech not in _FREEDICT_NOT_WORDS}


def attested_forms(
    headwords: Set[str], lemmas: Mapping[str, str], frequencies: Mapping[str, int]
) -> set[str]:
    """Return the real words in wordfreq, for a dictionary that lists no inflected forms.

    A capital may mean a name, so a word with one must be a form of a headword.
    """
    return {
        form
        for form, lemma in lemmas.items()
        if form.casefold() in frequencies and (lemma in headwords or (form + lemma).islower())
    }


def choose(
    headwords: Set[str],
    forms: Set[str],
    lemmas: Mapping[str, str],
    frequencies: Mapping[str, int],
    english: Mapping[str, int],
) -> Selection:
    """Choose the words. Guesses are all forms, and answers are common dictionary forms.

    A name or an English word is about as common in English text, so that rules out both.
    """

    def is_answer(word: str) -> bool:
        frequency = frequencies.get(word.casefold(), 0)
        is_foreign = english.get(word.casefold(), 0) >= frequency - ENGLISH_GAP
        return frequency >= ANSWER_FREQUENCY and lemmas.get(word) == word and not is_foreign

    return Selection(answers=set(filter(is_answer, headwords)), guesses=headwords | forms)
