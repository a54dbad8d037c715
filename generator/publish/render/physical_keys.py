"""Where a list's letters are on a physical keyboard, for players whose own has another script."""

import unicodedata
from collections.abc import Iterable, Sequence

from generator.content.languages import base_language
from generator.words.word_list import ListSettings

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
    "be": "йцукенгшўзх фывапролджэё ячсмітьбю",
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


def physical_keys(settings: ListSettings) -> list[dict[str, str]] | None:
    """Return what each key types without Shift and with it, or None for the Latin script.

    A language with no layout above is taken to have that of its screen keyboard.
    """
    alphabet, language = settings.alphabet, base_language(settings.language)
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

    usual = typed(_LAYOUTS.get(language, "").split()) or typed(settings.keyboard[-3:])
    if any(letter != letter.upper() for letter in alphabet.letters):
        return [usual, usual]  # Shift only makes a capital.
    return [usual, typed(_SHIFTED.get(language, "").split())]
