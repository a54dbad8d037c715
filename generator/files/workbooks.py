"""Reading the cells of an xlsx, ods or xls file as the spreadsheet shows them."""

import io
import re
import unicodedata
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import IO, Any, Self
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from generator.extras import library
from generator.files.tables import Row
from generator.files.text import INVISIBLE
from generator.problems import RefusalError

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

# The unpacked size, without pictures. It is twice what the largest allowed list needs.
_LARGEST_UNPACKED = 20_000_000
_MOST_CELLS = 500_000
_MOST_COLUMNS = 256

_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-Fa-f]_")  # As xlsx stores a carriage return.
_LITERAL = r'(?:"[^"]*"|\\.|[$€£¥ ])*'
_PLAIN_FORMAT = re.compile(rf"({_LITERAL})(#,##)?(0+)(?:\.(0+))?(%?)({_LITERAL})")
_AS_TEXT = "Type it again, with an apostrophe before it."

_TABLE, _TEXT, _OFFICE, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "text", "office", "style")
)

_Cell = tuple[str, int, int, str]
"""A sheet's name, a row from 1, a column from 0, and the text there."""


class UnclearCell(str):
    """What a cell stores, where that may not be what it shows. `cause` follows the cell's name."""

    cause: str
    remedy: str

    def __new__(cls, text: str, cause: str, remedy: str = _AS_TEXT) -> Self:
        cell = super().__new__(cls, text)
        cell.cause, cell.remedy = cause, remedy
        return cell


class HiddenCell(str):
    """The text of a cell whose row or column is hidden or filtered out."""


class MergedCell(str):
    """The text of a cell that is merged with those to its right."""


@dataclass
class _View:
    """How a sheet is displayed: its hidden rows and columns, and where its merged cells begin."""

    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merged: set[tuple[int, int]] = field(default_factory=set)

    def mark(self, name: str, line: int, column: int, text: str) -> _Cell:
        """Return a cell, with the type of its text telling whether it is hidden or merged."""
        if line in self.hidden_rows or column in self.hidden_columns:
            text = HiddenCell(text)
        elif (line, column) in self.merged and not isinstance(text, UnclearCell):
            text = MergedCell(text)
        return name, line, column, text

    def hide_columns(self, start: int, stop: int) -> None:
        """Hide a run of columns, which may go on to the edge of the sheet."""
        self.hidden_columns.update(range(start, min(stop, _MOST_COLUMNS)))


def is_workbook(data: bytes) -> bool:
    """Tell whether a file is xlsx, ods or xls, whatever it is named."""
    return data.startswith((_ZIP, _XLS))


def column_letter(column: int) -> str:
    """Return A for the first column, and AA for the one after Z."""
    rounds, last = divmod(column, 26)
    return (column_letter(rounds - 1) if rounds else "") + chr(ord("A") + last)


def read_workbook(data: bytes, path: Path, most_rows: int | None = None) -> dict[str, list[Row]]:
    """Return the rows of each sheet that is not empty or hidden, by the sheet's name."""
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of parts with no cells.
            return _as_rows(_cells(data, path), path, most_rows or _MOST_CELLS)
    except RefusalError:
        raise
    except Exception:  # A damaged file can fail anywhere in the libraries, and in any way.
        raise RefusalError(
            f"{path} cannot be opened as a spreadsheet. It may be damaged, locked with a password, "
            "or another kind of document. Save the words again as xlsx, ods or CSV."
        ) from None


def _cells(data: bytes, path: Path) -> Iterator[_Cell]:
    if data.startswith(_XLS):
        _check_size(len(data), path)
        return _xls_cells(data)
    archive = ZipFile(io.BytesIO(data))
    parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
    _check_size(sum(part.file_size for part in parts), path)
    if "content.xml" in archive.namelist():
        return _ods_cells(archive)
    if b"purl.oclc.org/ooxml" in archive.read("_rels/.rels"):
        raise RefusalError(
            f'{path} is a "Strict Open XML Spreadsheet", which cannot be read. '
            'Save it again as an "Excel Workbook", or as CSV.'
        )
    return _xlsx_cells(data, path)


def _check_size(size: int, path: Path) -> None:
    if size > _LARGEST_UNPACKED:
        raise _too_large(path, f"over {_LARGEST_UNPACKED // 10**6} MB of cells, filled or not")


def _too_large(path: Path, what: str) -> RefusalError:
    return RefusalError(f"{path} has {what}. Copy only the words to a new sheet, or save as CSV.")


def _as_rows(cells: Iterable[_Cell], path: Path, most_rows: int) -> dict[str, list[Row]]:
    sheets: dict[str, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    count = 0
    for name, line, column, text in cells:
        if not text:
            continue
        if column >= _MOST_COLUMNS:
            raise _too_large(path, f"text far to the right, in cell {column_letter(column)}{line}")
        row = sheets[name][line]
        if len(sheets[name]) > most_rows:
            raise _too_large(path, f'too many rows for a list in the sheet "{name}"')
        count += column + 1 - len(row)
        if count > _MOST_CELLS:
            raise _too_large(path, f"over {_MOST_CELLS:,} cells")
        row += [*[""] * (column - len(row)), text]
    return {name: list(rows.items()) for name, rows in sheets.items()}


def _xlsx_cells(data: bytes, path: Path) -> Iterator[_Cell]:
    """Yield the cells. openpyxl gives a formula or its value, so formulas need a second read."""
    book, results = (
        library("openpyxl").load_workbook(
            io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False
        )
        for data_only in (False, True)
    )
    for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
        # openpyxl's read-only mode tells nothing of hidden or merged cells, so the XML is read.
        with sheet._get_source() as source:
            view = _xlsx_view(source)
        values = _stored_cells(results[sheet.title], path)
        for spot, cell in _stored_cells(sheet, path):
            is_formula = cell.data_type == "f"
            result = next(value for at, value in values if at == spot) if is_formula else cell
            yield view.mark(sheet.title, *spot, _xlsx_text(result, is_formula=is_formula))


def _xlsx_text(cell: Any, *, is_formula: bool) -> str:
    # Programs that cannot work out a formula save nothing or 0 for it.
    if is_formula and cell.data_type == "n" and not cell.value:
        remedy = "Open the file in a spreadsheet and save it, or type the value in."
        return UnclearCell("=", "has a formula with no value", remedy)
    if cell.value is None:
        return ""
    if cell.data_type == "e":
        return _error(cell.value)
    if isinstance(cell.value, str):
        return _shown(_ESCAPED_CONTROL.sub(" ", cell.value))
    return _shown(cell.value, cell.number_format)


def _xlsx_view(source: IO[bytes]) -> _View:
    view, line = _View(), 0
    for _, element in iterparse(source):
        tag, is_hidden = element.tag.rpartition("}")[2], element.get("hidden") in ("1", "true")
        if tag == "row":
            line = int(element.get("r", line + 1))
            if is_hidden:
                view.hidden_rows.add(line)
        elif tag == "col" and is_hidden:
            view.hide_columns(int(element.attrib["min"]) - 1, int(element.attrib["max"]))
        elif tag == "mergeCell":
            left, top, right, _ = library("openpyxl.utils").range_boundaries(element.get("ref"))
            if left and right > left:
                view.merged.add((top, left - 1))
        element.clear()
    return view


def _stored_cells(sheet: Any, path: Path) -> Iterator[tuple[tuple[int, int], Any]]:
    empty, walked = library("openpyxl.cell.read_only").EMPTY_CELL, 0
    sheet.reset_dimensions()  # Else one stray cell makes every row as wide as its own.
    for row in sheet.iter_rows():
        walked += len(row) + 1
        if walked > 20 * _MOST_CELLS:
            raise _too_large(path, "spaces or formats in cells far from its words")
        yield from (((cell.row, cell.column - 1), cell) for cell in row if cell is not empty)


def _xls_cells(data: bytes) -> Iterator[_Cell]:
    xlrd = library("xlrd")
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )

    def text_of(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return _error(xlrd.error_text_from_code[cell.value])
        if cell.ctype == xlrd.XL_CELL_DATE:
            return _shown(xlrd.xldate_as_datetime(cell.value, book.datemode))
        if cell.ctype == xlrd.XL_CELL_NUMBER:
            pattern = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
            return _shown(cell.value, pattern)
        return _shown(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value)

    for sheet in (each for each in book.sheets() if not each.visibility):
        view = _View(
            {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden},
            {index for index, column in sheet.colinfo_map.items() if column.hidden},
            {(top + 1, left) for top, _, left, stop in sheet.merged_cells if stop > left + 1},
        )
        for line, row in enumerate(sheet.get_rows(), 1):
            for column, cell in enumerate(row):
                yield view.mark(sheet.name, line, column, text_of(cell))


def _ods_cells(archive: ZipFile) -> Iterator[_Cell]:
    """Yield the cells. An ods file has the text that a cell shows, and a count of its repeats."""
    hidden, name, line, is_shown = set(), "", 1, True
    view, column = _View(), 0
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        if (event, element.tag) == ("start", f"{_TABLE}table"):
            name, line, view, column = element.get(f"{_TABLE}name", ""), 1, _View(), 0
            is_shown = element.get(f"{_TABLE}style-name") not in hidden
        elif (event, element.tag) == ("end", f"{_STYLE}style"):
            if any(each.get(f"{_TABLE}display") == "false" for each in element):
                hidden.add(element.get(f"{_STYLE}name"))
        elif (event, element.tag) == ("end", f"{_TABLE}table-column"):
            times = int(element.get(f"{_TABLE}number-columns-repeated", 1))
            if _is_collapsed(element):
                view.hide_columns(column, column + times)
            column += times
        elif (event, element.tag) == ("end", f"{_TABLE}table-row"):
            times = int(element.get(f"{_TABLE}number-rows-repeated", 1))
            if is_shown and (cells := list(_ods_row(element))):
                lines = range(line, line + times)
                view.hidden_rows.update(lines[:_MOST_CELLS] if _is_collapsed(element) else ())
                yield from (view.mark(name, each, *cell) for each in lines for cell in cells)
            line += times
            element.clear()


def _is_collapsed(row_or_column: Element) -> bool:
    return row_or_column.get(f"{_TABLE}visibility", "visible") != "visible"


def _ods_row(row: Element) -> Iterator[tuple[int, str]]:
    column = 0
    for cell in row:
        times = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        if column <= _MOST_COLUMNS * 64 and (text := _ods_text(cell)):
            is_merged = cell.get(f"{_TABLE}number-columns-spanned", "1") != "1"
            if is_merged and not isinstance(text, UnclearCell):
                text = MergedCell(text)
            yield from ((column + more, text) for more in range(min(times, _MOST_COLUMNS + 1)))
        column += times


def _ods_text(cell: Element) -> str:
    if day := cell.get(f"{_OFFICE}date-value"):
        return _shown(date.fromisoformat(day[:10]))
    for space in cell.iter():
        if space.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
            space.text = " "
    shown = " ".join("".join(each.itertext()) for each in cell.findall(f"{_TEXT}p"))
    return _shown(shown or cell.get(f"{_OFFICE}value", ""))


def _error(code: str) -> str:
    return UnclearCell(code, f"has the error {code}", "Mend its formula, or type the value in.")


def _shown(value: object, pattern: str = "General") -> str:
    """Return a value as text. A spreadsheet stores a typed "true" or "50%" as something else."""
    if isinstance(value, bool):
        return UnclearCell(str(value).upper(), "is stored as true or false, and not as text")
    if isinstance(value, date):
        return UnclearCell(value.isoformat()[:10], "is stored as a date, and not as text")
    if isinstance(value, time) and pattern.lower() in ("h:mm", "hh:mm"):
        return f"{value.hour:0{pattern.index(':')}}:{value.minute:02}"
    if isinstance(value, time | timedelta):
        return UnclearCell(str(value), "is stored as a time, and not as text")
    if isinstance(value, int | float):
        return _number(f"{value:.15g}", pattern)
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", str(value))).split())


def _number(digits: str, pattern: str) -> str:
    if pattern.lower() in ("general", "@"):
        return digits
    parts = _PLAIN_FORMAT.fullmatch(pattern)
    if not parts or not 0 <= float(digits) < 1e12 or len(pattern) > 14:
        return UnclearCell(digits, f"is stored as the number {digits}, with a format of its own")
    before, grouping, whole, fraction, percent, after = parts.groups("")
    number = Decimal(digits) * (100 if percent else 1)
    rounded = number.quantize(Decimal(f"1.{fraction}"), ROUND_HALF_UP)
    first, point, rest = format(rounded, ",f" if grouping else "f").partition(".")
    return re.sub(r'["\\]', "", f"{before}{first.zfill(len(whole))}{point}{rest}{percent}{after}")
