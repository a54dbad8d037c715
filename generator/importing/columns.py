"""Finding out which column of a table holds the words, and what the other columns hold."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Literal

from babel import Locale, UnknownLocaleError

from generator.files.tables import Row
from generator.importing.cells import Grid, Reading, is_one_word, read_grids
from generator.problems import RefusalError

# Each role, and the headings that it goes by.
_HEADINGS = {
    "word": "word words answer answers term terms vocabulary solution lemma ord svar wort wörter "
    "lösung mot mots réponse palabra palabras woord woorden słowo kelime szó parola palavra sana",
    "clue": "clue clues hint hints question description ledtråd ledetråd hinweis tipp "
    "indice pista aanwijzing wskazówka ipucu indizio dica vihje",
    "meaning": "meaning meanings definition definitions explanation translation betydning "
    "betydelse bedeutung sens définition significado definición betekenis znaczenie anlam jelentés",
    "date": "date dates dato datum fecha data tarih dátum päivämäärä",
    "frequency": "frequency freq count counts occurrences zipf frekvens häufigkeit fréquence "
    "frecuencia frequentie",
    "rank": "rank",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}

_MOST_ROWS_ABOVE_HEADER = 50
_NUMBER = re.compile(r"[-+]?[.,]?\d[\d.,'’\s]*(?:[eE][-+]?\d+)?\s?%?")
_WORD_AND_NUMBER = re.compile(r"(\D\S*) +(\d[\d.,eE+-]*)|(\d[\d.,eE+-]*) +(\D\S*)")


@dataclass(frozen=True)
class WordTable:
    """Each row's line and its cells by role, and the header if there is one."""

    rows: list[tuple[int, dict[str, str]]]
    header: Row | None = None


def read_word_table(path: Path, reading: Reading, roles: Sequence[str]) -> WordTable:
    """Return a file's words with the other `roles` that it has, and say how it was understood."""
    grids = read_grids(path, reading)
    if not grids:
        if reading.problems.errors:
            return WordTable([])
        raise RefusalError(f"{path} has no words. Write one word in each row.")
    grid = max(grids, key=lambda each: (bool(_header(each.rows)), _has_words(each.rows)))
    if others := [f'"{each.name}"' for each in grids if each is not grid]:
        cause = f'Only the sheet "{grid.name}" is read, and not {", ".join(others)}.'
        remedy = "To import more, put all the words on one sheet."
        reading.problems.warning(path, 1, "import-sheets", cause, remedy)
    header = _header(grid.rows)
    rows = _body(grid, header, path, reading)
    if not header and _is_only_words(rows):
        return WordTable([(line, {"word": x}) for line, cells in rows for x in cells if x])
    places = _places(header, rows, path, reading, "clue" in roles)
    places = {role: places[role] for role in ("word", *roles) if role in places}
    _tell_columns(places, header, rows, path, reading)
    # In a typed file, a comma in the last column is part of its text.
    last = _width(header, places) - 1 if grid.separator else -1
    joint = {"\t": " ", "=": " = "}.get(grid.separator, f"{grid.separator} ")
    table = WordTable([], header)
    for line, cells in rows:
        if any(cells[last + 1 :]) and last in (places.get("clue"), places.get("meaning")):
            cells = [*cells[:last], joint.join(filter(None, cells[last:]))]
        elif header and grid.separator and any(cells[len(header[1]) :]):
            cause = "This row has more cells than the header, so only its word is used."
            remedy = f'Put "double quotes" around a cell that has "{grid.separator}" in it.'
            reading.problems.warning(path, line, "table-row", cause, remedy)
            cells = [cell * (place == places["word"]) for place, cell in enumerate(cells)]
        table.rows.append((line, {role: _cell(cells, place) for role, place in places.items()}))
    return table


def _width(header: Row | None, places: dict[str, int]) -> int:
    named = [place for place, cell in enumerate(header[1]) if cell] if header else []
    return max([*named, *places.values()]) + 1


def _cell(cells: list[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""


def _role(heading: str) -> str | None:
    """Return the role of a heading such as "Word", "clue:" or "Date (optional)"."""
    return _ROLES.get(re.sub(r"\(.*\)", "", heading).lower().strip("#*:? "))


def _has_words(rows: list[Row]) -> bool:
    return sum(any(map(is_one_word, cells)) for _, cells in rows) > len(rows) / 2


def _header(rows: list[Row]) -> Row | None:
    """Return the row that names the columns. Further down, "date" or "answer" is just a word."""
    top = rows[:_MOST_ROWS_ABOVE_HEADER]
    is_table = sum(sum(map(bool, cells)) > 1 for _, cells in rows[:300]) > 1
    lone_words = 0
    for row in top:
        filled = [cell for cell in row[1] if cell]
        roles = set(filter(None, map(_role, filled)))
        if len(roles) > 1 and ("word" in roles or not lone_words):
            return row
        is_short = all(len(x.split()) <= 3 and not _NUMBER.fullmatch(x) for x in filled)
        names_words = "word" in roles or (roles and not _role(filled[0]))
        if names_words and is_short and not lone_words:
            return row
        is_title = is_table and len(filled) == 1
        lone_words += not is_title and any(map(is_one_word, filled))
    return None


def _body(grid: Grid, header: Row | None, path: Path, reading: Reading) -> list[Row]:
    """Return the rows under the header. A line like "apple 1200" becomes two cells."""
    rows = []
    for line, cells in grid.rows:
        if header and (line <= header[0] or cells == header[1]):
            if line < header[0] and sum(map(bool, cells)) > 1 and is_one_word(cells[0]):
                cause = "This row is above the header, and is left out."
                reading.problems.warning(path, line, "import-row", cause, "If a word, move it.")
        elif len(cells) == 1 and " " in cells[0] and (pair := _WORD_AND_NUMBER.fullmatch(cells[0])):
            rows.append((line, list(filter(None, pair.groups()))))
        else:
            rows.append((line, cells))
    # Among plain words, "Apollo 11" is not a word with its frequency.
    plain = dict(grid.rows)
    if sum(len(cells) > len(plain[line]) for line, cells in rows) < len(rows) / 2:
        return [(line, plain[line]) for line, _ in rows]
    return rows


def _is_only_words(rows: list[Row]) -> bool:
    """Tell whether the words are written side by side, as in "mars, venus, earth"."""
    filled = [[cell for cell in cells if cell] for _, cells in rows[:300]]
    cells = [cell for row in filled for cell in row]
    is_wide = len(cells) > 2 * len(filled)
    return is_wide and sum(map(is_one_word, cells)) >= (0.9 if filled[1:] else 0.6) * len(cells)


def _places(
    header: Row | None, rows: list[Row], path: Path, reading: Reading, wants_clues: bool
) -> dict[str, int]:
    """Return the column of each role: by its heading, or without a header by what it holds."""
    places: dict[str, int] = {}
    line, headings = header or (0, [])
    # A heading that is the role's own name goes before another one for it.
    for place, heading in sorted(enumerate(headings), key=lambda x: x[1].lower() not in _HEADINGS):
        role = _role(heading)
        if role in places and headings[places[role]].lower() == heading.lower():
            cause = f'Two columns are named "{heading}".'
            reading.problems.error(path, line, "table-header", cause, "Rename or delete one.")
        elif role:
            places.setdefault(role, place)
    sample = [cells for _, cells in rows[:2000]]

    def take(role: str, fits: Callable[[str], object], filled: float = 0) -> None:
        for place in range(max(map(len, sample), default=0)):
            cells = [cell for row in sample if (cell := _cell(row, place))]
            is_free = role not in places and place not in places.values()
            if is_free and sum(map(bool, map(fits, cells))) > max(len(cells) / 2, filled):
                places[role] = place

    take("word", is_one_word, len(sample) / 3)
    places.setdefault("word", min(set(range(len(places) + 1)).difference(places.values())))
    if not header:
        take("date", looks_like_date)
        take("frequency", _NUMBER.fullmatch, len(sample) / 2)
        if wants_clues:
            take("clue", lambda cell: not _NUMBER.fullmatch(cell))
    return places


def _tell_columns(
    places: dict[str, int], header: Row | None, rows: list[Row], path: Path, reading: Reading
) -> None:
    if header:
        line, headings = header
        unused = [f'"{x}"' for at, x in enumerate(headings) if x and at not in places.values()]
        ending = f" Not used: {', '.join(unused)}." if unused else ""
        reading.say(f"{path}: row {line} is the header, with {', '.join(places)}.{ending}")
    elif any(sum(map(bool, cells)) > 1 for _, cells in rows[:300]):
        taken = ", ".join(f"column {at + 1} as {role}" for role, at in places.items())
        reading.say(
            f"{path} has no header that is known, so every row is read: {taken}. "
            "To choose for yourself, put headings such as word, clue, meaning and date on top."
        )


Order = Literal["day-first", "month-first"]

_TIME = re.compile(r"[ T,]+\d\d?:\d\d.*")
_NUMBERS = re.compile(r"(\d{1,4})([./ -]) ?(\d\d?)\2 ?(\d{1,4})\.?")
_SPREADSHEET_DAY = re.compile(r"([4-6]\d{4})(?:[.,]\d+)?")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def looks_like_date(text: str) -> bool:
    """Tell a date from a clue or a count, in a column that has no heading."""
    return not text.replace(".", "", 1).isdecimal() and bool(readings(text, "en"))


def readings(text: str, language: str) -> dict[Order, date]:
    """Return the date that a text means in each order that it can be read in.

    If the order does not matter, both orders have the same date. Dots mean that the day is first.
    """
    text = _TIME.sub("", text.strip("' "))
    if serial := _SPREADSHEET_DAY.fullmatch(text):
        day = _SPREADSHEET_EPOCH + timedelta(int(serial[1]))
        return {"day-first": day, "month-first": day}
    if numbers := _NUMBERS.fullmatch(re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)):
        first, mark, second, third = numbers.groups()
        if len(first) == 4:
            return _valid((first, second, third), (first, second, third))
        return _valid((third, second, first), None if mark == "." else (third, first, second))
    months = _months(language)
    named = [months[word] for word in re.findall(r"[^\W\d]+", text.lower()) if word in months]
    digits = re.findall(r"\d+", text)
    if not named or len(digits) != 2 or len(text.split()) > 6:
        return {}
    day_number, year = digits[::-1] if len(digits[0]) == 4 else digits
    return _valid(*[(year, str(named[-1]), day_number)] * 2)


def order_of(texts: Iterable[str], language: str) -> Order | None:
    """Return the order that a column's dates show, as 25/03/2027 does, or None if none shows it."""
    shown = {next(iter(found)) for text in texts if len(found := readings(text, language)) == 1}
    return shown.pop() if len(shown) == 1 else None


def _valid(*each_order: tuple[str, str, str] | None) -> dict[Order, date]:
    found: dict[Order, date] = {}
    orders: tuple[Order, ...] = ("day-first", "month-first")
    for order, parts in zip(orders, each_order, strict=True):
        if parts and len(parts[0]) in (2, 4):
            year, month, day = map(int, parts)
            with suppress(ValueError, OverflowError):
                found[order] = date(year + 2000 * (year < 100), month, day)
    return {order: day for order, day in found.items() if 2000 <= day.year < 2200}


@cache
def _months(language: str) -> dict[str, int]:
    months = {"sept": 9}
    for code in ("en", language):
        with suppress(ValueError, UnknownLocaleError):
            for widths in Locale.parse(code, sep="-").months.values():
                for names in (widths["wide"], widths["abbreviated"]):
                    months |= {name.lower().strip("."): number for number, name in names.items()}
    return months
