"""Dates, in the ways that people and spreadsheets write them."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

from babel import Locale, UnknownLocaleError

from generator.words.sheet_choices import DATE_ORDERS

_TIME = re.compile(r"[ T,]+\d\d?:\d\d.*")
_NUMBERS = re.compile(r"(\d{1,4})([./ -]) ?(\d\d?)\2 ?(\d{1,4})\.?")
_SPREADSHEET_DAY = re.compile(r"([4-6]\d{4})(?:[.,]\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def readings(text: str, language: str) -> dict[str, date]:
    """Return the date that a text means in each order that it can be read in.

    If the order does not matter, all orders have the same date.
    """
    text = _TIME.sub("", text[:100].strip("' "))
    # A spreadsheet may save a date as its number of days since the epoch.
    if serial := _SPREADSHEET_DAY.fullmatch(text):
        return dict.fromkeys(DATE_ORDERS, _SPREADSHEET_EPOCH + timedelta(int(serial[1])))
    if numbers := _NUMBERS.fullmatch(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)):
        first, _, second, third = numbers.groups()
        if len(first) == 4:
            return _in_every_order((first, second, third))
        return _valid(
            {
                "day-first": (third, second, first),
                "month-first": (third, first, second),
                "year-first": (first, second, third),
            }
        )
    months = _months(language)
    named = [months[word] for word in re.findall(r"[^\W\d]+", text.lower()) if word in months]
    digits = re.findall(r"\d+", text)
    if not named or len(digits) != 2 or len(text.split()) > 6:
        return {}
    day_number, year = digits[::-1] if len(digits[0]) == 4 else digits
    return _in_every_order((year, str(named[-1]), day_number))


def possible_orders(texts: Iterable[str], language: str) -> list[str]:
    """Return the orders that fit all of a column's dates, or every order if none does.

    A short year is taken to come first only with hyphens, as in 27-01-20.
    """
    orders, has_hyphens = set(DATE_ORDERS), False
    for text in texts:
        found = readings(text, language)
        if found:
            orders &= found.keys()
        has_hyphens |= "-" in text and len(set(found.values())) > 1
    orders = orders or set(DATE_ORDERS)
    if len(orders) > 1 and not has_hyphens:
        orders.discard("year-first")
    return sorted(orders)


def _in_every_order(year_month_day: tuple[str, str, str]) -> dict[str, date]:
    return _valid(dict.fromkeys(DATE_ORDERS, year_month_day))


def _valid(by_order: Mapping[str, tuple[str, str, str]]) -> dict[str, date]:
    """Turn each order's year, month and day into a date, leaving out the impossible ones."""
    found: dict[str, date] = {}
    for order, parts in by_order.items():
        if len(parts[0]) in (2, 4):
            year, month, day = map(int, parts)
            with suppress(ValueError, OverflowError):
                found[order] = date(year + 2000 if year < 100 else year, month, day)
    return {order: day for order, day in found.items() if 2000 <= day.year < 2200}


@cache
def _months(language: str) -> dict[str, int]:
    months = {"sept": 9}
    for code in ("en", language):
        with suppress(ValueError, UnknownLocaleError):
            for widths in Locale.parse(code, sep="-").months.values():
                for names in (widths["wide"], widths["abbreviated"]):
                    months |= {name.lower().strip("."): number for number, name in names.items()}
    return months
