"""Finding a sheet's header, its first word and the role of each column.

The owner's options decide first, then the headings, and then what the cells look like. Where none
of them settles it, a `QuestionError` asks the owner. A row is a pair of its line number and its
cells, and empty rows are left out, so a jump in line numbers means a gap.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from generator.files.tables import Row, cell_at, filled_columns
from generator.files.workbooks import column_letter
from generator.importing.apostrophes import is_one_word
from generator.importing.cells import SAMPLE_ROWS, Grid
from generator.importing.entries import played_part
from generator.importing.headings import TRANSLATION, normalise_heading, role_of
from generator.importing.likely_language import share_in_language
from generator.importing.questions import QuestionError, column_question
from generator.importing.written_dates import readings
from generator.words.sheet_choices import SheetChoices

NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'’\s]*(?:[eE][-+]?\d+)?\s?%?")

_MOST_ROWS_ABOVE_HEADER = 50
_MOST_TITLES = 3
_ALL_QUESTIONS = ("word_column", "clue_column", "first_row")

ColumnsByRole = dict[str, list[int]]
"""The indexes of each role's columns. There are several where lists are side by side."""


@dataclass
class Layout:
    """The layout of one sheet. `roles` are the kinds of column that are wanted besides the word."""

    path: Path
    grid: Grid
    choices: SheetChoices
    language: str
    roles: Sequence[str]

    @cached_property
    def header(self) -> Row | None:
        """The row that names the columns, if any. Below it, "date" or "answer" is just a word."""
        first_row = self.choices.first_row
        top = self.grid.rows[:_MOST_ROWS_ABOVE_HEADER]
        top = [row for row in top if not first_row or row[0] < first_row]
        for row in top:
            if row[0] == self.grid.header_line or any(map(self._is_named_by_option, row[1])):
                return row
        # Headings of two different roles make a header. One that includes "word" is preferred.
        known = [(row, set(self._roles_in(row)) - {None}) for row in top]
        several = [(row, roles) for row, roles in known if len(roles) > 1]
        if several:
            return max(several, key=lambda each: "word" in each[1])[0]
        return self._table_header(top) if self.is_table else self._list_header(top)

    @cached_property
    def body(self) -> list[Row]:
        """The rows that have words. A header that is repeated further down is left out."""
        rows, header = self.grid.rows, self.header
        start = self.choices.first_row or (header[0] + 1 if header else self._below_titles())
        return [row for row in rows if row[0] >= start and not (header and row[1] == header[1])]

    def find_columns(self) -> ColumnsByRole:
        """Return the columns of each role, or raise `QuestionError`."""
        chosen = {
            role: self._columns_named(role, name) for role, name in self.choices.columns.items()
        }
        if self.header:
            columns = self._columns_from_header(self.header, chosen)
        else:
            columns = chosen if "word" in chosen else self._columns_from_content(chosen)
            self._check_first_row(columns["word"][0])
        if "date" in self.roles and "date" not in columns:
            self._check_no_dates(columns)
        return {role: columns[role] for role in ("word", *self.roles) if columns.get(role)}

    def _ask(self, cause: str, *settings: str) -> QuestionError:
        wanted = (each for each in settings if each != "clue_column" or "clue" in self.roles)
        return QuestionError(self.path, self.grid.rows, cause, *wanted)

    @cached_property
    def is_table(self) -> bool:
        """Whether rows have more than one cell."""
        return any(len(_filled(row)) > 1 for row in self.grid.rows[1:SAMPLE_ROWS] or self.grid.rows)

    @cached_property
    def _columns_by_letter(self) -> dict[str, int]:
        width = max(len(cells) for _, cells in self.grid.rows[:SAMPLE_ROWS])
        return {column_letter(column): column for column in range(min(width, 702))}  # A to ZZ

    def _roles_in(self, row: Row) -> list[str | None]:
        neighbours = tuple(_filled(row)[:10])
        return [role_of(cell, self.language, neighbours) for cell in row[1]]

    def _is_named_by_option(self, cell: str) -> bool:
        """Tell whether an option names a column by this heading."""
        names = {part for name in self.choices.columns.values() for part in _names(name)}
        headings = (
            name for name in names if name.upper() not in (*self._columns_by_letter, "NONE")
        )
        return bool(cell) and normalise_heading(cell) in map(normalise_heading, headings)

    def _table_header(self, top: list[Row]) -> Row | None:
        """Return the first row of several cells, if its cells are short and look like headings.

        One of them must name the words, or a later one another role, or all must be known.
        """
        for row in top:
            if len(cells := _filled(row)) > 1:
                roles = [role for role, x in zip(self._roles_in(row), row[1], strict=True) if x]
                is_short = all(len(x.split()) <= 3 and not NUMBER.fullmatch(x) for x in cells)
                names_more = all(roles) or not {None, "other"}.issuperset(roles[1:])
                if is_short and ("word" in roles or names_more):
                    return row
                break
        return self._list_header(top)

    def _list_header(self, top: list[Row]) -> Row | None:
        """Return a row that has only a heading for the words, if only titles are above it.

        A title may itself look like such a heading, as "Vocabulary" does. A row "Word" just below
        it is then the header.
        """
        found, above = None, None
        for row in top[: _MOST_TITLES + 1]:
            first, *more = _filled(row)
            is_heading = not more and role_of(first, self.language) == "word"
            is_apart = not above or above[0] < row[0] - 1 or not is_one_word(_filled(above)[0])
            is_first = not found and is_apart and not (above and first[0].islower())
            if is_heading and (is_first or normalise_heading(first) == "word"):
                found = row
            elif found or first[0].islower():
                break
            above = row
        # Above a table, a lone "Vocabulary" is its title.
        return None if self.is_table and found and not self._is_list_below(found) else found

    def _is_list_below(self, heading: Row) -> bool:
        """Tell whether the rows below are a list in which a few have a comma, and not a table."""
        below = [row for row in self.grid.rows[:SAMPLE_ROWS] if row[0] > heading[0]]
        return sum(len(_filled(row)) > 1 for row in below) < len(below) / 4

    def _below_titles(self) -> int:
        """Return the first line after any titles, in a sheet that has no header.

        A title is a row of one cell near the top. It either has a gap below it, in a sheet with no
        other gaps, or is above a table and does not look like one of its words.
        """
        rows, start = self.grid.rows[:SAMPLE_ROWS], 1
        for count, (row, after) in enumerate(pairwise(rows[: _MOST_TITLES + 1]), 1):
            title, *more = _filled(row)
            is_heading = role_of(title, self.language) == "word"
            if more or (title[0].islower() and not is_heading) or "clue" not in self.roles:
                break
            rest = rows[count:]
            rest_has_no_gaps = len(rest) > 1 and rest[-1][0] - after[0] < len(rest)
            is_next_hidden = any(line == row[0] + 1 for line, _ in self.grid.hidden)
            has_gap = after[0] > row[0] + 1 and rest_has_no_gaps and not is_next_hidden
            is_unlike = is_heading or not is_one_word(title) or _filled(after)[0][0].islower()
            is_above_table = all(len(_filled(each)) > 1 for each in rest[:5])
            if (has_gap and (count == 1 or is_unlike)) or (is_above_table and is_unlike):
                start = after[0]
        return start

    def _columns_named(self, role: str, name: str) -> list[int]:
        """Return the columns that an option names."""
        headings = list(map(normalise_heading, self.header[1])) if self.header else []
        if normalise_heading(name) in headings and name.upper() not in self._columns_by_letter:
            return [
                column
                for column, heading in enumerate(headings)
                if heading == normalise_heading(name)
            ]
        if name.lower() == "none" and role != "word":
            return []
        if len(parts := _names(name)[1:]) > 1:
            return [column for part in parts for column in self._columns_named(role, part)]
        if name.upper() not in self._columns_by_letter:
            cause = f'No column has the heading or letter "{name}".'
            raise column_question(self.path, self.grid.rows, cause, role)
        return [self._columns_by_letter[name.upper()]]

    def _columns_from_header(self, header: Row, chosen: ColumnsByRole) -> ColumnsByRole:
        """Return the columns that the options have `chosen`, and the others by their headings."""
        taken = {column for columns in chosen.values() for column in columns}
        found: dict[str | None, list[int]] = defaultdict(list)
        for column, role in enumerate(self._roles_in(header)):
            if header[1][column] and column not in taken:
                found[role].append(column)
        # A column of translations gives the clues, or the meanings if there are clues already.
        if unfilled := [role for role in ("clue", "meaning") if role not in {*found, *chosen}]:
            found[unfilled[0]] = found.pop(TRANSLATION, [])
        columns = {role: each for role, each in found.items() if role and each} | chosen
        if "word" not in columns:
            raise self._ask("No heading says which column has the words.", *_ALL_QUESTIONS)
        for role in (each for each in ("word", *self.roles) if each in columns.keys() - chosen):
            # Between "Clue" and "Hint", say, the heading that is the role's very name wins.
            exact = [each for each in columns[role] if normalise_heading(header[1][each]) == role]
            if len(exact) == 1 and role != "word":
                columns[role] = exact
            if len(columns[role]) > 1 and (role == "word" or len(columns["word"]) == 1):
                names = " and ".join(f'"{header[1][column]}"' for column in columns[role])
                cause = f"Both {names} could be the {role}'s column."
                raise column_question(self.path, self.grid.rows, cause, role)
        if "clue" in self.roles and not {"clue", "meaning"} & columns.keys() and not chosen:
            self._check_no_clues(header, found[None], columns["word"][0])
        return columns

    def _check_no_clues(self, header: Row, unknown: list[int], word: int) -> None:
        """Ask about a column of text with an unknown heading, or none: it may have the clues."""
        is_full = self.is_table and not self._is_list_below(header)
        unheaded = [word + 1] if is_full and not cell_at(header[1], word + 1) else []
        for column in (*unknown, *unheaded):
            if any(not NUMBER.fullmatch(cell) for cell in self._cells_in(column)):
                cause = f"No heading says whether column {column_letter(column)} has the clues."
                raise self._ask(cause, "clue_column", "first_row")

    def _check_no_dates(self, columns: ColumnsByRole) -> None:
        """Ask about an unused column of dates: they may be the days to play the words on."""
        used = {column for role in ("word", *self.roles) for column in columns.get(role, ())}
        for letter, column in self._columns_by_letter.items():
            cells = [] if column in used else self._cells_in(column)
            dates = [x for x in cells if not x.isdigit() and readings(x, self.language)]
            if len(dates) > len(cells) / 2:
                cause = f"No heading says whether column {letter} has the days to play the words."
                raise self._ask(cause, "date_column")

    def _cells_in(self, column: int) -> list[str]:
        return [cell for _, cells in self.body[:SAMPLE_ROWS] if (cell := cell_at(cells, column))]

    def _columns_from_content(self, chosen: ColumnsByRole) -> ColumnsByRole:
        """Return the columns of a sheet with no header, or raise `QuestionError`.

        Only these shapes are recognised: one row or one column of words, words with their counts,
        and words with their clues.
        """
        rows = self.body[:SAMPLE_ROWS]
        used = filled_columns(rows) or [0]
        if len(rows) == 1 and len(used) > 2 and self._share_of_words(*used) >= 0.6:
            return {"word": used}
        numbers = [column for column in used if _mostly_numbers(self._cells_in(column))]
        texts = [column for column in used if column not in numbers]
        if "clue" not in self.roles and len(texts) in (1, 2):
            return {"word": texts[:1], "frequency": numbers[:1]}
        if len(used) == 1:
            return {"word": used}
        if self.grid.has_prose and any(len(_filled(row)) == 2 for row in rows):
            used = used[:2]
        if len(used) == 2 and not set(used) & set(numbers) and self._are_pairs(*used):
            word_column, other_column = used
            if not chosen:
                self._check_direction(word_column, other_column)
                return {"word": [word_column], "clue": [other_column]}
            # The options may give the second column a role, but no other column.
            if list(filter(None, chosen.values())) == [[other_column]]:
                return {"word": [word_column]} | chosen
        raise self._ask("No heading says which column has the words.", *_ALL_QUESTIONS)

    def _share_of_words(self, *columns: int) -> float:
        cells = [cell for column in columns for cell in self._cells_in(column)]
        return sum(is_one_word(played_part(x, self.language)) for x in cells) / max(len(cells), 1)

    def _are_pairs(self, first: int, second: int) -> bool:
        """Tell whether the first column can be words and the second their clues.

        They cannot if the first repeats itself as a category would, if either has dates, or if the
        second looks more like words than the first.
        """
        words, clues = self._cells_in(first), self._cells_in(second)
        repeats = len(set(words)) <= 2 * len(words) / 3 or len(words) < len(clues) / 2
        has_dates = any(readings(x, self.language) for x in (*words[:5], *clues[:5]))
        is_backwards = self._share_of_words(first) < min(0.5, self._share_of_words(second))
        return not (repeats or has_dates or is_backwards)

    def _check_direction(self, first: int, second: int) -> None:
        """Ask about pairs whose second column may have the words: all of them, or some."""
        lines: dict[tuple[str, str], int] = {}
        for line, cells in self.body:
            word, clue = cell_at(cells, first), cell_at(cells, second)
            if word != clue and (clue, word) in lines:
                cause = (
                    f"Row {line} is row {lines[clue, word]} the other way round, as in Anki's "
                    'export of cards from a reversed deck. If so, export "Notes in Plain Text" '
                    "instead. If both rows are meant, say which column has the words."
                )
                raise self._ask(cause, "word_column", "clue_column")
            lines[word, clue] = line
        if self._share_of_words(second) < 0.5:
            return
        words, clues = (
            share_in_language(self._cells_in(column), self.language) for column in (first, second)
        )
        if clues > words + 1 / 3:
            cause = (
                f"Column {column_letter(second)} looks more like the list's language, "
                f'"{self.language}", than column {column_letter(first)} does.'
            )
            raise self._ask(cause, "word_column", "clue_column")

    def _check_first_row(self, column: int) -> None:
        """Ask about a first row that is unlike the others, as a title or a heading would be."""
        first, *rest = self._cells_in(column) or [""]
        if self.choices.first_row or "clue" not in self.roles or len(rest) < 2:
            return
        has_capital = first[:1].isupper() and all(each[0].islower() for each in rest)
        is_long = not is_one_word(played_part(first, self.language)) and not first[0].islower()
        if has_capital or (is_long and all(map(is_one_word, rest))):
            cause = f'"{first[:40]}" is unlike the rows below, and may be a title or a heading.'
            raise self._ask(cause, "first_row")


def _filled(row: Row) -> list[str]:
    return [cell for cell in row[1] if cell]


def _names(option: str) -> list[str]:
    """Return an option's value whole, since a heading may have a comma, and then in its parts."""
    return [option, *filter(None, map(str.strip, option.split(",")))]


def _mostly_numbers(cells: list[str]) -> bool:
    return sum(bool(NUMBER.fullmatch(cell)) for cell in cells) > len(cells) / 2
