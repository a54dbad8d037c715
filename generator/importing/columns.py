"""A file's rows of words, with each cell under the role that its column has."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.files.tables import Row, cell_at, filled_columns
from generator.files.workbooks import MergedCell, UnclearCell, column_letter
from generator.importing.apostrophes import is_one_word
from generator.importing.cells import SAMPLE_ROWS, Grid, Reading, read_grids
from generator.importing.headings import is_total
from generator.importing.layout import NUMBER, ColumnsByRole, Layout
from generator.importing.questions import QuestionError, column_question
from generator.problems import RefusalError, first_few
from generator.words.sheet_choices import COLUMN_ROLES, SheetChoices

_WORD_AND_NUMBER = re.compile(r"(\D\S*) +(\d[\d.,eE+-]*)|(\d[\d.,eE+-]*) +(\D\S*)")
_FORMULA_ERROR = re.compile(r"#[A-ZÀ-Þ/0]+[?!]|#N/[AD]|#NV|#I/T|Err:\d+")


@dataclass(frozen=True)
class WordTable:
    """Each row's line and its cells by role, and the header if there is one.

    A role is what a column contains: "word", "clue", "date" and so on. A cell may be an
    `UnclearCell`, whose `cause` is by now a whole sentence that names the cell.
    """

    rows: list[tuple[int, dict[str, str]]]
    header: Row | None = None


def read_word_table(
    path: Path, reading: Reading, roles: Sequence[str], most_rows: int | None = None
) -> WordTable:
    """Return a file's words with the other `roles` that it has, and say how it was understood."""
    grids = read_grids(path, reading, most_rows)
    if not grids:
        if reading.problems.errors:
            return WordTable([])
        raise RefusalError(f"{path} has no words. Write one word in each row.")
    choices = reading.choices if path == reading.sheet else SheetChoices()
    if "frequency" in roles:
        grids = list(map(_split_off_counts, grids))
    layouts = [Layout(path, grid, choices, reading.language, roles) for grid in grids]
    # Of a workbook's sheets, prefer one with a header, and then one that has mostly words.
    layout = max(
        layouts, key=lambda each: (bool(each.header), _has_words(each.grid.rows[:SAMPLE_ROWS]))
    )
    try:
        columns_by_role = layout.find_columns()
    except QuestionError as question:
        if path == reading.sheet:
            raise
        raise RefusalError(
            f'{question.explanation}\nPut the heading "word" above the words.'
        ) from None
    if others := [f'"{each.name}"' for each in grids if each is not layout.grid]:
        cause = f'Only the sheet "{layout.grid.name}" is read, and not {", ".join(others)}.'
        remedy = "To import more, put all the words on one sheet."
        reading.problems.warning(path, 1, "import-sheets", cause, remedy)
    _describe_layout(layout, columns_by_role, reading)
    _warn_of_hidden_cells(layout.grid, path, reading)
    return WordTable(_by_role(layout, columns_by_role, reading), layout.header)


def _warn_of_hidden_cells(grid: Grid, path: Path, reading: Reading) -> None:
    visible = {line for line, _ in grid.rows}
    lines = sorted({line for line, _ in grid.hidden} - visible)
    columns = sorted({column for line, column in grid.hidden if line in visible})
    remedy = "To import them, unhide them or clear the filter."
    if lines:
        cause = f"Hidden rows are left out: {first_few(map(str, lines))}."
        reading.problems.warning(path, lines[0], "import-hidden", cause, remedy)
    if columns:
        cause = f"Hidden columns are left out: {first_few(map(column_letter, columns))}."
        reading.problems.warning(path, 1, "import-hidden", cause, remedy)


def _has_words(rows: list[Row]) -> bool:
    return sum(any(map(is_one_word, cells)) for _, cells in rows) > len(rows) / 2


def _split_off_counts(grid: Grid) -> Grid:
    """Make two cells of each line like "apple 1200", if that is what most lines are."""

    def parts(cells: list[str]) -> list[str]:
        pair = _WORD_AND_NUMBER.fullmatch(cells[0]) if len(cells) == 1 else None
        return list(filter(None, pair.groups())) if pair else cells

    top = grid.rows[:SAMPLE_ROWS]
    if sum(parts(cells) != cells for _, cells in top) < len(top) / 2:
        return grid
    return replace(grid, rows=[(line, parts(cells)) for line, cells in grid.rows])


def _by_role(
    layout: Layout, columns_by_role: ColumnsByRole, reading: Reading
) -> list[tuple[int, dict[str, str]]]:
    """Return the rows. Of several lists side by side, all of one comes before the next."""
    body = (
        _rejoin_last_column(layout, columns_by_role, reading)
        if layout.grid.separator
        else layout.body
    )
    rows, count = [], len(columns_by_role["word"])
    for role, columns in columns_by_role.items():
        if len(columns) != count:
            name = f"{role}s" if role in COLUMN_ROLES else "numbers"
            cause = (
                f"The words have {count} column{'s' * (count > 1)}, and the {name} {len(columns)}."
            )
            raise column_question(layout.path, layout.grid.rows, cause, role)
    for group in zip(*columns_by_role.values(), strict=True):
        roles_and_columns = list(zip(columns_by_role, group, strict=True))
        for line, cells in body:
            found = {role: _cell(cells, line, column) for role, column in roles_and_columns}
            if found["word"] and "clue" in layout.roles:
                found["word"] = _unless_a_label(found["word"], (line, cells), layout)
            if count == 1 or any(found.values()):
                rows.append((line, found))
    return rows


def _unless_a_label(word: str, row: Row, layout: Layout) -> str:
    """Return a row's word, as an `UnclearCell` if the row is a subheading or a table's total."""
    line, others = row[0], [cell for cell in row[1] if cell and cell != word]
    if isinstance(word, MergedCell) and not others:
        cause = f'"{word[:40]}" is in merged cells, as a heading is.'
        return UnclearCell(word, cause, "If it is a word to play, unmerge them.")
    is_last = line == layout.body[-1][0] and layout.is_table
    if is_last and is_total(word) and all(map(NUMBER.fullmatch, others)):
        cause = f'"{word}" in the last row looks like the table\'s total.'
        return UnclearCell(word, cause, "If it is a word to play, move it up or give it a clue.")
    return word


def _cell(cells: list[str], line: int, column: int) -> str:
    cell = cell_at(cells, column)
    if isinstance(cell, UnclearCell):
        return UnclearCell(cell, f"Cell {column_letter(column)}{line} {cell.cause}.", cell.remedy)
    if cell[:1] in "#E" and _FORMULA_ERROR.fullmatch(cell):
        cause = f'Cell {column_letter(column)}{line} was taken for a formula, and has "{cell}".'
        return UnclearCell(
            cell, cause, "Type it again, with an apostrophe before a first =, + or -."
        )
    return cell


def _rejoin_last_column(
    layout: Layout, columns_by_role: ColumnsByRole, reading: Reading
) -> list[Row]:
    """Return a text file's rows, mending those with too many cells.

    People type commas in a clue without quoting it. So if the last column is a clue or a meaning,
    the surplus cells are joined to it again. Otherwise only the row's word is used.
    """
    grid, headings = layout.grid, layout.header[1] if layout.header else []
    named = [column for column, cell in enumerate(headings) if cell]
    last = max([*named, *map(max, columns_by_role.values())])
    is_text = last in (*columns_by_role.get("clue", ()), *columns_by_role.get("meaning", ()))
    separator = {"\t": " ", "=": " = "}.get(grid.separator, f"{grid.separator.rstrip()} ")
    rows = []
    for line, cells in layout.body:
        if any(cells[last + 1 :]) and is_text and (headings or grid.has_prose):
            cells = [*cells[:last], separator.join(filter(None, cells[last:]))]
        elif headings and any(cells[max(len(headings), last + 1) :]):
            cause = "This row has more cells than the header, so only its word is used."
            remedy = f'Put "double quotes" around a cell that has "{grid.separator}" in it.'
            reading.problems.warning(layout.path, line, "table-row", cause, remedy)
            word_columns = columns_by_role["word"]
            cells = [cell if column in word_columns else "" for column, cell in enumerate(cells)]
        rows.append((line, cells))
    return rows


def _describe_layout(layout: Layout, columns_by_role: ColumnsByRole, reading: Reading) -> None:
    """Say which rows and columns are read, unless the file is just one column of words."""
    path, header = layout.path, layout.header
    headings = header[1] if header else []
    start = header[0] if header else layout.body[0][0] if layout.body else 0
    for line, cells in (row for row in layout.grid.rows[:50] if row[0] < start):
        first, *more = filter(None, cells)
        if more and is_one_word(first) and not layout.choices.first_row:
            cause = "This row is above the header, and is left out."
            reading.problems.warning(path, line, "import-row", cause, "If a word, move it.")
        else:
            reading.say(f"{path}: row {line} is passed over, as a title: {first[:60]!r}.")

    def name(column: int) -> str:
        heading = cell_at(headings, column)
        return f'"{heading}"' if heading else f"column {column_letter(column)}"

    used = {column for columns in columns_by_role.values() for column in columns}
    filled = filled_columns(layout.body[:SAMPLE_ROWS])
    taken = "; ".join(
        f"{', '.join(map(name, each[:10]))} as {role}" for role, each in columns_by_role.items()
    )
    unused = [] if layout.grid.has_prose and not header else sorted(set(filled) - used)[:10]
    ending = f" Not used: {', '.join(map(name, unused))}." if unused else ""
    unused_options = [
        f"`--{role}-column`"
        for role in ("meaning", "clue")
        if role in layout.roles and role not in columns_by_role
    ]
    if unused and unused_options:
        ending += (
            f" To use a column, give its heading or letter with {' or '.join(unused_options)}."
        )
    if header:
        reading.say(f"{path}: row {header[0]} is the header. Read: {taken}.{ending}")
    elif len(filled) > 1:
        reading.say(f"{path} has no header that is known. Read: {taken}.{ending}")
