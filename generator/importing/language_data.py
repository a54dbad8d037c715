"""What published data knows of a language: common words, dictionary forms, names and insults."""

import pkgutil
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from importlib.resources import files
from math import log10

from babel import Locale, UnknownLocaleError

from generator.engine.folding import Alphabet
from generator.extras import library
from generator.files.tables import Columns, read_table
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.words.folder.curation import CURATION_FILE

BLOCK_LIST_PACKAGES = ("badwords", "glin_profanity")

# The codes that some of the libraries have for a language.
_OTHER_CODES = {"nb": ("no",), "nn": ("no",), "fil": ("tl",)} | dict.fromkeys(
    ("bs", "hr", "sr"), ("sh", "hbs")
)

_FIRST_NAMES = ("first_names", "first_names_male", "first_names_female")
_PLACES = ("cities", "real_city_names", "states", "provinces", "regions", "counties")


def _codes(language: str) -> tuple[str, ...]:
    base = language.partition("-")[0]
    return (base, *_OTHER_CODES.get(base, ()))


@dataclass(frozen=True)
class Usage:
    """How often a language uses its words, by wordfreq."""

    code: str
    size: str = "best"

    def zipf(self, word: str) -> float:
        """Return 3 for once in a million words, 1 more for ten times as often, and 0 for never."""
        token = library("wordfreq.preprocess").preprocess_text(word, self.code)
        return log10(self._shares.get(token, 1e-9)) + 9

    @cached_property
    def _shares(self) -> Mapping[str, float]:
        shares: Mapping[str, float] = library("wordfreq").get_frequency_dict(self.code, self.size)
        return shares


@cache
def usage_of(language: str, size: str = "best") -> Usage | None:
    """Return the language's word frequencies, if there are any. The "small" size loads quickly."""
    known = library("wordfreq").available_languages(size)
    return next((Usage(code, size) for code in _codes(language) if code in known), None)


def lemmas_of(language: str) -> Mapping[str, str] | None:
    """Return the dictionary form of each word that simplemma knows, if it has the language."""
    factory = library("simplemma.strategies.dictionaries").DefaultDictionaryFactory()
    for code in _codes(language):
        with suppress(ValueError):
            lemmas: Mapping[str, str] = factory.get_dictionary(code)
            return lemmas
    return None


def families(lemmas: Mapping[str, str], wanted: Set[str]) -> dict[str, list[str]]:
    """Return all the forms of each wanted word."""
    forms = defaultdict(list)
    for form, lemma in lemmas.items():
        if lemma in wanted:
            forms[lemma].append(form)
    return forms


def names_in(language: str) -> set[str]:
    """Return first names and places in lower case: Faker's, and those of Unicode's CLDR."""
    names = {*_faker(language, "person", _FIRST_NAMES), *_faker(language, "address", _PLACES)}
    with suppress(ValueError, UnknownLocaleError):
        locale = Locale.parse(language, sep="-")
        names.update(locale.territories.values())
        for zone, about in locale.time_zones.items():
            names.add(about.get("city", zone.rpartition("/")[2]))
    return set(map(Alphabet("", {}, language).lower, names))


def surnames_in(language: str) -> set[str]:
    """Return surnames in lower case. Many are ordinary words too, as Green is."""
    return set(map(Alphabet("", {}, language).lower, _faker(language, "person", ("last_names",))))


def _faker(language: str, kind: str, lists: tuple[str, ...]) -> Iterator[str]:
    package = library(f"faker.providers.{kind}")
    for module in pkgutil.iter_modules(package.__path__):
        if module.name.partition("_")[0] in _codes(language):
            provider = import_module(f"{package.__name__}.{module.name}").Provider
            for found in (getattr(provider, name, ()) for name in lists):
                if isinstance(found, tuple | list | dict):
                    yield from (name for name in found if isinstance(name, str))


@dataclass(frozen=True)
class BlockLists:
    """Offensive words in lower case. Those of `any_language` have no accents."""

    own: frozenset[str]
    any_language: frozenset[str]


@cache
def block_lists(language: str) -> BlockLists:
    """Return the words of two published collections, and those that the bundled lists mark."""
    lists = defaultdict[str, set[str]](set)
    for file in files(library("badwords")).joinpath("resource", "words").iterdir():
        if file.name.endswith(".txt"):
            lists[file.name[:2]].update(file.read_text("utf-8").splitlines())
    codes = {name.lower(): code for code, name in Locale("en").languages.items()}
    collection = library("glin_profanity.data.dictionary").dictionary
    for name in collection.available_languages:
        lists[codes.get(name, name)].update(collection.get_words(name))
    for path in BUNDLED.glob(f"wordlists/*/{CURATION_FILE}"):
        sheet = read_table(path, Columns(("word", "reason")), Problems())
        for _, (spellings, reason, *_) in sheet.rows if sheet else ():
            if reason in ("slur", "vulgar"):
                lists[path.parent.name].update(spellings.split())
    lower = Alphabet("", {}, language).lower
    return BlockLists(
        frozenset(lower(word) for code in _codes(language) for word in lists[code]),
        frozenset(unaccented(word.lower()) for words in lists.values() for word in words),
    )


def unaccented(word: str) -> str:
    """Return a word without the marks on its letters."""
    parts = word if word.isascii() else unicodedata.normalize("NFD", word)
    return parts if parts.isascii() else "".join(filter(str.isalpha, parts))
