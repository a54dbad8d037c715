"""Merging two branches' versions of a word list's table, cell by cell."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.files.tables import Row, Sheet

# A word or a heading, and how many of the same have come before it.
_Key = tuple[str, int]
_Cells = dict[_Key, str]


@dataclass(frozen=True)
class _Comment:
    cells: tuple[str, ...]


def merge_tables(base: Sheet, ours: Sheet, theirs: Sheet) -> tuple[Sheet, list[list[str]]]:
    """Return a table with the changes of both branches, and their rows that disagree with it.

    Where both have changed a cell, ours wins, except in a column that the owner has added: there
    both texts are kept. A row that one has changed and the other has deleted stays.
    """
    were, mine, others = (_keys(sheet.headings) for sheet in (base, ours, theirs))
    known = len(ours.columns.names)
    columns = mine + [key for key in others if key not in mine and key not in were]
    old, our_rows, their_rows = map(_rows_by_key, (base, ours, theirs))

    rows: list[Row] = []
    comments: list[Row] = []
    disputed = []
    for line, item in enumerate(_merged_order(base, ours, theirs), 1):
        if isinstance(item, _Comment):
            comments.append((line, list(item.cells)))
            continue
        before, our_row, their_row = old.get(item, {}), our_rows.get(item), their_rows.get(item)
        if our_row and their_row:
            cells, is_disputed = _merge_row(before, our_row, their_row, columns, known)
            if is_disputed:
                disputed.append([their_row.get(column, "") for column in columns[:known]])
            rows.append((line, cells))
        elif (only := our_row or their_row) and only != before:
            rows.append((line, [only.get(column, "") for column in columns]))

    titles = [x for x in ours.titles if x in theirs.titles or x not in base.titles]
    titles += (x for x in theirs.titles if x not in ours.titles and x not in base.titles)
    merged = replace(
        ours,
        headings=[heading for heading, _ in columns],
        layout=[*ours.layout, *range(len(mine), len(columns))],
        rows=rows,
        titles=titles,
        comments=comments,
    )
    return merged, disputed


def _merged_order(base: Sheet, ours: Sheet, theirs: Sheet) -> list[_Key | _Comment]:
    """Return both branches' rows and comments, without the comments that one has deleted.

    What only they have comes after whatever it follows in their file. Rows that both have
    sorted stay sorted.
    """
    old, mine, other = map(_order, (base, ours, theirs))
    deleted = {x for x in set(old) - set(mine).intersection(other) if isinstance(x, _Comment)}
    indexes, previous = {item: index for index, item in enumerate(mine)}, -1
    following = defaultdict(list)
    for item in other:
        if item in indexes:
            previous = indexes[item]
        else:
            following[previous].append(item)
    merged = following[-1]
    for index, item in enumerate(mine):
        merged += [item, *following[index]]
    merged = [item for item in merged if item not in deleted]
    return _sorted(merged) if mine == _sorted(mine) and other == _sorted(other) else merged


def _sorted(items: list[_Key | _Comment]) -> list[_Key | _Comment]:
    """Sort the rows, each with the comments above it."""
    above: dict[_Key, list[_Comment]] = {}
    comments: list[_Comment] = []
    for item in items:
        if isinstance(item, _Comment):
            comments.append(item)
        else:
            above[item], comments = comments, []
    result: list[_Key | _Comment] = []
    for key in sorted(above):
        result += [*above[key], key]
    return [*result, *comments]


def _order(sheet: Sheet) -> list[_Key | _Comment]:
    items: list[tuple[int, _Key | _Comment]]
    items = [(line, _Comment(tuple(filter(None, cells)))) for line, cells in sheet.comments]
    items += zip((line for line, _ in sheet.rows), _rows_by_key(sheet), strict=True)
    return [item for _, item in sorted(items, key=lambda each: each[0])]


def _merge_row(
    base: _Cells, ours: _Cells, theirs: _Cells, columns: list[_Key], known: int
) -> tuple[list[str], bool]:
    """Return the cells, and whether the branches disagree in one of the first `known` columns."""
    cells, is_disputed = [], False
    for index, column in enumerate(columns):
        old, mine, other = (row.get(column, "") for row in (base, ours, theirs))
        if other in (old, mine):
            cells.append(mine)
        elif mine == old:
            cells.append(other)
        elif index >= known:
            cells.append(" / ".join(filter(None, (mine, other))))
        else:
            cells.append(mine)
            is_disputed = True
    return cells, is_disputed


def _keys(names: Iterable[str]) -> list[_Key]:
    seen: Counter[str] = Counter()
    keys = []
    for name in names:
        keys.append((name, seen[name]))
        seen[name] += 1
    return keys


def _rows_by_key(sheet: Sheet) -> dict[_Key, _Cells]:
    """Return each row's filled cells by column."""
    columns, words = _keys(sheet.headings), _keys(cells[0].lower() for _, cells in sheet.rows)
    return {
        word: {column: cell for column, cell in zip(columns, cells, strict=True) if cell}
        for word, (_, cells) in zip(words, sheet.rows, strict=True)
    }
