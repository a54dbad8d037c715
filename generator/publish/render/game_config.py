"""What a game page tells the client. `Config` in `client/platform/config.js` describes it."""

from datetime import date
from functools import cache

from babel import Locale
from babel.dates import format_date, tokenize_pattern
from babel.lists import format_list

from generator.content.languages import date_locale, direction_of, locale_of, numbers_like
from generator.language_tags import base_language
from generator.publish.render.addresses import Address
from generator.publish.render.assets import Assets, shown_meanings
from generator.publish.render.keyboards import other_layouts, physical_keys, width_of
from generator.publish.render.list_data import typing_data
from generator.site import Site
from generator.words.word_list import WordList

# Chromium has dates for little more than the languages of its own menus. For any other it writes
# English, or a month such as "M06".
_KNOWN_TO_BROWSERS = (
    "am ar bg bn ca cs da de el en es et fa fi fil fr gu he hi hr hu id it ja kn ko lt lv ml mr "
    "ms nb nl pl pt ro ru sk sl sr sv sw ta te th tr uk vi zh"
)
_FILLED_IN_LATER = {"d": "{day}", "y": "{year}"}
_SUNDAY = date(2023, 1, 1)


def game_config(address: Address, site: Site, assets: Assets) -> dict[str, object]:
    """Return the page's `#config`."""
    language, word_list = address.language, site.lists[address.list_id(site)]
    settings, catalog = word_list.settings, site.catalogs[language]

    def link(name: str) -> str:
        return address.root + assets.address(name)

    meanings = [
        {"address": link(name), "lang": each.language, "dir": direction_of(each.language)}
        for name, each in shown_meanings(site, language, word_list.id).items()
    ]
    return {
        "site": site.settings.id,
        "title": site.settings.title,
        "language": language,
        "root": address.root,
        "without": list(dict.fromkeys((*site.settings.without, *word_list.lacked_features))),
        "list": {**_list(word_list), "name": catalog.list_name(word_list), "meanings": meanings},
        "listNames": {name: catalog.list_name(each) for name, each in site.lists.items()},
        "layouts": other_layouts(settings.keyboard, settings.alphabet.letters),
        "messages": catalog.for_client("config"),
        "files": {
            "messages": link(f"messages/{language}/later.json"),
            "styles": link("styles/features.css"),
            "details": link(f"lists/{word_list.id}/details.json"),
            "coach": link("coach-worker.js"),
        },
        **_language(site, language),
    }


def _list(word_list: WordList) -> dict[str, object]:
    settings, alphabet = word_list.settings, word_list.settings.alphabet
    return {
        "id": word_list.id,
        "language": settings.language,
        "direction": alphabet.direction,
        **typing_data(alphabet),
        "keyboard": settings.keyboard,
        "faces": {tile: face for tile in alphabet.letters if (face := alphabet.face(tile)) != tile},
        "widths": {tile: width_of(tile) for tile in alphabet.long_tiles},
        "physicalKeys": physical_keys(alphabet, settings.keyboard),
    }


def _language(site: Site, language: str) -> dict[str, object]:
    """Return which messages fall back to another language, and formats that browsers may lack.

    A site that is fully translated into widely spoken languages needs neither.
    """
    catalog = site.catalogs[language]
    fallback_keys: dict[str, list[str]] = {}
    for key, message in catalog.messages.items():
        has_values = message.delivery != "html" and message.placeholders
        if has_values and catalog.language_of(key) != language:
            fallback_keys.setdefault(catalog.language_of(key), []).append(key)
    names = [catalog.list_name(each) for each in site.lists.values()]
    config = {
        "fallbacks": [
            {"language": code, "keys": keys, "lists": {n: n.in_language(code) for n in names}}
            for code, keys in fallback_keys.items()
        ],
        "formats": {
            code: _formats(code)
            for code in (language, *fallback_keys)
            if base_language(code) not in _KNOWN_TO_BROWSERS.split()
        },
    }
    return {name: value for name, value in config.items() if value}


@cache
def _formats(language: str) -> dict[str, object]:
    locale = date_locale(language)
    skeletons = locale.datetime_skeletons
    # The keys are the names of `STYLES` in client/platform/date-format.js.
    patterns = {
        "date": locale.date_formats["long"],
        "dayMonth": skeletons["MMMd"],
        "monthYear": skeletons["yMMMM"],
        "year": skeletons["y"],
        "month": "LLLL",
        "shortMonth": "LLL",
    }
    dates = {
        style: [_in_month(str(pattern), month, locale) for month in range(1, 13)]
        for style, pattern in patterns.items()
    }
    week = [_SUNDAY.replace(day=day) for day in range(1, 8)]
    dates["weekday"] = [format_date(day, "ccc", locale) for day in week]
    dates["narrowWeekday"] = [format_date(day, "ccccc", locale) for day in week]
    locale = locale_of(language)
    _, comma, last, _ = format_list(["\0"] * 3, locale=locale).split("\0")
    return {"dates": dates, "joiners": [comma, last], "numbersLike": numbers_like(language)}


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
