"""Reading a text file in whichever encoding it was saved."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from generator.extras import is_installed
from generator.importing.language_data import usage_of
from generator.importing.letters import usual_letters
from generator.problems import RefusalError

_LARGEST_FILE = 200_000_000

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

# The encodings from before UTF-8 that each group of languages was saved in, the likeliest first.
_OLDER = {
    "bs cs hr hu pl ro sk sl sq": "windows-1250 iso-8859-2 cp852 mac-latin2 iso-8859-16",
    "az tr": "windows-1254 cp857 mac-turkish",
    "et lt lv": "windows-1257 iso-8859-4 cp775",
    "be bg mk ru sr uk": "windows-1251 koi8-u cp866 iso-8859-5 mac-cyrillic windows-1250",
    "el": "windows-1253 iso-8859-7 cp737 mac-greek",
    "he yi": "windows-1255 cp862",
    "ar fa ur": "windows-1256 iso-8859-6",
    "eo mt": "iso-8859-3",
    "th": "cp874",
}
_WESTERN = "windows-1252 mac-roman cp850 iso-8859-15"

_USUAL_SIGNS = "\u00a0‘’“”„«»–—…°€£¿¡"
_SAVE_AS_UTF8 = 'Save it again with "UTF-8" as the encoding, or name its encoding with --encoding.'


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


def decode_text(data: bytes, path: Path, language: str, named: str | None) -> tuple[str, str]:
    """Return the text with composed accents and `\\n` line ends, and the encoding if guessed."""
    encoding, guessed = named or _unicode_encoding(data), ""
    if encoding is None:
        encoding = guessed = _older_encoding(data, path, language)
    try:
        text = data.decode(encoding)
    except LookupError:
        raise RefusalError(f'"{named}" is not an encoding. Write it like windows-1252.') from None
    except UnicodeError:
        raise RefusalError(f"{path} cannot be read as {encoding}. {_SAVE_AS_UTF8}") from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise RefusalError(
            f"{path}:{line}: This line has a null character, so the file is damaged or is not "
            "text. Save the words again as CSV or xlsx."
        )
    text = re.sub("[\ufeff\u200b\u00ad\u200e\u200f\u2060\x1a]", "", text)
    return unicodedata.normalize("NFC", re.sub("\r+\n?", "\n", text)), guessed


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return encoding
    if data.count(0) > max(1, data.count(b"\n") - 1):
        return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    with suppress(UnicodeDecodeError):
        data.decode()
        return "utf-8"
    return None


def _older_encoding(data: bytes, path: Path, language: str) -> str:
    """Return the encoding in which the file's accented words look most like the language."""
    base = language.partition("-")[0]
    names = next((names for codes, names in _OLDER.items() if base in codes.split()), _WESTERN)
    accented = re.findall(rb"[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*", data[:1_000_000])[:2000]
    if sum(map(_is_utf8, accented)) > len(accented) / 4:
        raise RefusalError(
            f"{path} is partly UTF-8 and partly in an older encoding. Open it in an editor, mend "
            "the letters that look wrong, and save it again as UTF-8."
        )
    readings = {}
    for name in names.split():
        with suppress(UnicodeDecodeError):
            data.decode(name)
            readings[name] = [word.decode(name) for word in accented]
    scores = {name: _likeness(words, language) for name, words in readings.items()}
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None or scores[best] < 0:
        raise RefusalError(f"The encoding of {path} cannot be worked out. {_SAVE_AS_UTF8}")
    return best


def _is_utf8(data: bytes) -> bool:
    return "\ufffd" not in data.decode(errors="replace")


def _likeness(words: list[str], language: str) -> float:
    """Count real words and the language's own letters, and count odd signs and capitals against."""
    own, score = usual_letters(language), 0.0
    usage = usage_of(language) if is_installed("wordfreq") else None
    for word in words:
        score += usage.zipf(word) if usage and word.isalpha() else 0
        for before, sign in zip(f" {word}", word, strict=False):
            if sign.isascii():
                continue
            if sign.isupper() and before.islower():
                score -= 2
            elif sign.isalpha():
                score += 1 + (sign.lower() in own) + sign.islower() / 2
            else:
                score += 1.5 if sign in _USUAL_SIGNS else -2
    return score
