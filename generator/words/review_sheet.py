"""Reviewing answers in a spreadsheet: writing the sheet, and reading its decisions back."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.problems import Problems, RefusalError, suggest
from generator.tablefile import Columns, read_table
from generator.textfile import is_western, write_text
from generator.words.review import VERDICTS, Unreviewed
from generator.words.word_files import WordError, fold_word
from generator.words.word_list import ListSettings

_SEPARATORS = {".csv": ",", ".tsv": "\t"}
_COLUMNS = Columns(("word", "decision"))
_NAMED = {name: verdict for verdict in VERDICTS for name in (verdict, verdict[0])}


def write_sheet(path: Path, answers: Iterable[Unreviewed]) -> None:
    """Write a row for each answer, with an empty cell for its decision."""
    if path.suffix.lower() not in _SEPARATORS:
        raise RefusalError("Give the sheet a name that ends in .csv or .tsv.")
    if path.exists():
        raise RefusalError(f"{path} exists already, and may hold decisions. Choose another name.")
    text = io.StringIO()
    writer = csv.writer(text, delimiter=_SEPARATORS[path.suffix.lower()])
    writer.writerow(["word", "decision", "doubt", "date"])
    for each in answers:
        spelled = each.spelled.replace(",", "")
        writer.writerow([_as_text(spelled), "", _as_text(each.doubt), each.day])
    write_text(path, "\ufeff" + text.getvalue())  # Excel needs the mark to read the file as UTF-8.


def read_sheet(
    path: Path, settings: ListSettings, problems: Problems
) -> dict[str, tuple[int, str]]:
    """Return the line and the verdict of each word that has one. Every mistake is an error."""
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise RefusalError(f"Open {path} and save it as CSV. Then give that file instead.")
    own = Problems()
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
