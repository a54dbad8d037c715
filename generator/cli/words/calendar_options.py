"""The options that set a list's calendar."""

import re
from datetime import date
from functools import partial, wraps
from typing import Any, cast

import click

from generator import clock
from generator.cli.options import Command, field_option, parse_date, with_options
from generator.cli.words.lists import can_ask
from generator.editing.calendar_choices import CalendarChoices
from generator.problems import RefusalError

_option = partial(field_option, "calendar", CalendarChoices())

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def calendar_options(command: Command) -> Command:
    """Give a command the parameter `calendar`, a `CalendarChoices`."""
    options = [
        _option("--first-day", "The date of puzzle 1.", type=_first_day, metavar="YYYY-MM-DD"),
        _option("--last-day", "The last date with a word.", type=_last_day, metavar="YYYY-MM-DD"),
        _option("--weekdays", "Such as mon-fri or mon,wed,fri.", type=_weekdays, metavar="DAYS"),
        _option(
            "--days-off",
            "Dates with no word, or a single one. It may be repeated.",
            type=_days_off,
            multiple=True,
            metavar="DATE..DATE",
        ),
        _option("--in-order/--shuffled", "Keep the sheet's order, or not.", default=None),
        _option("--far-dates", "Do not ask about a distant date or a long break.", is_flag=True),
    ]

    @wraps(command)
    def with_checked_dates(calendar: CalendarChoices, **others: Any) -> None:
        _confirm_far_dates(calendar)
        command(calendar=calendar, **others)

    return with_options(cast(Command, with_checked_dates), options)


def _confirm_far_dates(calendar: CalendarChoices) -> None:
    doubts = " ".join(calendar.doubts(clock.current_time().date()))
    if not doubts or calendar.far_dates:
        return
    if not can_ask():
        raise RefusalError(
            f"{doubts} Check the year. If it is right, give --far-dates. Nothing was written."
        )
    click.confirm(f"{doubts} Is the year right?", abort=True)


def _first_day(text: str) -> date:
    if (day := parse_date(text)) == date.min:  # That date stands for "no first day".
        raise ValueError(f"{day} is too early. Check the year.")
    return day


def _last_day(text: str) -> date:
    return date.max if text.lower() == "none" else parse_date(text)


def _days_off(text: str) -> tuple[date, date] | None:
    if text.lower() == "none":
        return None
    first, dots, last = text.partition("..")
    try:
        span = parse_date(first), parse_date(last if dots else first)
    except ValueError:
        example = "2027-02-15..2027-02-19, or 2027-02-15"
        raise ValueError(f'"{text}" is not one or two dates. Write it like {example}.') from None
    if span[0] > span[1]:
        raise ValueError(f'"{text}" ends before it begins.')
    return span


def _weekdays(text: str) -> frozenset[int]:
    """A range may wrap round the end of the week, as sun-thu does."""
    found: set[int] = set()
    for part in text.split(","):
        ends = re.split(r"[-–]", part, maxsplit=1)
        first, last = _weekday(ends[0]), _weekday(ends[-1])
        found.update((first + step) % 7 + 1 for step in range((last - first) % 7 + 1))
    return frozenset(found)


def _weekday(text: str) -> int:
    name = text.strip().lower()
    for index, weekday in enumerate(_WEEKDAYS):
        if len(name) >= 3 and weekday.startswith(name):
            return index
    raise ValueError(f'"{text}" is not a weekday. Write it like mon-fri, or mon,wed,fri.')
