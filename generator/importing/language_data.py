"""What published data knows of a language: common words, dictionary forms and names."""

import pkgutil
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from math import log10

from babel import Locale, UnknownLocaleError

from generator.engine.folding import Alphabet
from generator.extras import library
from generator.language_tags import base_language

# Other codes under which some of the libraries know a language.
_OTHER_CODES = {"nb": ("no",), "nn": ("no",), "fil": ("tl",)} | dict.fromkeys(
    ("bs", "hr", "sr"), ("sh", "hbs")
)

# The attributes under which Faker's locales have names, such as `male_last_names` in Polish. An
# Icelandic surname is the father's name with an ending, and family names are "middle names".
_FIRST_NAMES = re.compile(r"first_(\w+_)?names")
_SURNAMES = re.compile(r"(last|middle)_(\w+_)?names(?!_without_suffix)")


def codes_of(language: str) -> tuple[str, ...]:
    """Return the codes that published data may have for a language."""
    base = base_language(language)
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
    return next((Usage(code, size) for code in codes_of(language) if code in known), None)


def lemmas_of(language: str) -> Mapping[str, str] | None:
    """Return the dictionary form of each word that simplemma knows, if it has the language."""
    factory = library("simplemma.strategies.dictionaries").DefaultDictionaryFactory()
    for code in codes_of(language):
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
    """Return Faker's first names, and the countries and cities of CLDR, in lower case."""
    names = set(_people(language, _FIRST_NAMES))
    with suppress(ValueError, UnknownLocaleError):
        locale = Locale.parse(language, sep="-")
        names.update(locale.territories.values())
        for zone, about in locale.time_zones.items():
            names.add(about.get("city", zone.rpartition("/")[2]))
    return set(map(Alphabet("", {}, language).lower, names))


def surnames_in(language: str) -> set[str]:
    """Return surnames in lower case. Many are ordinary words too, as Green is."""
    return set(map(Alphabet("", {}, language).lower, _people(language, _SURNAMES)))


def _people(language: str, attributes: re.Pattern[str]) -> Iterator[str]:
    package = library("faker.providers.person")
    for module in pkgutil.iter_modules(package.__path__):
        if module.name.partition("_")[0] in codes_of(language):
            locale = import_module(f"{package.__name__}.{module.name}").Provider
            with warnings.catch_warnings(action="ignore"):  # A deprecated locale warns.
                provider = locale(None)  # Some lists are properties, which need an instance.
            for name in filter(attributes.search, dir(provider)):
                found = getattr(provider, name)
                # A locale without the list inherits a placeholder: John, Jane or Doe.
                if found is not getattr(package.Provider, name, None):
                    yield from found
