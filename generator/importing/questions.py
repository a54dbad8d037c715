"""What an import has to ask, because a sheet does not say it."""

from collections.abc import Sequence
from pathlib import Path

from generator.files.tables import Row, cell_at, filled_columns
from generator.files.workbooks import column_letter
from generator.problems import RefusalError
from generator.words.sheet_choices import COLUMN_ROLES

_ROWS_SHOWN = 6
_COLUMNS_SHOWN = 8
_WIDEST_CELL = 24

_REMEDIES = {
    "word_column": "Name the words' column with --word-column, by its heading or its letter, or "
    "several as A,B,C.",
    "clue_column": "Name the clues' column with --clue-column, or give --clue-column none.",
    "meaning_column": "Name the meanings' column with --meaning-column.",
    "date_column": "Name the dates' column with --date-column, or give --date-column none.",
    "link_column": "Name the links' column with --link-column.",
    "first_row": "Give the row of the first word with --first-row.",
    "dates": "Give --dates day-first, month-first or year-first, or write dates as YYYY-MM-DD.",
}


class QuestionError(RefusalError):
    """Something about a sheet that the user has to say.

    `explanation` says what is unclear, and `settings` are the fields of `SheetChoices` that would
    answer it. The error's message adds the command-line options for those.
    """

    def __init__(self, path: Path, rows: Sequence[Row], cause: str, *settings: str) -> None:
        self.explanation = f"{path}: {cause}{_first_rows(rows) if rows else ''}"
        self.settings = settings
        super().__init__("\n".join([self.explanation, *map(_REMEDIES.__getitem__, settings)]))


def column_question(path: Path, rows: Sequence[Row], cause: str, role: str) -> RefusalError:
    """Return the question about a role's column, or a refusal if no option can name that."""
    if role in COLUMN_ROLES:
        return QuestionError(path, rows, cause, f"{role}_column")
    return RefusalError(f"{path}: {cause} Keep one column of words, and one of numbers.")


def _first_rows(rows: Sequence[Row]) -> str:
    """Return the top of a sheet, under its columns' letters and beside its rows' numbers."""
    top = rows[:_ROWS_SHOWN]
    columns = filled_columns(top)[:_COLUMNS_SHOWN]
    table = [["", *map(column_letter, columns)]]
    table += (
        [str(line), *(_short(cell_at(cells, column)) for column in columns)] for line, cells in top
    )
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in table)
    return "\n".join(["", "", *lines, ""])


def _short(cell: str) -> str:
    shown = cell if len(cell) <= _WIDEST_CELL else f"{cell[: _WIDEST_CELL - 1]}…"
    return "".join(each if each.isprintable() else " " for each in shown)
