"""A calendar in a lock's JSON: the first in full, and each later one as what it changes."""

from datetime import date
from typing import Any

from generator.engine.calendar import EVERY_WEEKDAY, Calendar
from generator.words.schedule.deltas import decode_delta, encode_delta
from generator.words.schedule.records import date_field, field, parse_word

_NO_CALENDAR = Calendar(date.min)


def encode_calendar(calendar: Calendar, previous: Calendar | None) -> dict[str, Any]:
    """Return as JSON values what differs from the previous calendar, or all if there is none."""
    old, record = previous or _NO_CALENDAR, _single_values(calendar)
    if previous:
        old_record = _single_values(previous)
        record = {key: value for key, value in record.items() if value != old_record[key]}
    if not previous or calendar.days_off != old.days_off:
        record["days_off"] = encode_delta(old.days_off, calendar.days_off, _encode_span)
    if not previous or calendar.order != old.order:
        record["order"] = encode_delta(old.order, calendar.order, str)
    if calendar.deferred != old.deferred:
        record["deferred"] = encode_delta(old.deferred, calendar.deferred, str)
    return record


def decode_calendar(changes: dict[str, Any], previous: Calendar | None) -> Calendar:
    """Return the calendar that follows the previous one, or raise ValueError."""
    old = previous or _NO_CALENDAR
    record = _single_values(previous) | changes if previous else changes
    weekdays = field(record, "weekdays", list)
    if not weekdays or not all(type(each) is int and each in EVERY_WEEKDAY for each in weekdays):
        raise ValueError('"weekdays" must have some of the numbers from 1 to 7')
    days_off, order, deferred = old.days_off, old.order, old.deferred
    if "days_off" in record:
        days_off = decode_delta(days_off, field(record, "days_off", list), _decode_span)
    if "order" in record:
        order = decode_delta(order, field(record, "order", list), parse_word)
    if "deferred" in record:
        deferred = decode_delta(deferred, field(record, "deferred", list), parse_word)
    return Calendar(
        first_day=date_field(record, "first_day"),
        last_day=None if record.get("last_day") is None else date_field(record, "last_day"),
        weekdays=frozenset(weekdays),
        days_off=days_off,
        order=order,
        only_dated=field(record, "only_dated", bool),
        deferred=deferred,
    )


def _single_values(calendar: Calendar) -> dict[str, Any]:
    """Return the settings that are written whole when they change."""
    return {
        "first_day": calendar.first_day.isoformat(),
        "last_day": calendar.last_day and calendar.last_day.isoformat(),
        "weekdays": sorted(calendar.weekdays),
        "only_dated": calendar.only_dated,
    }


def _encode_span(span: tuple[date, date]) -> dict[str, str]:
    return {"from": span[0].isoformat(), "to": span[1].isoformat()}


def _decode_span(record: object) -> tuple[date, date]:
    return date_field(record, "from"), date_field(record, "to")
