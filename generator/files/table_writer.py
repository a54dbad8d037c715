"""Writing a word list's tables, whose first column has the word that a row is about.

Whatever the owner has added to a file stays: titles, comments, other columns, and the order of the
columns and the rows.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from generator.files.tables import Row, Sheet, cell_at, table_line
from generator.files.text import require_readable

Changes = Mapping[str, Sequence[str] | None]
"""By word, the new cells in the order of `Columns.names`, or None to delete the word's rows.

A word alone, with no more cells, empties its row, which stays only if the owner has a cell in it.
"""


def table_text(
    name: str,
    sheet: Sheet,
    changes: Changes,
    word_of: Callable[[str], str] = str,
    sort_key: Callable[[str], str] | None = None,
) -> str:
    """Return the text of the file called `name`, with tabs between its cells.

    `word_of` turns a row's first cell into a key of `changes`. New rows go at the end, or into
    their positions if the rows are sorted by the `sort_key` of their first cell, which by default
    is `word_of`.
    """
    rows = list(_changed_rows(sheet, changes, word_of))
    present = {word_of(cells[0]) for _, cells in sheet.rows}
    new = [list(x) for word, x in changes.items() if word not in present and x and x[1:]]
    rows += _with_lines(new, rows, sheet, sort_key or word_of)
    layout = _layout(sheet, rows)
    lines = [(line, table_line([cell_at(cells, i) for i in layout])) for line, cells in rows]
    lines += ((line, table_line(cells)) for line, cells in sheet.comments)
    lines.sort(key=lambda each: each[0])
    # Unlike a row, the header needs its last tabs: they declare columns that have no heading.
    header = "\t".join(table_line([sheet.headings[index]])[:-1] for index in layout) + "\n"
    text = "".join([*map(table_line, sheet.titles), header, *(text for _, text in lines)])
    require_readable(Path(name), text)
    return text


def _changed_rows(sheet: Sheet, changes: Changes, word_of: Callable[[str], str]) -> Iterator[Row]:
    """Yield the old rows. A changed word keeps a second row only for the owner's cells in it."""
    written = set()
    for line, cells in sheet.rows:
        word = word_of(cells[0])
        if word not in changes:
            yield line, cells
        elif new := changes[word]:
            filled = [*new, *[""] * (len(sheet.columns.names) - len(new))]
            owners_cells = cells[len(filled) :]
            if any(owners_cells) or (new[1:] and word not in written):
                written.add(word)
                yield line, [*filled, *owners_cells]


def _with_lines(
    new: list[list[str]], rows: list[Row], sheet: Sheet, sort_key: Callable[[str], str]
) -> list[Row]:
    """Give each new row the number of the line that it is to follow.

    It comes straight after a row, so that a comment stays above the row that it is about.
    """
    new = sorted(new, key=lambda cells: sort_key(cells[0]))
    keys = [sort_key(cells[0]) for _, cells in rows]
    if rows and keys == sorted(keys):
        lines = [0, *(line for line, _ in rows)]
        return [(lines[bisect_right(keys, sort_key(cells[0]))], cells) for cells in new]
    end = max((line for line, _ in [*rows, *sheet.comments]), default=0)
    return [(end + 1, cells) for cells in new]


def _layout(sheet: Sheet, rows: list[Row]) -> list[int]:
    """Return the file's columns, and after them any other that now has a text."""

    def is_used(index: int) -> bool:
        return any(cell_at(cells, index) for _, cells in rows)

    layout = [index for index in sheet.layout if sheet.headings[index] or is_used(index)]
    layout += (i for i in range(len(sheet.headings)) if i not in layout and is_used(i))
    # A row that began with a clue such as "# of legs" would be read as a comment.
    if any(cell_at(cells, layout[0]).startswith("# ") for _, cells in rows):
        layout.sort(key=lambda index: index != 0)
    return layout
