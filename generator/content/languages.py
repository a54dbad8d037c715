"""Language codes as people write them, and each language's name and rules from Unicode's CLDR."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale

PSEUDO = "en-XA"
"""The code of a made-up test language, which reveals untranslated text and text that overflows."""

CODE_REMEDY = 'Use the code of a language, such as "de", "nb" or "pt-BR".'

_ALIASES = {"no": "nb"}
_KEEP_REGION = ("pt", "zh")  # "pt" alone could be Brazil's or Portugal's, and "zh" is as unclear.


@dataclass(frozen=True)
class Language:
    """A page language. `code` is a BCP 47 tag; `name` is what its own speakers call it."""

    code: str
    name: str
    direction: Literal["ltr", "rtl"]
    default_list: str


@cache
def language_code(text: str) -> str | None:
    """Return the standard code (`nb` for `no_NO`, `fr` for `FR`), or None if it is unknown."""
    try:
        language, region, script, *_ = parse_locale(text.strip().replace("-", "_"))
        language = _ALIASES.get(language, language)
        if region and language not in _KEEP_REGION and region == _home_region(language):
            region = None
        code = "-".join(filter(None, (language, script, region)))
        return code if locale_of(code).language == language != "root" else None
    except (ValueError, UnknownLocaleError):
        return None


def base_language(code: str) -> str:
    """Return `pt` for `pt-BR`."""
    return code.partition("-")[0]


@cache
def locale_of(code: str) -> Locale:
    """Return the rules for a language's numbers, dates and plurals."""
    return Locale.parse(base_language(code) if code == PSEUDO else code, sep="-")


def describe_language(code: str, default_list: str, name: str | None = None) -> Language:
    """Return a page language, by default under the name that its speakers give it."""
    locale = locale_of(code)
    own_name = locale.get_display_name() or code
    return Language(
        code=code,
        name=name or own_name[0].title() + own_name[1:],
        direction="rtl" if locale.text_direction == "rtl" else "ltr",
        default_list=default_list,
    )


def _home_region(language: str) -> str | None:
    likely = get_global("likely_subtags").get(language)
    return parse_locale(likely)[1] if likely else None
