"""Working out a new list's alphabet, folding and keyboard, from its language and its words."""

import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import ceil
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.engine.tiles import LENGTHS, LONGEST_TILE, compact_tiles, is_tile
from generator.importing.apostrophes import APOSTROPHES, apostrophe_folding, apostrophe_tile
from generator.language_tags import base_language
from generator.problems import RefusalError

_MOST_LETTERS = 72
_WIDEST_ROW = 12
_WIDE_KEYS = 3  # The last row also has Enter and Backspace.

# A letter that cannot fold to another gets a key if this share of a dictionary's words has it. A
# rarer one is taken for foreign.
_LEAST_SHARE_FOR_A_KEY = 0.005

# What letters fold to, where dropping an accent is not the way. Of several choices, the first that
# the alphabet can spell is taken.
_TYPED_AS = {
    **{"ä": "æ a", "ö": "ø o", "æ": "ä ae", "ø": "ö o", "œ": "oe", "ß": "ss", "ĳ": "ij"},
    **{"ł": "l", "đ": "d", "ş": "ș s", "ţ": "ț t", "ș": "ş s", "ț": "ţ t"},
    **{"ك": "ک", "ي": "ی", "ـ": ""},
}
_FINAL_FORMS = {"σ": "ς", "כ": "ך", "מ": "ם", "נ": "ן", "פ": "ף", "צ": "ץ"}
_GREEK_IN_LATIN = "θλχ"  # As in Halkomelem and Heiltsuk.

# Players may type these although no word of the list has them.
_USUAL_ACCENTS = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿœάέήίόύώϊϋΐΰёأإآؤئ"


@dataclass(frozen=True)
class Letters:
    """An alphabet with its keyboard. `is_usual` is false if the keyboard had to be made up."""

    alphabet: Alphabet
    keyboard: tuple[Sequence[str], ...]
    is_usual: bool = True


def choose_letters(language: str, answers: Collection[str], others: Collection[str]) -> Letters:
    """Return an alphabet that spells all the answers, and the other words but for foreign ones.

    It starts from the language's usual letters in `keyboards.toml`. Any further letter in the words
    is folded to one of those, added with a key, or left out as foreign.
    """
    # The names in a dictionary come from every language, so they bring no letters.
    spelling = Alphabet("", {}, language).spelling
    words = [*answers, *(word for word in others if spelling(word) == word)]
    counts = _count_letters(words, language)
    needed = _count_letters(answers, language)
    script = _main_script(counts)
    letters, keys, tones = usual_letters(language)
    is_usual = bool(letters) and _script(letters[0]) == script
    if not is_usual:
        letters, keys, _ = usual_letters("en") if script == "LATIN" else ("", "", "")
        # A combining mark that is still separate has no composed form with some letter, so it
        # cannot be part of a one-character tile. It is then dropped from all letters alike.
        tones = "".join(each for each in counts if _script(each) == "COMBINING")
    found = [each for each in counts if each not in APOSTROPHES and _fits_script(each, script)]
    added = ""
    # Unaccented letters come before the accented ones that may fold to them.
    for written in sorted(found, key=lambda each: (len(unicodedata.normalize("NFD", each)), each)):
        letter = _without_marks(tones, written)
        if letter in letters + added or _is_another_form(letter, counts):
            continue
        typed = _typed_as(letter, letters + added)
        if typed is None:
            gets_a_key = written in needed or counts[written] >= _LEAST_SHARE_FOR_A_KEY * len(words)
        else:
            # With no usual alphabet to go by, an accented letter may be a letter in its own right.
            gets_a_key = bool(typed) and not is_usual
        if gets_a_key:
            added += letter
    if set(letters).isdisjoint(APOSTROPHES):
        added += apostrophe_tile(language, counts)
    alphabet = _alphabet(language, letters + "".join(sorted(added)), {*counts, *tones})
    return Letters(alphabet, _with_keys(keys.split(), sorted(added)), is_usual)


def given_letters(language: str, text: str, words: Sequence[str]) -> Letters:
    """Return the alphabet of the tiles in a text, on the keys of the language's usual keyboard.

    A further letter in the words is folded to a tile that is like it, or left out as foreign.
    """
    tiles = _read_tiles(language, text)
    letters, keys, tones = usual_letters(language)
    script = _main_script(Counter("".join(tiles)))
    is_usual = bool(letters) and _script(letters[0]) == script
    if not is_usual:
        keys = usual_letters("en")[1] if script == "LATIN" else ""
    rows = ([key for key in row if key in tiles] for row in keys.split())
    added = [tile for tile in tiles if tile not in set(keys)]
    found = {*_count_letters(words, language), *tones}
    alphabet = _alphabet(language, compact_tiles(tiles), found)
    if words and all(map(alphabet.foreign_in, words)):
        raise RefusalError(
            "No word can be spelled with these tiles. --alphabet needs all the tiles, single "
            'letters too, like --alphabet "a b c ch d dd".'
        )
    return Letters(alphabet, _with_keys(list(filter(None, rows)), added), is_usual)


def _read_tiles(language: str, text: str) -> list[str]:
    """Return the tiles that the value of `--alphabet` names, in lower case."""
    apostrophe = apostrophe_tile(language, text) or APOSTROPHES[0]
    text = re.sub(f"[{APOSTROPHES}]", apostrophe, Alphabet("", {}, language).lower(text))
    tiles = re.findall(r"[^\s,;]+", text)
    if len(tiles) < 2 or max(map(len, tiles)) > LONGEST_TILE:
        cause = "needs a space between every two tiles"
    elif invalid := [tile for tile in tiles if not is_tile(tile)]:
        cause = f"has {invalid[0]!r}, but a tile has only letters"
    elif repeated := [tile for tile, count in Counter(tiles).items() if count > 1]:
        cause = f"has {repeated[0]!r} more than once"
    else:
        return tiles
    raise RefusalError(f'--alphabet {cause}. Write it like --alphabet "a b c ch d dd".')


def _alphabet(language: str, letters: Sequence[str], others: Iterable[str]) -> Alphabet:
    """Return an alphabet that folds the usual accents, and those of the `others` that it can."""
    if len(letters) > _MOST_LETTERS:
        raise RefusalError(
            f"These words have {len(letters)} different letters, and a keyboard has room for "
            f"{_MOST_LETTERS}. Write the words in an alphabet, or in a smaller set of signs."
        )
    characters = "".join(letters)
    finals = {
        tile: form
        for tile, form in _FINAL_FORMS.items()
        if tile in letters and form not in characters
    }
    foreign = sorted({*others, *_USUAL_ACCENTS}.difference(characters, finals.values()))
    folding = {each: to for each in foreign if (to := _typed_as(each, characters)) is not None}
    return Alphabet(letters, folding | apostrophe_folding(letters), language, finals, LENGTHS)


def fold_loosely(word: str, alphabet: Alphabet) -> str | None:
    """Fold a word from another source, which may have accents that the list's words never have."""
    if folded := alphabet.fold(word):
        return folded
    known = "".join(alphabet.letters)
    typed = (
        each if each in known or (to := _typed_as(each, known)) is None else to
        for each in alphabet.characters_of(word)
    )
    return alphabet.fold("".join(typed))


def borrow_letters(
    language: str, alphabet: Alphabet, keyboard: tuple[Sequence[str], ...]
) -> Letters:
    """Return another list's letters, for words of any length and with any apostrophe."""
    folding = apostrophe_folding(alphabet.letters) | dict(alphabet.folding)
    return Letters(replace(alphabet, folding=folding, language=language, lengths=LENGTHS), keyboard)


def is_in_usual_script(word: str, language: str) -> bool:
    """Tell whether a word has a letter of the language's script, or that script is not known."""
    letters = usual_letters(language)[0]
    return not letters or _script(letters[0]) in map(_script, word)


def known_languages() -> list[str]:
    """Return the codes of the languages whose usual letters are known."""
    return list(_keyboards())


@cache
def _keyboards() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_name("keyboards.toml").read_text("utf-8"))


def usual_letters(language: str) -> tuple[str, str, str]:
    """Return a language's letters, its keyboard and the marks that it is played without."""
    table = _keyboards()
    letters, keys, *tones = table.get(language) or table.get(base_language(language), ["", ""])
    return letters, keys, "".join(tones)


def _count_letters(words: Iterable[str], language: str) -> Counter[str]:
    """Return how many of the words have each letter or apostrophe."""
    lower = Alphabet("", {}, language).lower
    counts = Counter(letter for word in words for letter in set(lower(word)))
    return Counter({each: n for each, n in counts.items() if is_tile(each) or each in APOSTROPHES})


def _main_script(counts: Counter[str]) -> str:
    scripts = Counter[str]()
    for letter in counts.keys() - set(APOSTROPHES):
        scripts[_script(letter)] += counts[letter]
    return max(sorted(scripts), key=scripts.__getitem__, default="LATIN")


def _fits_script(letter: str, script: str) -> bool:
    """Tell whether an alphabet in this script can have the letter. All can have one like ʷ."""
    is_borrowed = script == "LATIN" and letter in _GREEK_IN_LATIN
    return _script(letter) in (script, "MODIFIER") or is_borrowed


def _is_another_form(letter: str, others: Collection[str]) -> bool:
    """Tell whether a character is only a way to write a letter: a final form, or a look-alike."""
    return letter in _FINAL_FORMS.values() or (letter in "كي" and _TYPED_AS[letter] in others)


def _without_marks(marks: str, letter: str) -> str:
    parts = unicodedata.normalize("NFD", letter)
    bare = unicodedata.normalize("NFC", "".join(part for part in parts if part not in marks))
    return bare if len(bare) == 1 else letter


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


def _typed_as(letter: str, letters: str) -> str | None:
    """Return the letters that another one folds to, or None if it is nothing like them."""
    is_point = unicodedata.category(letter) == "Mn"
    if is_point and _script(letter) in ("HEBREW", "ARABIC", "COMBINING"):
        return ""  # Vowel points and stress marks are left out in everyday writing.
    parts = unicodedata.normalize("NFD", letter)
    fewer_marks = (unicodedata.normalize("NFC", parts[0] + mark) for mark in (*parts[1:], ""))
    choices = (*(_TYPED_AS[letter].split(" ") if letter in _TYPED_AS else ()), *fewer_marks)
    return next((choice for choice in choices if not choice.strip(letters)), None)


def _with_keys(usual: Sequence[Sequence[str]], keys: list[str]) -> tuple[Sequence[str], ...]:
    """Add a few keys to the ends of the rows, or many as rows of their own."""
    rows = [list(row) for row in usual]
    widths = [len(row) for row in rows]
    if rows:
        widths[-1] += _WIDE_KEYS
    if len(keys) <= sum(max(0, _WIDEST_ROW - 1 - width) for width in widths):
        for key in keys:
            shortest = widths.index(min(widths))
            rows[shortest].append(key)
            widths[shortest] += 1
    else:
        room = len(keys) + (0 if rows else _WIDE_KEYS)
        width = ceil(room / max(1 if rows else 3, ceil(room / _WIDEST_ROW)))
        rows[:0] = (keys[start : start + width] for start in range(0, len(keys), width))
    return tuple(map(compact_tiles, rows))
