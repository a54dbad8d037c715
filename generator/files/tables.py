"""Tables, as spreadsheets and editors save them: text with separators."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.files.text import read_undamaged
from generator.problems import Problems

_SEPARATORS = {"\t": "tab", ";": "semicolon", ",": "comma"}
_MOST_LINES_ABOVE_HEADER = 50
_MOST_LINES_IN_A_ROW = 100
_LINE_BREAK = re.compile(r" *[\n\t]\s*")
_FORMULA = re.compile("'*[-+=@]")


@dataclass(frozen=True)
class Columns:
    """The columns that a file needs, and those that it may have after them.

    If the column named by `free_text` comes last in the file, it takes the rest of each row.
    `any_of` are optional columns of which the file needs at least one.
    """

    required: tuple[str, ...]
    optional: tuple[str, ...] = ()
    free_text: str | None = None
    any_of: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return self.required + self.optional

    def missing_from(self, found: Collection[str]) -> str | None:
        """Return the name of a needed column that is not among those found."""
        needed = self.required
        if not any(name in found for name in self.any_of):
            needed += self.any_of[:1]
        return next((name for name in needed if name not in found), None)


Row = tuple[int, list[str]]
"""A line's number, and a text for each column: those asked for in that order, then any others."""


@dataclass(frozen=True)
class Sheet:
    """A table, with all that is needed to write it again.

    `headings` name each row's cells. `layout` has, for each of the file's columns from left to
    right, the index of its cell in a row. `titles` are the lines above the header, and `comments`
    the `#` lines below it.
    """

    columns: Columns
    headings: list[str]
    layout: list[int]
    separator_name: str = "tab"
    rows: list[Row] = field(default_factory=list)
    titles: list[list[str]] = field(default_factory=list)
    comments: list[Row] = field(default_factory=list)


def empty_table(columns: Columns) -> Sheet:
    """Return the table of a file that does not exist yet."""
    return Sheet(columns, list(columns.names), list(range(len(columns.names))))


def read_table(path: Path, columns: Columns, problems: Problems) -> Sheet | None:
    """Return the table, or None if it cannot be read. A bad row is a warning, and is left out.

    The header row tells the separator and the order of the columns. A file with no header has
    them in the order given.
    """
    text = read_undamaged(path, problems)
    return None if text is None else parse_table(text, path, columns, problems)


def parse_table(text: str, path: Path, columns: Columns, problems: Problems) -> Sheet | None:
    """Do as `read_table` does, with a text that was taken from the file at `path`."""
    lines = text.replace("\ufeff", "").replace("\u200b", "").split("\n")
    separator, (header_line, header) = _find_header(lines, columns)
    found = [_name(cell) for cell in header]
    if fault := _header_fault(found, columns):
        remedy = f"Name each of these columns once in this row: {', '.join(columns.names)}."
        problems.error(path, header_line, "table-header", fault, remedy)
        return None

    width = len(found)
    others = [index for index, name in enumerate(found) if name not in columns.names]
    indexes = [found.index(name) if name in found else width for name in columns.names] + others
    is_in_order = indexes == list(range(width))
    headings = [*columns.names, *(header[index] for index in others)]
    layout = [indexes.index(index) for index in range(width)]
    sheet = Sheet(columns, headings, layout, _SEPARATORS[separator])
    for row in split_rows(lines, separator):
        line, cells = row
        if line < header_line:
            if not cells[0].startswith("sep="):  # Excel's note of the separator is no title.
                sheet.titles.append(_remark(cells, separator))
        elif cells[0][:2] == "# " or (cells[0][:1] == "#" and not any(cells[1:])):
            sheet.comments.append((line, _remark(cells, separator)))
        elif cells == header:
            continue  # The header, which comes again where two tables were pasted together.
        elif is_in_order and len(cells) == width:
            sheet.rows.append(row)
        elif any(cells[width:]) and found[-1] != columns.free_text:
            cause = f"This row has more cells than the table's {width} columns."
            problems.warning(path, line, "table-row", cause, _too_many_cells(separator))
        else:
            rest = f"{separator.strip()} ".join(filter(None, cells[width - 1 :]))
            cells = [*cells[: width - 1], rest, *[""] * width]
            sheet.rows.append((line, [cells[index] for index in indexes]))
    return sheet


def _remark(cells: list[str], separator: str) -> list[str]:
    """Return a title's or a comment's cells. A comma or a semicolon in it is punctuation."""
    return cells if separator == "\t" else [f"{separator} ".join(filter(None, cells))]


def table_line(cells: Sequence[str]) -> str:
    """Return a row with tabs between its cells, which `read_table` reads back the same."""
    return "\t".join(map(_as_text, cells)).rstrip("\t") + "\n"


def csv_file(rows: Iterable[Sequence[str]], separator: str) -> bytes:
    """Return a file for a spreadsheet to open. Excel needs the byte order mark to read UTF-8."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(_no_formula, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"' if cell[:1] == '"' else _no_formula(cell)


def _no_formula(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a cell for a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _name(heading: str) -> str:
    return heading.lower().strip("#*: ")


def _find_header(lines: list[str], columns: Columns) -> tuple[str, Row]:
    """Return the separator and the header. One that the file lacks is made up, at line 0."""
    top = lines[:_MOST_LINES_ABOVE_HEADER]
    best, most = None, 0
    for separator in _SEPARATORS:
        for line_number, cells in split_rows(top, separator):
            named = set(map(_name, cells)).intersection(columns.names)
            if not columns.missing_from(named):
                return separator, (line_number, cells)
            if len(named) > most:
                best, most = (separator, (line_number, cells)), len(named)
    if best:
        return best
    first_marks = [found[0] for line in top if (found := re.search("[;,]", line))]
    has_tabs = any("\t" in line for line in top)
    separator = "\t" if has_tabs or not first_marks else max(";,", key=first_marks.count)
    names = list(columns.names)
    return separator, (0, names[: names.index(columns.free_text or names[-1]) + 1])


def _header_fault(found: list[str], columns: Columns) -> str | None:
    for name in columns.names:
        if found.count(name) > 1:
            return f'Two columns are named "{name}".'
    missing = columns.missing_from(found)
    return missing and f'No column is named "{missing}".'


def _too_many_cells(separator: str) -> str:
    if separator == "\t":
        return "Put just one tab between the cells."
    return f'If a cell has a {_SEPARATORS[separator]} in it, put "double quotes" around that cell.'


def cell_at(cells: list[str], index: int) -> str:
    """Return a cell of a row, which may have ended before it."""
    return cells[index] if index < len(cells) else ""


def filled_columns(rows: Iterable[Row]) -> list[int]:
    """Return the indexes of the columns that have a text in some row, in order."""
    return sorted({column for _, cells in rows for column, cell in enumerate(cells) if cell})


def split_rows(
    lines: list[str], separator: str, open_quotes: list[int] | None = None
) -> Iterator[Row]:
    """Yield each row that is not empty, with no space around its cells.

    A stray quote is text, and swallows no rows. If it could have, its line joins `open_quotes`.
    """
    taken = 0
    for index, line in enumerate(lines):
        if index < taken or not line.strip(separator):
            continue
        cells = line.split(separator)
        if '"' in line and len(separator) == 1 and (quoted := _quoted_row(lines, index, separator)):
            if not _holds_rows(quoted[0], line, separator):
                cells, taken = [_LINE_BREAK.sub(" ", cell) for cell in quoted[0]], quoted[1]
            elif open_quotes is not None:
                open_quotes.append(index + 1)
        cells = list(map(str.strip, cells))
        if "'" in line:
            cells = [x[1:] if x[:1] == "'" and _FORMULA.match(x) else x for x in cells]
        if any(cells):
            yield index + 1, cells


def _quoted_row(lines: list[str], start: int, separator: str) -> tuple[list[str], int] | None:
    """Return a row's cells and its last line, or None if its quotes are only part of its text."""
    end = min(len(lines), start + _MOST_LINES_IN_A_ROW)
    rest = (lines[index].rstrip(" ") + "\n" for index in range(start, end))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), start + reader.line_num
    except csv.Error:
        return None


def _holds_rows(cells: list[str], first_line: str, separator: str) -> bool:
    """Tell whether a cell's later lines have the separator as rows do, and not as prose does."""
    mark = re.escape(separator)
    is_spaced = separator == "\t" or f'{separator} "' in first_line
    between_cells = mark if is_spaced else rf"(?<!\d){mark}(?![ \n]|$)"
    return any(re.search(between_cells, cell.partition("\n")[2]) for cell in cells)
