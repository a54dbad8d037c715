"""Reading the cells of an xlsx, ods or xls file as the spreadsheet shows them."""

import io
import re
import unicodedata
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Any, Self
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from generator.extras import library
from generator.files.tables import Row
from generator.problems import RefusalError

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

# The unpacked size, without pictures. It is twice what the largest allowed list needs.
_LARGEST_UNPACKED = 20_000_000
_MOST_CELLS = 500_000
_MOST_COLUMNS = 256

_INVISIBLE = re.compile("[\ufeff\u200b\u00ad\u200e\u200f\u2060]")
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
    return _ods_cells(archive) if "content.xml" in archive.namelist() else _xlsx_cells(data, path)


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
    values = _stored_cells(data, path, data_only=True)
    for spot, cell in _stored_cells(data, path, data_only=False):
        if cell.data_type == "f":
            result = next(value for at, value in values if at == spot)
            # Programs that cannot work out a formula save nothing or 0 for it.
            if result.data_type == "n" and not result.value:
                remedy = "Open the file in a spreadsheet and save it, or type the value in."
                yield *spot, UnclearCell("=", "has a formula with no value", remedy)
                continue
            cell = result
        if cell.value is not None:
            is_error = cell.data_type == "e"
            yield *spot, _error(cell.value) if is_error else _shown(cell.value, cell.number_format)


def _stored_cells(
    data: bytes, path: Path, *, data_only: bool
) -> Iterator[tuple[tuple[str, int, int], Any]]:
    empty, walked = library("openpyxl.cell.read_only").EMPTY_CELL, 0
    book = library("openpyxl").load_workbook(
        io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False
    )
    for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
        sheet.reset_dimensions()  # Else one stray cell makes every row as wide as its own.
        for row in sheet.iter_rows():
            walked += len(row) + 1
            if walked > 20 * _MOST_CELLS:
                raise _too_large(path, "spaces or formats in cells far from its words")
            for cell in row:
                if cell is not empty:
                    yield (sheet.title, cell.row, cell.column - 1), cell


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
        for line, row in enumerate(sheet.get_rows(), 1):
            yield from ((sheet.name, line, at, text_of(cell)) for at, cell in enumerate(row))


def _ods_cells(archive: ZipFile) -> Iterator[_Cell]:
    """Yield the cells. An ods file has the text that a cell shows, and a count of its repeats."""
    hidden, name, line, is_shown = set(), "", 1, True
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        if (event, element.tag) == ("start", f"{_TABLE}table"):
            name, line = element.get(f"{_TABLE}name", ""), 1
            is_shown = element.get(f"{_TABLE}style-name") not in hidden
        elif (event, element.tag) == ("end", f"{_STYLE}style"):
            if any(each.get(f"{_TABLE}display") == "false" for each in element):
                hidden.add(element.get(f"{_STYLE}name"))
        elif (event, element.tag) == ("end", f"{_TABLE}table-row"):
            times = int(element.get(f"{_TABLE}number-rows-repeated", 1))
            if is_shown and (cells := list(_ods_row(element))):
                yield from ((name, line + more, *cell) for more in range(times) for cell in cells)
            line += times
            element.clear()


def _ods_row(row: Element) -> Iterator[tuple[int, str]]:
    column = 0
    for cell in row:
        times = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        if column <= _MOST_COLUMNS * 64 and (text := _ods_text(cell)):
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
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", str(value))).split())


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
