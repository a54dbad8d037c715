"""A list's keyboards: the layouts on the screen, and where its letters are on a physical one."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice

from generator.engine.folding import Alphabet
from generator.engine.tiles import compact_tiles
from generator.language_tags import base_language

# The last row of the keyboard also has Enter and ⌫, each a key and a half wide.
_WIDE_KEYS = 3
_FEWEST_COLUMNS = 10

_LATIN = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
}
_A_TO_Z = frozenset("".join(_LATIN["qwerty"]))
_FEWEST_LATIN_LETTERS = 20


Rows = Sequence[Sequence[str]]
"""Each row is a string, or a tuple of keys if one of them has several characters."""


def columns(keyboard: Rows) -> int:
    """Return how many letter keys wide the keyboard is."""
    *rows, last = keyboard
    return max(len(last) + _WIDE_KEYS, *map(len, rows), _FEWEST_COLUMNS)


def other_layouts(keyboard: Rows, alphabet: Sequence[str]) -> dict[str, Rows]:
    """Return each layout that differs from the list's own, and fits its letters in that width."""
    layouts: dict[str, Rows] = {}
    is_latin = len(_A_TO_Z.intersection(alphabet)) >= _FEWEST_LATIN_LETTERS
    for name, latin in _LATIN.items():
        if is_latin and len(keyboard) == len(latin) and (fitted := _fit(latin, keyboard)):
            layouts[name] = fitted
    letters = iter(alphabet)
    layouts["alphabetical"] = [compact_tiles(list(islice(letters, len(row)))) for row in keyboard]
    usual = list(map(list, keyboard))
    return {name: rows for name, rows in layouts.items() if list(map(list, rows)) != usual}


def _fit(layout: Sequence[str], keyboard: Rows) -> Rows | None:
    """Fit a Latin layout to a list's letters, or return None if there is no room for them all.

    Letters that the list lacks are left out. Each letter beyond A to Z is added to the row that it
    has in the list's `keyboard` or, if that is full, to the lowest row with room.
    """
    letters = {key for row in keyboard for key in row}
    rows = [[key for key in row if key in letters] for row in layout]
    width = columns(keyboard)
    room = (width, width, width - _WIDE_KEYS)
    for preferred_row, keys in enumerate(keyboard):
        for key in (key for key in keys if key not in _A_TO_Z):
            free = [row for row in (preferred_row, 2, 1, 0) if len(rows[row]) < room[row]]
            if not free:
                return None
            rows[free[0]].append(key)
    return list(map(compact_tiles, rows))


# The three rows of letters, by the names that browsers give the keys.
_CODES = (
    (*(f"Key{key}" for key in "QWERTYUIOP"), "BracketLeft", "BracketRight", "Backslash"),
    (*(f"Key{key}" for key in "ASDFGHJKL"), "Semicolon", "Quote", "Backquote"),
    (*(f"Key{key}" for key in "ZXCVBNM"), "Comma", "Period", "Slash"),
)

# Each language's standard layout, in those rows. A dot is a key with no letter.
_INSCRIPT = "ौैाीूबहगदजड़ॉ ोे्िुपरकतचट .ंमनवलस..य"
_LAYOUTS = {
    "ar": "ضصثقفغعهخحجد شسيبلاتنمكطذ ئءؤر.ىةوزظ",
    "be": "йцукенгшўзхʼ фывапролджэё ячсмітьбю",
    "bg": ".уеишщксдзц ьяаожгтнвмч юйъэфхпрлб",
    "el": ".ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "fa": "ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزرذدپو",
    "he": "..קראטוןםפ שדגכעיחלךף זסבהנמצתץ",
    "hi": _INSCRIPT,
    "mk": "љњертѕуиопшѓж асдфгхјклчќ зџцвбнм",
    "mr": _INSCRIPT,
    "ru": "йцукенгшщзхъ фывапролджэё ячсмитьбю",
    "sr": "љњертзуиопшђж асдфгхјклчћ ѕџцвбнм",
    "uk": "йцукенгшщзхїґ фівапролджє ячсмитьбю",
}
_INSCRIPT_SHIFTED = "औऐआईऊभङघधझढञऑ ओएअइउफऱखथछठ .ँण..ळशष"
_SHIFTED = {
    "ar": ". .....أ .....آ",
    "fa": ". .....آ ..ژ",
    "hi": _INSCRIPT_SHIFTED,
    "mr": _INSCRIPT_SHIFTED,
}


def physical_keys(alphabet: Alphabet, keyboard: Rows) -> list[dict[str, str]] | None:
    """Return what each key types without Shift and with it, or None for the Latin script.

    This lets players type a list's letters on a keyboard that is set to another script. A language
    that is not in `_LAYOUTS` is assumed to have the layout of its on-screen keyboard.
    """
    language = base_language(alphabet.language)
    if any("LATIN" in unicodedata.name(letter[0], "") for letter in alphabet.letters):
        return None

    def typed(rows: Iterable[Sequence[str]]) -> dict[str, str]:
        known = set("".join(alphabet.letters))
        return {
            code: text
            for codes, row in zip(_CODES, rows, strict=False)
            for code, key in zip(codes, row, strict=False)
            if (text := alphabet.characters_of(key)) and known.issuperset(text)
        }

    unshifted = typed(_LAYOUTS.get(language, "").split()) or typed(keyboard[-3:])
    if any(letter != letter.upper() for letter in alphabet.letters):
        return [unshifted, unshifted]  # Shift only makes a capital.
    return [unshifted, typed(_SHIFTED.get(language, "").split())]


def width_of(tile: str) -> int:
    """Return how many letters wide a tile is, up to the four that the styles know."""
    return min(max(sum(map(str.isalpha, tile)), 1), 4)
