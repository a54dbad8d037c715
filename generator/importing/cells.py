"""Turning a spreadsheet, a CSV file or a plain list into rows of cells."""

import html
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from generator.files.tables import Row, split_rows
from generator.files.text import INVISIBLE, UNICODE_ENCODINGS, guess_encoding, report_damage
from generator.files.workbooks import HiddenCell, is_workbook, read_workbook
from generator.problems import Problems, RefusalError
from generator.words.sheet_choices import SheetChoices

_LARGEST_FILE = 50_000_000
_MOST_LINES = 2_000_000
_BYTES_IN_A_ROW = 500
_LONGEST_LINE = 1_000_000

SAMPLE_ROWS = 300
"""How many rows at the top of a file are looked at to work out its layout."""

_SAVE_AS_UTF8 = 'Save it again with "UTF-8" as the encoding, or name its encoding with --encoding.'

_OTHER_DOCUMENT = re.compile(r"\s*(\{\\rtf|<\?xml|<html|<!doctype)", re.IGNORECASE)
_COMMENT_LINE = re.compile(r"^ *(?:#(?: .*|#.*)?|```\w*)$", re.MULTILINE)
_LIST_MARKER = re.compile(r"^ *(?:[-*•·]|\d+[.)]) +(?=\w)", re.MULTILINE)

# Tabs, semicolons and commas are how spreadsheets save a table. The others are how people type one.
_SEPARATORS = ("\t", ";", ",", ":", " - ", " – ", " — ", "=", "|")

# A run of one sign between two words, as in "perro/////dog".
_MADE_UP_SEPARATOR = re.compile(r"\w ?(([^\w\s.:])\2+) ?\w")
_SIGNS_BETWEEN_WORDS = re.compile(r"\w ?([^\w\s'’-]+) ?\w")
_CLOZE = re.compile(r"\{\{c\d+::")

# Excel and Anki say at the top of a file how they have saved it.
_DECLARATION = re.compile(
    r'"?(sep)=(.?)"?|#(separator|html|columns|deck|notetype|tags|if matches|\w+ column):(.*)'
)
_SEPARATORS_BY_NAME = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "colon": ":",
    "pipe": "|",
    "space": " ",
}
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)
_MARKUP_FOR_A_SPACE = re.compile(r"</?(?:br|div|p|li)\b[^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    """How to read the files of an import, and where to report how they were understood.

    The `choices` apply only to the file at `sheet`, except for their encoding, which applies to
    every file. `say` prints a line for the user.
    """

    language: str
    problems: Problems
    say: Callable[[str], None]
    choices: SheetChoices = field(default_factory=SheetChoices)
    sheet: Path | None = None
    meanings_in: str | None = None

    @property
    def encoding(self) -> str | None:
        return self.choices.encoding


@dataclass(frozen=True)
class Grid:
    """The rows of a text file, which has a `separator`, or of a workbook's sheet, with a `name`.

    `has_prose` is true if every separator but a row's first is followed by a space, as in "mars,
    red, dry and cold". The later ones are then probably punctuation in a clue. `header_line` is the
    line of the headings if the file declares it, as Anki's do, or else 0. `hidden` has the line
    and column of each cell that is left out because the spreadsheet hides it.
    """

    rows: list[Row]
    separator: str = ""
    name: str = ""
    has_prose: bool = False
    header_line: int = 0
    hidden: frozenset[tuple[int, int]] = frozenset()


def read_grids(path: Path, reading: Reading, most_rows: int | None = None) -> list[Grid]:
    """Return each sheet that is not empty or hidden, reading at most `most_rows` rows.

    The format is recognised from the file's content, and not from its name.
    """
    data = read_bytes(path)
    if is_workbook(data):
        sheets = read_workbook(data, path, most_rows).items()
        grids = [_visible_grid(name, rows) for name, rows in sheets]
        if grids and not any(grid.rows for grid in grids):
            raise RefusalError(f"{path} has only hidden cells. Unhide those with the words.")
        return [grid for grid in grids if grid.rows]
    if most_rows and len(data) > most_rows * _BYTES_IN_A_ROW:
        size = most_rows * _BYTES_IN_A_ROW // 10**6
        raise RefusalError(f"{path} is over {size} MB. Import a part, or give it as --dictionary.")
    if max(data.count(b"\n"), data.count(b"\r")) > _MOST_LINES:
        raise RefusalError(f"{path} has over {_MOST_LINES:,} lines. Import a part of it.")
    text = decode_text(data, path, reading)
    if _OTHER_DOCUMENT.match(text):
        raise RefusalError(f"{path} is a formatted document. Save the words as text, CSV or xlsx.")
    if _CLOZE.search(text):
        raise RefusalError(
            f"{path} has Anki's Cloze notes, which are sentences with gaps. Export only notes with "
            'a word on the front, such as those of the type Basic, as "Notes in Plain Text".'
        )
    if report_damage(text, path, reading.problems):
        return []
    lines = _COMMENT_LINE.sub("", _LIST_MARKER.sub("", text)).split("\n")
    if max(map(len, lines)) > _LONGEST_LINE:
        raise RefusalError(f"{path} has a line of over a million characters. Give each word a row.")
    grid = _text_grid(lines, path, reading.problems, most_rows)
    _refuse_other_separators(grid.rows[:SAMPLE_ROWS], path)
    return [grid] if grid.rows and not reading.problems.errors else []


def _visible_grid(name: str, rows: list[Row]) -> Grid:
    hidden = frozenset(
        (line, column)
        for line, cells in rows
        for column, cell in enumerate(cells)
        if isinstance(cell, HiddenCell)
    )
    rows = [(line, ["" if isinstance(x, HiddenCell) else x for x in cells]) for line, cells in rows]
    return Grid([row for row in rows if any(row[1])], name=name, hidden=hidden)


def _refuse_other_separators(rows: list[Row], path: Path) -> None:
    """Refuse an export with separators of the user's choice, which flashcard apps offer."""
    remedy = "Export it again, with a tab between word and clue, and a new line between rows."
    made_up = [found[1] for _, cells in rows if (found := _MADE_UP_SEPARATOR.search(cells[0]))]
    if len(made_up) > len(rows) / 2:
        raise RefusalError(f'{path} has "{made_up[0]}" as a separator. {remedy}')
    # If the rows are all on one line, each inner cell is the end of one and the start of the next.
    inner = rows[0][1][1:-1] if len(rows) == 1 else []
    signs = [found[1] for cell in inner if (found := _SIGNS_BETWEEN_WORDS.search(cell))]
    if len(signs) > len(inner) / 2:
        raise RefusalError(f'{path} is one line, with "{signs[0]}" between its rows. {remedy}')


def _text_grid(lines: list[str], path: Path, problems: Problems, most_rows: int | None) -> Grid:
    declared, header_line = {}, 0
    for index, line in enumerate(lines):
        if not (found := _DECLARATION.match(line)):
            break
        key, value = found[1] or found[3], found[2] or found[4] or ""
        declared[key], lines[index] = value, value if key == "columns" else ""
        header_line = index + 1 if key == "columns" else header_line
    # Quoted cells are masked, since a separator inside one does not count.
    sample = [re.sub('"[^"]*"', "x", line) for line in lines[:2000] if line.strip()][:SAMPLE_ROWS]
    named = declared.get("sep") or declared.get("separator", "")
    separator = _SEPARATORS_BY_NAME.get(named.strip().lower(), named[:1]) or _separator(sample)
    open_quotes: list[int] = []
    rows = list(islice(split_rows(lines, separator, open_quotes), most_rows))
    for line_number in open_quotes:
        cause = 'A " opens a cell here, and is not closed until rows further down.'
        remedy = "Close it or delete it. If the cell has several lines, make them one."
        problems.error(path, line_number, "open-quote", cause, remedy)
    if declared.keys() - {"sep"}:
        rows = [(line, _flashcard(cells, declared)) for line, cells in rows]
        rows = [row for row in rows if any(row[1])]
    without_space = re.compile(rf"{re.escape(separator)}[^\s{re.escape(separator)}]")
    has_prose = separator != "\t" and not any(
        without_space.search(x.partition(separator)[2]) for x in sample
    )
    return Grid(rows, separator, has_prose=has_prose, header_line=header_line)


def _flashcard(cells: list[str], declared: dict[str, str]) -> list[str]:
    """Return a row of an Anki export without markup, and with its tags and decks blanked."""
    metadata_columns = {value.strip() for key, value in declared.items() if key.endswith(" column")}
    cells = [
        "" if str(number) in metadata_columns else _MARKUP_FOR_A_SPACE.sub(" ", x)
        for number, x in enumerate(cells, 1)
    ]
    if declared.get("html", "").strip() != "false":
        cells = [html.unescape(_TAG.sub("", cell)) for cell in cells]
    return [" ".join(cell.split()) for cell in cells]


def read_bytes(path: Path) -> bytes:
    """Return the bytes of a file to import, or refuse if it is unreadable or too large."""
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        raise RefusalError(f"{path} cannot be read: {error.strerror}. Check its name.") from None
    if len(data) > _LARGEST_FILE:
        raise RefusalError(f"{path} is over {_LARGEST_FILE // 10**6} MB. Import a part of it.")
    return data


def decode_text(data: bytes, path: Path, reading: Reading) -> str:
    """Return the text with composed accents and `\\n` line ends. Name an encoding if guessed."""
    encoding = reading.encoding or guess_encoding(data)
    if encoding is None:
        raise RefusalError(f"{path} is damaged, or is not text. {_SAVE_AS_UTF8}")
    try:
        text = data.decode(encoding)
    except LookupError:
        raise RefusalError(f'"{encoding}" is not an encoding. Write it like cp1252.') from None
    except UnicodeError:
        raise RefusalError(f"{path} cannot be read as {encoding}. {_SAVE_AS_UTF8}") from None
    if not reading.encoding and encoding not in UNICODE_ENCODINGS:
        example = next((word[:30] for word in text[:100_000].split() if not word.isascii()), "…")
        reading.say(
            f"{path} is not UTF-8. It is read as {encoding}, which gives "
            f"{example!r}. If that is wrong, give --encoding."
        )
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise RefusalError(
            f"{path}:{line}: This line has a null character, so the file is damaged or is not "
            "text. Save the words again as CSV or xlsx."
        )
    text = INVISIBLE.sub("", text).replace("\x1a", "")  # Old programs end a file with this.
    return unicodedata.normalize("NFC", re.sub("\r+\n?", "\n", text))


def _separator(lines: list[str]) -> str:
    """Return the separator that the most lines have. In a tie, the one earliest in them wins."""

    def rank(separator: str) -> tuple[int, int]:
        indexes = [line.index(separator) for line in lines if separator in line]
        # If only a few lines have a |, it separates the tiles of a word, and not columns.
        separates_tiles = separator == "|" and len(indexes) <= len(lines) / 2
        return (0, 0) if separates_tiles else (len(indexes), -sum(indexes))

    if sum("\t" in line.strip() for line in lines) > len(lines) / 2:
        return "\t"
    return max(_SEPARATORS, key=rank)
