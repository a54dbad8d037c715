"""Working out a new list's alphabet, folding and keyboard, from its language and its words."""

import tomllib
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.engine.tiles import LENGTHS, is_tile
from generator.problems import RefusalError

_MOST_LETTERS = 72
_WIDEST_ROW = 12
_WIDE_KEYS = 3  # The last row also has Enter and Backspace.

# In a language that the table lacks, an accented letter gets a key if this share of words has it.
_COMMON = 0.01
# A letter that cannot be folded gets a key if this share of a dictionary's words has it.
_NOT_FOREIGN = 0.005

# Letters that Unicode does not take apart, with what they are typed as: the first that fits.
_TYPED_AS = {
    **{"ä": "æ a", "ö": "ø o", "æ": "ä ae", "ø": "ö o", "œ": "oe", "ß": "ss", "ĳ": "ij"},
    **{"ł": "l", "đ": "d", "ş": "ș s", "ţ": "ț t", "ك": "ک", "ي": "ی", "ـ": ""},
}
_FINAL_FORMS = {"σ": "ς", "כ": "ך", "מ": "ם", "נ": "ן", "פ": "ף", "צ": "ץ"}

# Players may type these although no word of the list has them.
_USUAL_ACCENTS = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿœάέήίόύώϊϋΐΰёأإآؤئ"


@dataclass(frozen=True)
class Letters:
    """An alphabet with its keyboard. `is_usual` is false if the keyboard had to be made up."""

    alphabet: Alphabet
    keyboard: tuple[Sequence[str], ...]
    is_usual: bool = True


def choose_letters(language: str, answers: Collection[str], others: Collection[str]) -> Letters:
    """Return letters that can spell the answers, and all but the foreign ones of the others."""
    words = [*answers, *others]
    counts = _count_letters(words, language)
    scripts = Counter[str]()
    for letter, count in counts.items():
        scripts[_script(letter)] += count
    script = max(scripts, key=scripts.__getitem__, default="LATIN")
    letters, keys = _usual(language)
    is_usual = bool(letters) and _script(letters[0]) == script
    if not is_usual:
        letters, keys = _usual("en") if script == "LATIN" else ("", "")
    needed = _count_letters(answers, language)
    added = ""
    # Plain letters come before the accented ones that may fold to them.
    for letter in sorted(counts, key=lambda each: (len(unicodedata.normalize("NFD", each)), each)):
        if letter in letters or letter in _FINAL_FORMS.values() or _script(letter) != script:
            continue
        share = counts[letter] / len(words)
        if _typed_as(letter, letters + added) is None:
            added += letter if letter in needed or share >= _NOT_FOREIGN else ""
        elif not is_usual and share >= _COMMON and letter.isalpha():
            added += letter
    letters += "".join(sorted(added))
    if len(letters) > _MOST_LETTERS:
        raise RefusalError(
            f"These words have {len(letters)} different letters, and a keyboard has room for "
            f"{_MOST_LETTERS}. Write the words in an alphabet, or in a smaller set of signs."
        )
    finals = {tile: form for tile, form in _FINAL_FORMS.items() if tile in letters}
    foreign = sorted({*counts, *_USUAL_ACCENTS}.difference(letters, finals.values()))
    folding = {each: to for each in foreign if (to := _typed_as(each, letters)) is not None}
    alphabet = Alphabet(letters, folding, language, finals, LENGTHS)
    return Letters(alphabet, _with_keys(keys.split(), sorted(added)), is_usual)


@cache
def _usual(language: str) -> tuple[str, str]:
    table = tomllib.loads(Path(__file__).with_name("keyboards.toml").read_text("utf-8"))
    letters, keys = table.get(language) or table.get(language.partition("-")[0], ("", ""))
    return letters, keys


def _count_letters(words: Iterable[str], language: str) -> Counter[str]:
    """Return how many of the words have each letter."""
    lower = Alphabet("", {}, language).lower
    counts = Counter(letter for word in words for letter in set(lower(word)))
    return Counter({letter: count for letter, count in counts.items() if is_tile(letter)})


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


def _typed_as(letter: str, letters: str) -> str | None:
    """Return the letters that another one folds to, or None if it is nothing like them."""
    is_point = unicodedata.category(letter) == "Mn"
    if is_point and _script(letter) in ("HEBREW", "ARABIC", "COMBINING"):
        return ""  # Vowel points and stress marks are left out in everyday writing.
    parts = unicodedata.normalize("NFD", letter)
    fewer_marks = (unicodedata.normalize("NFC", parts[:end]) for end in (2, 1))
    choices = (*(_TYPED_AS[letter].split(" ") if letter in _TYPED_AS else ()), *fewer_marks)
    return next((choice for choice in choices if not choice.strip(letters)), None)


def _with_keys(rows: list[str], keys: list[str]) -> tuple[str, ...]:
    """Add a few keys to the ends of the rows, or many as rows of their own."""
    widths = [len(row) + _WIDE_KEYS * (row is rows[-1]) for row in rows]
    if len(keys) <= sum(max(0, _WIDEST_ROW - 1 - width) for width in widths):
        for key in keys:
            shortest = widths.index(min(widths))
            rows[shortest] += key
            widths[shortest] += 1
        return tuple(rows)
    room = len(keys) + (0 if rows else _WIDE_KEYS)
    width = ceil(room / max(1 if rows else 3, ceil(room / _WIDEST_ROW)))
    return (*("".join(keys[at : at + width]) for at in range(0, len(keys), width)), *rows)
