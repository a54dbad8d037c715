"""Turning a spreadsheet, a CSV file or a plain list into rows of cells."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from io import BytesIO
from pathlib import Path

from generator.engine.tiles import is_tile
from generator.extras import library
from generator.files.tables import Row, split_rows
from generator.files.text import report_damage
from generator.importing.any_encoding import decode_text, read_bytes
from generator.problems import Problems, RefusalError

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_DOCUMENT = re.compile(r"\s*(%PDF|\{\\rtf|<\?xml|<html|<!doctype)", re.IGNORECASE)
_NUMBERED = re.compile(r"^ *(?:[-*•·]|\d+[.)]) +(?=\w)", re.MULTILINE)

# Tabs, semicolons and commas are how spreadsheets save a table. The others are how people type one.
_SEPARATORS = ("\t", ";", ",", ":", " - ", " – ", " — ", "=", " | ")


@dataclass(frozen=True)
class Reading:
    """How to read the files of an import, and where to tell the user what was made of them."""

    language: str
    problems: Problems
    say: Callable[[str], None]
    encoding: str | None = None


@dataclass(frozen=True)
class Grid:
    """The rows of a text file, which has a `separator`, or of a workbook's sheet, with a `name`."""

    rows: list[Row]
    separator: str = ""
    name: str = ""


def read_grids(path: Path, reading: Reading) -> list[Grid]:
    """Return each sheet that is not empty or hidden. What the file holds decides, not its name."""
    data = read_bytes(path)
    if data.startswith(_WORKBOOK_STARTS):
        return _sheets(data, path)
    text, guessed = decode_text(data, path, reading.language, reading.encoding)
    if _OTHER_DOCUMENT.match(text):
        raise RefusalError(f"{path} is a formatted document. Save the words as text, CSV or xlsx.")
    if guessed:
        reading.say(f"{path} is not UTF-8, and is read as {guessed}. If not so, give --encoding.")
    if report_damage(text, path, reading.problems):
        return []
    text = re.sub(r"(?m)^ *#(?: .*|#.*)?$", "", _NUMBERED.sub("", text))
    lines = re.sub(r'\A"?sep=.*', "", text).split("\n")
    separator = _separator([line for line in lines[:2000] if line.strip()][:300])
    if len(separator) > 1:
        lines, separator = [line.replace(separator, "\t") for line in lines], "\t"
    rows = list(split_rows(lines, separator))
    return [Grid(rows, separator)] if rows else []


def is_one_word(cell: str) -> bool:
    """Tell whether a cell has letters and nothing else."""
    return cell.isalpha() or (bool(cell) and all(map(is_tile, cell)))


def _separator(lines: list[str]) -> str:
    """Return the separator that leaves a word by itself in the most lines."""

    def lone_words(separator: str) -> int:
        tabbed = lines if len(separator) == 1 else [x.replace(separator, "\t") for x in lines]
        rows = [cells for _, cells in split_rows(tabbed, "\t" if separator[1:] else separator)]
        # A clue such as "Big, red, and cold" has a lone word too, but not at either end.
        return sum(
            2 * is_one_word(next(filter(None, cells))) + any(map(is_one_word, cells))
            for cells in rows
        )

    text = "\n".join(lines)
    if sum("\t" in line.strip() for line in lines) > len(lines) / 2:
        return "\t"
    return max((each for each in _SEPARATORS if each == "\t" or each in text), key=lone_words)


def _sheets(data: bytes, path: Path) -> list[Grid]:
    calamine, grids = library("python_calamine"), []
    try:
        workbook = calamine.CalamineWorkbook.from_filelike(BytesIO(data))
        for about in workbook.sheets_metadata:
            is_table = about.typ == calamine.SheetTypeEnum.WorkSheet
            if is_table and about.visible == calamine.SheetVisibleEnum.Visible:
                values = workbook.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
                rows = [(line, list(map(_text, row))) for line, row in enumerate(values, 1)]
                grids.append(Grid([row for row in rows if any(row[1])], name=about.name))
    except calamine.CalamineError:
        raise RefusalError(
            f"{path} cannot be opened as a spreadsheet. It may be damaged, locked with a password, "
            "or another kind of document. Save the words again as xlsx, ods or CSV."
        ) from None
    return [grid for grid in grids if grid.rows]


def _text(value: object) -> str:
    """Return a cell as text. A spreadsheet stores a typed "true" or "1969" as something else."""
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, float):
        return f"{value:.15g}"
    text = re.sub("[\ufeff\u200b\u00ad\u200e\u200f\u2060]", "", str(value))
    return " ".join(unicodedata.normalize("NFC", text).split())
