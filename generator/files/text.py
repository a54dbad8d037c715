"""Reading text files as people save them, and writing them without risk of loss."""

import codecs
import os
import re
import shutil
import unicodedata
from pathlib import Path

from generator.problems import Problems

MAX_FILE_BYTES = 2_000_000

_SAVE_AS_UTF8 = 'Save it again, with "UTF-8" as the encoding.'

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
        re.compile("Ã[©¨ª§¦¸¥¼¶¤]|â€[™œ“”¦]|\ufffd"),
        "garbled-text",
        "Letters here are garbled, as when UTF-8 is opened as Windows-1252 or the other way round.",
        'Open an earlier copy with "UTF-8" as the encoding, or type the letters again.',
    ),
)


# Languages that Windows and Excel save as Windows-1252 unless they are told otherwise.
_WESTERN = re.compile(r"(af|ca|da|de|en|es|eu|fi|fo|fr|ga|gl|id|is|it|ms|nb|nl|nn|pt|sv|sw)\b")

# What other old encodings, such as the Mac's, and bits of UTF-8 look like as Windows-1252.
_NOT_WINDOWS_1252 = re.compile(
    "[a-z][À-ÖØ-ÞŠŒŽŸ¿¾¹ˆ‡‰›]|[ŽŸ¾ˆ‡‰][a-z]|[a-z][‚„†][a-z]|[À-ÿ]{4}|[ÂÃ][¡-¿]"
)


def is_western(language: str) -> bool:
    """Return whether a file in this language is likely to be Windows-1252 if it is not UTF-8."""
    return bool(_WESTERN.match(language))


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
    text = _decode(data, path, problems, western)
    if text is None:
        return None
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def write_text(path: Path, text: str) -> None:
    """Replace the file in one step, so that a failure leaves the old text."""
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Replace the file in one step. An error names the file, and not the draft beside it."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(data)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        draft.unlink(missing_ok=True)


def _decode(data: bytes, path: Path, problems: Problems, western: bool) -> str | None:
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_utf16 else "utf-8").lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if western and not is_utf16 and (guessed := _as_windows_1252(data)):
            return guessed
        cause = (
            "This file begins as UTF-16 but is damaged."
            if is_utf16
            else "This file is not saved as UTF-8, but in an older encoding such as Windows-1252."
        )
        problems.error(
            path, data.count(b"\n", 0, error.start) + 1, "encoding", cause, _SAVE_AS_UTF8
        )
        return None
    if "\0" in text:
        cause = "This file is not UTF-8 text; it may be UTF-16 without a byte order mark."
        line = text.count("\n", 0, text.index("\0")) + 1
        problems.error(path, line, "encoding", cause, _SAVE_AS_UTF8)
        return None
    return text


def _as_windows_1252(data: bytes) -> str | None:
    text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return None if "\0" in text or "\ufffd" in text or _NOT_WINDOWS_1252.search(text) else text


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
