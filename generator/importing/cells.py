"""Turning a spreadsheet, a CSV file or a plain list into rows of cells."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from generator.engine.tiles import is_tile
from generator.files.tables import Row, is_workbook, read_workbook, split_rows
from generator.files.text import encoding_of, report_damage
from generator.importing.apostrophes import without_apostrophes
from generator.problems import Problems, RefusalError

_LARGEST_FILE = 200_000_000

# The encodings from before UTF-8 that each group of languages was saved in. KOI8 is left out,
# because its lower-case letters are the capitals of Windows-1251.
_OLDER = {
    "bs cs hr hu pl ro sk sl sq": "windows-1250 iso-8859-2 cp852 mac-latin2 iso-8859-16",
    "az tr": "windows-1254 cp857 mac-turkish",
    "et lt lv": "windows-1257 iso-8859-4 cp775",
    "be bg mk ru sr uk": "windows-1251 cp866 iso-8859-5 mac-cyrillic windows-1250",
    "el": "windows-1253 iso-8859-7 cp737 mac-greek",
    "he yi": "windows-1255 cp862",
    "ar fa ur": "windows-1256 iso-8859-6",
    "eo mt": "iso-8859-3",
    "th": "cp874",
}
_WESTERN = "windows-1252 mac-roman cp850 iso-8859-15"
_SAVE_AS_UTF8 = 'Save it again with "UTF-8" as the encoding, or name its encoding with --encoding.'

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
    if is_workbook(data):
        return [Grid(rows, name=name) for name, rows in read_workbook(data, path).items()]
    text = decode_text(data, path, reading)
    if _OTHER_DOCUMENT.match(text):
        raise RefusalError(f"{path} is a formatted document. Save the words as text, CSV or xlsx.")
    if report_damage(text, path, reading.problems):
        return []
    text = re.sub(r"(?m)^ *#(?: .*|#.*)?$", "", _NUMBERED.sub("", text))
    lines = re.sub(r'\A"?sep=.*', "", text).split("\n")
    separator = _separator([line for line in lines[:2000] if line.strip()][:300])
    if len(separator) > 1:
        lines, separator = [line.replace(separator, "\t") for line in lines], "\t"
    rows = list(split_rows(lines, separator))
    return [Grid(rows, separator)] if rows else []


def read_bytes(path: Path) -> bytes:
    """Return the bytes of a file to import, or refuse in plain words."""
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
    base = reading.language.partition("-")[0]
    older = next((names for codes, names in _OLDER.items() if base in codes.split()), _WESTERN)
    encoding = reading.encoding or encoding_of(data, older.split())
    if encoding is None:
        raise RefusalError(f"{path} is damaged, or is not text. {_SAVE_AS_UTF8}")
    if not reading.encoding and not encoding.startswith("utf"):
        reading.say(f"{path} is not UTF-8, and is read as {encoding}. If not so, give --encoding.")
    try:
        text = data.decode(encoding)
    except LookupError:
        raise RefusalError(f'"{encoding}" is not an encoding. Write it like cp1252.') from None
    except UnicodeError:
        raise RefusalError(f"{path} cannot be read as {encoding}. {_SAVE_AS_UTF8}") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise RefusalError(
            f"{path}:{line}: This line has a null character, so the file is damaged or is not "
            "text. Save the words again as CSV or xlsx."
        )
    text = re.sub("[\ufeff\u200b\u00ad\u200e\u200f\u2060\x1a]", "", text)
    return unicodedata.normalize("NFC", re.sub("\r+\n?", "\n", text))


def is_one_word(cell: str) -> bool:
    """Tell whether a cell has letters, perhaps with apostrophes, and nothing else."""
    cell = without_apostrophes(cell)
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
