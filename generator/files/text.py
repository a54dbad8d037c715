"""Reading text files as people save them, and writing them without risk of loss."""

import os
import re
import shutil
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import chardet

from generator.problems import Problems, RefusalError

MAX_FILE_BYTES = 2_000_000
"""The limit for what people write by hand: a page, a catalog, settings or a template."""

MAX_DATA_BYTES = 50_000_000
"""The limit for files that grow with a word list. The longest list fits in any script."""

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
_DATA_SUFFIXES = (*_TABLE_SUFFIXES, ".json", ".lock")

UNICODE_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")

INVISIBLE = re.compile("[\ufeff\u200b\u00ad\u200e\u200f\u2060]")
"""Characters that come along unseen when text is pasted into a spreadsheet."""

# What spreadsheets save text as, when they do not use Unicode.
_OLDER_ENCODINGS = (*(f"cp{page}" for page in range(1250, 1258)), "cp874", "koi8-r", "mac-roman")

# Each row has: characters of which any match contains one, which are much quicker to look for than
# the pattern; the pattern; and the problem's kind, cause and remedy.
_DAMAGE = (
    (
        "<>",
        re.compile(r"^(?:<{7}|>{7} \w)", re.MULTILINE),
        "merge-conflict",
        "Two people's changes collided here, and the merge conflict's marks are still in the file.",
        "Keep the right text, and delete the lines with <<<<<<<, ======= and >>>>>>>.",
    ),
    (
        "ÃĂ€\ufffd",
        re.compile("[ÃĂ][©¨ª§¦¸¥¼¶¤]|Ãš|â€[™œ“”¦]|\ufffd"),
        "garbled-text",
        "Letters here are garbled, as when UTF-8 is opened as Windows-1252 or the other way round.",
        'Open an earlier copy with "UTF-8" as the encoding, or type the letters again.',
    ),
)


def guess_encoding(data: bytes) -> str | None:
    """Return the likeliest encoding of a text, if any fits."""
    return chardet.detect(
        data,
        max_bytes=len(data) or 1,
        include_encodings=(*UNICODE_ENCODINGS, *_OLDER_ENCODINGS),
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]


def read_text(path: Path, problems: Problems, if_missing: str = "Create it.") -> str | None:
    """Return the file's text with composed accents and `\\n` line ends, or report why not.

    `if_missing` is the remedy for a file that does not exist.
    """
    limit = _size_limit(path)
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        problems.error(path, 1, "missing-file", "This file is missing.", if_missing)
        return None
    except OSError as error:
        cause = f"This file cannot be read: {error.strerror}."
        problems.error(path, 1, "unreadable-file", cause, "Make it an ordinary, readable file.")
        return None
    if len(data) > limit:
        cause = f"This file is larger than the limit of {limit // 10**6} MB."
        problems.error(path, 1, "file-too-large", cause, "Shorten it, or split it.")
        return None
    return decode(data, path, problems)


def _size_limit(path: Path) -> int:
    return MAX_DATA_BYTES if path.suffix.lower() in _DATA_SUFFIXES else MAX_FILE_BYTES


def require_readable(path: Path, text: str) -> None:
    """Refuse a text that is about to be saved, if `read_undamaged` would then reject the file."""
    data, limit, problems = text.encode(), _size_limit(path), Problems()
    if len(data) > limit:
        raise RefusalError(f"{path.name} would be larger than the limit of {limit // 10**6} MB.")
    report_damage(decode(data, path, problems) or "", path, problems)
    for problem in problems:
        line = text.split("\n")[problem.line - 1]
        raise RefusalError(
            f"{path.name} could not be read again with the row {line[:80]!r}, which has garbled "
            "letters or control characters. Correct that row in your sheet."
        )


def decode(data: bytes, path: Path, problems: Problems) -> str | None:
    """Do as `read_text` does, with the bytes of the file at `path`."""
    encoding = guess_encoding(data)
    # A guess between the older encodings can be wrong, and nobody watches a build. So only the
    # commonest of them is taken, and only for a table, which a spreadsheet may have saved.
    is_table = path.suffix.lower() in _TABLE_SUFFIXES
    if encoding in UNICODE_ENCODINGS or (encoding == "cp1252" and is_table):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding).lstrip("\ufeff")
            if "\0" not in text:
                return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
    line = re.split("[\0\ufffd]", data.decode(errors="replace"))[0].count("\n") + 1
    cause = "This file is not UTF-8 text. It is damaged, or in an encoding such as Windows-1252."
    problems.error(path, line, "encoding", cause, 'Save it again, with "UTF-8" as the encoding.')
    return None


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step, so that a failure leaves the old text."""
    write_bytes(path, text.encode())


def write_texts(texts: Mapping[Path, str]) -> None:
    """Write files one by one, as suits a folder that is still being made."""
    for path, text in texts.items():
        write_text(path, text)


def write_bytes(path: Path, data: bytes) -> None:
    """Replace the file in one step. An error names the file, and not its unfinished copy."""
    target = path.resolve()
    unfinished = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_bytes(data)
        if target.exists():
            shutil.copymode(target, unfinished)
        unfinished.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):  # A read-only disk refuses even if there is no such file.
            unfinished.unlink()


def read_undamaged(path: Path, problems: Problems, if_missing: str = "Create it.") -> str | None:
    """Return the file's text, unless it has conflict marks or garbled letters."""
    text = read_text(path, problems, if_missing)
    return None if text is None or report_damage(text, path, problems) else text


def report_damage(text: str, path: Path, problems: Problems) -> bool:
    """Report conflict marks or garbled letters in a file's text, and tell whether it has any."""
    for marks, pattern, kind, cause, remedy in _DAMAGE:
        if any(mark in text for mark in marks) and (found := pattern.search(text)):
            problems.error(path, text.count("\n", 0, found.start()) + 1, kind, cause, remedy)
            return True
    return False
