"""Reviewing answers in a spreadsheet: writing the sheet, and reading its decisions back."""

import csv
import io
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.files.tables import Columns, parse_table, read_table, table_line
from generator.files.text import is_western, write_bytes
from generator.importing.optional_libraries import library
from generator.problems import Problems, RefusalError, suggest
from generator.words.review import VERDICTS, Unreviewed
from generator.words.word_files import WordError, fold_word
from generator.words.word_list import ListSettings

_SEPARATORS = {".csv": ",", ".tsv": "\t"}
_COLUMNS = Columns(("word", "decision"))
_NAMED = {name: verdict for verdict in VERDICTS for name in (verdict, verdict[0])}


def write_sheet(path: Path, answers: Iterable[Unreviewed]) -> None:
    """Write a row for each answer, with an empty cell for its decision."""
    suffix = path.suffix.lower()
    if suffix not in (".xlsx", *_SEPARATORS):
        raise RefusalError("Give the sheet a name that ends in .xlsx, .csv or .tsv.")
    if path.exists():
        raise RefusalError(f"{path} exists already, and may hold decisions. Choose another name.")
    rows = [["word", "decision", "doubt", "date"]]
    rows += ([each.spelled.replace(",", ""), "", each.doubt, str(each.day)] for each in answers)
    write_bytes(path, _workbook(rows) if suffix == ".xlsx" else _table(rows, _SEPARATORS[suffix]))


def _table(rows: list[list[str]], separator: str) -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(list(map(_as_text, row)) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read the file as UTF-8.


def _workbook(rows: list[list[str]]) -> bytes:
    """Return an xlsx file whose cells are all text, with a menu of the decisions in each row."""
    data = io.BytesIO()
    with library("xlsxwriter").Workbook(data, {"in_memory": True}) as workbook:
        sheet = workbook.add_worksheet("Review")
        for number, row in enumerate(rows):
            for column, cell in enumerate(row):
                if cell:
                    sheet.write_string(number, column, cell)
        menu = {"validate": "list", "source": list(VERDICTS), "show_error": False}
        sheet.data_validation(1, 1, len(rows) - 1, 1, menu)
        sheet.freeze_panes(1, 0)
        sheet.autofit()
    return data.getvalue()


def read_sheet(
    path: Path, settings: ListSettings, problems: Problems
) -> dict[str, tuple[int, str]]:
    """Return the line and the verdict of each word that has one. Every mistake is an error."""
    own = Problems()
    if path.suffix.lower() in (".xlsx", ".xls", ".ods"):
        sheet = parse_table(_workbook_text(path, settings.language), path, _COLUMNS, own)
    else:
        sheet = read_table(path, _COLUMNS, own, western=is_western(settings.language))
    verdicts: dict[str, tuple[int, str]] = {}
    for line, (written, decision, *_) in sheet.rows if sheet else ():
        try:
            if decision:
                word, verdict = _word(written, settings.alphabet), _verdict(decision)
                first, earlier = verdicts.setdefault(word, (line, verdict))
                if earlier != verdict:
                    cause = f'"{written}" has another decision on line {first}.'
                    raise WordError("review-row", cause, "Keep one row for each word.")
        except WordError as error:
            error.report(path, line, own)
    problems.include_first(own, "error")
    return verdicts


def _workbook_text(path: Path, language: str) -> str:
    """Return the one sheet with a column of decisions, as text with a line for each row."""
    from generator.importing.cells import Reading, read_grids

    grids = read_grids(path, Reading(language, Problems(), lambda _: None))
    sheets = [dict(grid.rows) for grid in grids]
    found = [rows for rows in sheets if "decision" in map(str.lower, chain(*rows.values()))]
    if len(found) != 1:
        raise RefusalError(f'{path} must have one sheet with a column "decision", and no more.')
    return "".join(table_line(found[0].get(line, ())) for line in range(1, max(found[0]) + 1))


def _as_text(cell: str) -> str:
    """Keep a spreadsheet from taking a cell for a formula."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell


def _word(cell: str, alphabet: Alphabet) -> str:
    words = {fold_word(spelling, alphabet) for spelling in cell.removeprefix("'").split()}
    if len(words) != 1:
        raise WordError("review-row", "This row does not have one word.", "Give it just one.")
    return words.pop()


def _verdict(cell: str) -> str:
    if cell.lower() not in _NAMED:
        raise WordError("review-row", f'"{cell[:30]}" is not a decision.', suggest(cell, VERDICTS))
    return _NAMED[cell.lower()]
