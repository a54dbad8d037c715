"""Reading text files as people save them, and writing them without risk of loss."""

import codecs
import os
import re
import shutil
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from generator.problems import Problems

MAX_FILE_BYTES = 2_000_000

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")

# Each pattern comes after the marks that it needs one of, which are much quicker to look for.
_DAMAGE = (
    (
        "<>",
        re.compile(r"^(?:<{7}|>{7} \w)", re.MULTILINE),
        "merge-conflict",
        "Two people's changes collided here, and the merge conflict's marks are still in the file.",
        "Keep the right text, and delete the lines with <<<<<<<, ======= and >>>>>>>.",
    ),
    (
        "Ã€\ufffd",
        re.compile("Ã[©¨ª§¦¸¥¼¶¤š]|â€[™œ“”¦]|\ufffd"),
        "garbled-text",
        "Letters here are garbled, as when UTF-8 is opened as Windows-1252 or the other way round.",
        'Open an earlier copy with "UTF-8" as the encoding, or type the letters again.',
    ),
)


# Languages that Windows and Excel save as Windows-1252 unless they are told otherwise.
_WESTERN = re.compile(r"(af|ca|da|de|en|es|eu|fi|fo|fr|ga|gl|id|is|it|ms|nb|nl|nn|pt|sv|sw)\b")

# The encodings from before UTF-8 that each group of languages was saved in. KOI8 is left out,
# because its lower-case letters are the capitals of Windows-1251. French lacks Mac Roman for a like
# reason: its É is the Mac's "…". A sheet of western words may have its meanings in another script.
_OTHER_SCRIPTS = "windows-1251 windows-1253 windows-1255 windows-1256"
_USUAL_OLDER = f"windows-1252 mac-roman cp850 iso-8859-15 {_OTHER_SCRIPTS}"
_OLDER = {
    "fr": f"windows-1252 cp850 iso-8859-15 {_OTHER_SCRIPTS}",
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


def is_western(language: str) -> bool:
    """Return whether a file in this language is likely to be Windows-1252 if it is not UTF-8."""
    return bool(_WESTERN.match(language))


def older_encodings(language: str) -> list[str]:
    """Return the encodings that a file in this language may have, if it is not Unicode."""
    base = language.partition("-")[0]
    return next(
        (each for codes, each in _OLDER.items() if base in codes.split()), _USUAL_OLDER
    ).split()


def encoding_of(data: bytes, older: Sequence[str] = ()) -> str | None:
    """Return the encoding of a text, which is one of Unicode's or one of the `older` ones."""
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf-8"
    import chardet  # It is slow to load, and nearly every file is UTF-8.

    return chardet.detect(
        data,
        max_bytes=len(data),
        include_encodings=(*_UNICODE, *older),
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]


def read_text(
    path: Path, problems: Problems, if_missing: str = "Create it.", *, western: bool = False
) -> str | None:
    """Return the file's text with composed accents and `\\n` line ends, or report why not.

    `if_missing` is the remedy for a file that does not exist. A `western` file may be saved as
    Windows-1252, as spreadsheets do.
    """
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        problems.error(path, 1, "missing-file", "This file is missing.", if_missing)
        return None
    except OSError as error:
        cause = f"This file cannot be read: {error.strerror}."
        problems.error(path, 1, "unreadable-file", cause, "Make it an ordinary, readable file.")
        return None
    if len(data) > MAX_FILE_BYTES:
        cause = f"This file is larger than the limit of {MAX_FILE_BYTES // 10**6} MB."
        problems.error(path, 1, "file-too-large", cause, "Shorten it, or split it.")
        return None
    return decode(data, path, problems, western=western)


def decode(data: bytes, path: Path, problems: Problems, *, western: bool = False) -> str | None:
    """Do as `read_text` does, with the bytes of the file at `path`."""
    data = data.removeprefix(codecs.BOM_UTF8)
    # A build runs unwatched, so of the older encodings it takes only one. The Mac's is named so
    # that a file in it is refused, and not misread.
    encoding = encoding_of(data, ["cp1252", "mac-roman"] if western else [])
    with suppress(UnicodeDecodeError):
        text = data.decode(encoding or "utf-8").lstrip("\ufeff")
        if "\0" not in text and encoding != "mac-roman":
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


def read_undamaged(
    path: Path, problems: Problems, if_missing: str = "Create it.", *, western: bool = False
) -> str | None:
    """Return the file's text, unless it has conflict marks or garbled letters."""
    text = read_text(path, problems, if_missing, western=western)
    return None if text is None or report_damage(text, path, problems) else text


def report_damage(text: str, path: Path, problems: Problems) -> bool:
    """Report conflict marks or garbled letters in a file's text, and tell whether it has any."""
    for marks, pattern, kind, cause, remedy in _DAMAGE:
        if any(mark in text for mark in marks) and (found := pattern.search(text)):
            problems.error(path, text.count("\n", 0, found.start()) + 1, kind, cause, remedy)
            return True
    return False
