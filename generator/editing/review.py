"""Reviewing the answers that no person has read: the verdicts, and the sheet to write them in."""

import io
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from itertools import chain
from pathlib import Path

from generator.editing.days import next_days
from generator.editing.open_list import OpenList
from generator.engine.folding import Alphabet
from generator.engine.schedule import Schedule
from generator.extras import library
from generator.files.tables import Columns, csv_file, parse_table, read_table, table_line
from generator.files.text import write_bytes
from generator.files.workbooks import is_workbook, read_workbook
from generator.problems import Problems, RefusalError, suggest
from generator.words.folder.curation import Note
from generator.words.folder.word_files import MOST_ANSWERS, WordError, fold_word
from generator.words.word_list import ListSettings

VERDICTS = {
    "keep": "it is a fair answer",
    "remove": "it is no answer, but can be guessed",
    "vulgar": "remove it, and never suggest it",
    "ban": "it is a slur, and cannot even be guessed",
}
"""What each verdict means. Its first letter is its key."""


@dataclass(frozen=True)
class Unreviewed:
    """An answer, its next date, its proper spelling, and any reason to doubt that it is fair."""

    word: str
    day: date
    spelled: str
    doubt: str


def unreviewed(
    opened: OpenList, notes: Mapping[str, Note], day_count: int | None
) -> list[Unreviewed]:
    """Return the answers to review, the soonest first: all, or those of the next days."""
    first = _first_to_review(opened)
    words = (word for word in opened.answers if not is_carried_out(opened, word, "keep"))
    doubts = {word: note.text for word, note in notes.items() if note.kind == "doubt"}
    return [
        Unreviewed(
            word, day, ", ".join(opened.answers[word]) or opened.written(word), doubts.get(word, "")
        )
        for word, day in next_days(opened.schedule, first, words).items()
        if day_count is None or (day - first).days < day_count
    ]


def is_carried_out(opened: OpenList, word: str, verdict: str) -> bool:
    """Tell whether a verdict on a word has already been carried out."""
    row = opened.decisions.get(word)
    if verdict == "keep":
        return word in opened.answers and row is not None and row.is_review
    if row is None or word in opened.answers:
        return False
    if row.decision == "ban" or verdict == "remove":
        return True
    return verdict == "vulgar" and word in opened.vulgar


def unread_moved_in(opened: OpenList, before: Schedule, decided: Iterable[str]) -> list[Unreviewed]:
    """Return the unread answers that removals have moved into the days of the decided words."""
    last = max(next_days(before, _first_to_review(opened), decided).values(), default=date.min)
    waiting = unreviewed(opened, {}, None)
    return [each for each in waiting if each.day <= last and before.word_on(each.day) != each.word]


def _first_to_review(opened: OpenList) -> date:
    return max(opened.dates.now.astimezone().date(), opened.dates.first_day)


def carry_out(opened: OpenList, word: str, verdict: str) -> None:
    """Edit the list as a verdict says. A word leaves before its next day, if that may change."""
    if verdict == "keep":
        opened.keep(word)
        return
    if opened.dates.earliest == opened.dates.first_day:
        start = opened.earliest_edit_date(word)
    else:
        start = opened.removal_date(word)
    if verdict == "ban":
        opened.ban({word: ()}, start, "slur")
    elif verdict == "vulgar" and word not in opened.answers and word in opened.guesses:
        opened.accept({word: ()}, "vulgar")
    else:
        opened.remove({word: ()}, start, "vulgar" if verdict == "vulgar" else None)


_SEPARATORS = {".csv": ",", ".tsv": "\t"}
_LARGEST_SHEET = 20_000_000
_SHEET_COLUMNS = Columns(("word", "decision"))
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
    write_bytes(path, _workbook(rows) if suffix == ".xlsx" else csv_file(rows, _SEPARATORS[suffix]))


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
    found_problems = Problems()
    if path.is_file() and path.stat().st_size > _LARGEST_SHEET:
        raise RefusalError(f"{path} is over {_LARGEST_SHEET // 10**6} MB. Is it the right file?")
    if path.is_file() and is_workbook(data := path.read_bytes()):
        sheet = parse_table(_workbook_text(data, path), path, _SHEET_COLUMNS, found_problems)
    else:
        sheet = read_table(path, _SHEET_COLUMNS, found_problems)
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
            error.report(path, line, found_problems)
    problems.include_first(found_problems, "error")
    return verdicts


def _workbook_text(data: bytes, path: Path) -> str:
    """Return the one sheet with a column of decisions, as text with a line for each row."""
    sheets = map(dict, read_workbook(data, path, 2 * MOST_ANSWERS).values())
    found = [rows for rows in sheets if "decision" in map(str.lower, chain(*rows.values()))]
    if len(found) != 1:
        raise RefusalError(f'{path} must have one sheet with a column "decision", and no more.')
    return "".join(table_line(found[0].get(line, ())) for line in range(1, max(found[0]) + 1))


def _word(cell: str, alphabet: Alphabet) -> str:
    words = {fold_word(spelling, alphabet) for spelling in cell.removeprefix("'").split()}
    if len(words) != 1:
        raise WordError("review-row", "This row does not have one word.", "Give it just one.")
    return words.pop()


def _verdict(cell: str) -> str:
    if cell.lower() not in _NAMED:
        raise WordError("review-row", f'"{cell[:30]}" is not a decision.', suggest(cell, VERDICTS))
    return _NAMED[cell.lower()]
