"""Reading a column of dates, in the ways that people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from typing import Literal

from babel import Locale, UnknownLocaleError

Order = Literal["day-first", "month-first"]

_TIME = re.compile(r"[ T,]+\d\d?:\d\d.*")
_NUMBERS = re.compile(r"(\d{1,4})([./ -]) ?(\d\d?)\2 ?(\d{1,4})\.?")
_SPREADSHEET_DAY = re.compile(r"([4-6]\d{4})(?:[.,]\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def looks_like_date(text: str) -> bool:
    """Tell a date from a clue or a count, in a column that has no heading."""
    return not text.replace(".", "", 1).isdecimal() and bool(readings(text, "en"))


def readings(text: str, language: str) -> dict[Order, date]:
    """Return the date that a text means in each order that it can be read in.

    If the order does not matter, both orders have the same date. Dots mean that the day is first.
    """
    text = _TIME.sub("", text.strip("' "))
    if serial := _SPREADSHEET_DAY.fullmatch(text):
        day = _SPREADSHEET_EPOCH + timedelta(int(serial[1]))
        return {"day-first": day, "month-first": day}
    if numbers := _NUMBERS.fullmatch(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)):
        first, mark, second, third = numbers.groups()
        if len(first) == 4:
            return _valid((first, second, third), (first, second, third))
        return _valid((third, second, first), None if mark == "." else (third, first, second))
    months = _months(language)
    named = [months[word] for word in re.findall(r"[^\W\d]+", text.lower()) if word in months]
    digits = re.findall(r"\d+", text)
    if not named or len(digits) != 2 or len(text.split()) > 6:
        return {}
    day_number, year = digits[::-1] if len(digits[0]) == 4 else digits
    return _valid(*[(year, str(named[-1]), day_number)] * 2)


def order_of(texts: Iterable[str], language: str) -> Order | None:
    """Return the order that a column's dates show, as 25/03/2027 does, or None if none shows it."""
    shown = {next(iter(found)) for text in texts if len(found := readings(text, language)) == 1}
    return shown.pop() if len(shown) == 1 else None


def _valid(*each_order: tuple[str, str, str] | None) -> dict[Order, date]:
    found: dict[Order, date] = {}
    orders: tuple[Order, ...] = ("day-first", "month-first")
    for order, parts in zip(orders, each_order, strict=True):
        if parts and len(parts[0]) in (2, 4):
            year, month, day = map(int, parts)
            with suppress(ValueError, OverflowError):
                found[order] = date(year + 2000 * (year < 100), month, day)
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
