"""Languages: their codes as people write them, and their names and rules from Unicode's CLDR."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, Self, TypeVar

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal

from generator.language_tags import base_language
from generator.locations import BUNDLED, ready_folders

PSEUDO = "en-XA"
"""The code of a made-up test language, which reveals untranslated text and text that overflows."""

CODE_REMEDY = 'Use the code of a language, such as "de", "nb" or "pt-BR".'

_ALIASES = {"no": "nb"}
_KEEP_REGION = ("pt", "zh")  # "pt" alone could be Brazil's or Portugal's, and "zh" is as unclear.
_PRIVATE = re.compile("q[a-t][a-z]")  # ISO 639 keeps these for languages that have no code.
_RIGHT_TO_LEFT = ("Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa")

# Whether a locale writes 1095 with no separator, as browsers do by CLDR's minimumGroupingDigits.
# Babel lacks that figure. A locale that is not here follows its parent.
_KEEPS_FOUR_DIGITS_TOGETHER = {
    **dict.fromkeys(("bg", "es", "et", "hu", "it", "lv", "pl", "pt_PT", "ru_UA", "sl"), True),
    **dict.fromkeys(("es_419", "pt_AO"), False),
}
_NUMBER_STYLES = ("de", "nb", "de-CH", "en")

T = TypeVar("T")


@dataclass(frozen=True)
class Language:
    """A page language. `code` is a BCP 47 tag; `name` is what its own speakers call it."""

    code: str
    name: str
    direction: Literal["ltr", "rtl"]
    default_list: str


@cache
def language_code(text: str) -> str | None:
    """Return the standard code (`nb` for `no_NO`, `fr` for `FR`), or None if there is none."""
    try:
        language, region, script, *_ = parse_locale(text.strip().replace("-", "_"))
        language = _ALIASES.get(language, language)
        if region and language not in _KEEP_REGION and region == _home_region(language):
            region = None
    except ValueError:
        return None
    code = "-".join(filter(None, (language, script, region)))
    if locale := _exact_locale(code):
        # Babel resolves aliases, and knows a locale called "root". Neither is a standard code.
        is_standard = locale.language == language and language != "root"
        return code if is_standard else None
    exists = language in get_global("likely_subtags") or _PRIVATE.fullmatch(language)
    is_other_code = language in get_global("language_aliases")
    return code if exists and not is_other_code and not is_in_cldr(language) else None


def code_remedy(text: str) -> str:
    """Return the remedy for a text that is not a language code."""
    names = (locale_of(reader).languages for reader in ready_folders("content"))
    named = (code for each in names for code in each if each[code].lower() == text.lower())
    meant = get_global("language_aliases").get(text.lower()) or country_language(text)
    standard = language_code(meant or next(named, ""))
    return f'Use the code "{standard}".' if standard else CODE_REMEDY


def country_language(text: str) -> str | None:
    """Return the main language of the country that has a text as its code: `sv` for `se`."""
    likely, country = get_global("likely_subtags"), text.upper()
    if not country.isalpha() or country not in locale_of("en").territories:
        return None
    return parse_locale(likely.get(f"und_{country}", likely["und"]))[0]


def is_in_cldr(code: str) -> bool:
    """Tell whether CLDR has rules for a language. It covers some 300 of the world's 7,000."""
    return _exact_locale(base_language(code)) is not None


def parent_language(code: str) -> str | None:
    """Return `fr` for `fr-CA`: the language that a regional variant inherits its texts from.

    A variant in another script, such as `zh-TW` or `sr-Latn`, has none.
    """
    base = base_language(code)
    is_variant = code not in (base, PSEUDO) and _script_of(code) == _script_of(base)
    return base if is_variant else None


def ready_folder(parent: str, code: str) -> Path | None:
    """Return the package's folder in "content" or "wordlists" for a language, or for its parent."""
    folders = ready_folders(parent)
    return folders.get(code) or folders.get(parent_language(code) or code)


def bundled_content(code: str) -> Path:
    """Return where the package has a language's pages and catalog. The folder may not exist."""
    return ready_folder("content", code) or BUNDLED / "content" / code


def _script_of(code: str) -> str | None:
    likely = get_global("likely_subtags")
    name = code.replace("-", "_")
    full = likely.get(name) or likely.get(base_language(code), name)
    return parse_locale(name)[2] or parse_locale(full)[2]


def locale_of(code: str) -> Locale:
    """Return the rules for a language's numbers and plurals, or English ones if CLDR has none."""
    return _exact_locale(code) or _exact_locale(base_language(code)) or locale_of("en")


@lru_cache(maxsize=1024)
def written_number(number: float, code: str, pattern: str | None = None) -> str:
    """Return a number as a browser writes it in a language. `pattern` is as in "#,##0.0"."""
    locale = locale_of(code)
    is_grouped = number >= 10_000 or not _keeps_four_digits_together(locale)
    return format_decimal(number, pattern, locale, group_separator=is_grouped)


def _keeps_four_digits_together(locale: Locale) -> bool:
    for name in (str(locale), get_global("parent_exceptions").get(str(locale)), locale.language):
        if name in _KEEPS_FOUR_DIGITS_TOGETHER:
            return _KEEPS_FOUR_DIGITS_TOGETHER[name]
    return False


def numbers_like(code: str) -> str:
    """Return a language that every browser knows, and that writes numbers in the same way."""
    own = written_number(12345.6, code)
    return next((each for each in _NUMBER_STYLES if written_number(12345.6, each) == own), "en")


def date_locale(code: str) -> Locale:
    """Return the rules for a language's dates, or English ones if its months have no names."""
    locale = locale_of(code)
    return locale_of("en") if locale.months["format"]["wide"][1] == "M01" else locale


def long_date(day: date, code: str) -> str:
    """Return a date as a sentence has it. CLDR lacks the French ordinal in "1er janvier"."""
    written = format_date(day, "long", date_locale(code))
    return re.sub(r"^1(?=\s)", "1er", written) if base_language(code) == "fr" else written


def direction_of(code: str) -> Literal["ltr", "rtl"]:
    """Return which way a language is usually written."""
    if is_in_cldr(code):
        return "rtl" if locale_of(code).text_direction == "rtl" else "ltr"
    likely = get_global("likely_subtags").get(base_language(code), "").split("_")
    script = next((part for part in (*code.split("-"), *likely) if len(part) == 4), "")
    return "rtl" if script in _RIGHT_TO_LEFT else "ltr"


@cache
def _exact_locale(code: str) -> Locale | None:
    try:
        return Locale.parse(base_language(code) if code == PSEUDO else code, sep="-")
    except (ValueError, UnknownLocaleError):
        return None


def describe_language(code: str, default_list: str, name: str | None = None) -> Language:
    """Return a page language, by default under the name that its speakers give it."""
    locale = _exact_locale(code)
    native_name = (locale and locale.get_display_name()) or language_name(code, "en")
    return Language(
        code=code,
        name=name or native_name[0].title() + native_name[1:],
        direction=direction_of(code),
        default_list=default_list,
    )


def _home_region(language: str) -> str | None:
    likely = get_global("likely_subtags").get(language)
    return parse_locale(likely)[1] if likely else None


class Name(str):
    """A name in the page's language, with a function that gives it in any other language.

    A message that is not translated uses the name in the message's language.
    So a German page says "The words are in English", and never "The words are in Englisch".
    """

    in_language: Callable[[str], str]

    def __new__(cls, in_language: Callable[[str], str], language: str) -> Self:
        name = super().__new__(cls, in_language(language))
        name.in_language = in_language
        return name


def language_name(code: str, reader: str, given: str | None = None) -> Name:
    """Return what the reader's language calls a language. A `given` name is used in every one."""

    def in_language(other: str) -> str:
        return given or locale_of(other).languages.get(base_language(code), code)

    return Name(in_language, reader)


def joined_names(names: Sequence[Name], reader: str) -> Name:
    """Return names as in "English, French and Norwegian"."""

    def in_language(code: str) -> str:
        return format_list([name.in_language(code) for name in names], locale=locale_of(code))

    return Name(in_language, reader)


class PublishedOnly(dict[str, T]):
    """A table by language, for a site that does not publish its source language.

    It lists only the published languages, but gives any other's value when asked for it by code.
    Templates loop over the languages to link to them, and look one up to label fallback text.
    """

    def __init__(self, every: Mapping[str, T], published: Collection[str]) -> None:
        super().__init__({code: value for code, value in every.items() if code in published})
        self._every = every

    def __missing__(self, code: str) -> T:
        return self._every[code]
