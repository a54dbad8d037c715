"""`[sheet]` in `list.toml`: what the owner has said about how the list's sheet is to be read."""

import re
from dataclasses import asdict, dataclass, fields
from typing import Any

from generator.engine.tiles import LENGTHS
from generator.files.toml import Table
from generator.problems import suggest

COLUMN_ROLES = ("word", "clue", "meaning", "date", "link")
DATE_ORDERS = ("day-first", "month-first", "year-first")


@dataclass(frozen=True)
class SheetChoices:
    """Each field is a command-line option, and all but `encoding` are settings in `[sheet]`.

    Where one is None, the import works it out from the sheet, or asks.
    """

    word_column: str | None = None
    clue_column: str | None = None
    meaning_column: str | None = None
    date_column: str | None = None
    link_column: str | None = None
    first_row: int | None = None
    dates: str | None = None
    encoding: str | None = None
    only_length: int | None = None
    meanings_in: str | None = None

    @property
    def given(self) -> dict[str, Any]:
        """The settings that have a value."""
        return {key: value for key, value in asdict(self).items() if value}

    @property
    def remembered(self) -> dict[str, Any]:
        """What `[sheet]` stores. An encoding is not stored: the next file may have another."""
        return {key: value for key, value in self.given.items() if key != "encoding"}

    @property
    def columns(self) -> dict[str, str]:
        """The heading or letter of each role that has been given one."""
        return {role: name for role in COLUMN_ROLES if (name := getattr(self, f"{role}_column"))}


def read_sheet_choices(section: Table) -> SheetChoices:
    """Return the choices. One that is wrong is reported and left out."""
    numbers = ("first_row", "only_length")
    kinds = {each.name: int if each.name in numbers else str for each in fields(SheetChoices)}
    section.allow_only(kinds)
    del kinds["encoding"]  # Earlier releases stored it, so it is allowed, and ignored.
    values: dict[str, Any] = {key: section.optional(key, kind) for key, kind in kinds.items()}
    if values["dates"] not in (None, *DATE_ORDERS):
        order = values.pop("dates")
        cause = f'The setting "dates" cannot be "{order}".'
        section.error("dates", "sheet-dates", cause, suggest(order, DATE_ORDERS))
    if values["only_length"] not in (None, *LENGTHS):
        cause = f"A word cannot have {values.pop('only_length')} letters."
        section.error("only_length", "length", cause, "Correct the number, or delete the line.")
    if not re.fullmatch(r"[\w-]*", values["meanings_in"] or ""):
        cause = f'"{values.pop("meanings_in")}" is not a language tag.'
        section.error("meanings_in", "language-tag", cause, 'Write it like "en" or "pt-BR".')
    return SheetChoices(**values)
