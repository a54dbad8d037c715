"""Where a sheet's words are. Options, headings or a bare shape say so, or else it is asked."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from generator.files.tables import Row, cell_at
from generator.files.workbooks import column_letter
from generator.importing.apostrophes import is_one_word
from generator.importing.cells import Grid
from generator.importing.entries import played_part
from generator.importing.headings import TRANSLATION, plain_heading, role_of
from generator.importing.questions import QuestionError, column_doubt
from generator.importing.written_dates import readings
from generator.words.sheet_choices import SheetChoices

NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'’\s]*(?:[eE][-+]?\d+)?\s?%?")

_MOST_ROWS_ABOVE_HEADER = 50
_MOST_TITLES = 3
_SAMPLE = 300
_EVERYTHING = ("word_column", "clue_column", "first_row")

Places = dict[str, list[int]]
"""The columns of each role. Lists that stand side by side have one each."""


@dataclass
class Layout:
    """One sheet's parts. `roles` are those that are wanted beside the word."""

    path: Path
    grid: Grid
    choices: SheetChoices
    language: str
    roles: Sequence[str]

    @cached_property
    def header(self) -> Row | None:
        """The row that names the columns. Further down, "date" or "answer" is just a word."""
        first_row = self.choices.first_row
        top = self.grid.rows[:_MOST_ROWS_ABOVE_HEADER]
        top = [row for row in top if not first_row or row[0] < first_row]
        for row in top:
            if row[0] == self.grid.header_line or any(self._is_named(cell) for cell in row[1]):
                return row
        known = [(row, set(self._roles_in(row)) - {None}) for row in top]
        several = [(row, roles) for row, roles in known if len(roles) > 1]
        if several:
            return max(several, key=lambda each: "word" in each[1])[0]
        return self._table_header(top) if self._is_table else self._list_header(top)

    @cached_property
    def body(self) -> list[Row]:
        """The rows that hold words."""
        rows, header = self.grid.rows, self.header
        start = self.choices.first_row or (header[0] + 1 if header else self._below_titles())
        return [row for row in rows if row[0] >= start and not (header and row[1] == header[1])]

    def places(self) -> Places:
        """Return the columns, or raise `QuestionError`."""
        chosen = {role: self._find(role, name) for role, name in self.choices.columns.items()}
        if self.header:
            places = self._headed(self.header, chosen)
        else:
            places = chosen if "word" in chosen else self._bare(chosen)
            self._check_first_row(places["word"][0])
        return {role: places[role] for role in ("word", *self.roles) if places.get(role)}

    def _ask(self, cause: str, *settings: str) -> QuestionError:
        wanted = (each for each in settings if each != "clue_column" or "clue" in self.roles)
        return QuestionError(self.path, self.grid.rows, cause, *wanted)

    @cached_property
    def _is_table(self) -> bool:
        return any(len(_filled(row)) > 1 for row in self.grid.rows[1:_SAMPLE] or self.grid.rows)

    @cached_property
    def _letters(self) -> dict[str, int]:
        width = max(len(cells) for _, cells in self.grid.rows[:_SAMPLE])
        return {column_letter(place): place for place in range(min(width, 702))}

    def _roles_in(self, row: Row) -> list[str | None]:
        neighbours = tuple(_filled(row)[:10])
        return [role_of(cell, self.language, neighbours) for cell in row[1]]

    def _is_named(self, cell: str) -> bool:
        """Tell whether an option names a column by this heading."""
        names = {part for name in self.choices.columns.values() for part in _names(name)}
        headings = (name for name in names if name.upper() not in (*self._letters, "NONE"))
        return bool(cell) and plain_heading(cell) in map(plain_heading, headings)

    def _table_header(self, top: list[Row]) -> Row | None:
        """The first full row is a header if it names the words, or anything after them."""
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
        """A heading by itself counts if only titles stand above it. One may be "Vocabulary"."""
        found, above = None, None
        for row in top[: _MOST_TITLES + 1]:
            first, *more = _filled(row)
            is_heading = not more and role_of(first, self.language) == "word"
            is_apart = not above or above[0] < row[0] - 1 or not is_one_word(_filled(above)[0])
            is_first = not found and is_apart and not (above and first[0].islower())
            if is_heading and (is_first or plain_heading(first) == "word"):
                found = row
            elif found or first[0].islower():
                break
            above = row
        # Above a table, a lone "Vocabulary" is its title.
        return None if self._is_table and found and not self._is_prose_below(found) else found

    def _is_prose_below(self, heading: Row) -> bool:
        """Tell a list in which a few rows have a comma from a table."""
        below = [row for row in self.grid.rows[:_SAMPLE] if row[0] > heading[0]]
        return sum(len(_filled(row)) > 1 for row in below) < len(below) / 4

    def _below_titles(self) -> int:
        """Return the line after the titles, which are lone cells that are set apart."""
        rows, start = self.grid.rows[:_SAMPLE], 1
        for count, (row, after) in enumerate(pairwise(rows[: _MOST_TITLES + 1]), 1):
            title, *more = _filled(row)
            is_heading = role_of(title, self.language) == "word"
            if more or (title[0].islower() and not is_heading) or "clue" not in self.roles:
                break
            rest = rows[count:]
            has_gap = after[0] > row[0] + 1 and rest[-1][0] - after[0] < len(rest) > 1
            is_unlike = is_heading or not is_one_word(title) or _filled(after)[0][0].islower()
            is_above_table = all(len(_filled(each)) > 1 for each in rest[:5])
            if (has_gap and (count == 1 or is_unlike)) or (is_above_table and is_unlike):
                start = after[0]
        return start

    def _find(self, role: str, name: str) -> list[int]:
        """Return the columns that an option names."""
        headings = list(map(plain_heading, self.header[1])) if self.header else []
        if plain_heading(name) in headings and name.upper() not in self._letters:
            return [at for at, heading in enumerate(headings) if heading == plain_heading(name)]
        if name.lower() == "none" and role != "word":
            return []
        if len(parts := _names(name)[1:]) > 1:
            return [place for part in parts for place in self._find(role, part)]
        if name.upper() not in self._letters:
            cause = f'No column has the heading or letter "{name}".'
            raise column_doubt(self.path, self.grid.rows, cause, role)
        return [self._letters[name.upper()]]

    def _headed(self, header: Row, chosen: Places) -> Places:
        taken = {place for places in chosen.values() for place in places}
        found: dict[str | None, list[int]] = defaultdict(list)
        for place, role in enumerate(self._roles_in(header)):
            if header[1][place] and place not in taken:
                found[role].append(place)
        if spare := [role for role in ("clue", "meaning") if role not in {*found, *chosen}]:
            found[spare[0]] = found.pop(TRANSLATION, [])
        places = {role: each for role, each in found.items() if role and each} | chosen
        if "word" not in places:
            raise self._ask("No heading says which column has the words.", *_EVERYTHING)
        for role in (each for each in ("word", *self.roles) if each in places.keys() - chosen):
            own = [at for at in places[role] if plain_heading(header[1][at]) == role]
            places[role] = own if len(own) == 1 and role != "word" else places[role]
            if len(places[role]) > 1 and (role == "word" or len(places["word"]) == 1):
                names = " and ".join(f'"{header[1][at]}"' for at in places[role])
                cause = f"Both {names} could be the {role}'s column."
                raise column_doubt(self.path, self.grid.rows, cause, role)
        if "clue" in self.roles and not {"clue", "meaning"} & places.keys() and not chosen:
            self._check_no_clues(header, found[None], places["word"][0])
        return places

    def _check_no_clues(self, header: Row, unknown: list[int], word: int) -> None:
        is_full = self._is_table and not self._is_prose_below(header)
        unheaded = [word + 1] if is_full and not cell_at(header[1], word + 1) else []
        for place in (*unknown, *unheaded):
            if any(not NUMBER.fullmatch(cell) for cell in self._column(place)):
                cause = f"No heading says whether column {column_letter(place)} has the clues."
                raise self._ask(cause, "clue_column", "first_row")

    def _column(self, place: int) -> list[str]:
        return [cell for _, cells in self.body[:_SAMPLE] if (cell := cell_at(cells, place))]

    def _bare(self, chosen: Places) -> Places:
        """Return the columns of a list, of words with their counts, or of words with clues."""
        rows = self.body[:_SAMPLE]
        used = sorted({at for _, cells in rows for at, cell in enumerate(cells) if cell}) or [0]
        if len(rows) == 1 and len(used) > 2 and self._share_of_words(*used) >= 0.6:
            return {"word": used}
        numbers = [at for at in used if _mostly_numbers(self._column(at))]
        texts = [at for at in used if at not in numbers]
        if "clue" not in self.roles and len(texts) in (1, 2):
            return {"word": texts[:1], "frequency": numbers[:1]}
        if len(used) == 1:
            return {"word": used}
        if self.grid.has_prose and any(len(_filled(row)) == 2 for row in rows):
            used = used[:2]
        if len(used) == 2 and not set(used) & set(numbers) and self._are_pairs(*used):
            places = {"word": used[:1], "clue": used[1:]}
            if not chosen or [used[1:]] == list(filter(None, chosen.values())):
                return {"word": used[:1]} | chosen if chosen else places
        raise self._ask("No heading says which column has the words.", *_EVERYTHING)

    def _share_of_words(self, *places: int) -> float:
        cells = [cell for place in places for cell in self._column(place)]
        return sum(is_one_word(played_part(x, self.language)) for x in cells) / max(len(cells), 1)

    def _are_pairs(self, first: int, second: int) -> bool:
        """Tell whether nothing speaks against words in one column and clues in the next."""
        words, clues = self._column(first), self._column(second)
        repeats = len(set(words)) <= 2 * len(words) / 3 or len(words) < len(clues) / 2
        has_dates = any(readings(x, self.language) for x in (*words[:5], *clues[:5]))
        is_backwards = self._share_of_words(first) < min(0.5, self._share_of_words(second))
        return not (repeats or has_dates or is_backwards)

    def _check_first_row(self, place: int) -> None:
        """Ask about a first row that is unlike the others, as a title or a heading would be."""
        first, *rest = self._column(place) or [""]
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
