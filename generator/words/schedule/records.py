"""Reading the values in a lock's JSON. Each function raises ValueError with what is wrong."""

from datetime import date
from typing import Any

from generator.engine.tiles import is_word


def field(record: object, key: str, kind: type) -> Any:
    """Return a member of a JSON object."""
    if not isinstance(record, dict) or type(record.get(key)) is not kind:
        raise ValueError(f'"{key}" is missing or has the wrong kind of value')
    return record[key]


def date_field(record: object, key: str) -> date:
    """Return a member of a JSON object that is a date."""
    return parse_date(field(record, key, str))


def parse_date(text: str) -> date:
    """Return the date that a text names."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ValueError(f"{text!r:.30} is not a date") from None


def parse_word(value: object) -> str:
    """Return a value that is a word, as a lock writes it."""
    if not isinstance(value, str) or not is_word(value):
        raise ValueError(f"{value!r:.30} is not a word")
    return value
