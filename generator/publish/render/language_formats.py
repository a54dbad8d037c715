"""What the client needs to know about a page's language, besides its messages.

That is which messages stand in from another language, and how to write dates and lists in a
language that browsers may not know. A site that is fully translated into widely spoken languages
needs neither, and sends nothing.
"""

from datetime import date
from functools import cache

from babel import Locale
from babel.dates import format_date, tokenize_pattern
from babel.lists import format_list
from babel.numbers import format_decimal

from generator.content.languages import base_language, locale_of
from generator.site import Site

# Chromium has dates for little more than the languages of its own menus. For any other it writes
# English, or a month such as "M06".
_KNOWN_TO_BROWSERS = (
    "am ar bg bn ca cs da de el en es et fa fi fil fr gu he hi hr hu id it ja kn ko lt lv ml mr "
    "ms nb nl pl pt ro ru sk sl sr sv sw ta te th tr uk vi zh"
)
_NUMBER_STYLES = ("de", "nb", "de-CH", "en")
_CLIENT_GROUPS = ("game", "dialogs", "coach", "progress")
_FILLED_IN_LATER = {"d": "{day}", "y": "{year}"}
_SUNDAY = date(2023, 1, 1)


def language_config(site: Site, language: str) -> dict[str, object]:
    """Return the `standIns` and `formats` of a game page's config, where there are any."""
    catalog = site.catalogs[language]
    borrowed: dict[str, list[str]] = {}
    for key, message in catalog.messages.items():
        has_values = message.group in _CLIENT_GROUPS and message.placeholders
        if has_values and catalog.language_of(key) != language:
            borrowed.setdefault(catalog.language_of(key), []).append(key)
    names = [catalog.list_name(each) for each in site.lists.values()]
    config = {
        "standIns": [
            {"language": code, "keys": keys, "lists": {n: n.in_language(code) for n in names}}
            for code, keys in borrowed.items()
        ],
        "formats": {
            code: _formats(code)
            for code in (language, *borrowed)
            if base_language(code) not in _KNOWN_TO_BROWSERS.split()
        },
    }
    return {name: value for name, value in config.items() if value}


@cache
def _formats(language: str) -> dict[str, object]:
    locale = locale_of(language)
    skeletons = locale.datetime_skeletons
    # Each key is the options that the client gives `formatDate`, in alphabetical order.
    patterns = {
        "dateStyle,long": locale.date_formats["long"],
        "day,numeric,month,short": skeletons["MMMd"],
        "month,long,year,numeric": skeletons["yMMMM"],
        "month,long": "LLLL",
        "month,short": "LLL",
    }
    dates = {
        options: [_in_month(str(pattern), month, locale) for month in range(1, 13)]
        for options, pattern in patterns.items()
    }
    dates["weekday,short"] = [
        format_date(_SUNDAY.replace(day=day), "ccc", locale) for day in range(1, 8)
    ]
    _, comma, last, _ = format_list(["\0"] * 3, locale=locale).split("\0")
    return {"dates": dates, "joiners": [comma, last], "numbersLike": _numbers_like(locale)}


def _in_month(pattern: str, month: int, locale: Locale) -> str:
    """Return a date's pattern with its month written out, such as "{day}. júní {year}"."""
    pieces = []
    for kind, value in tokenize_pattern(pattern):
        if kind == "chars":
            pieces.append(str(value))
        else:
            field = value[0] * int(value[1])
            written = format_date(_SUNDAY.replace(month=month), field, locale)
            pieces.append(_FILLED_IN_LATER.get(value[0], written))
    return "".join(pieces)


def _numbers_like(locale: Locale) -> str:
    """Return a language that every browser knows, and that writes numbers in the same way."""
    own = format_decimal(12345.6, locale=locale)
    alike = (
        code for code in _NUMBER_STYLES if format_decimal(12345.6, locale=locale_of(code)) == own
    )
    return next(alike, "en")
