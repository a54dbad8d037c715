"""What a column's heading says that it holds."""

import re
from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError

from generator.language_tags import base_language

# Each role, and the headings that it goes by. An underscore means a space.
_HEADINGS = {
    "word": "word words answer answers term terms vocabulary vocab solution lemma front spelling "
    "spellings spelling_word spelling_words key_word key_words keyword keywords new_word new_words "
    "word_or_phrase word/phrase ord svar glose wort wörter lösung begriff vokabel mot mots réponse "
    "palabra palabras respuesta woord woorden słowo kelime szó parola palavra sana slovo cuvânt "
    "слово слова ответ дума реч λέξη מילה كلمة الكلمة کلمه واژه शब्द từ kata gair focal",
    "clue": "clue clues hint hints question description back ledtråd ledetråd hinweis tipp frage "
    "indice pista pregunta aanwijzing wskazówka podpowiedź ipucu indizio dica vihje nápověda "
    "indiciu подсказка підказка вопрос στοιχείο רמז تلميح راهنما संकेत gợi_ý petunjuk cliw leid",
    "meaning": "meaning meanings definition definitions explanation translation betydning "
    "betydelse oversettelse översättning bedeutung übersetzung sens définition traduction "
    "significado definición traducción tradução significato traduzione betekenis vertaling "
    "znaczenie anlam jelentés význam значение значення перевод переклад σημασία פירוש معنى معنی "
    "अर्थ nghĩa arti",
    "date": "date dates dato datum fecha data tarih dátum päivämäärä дата ημερομηνία תאריך تاريخ",
    "link": "link links url urls lenke länk lien enlace linkki odkaz ссылка посилання קישור رابط",
    "frequency": "frequency freq count counts occurrences zipf frekvens häufigkeit fréquence "
    "frecuencia frequentie",
    "rank": "rank",
    "other": "no nr number id category topic theme unit week term lesson chapter group set list "
    "level day note notes comment comments tag tags type gender part_of_speech sentence example "
    "uke vecka woche semaine semana kategori kategorie catégorie categoría tema",
}
_ROLES = {
    heading.replace("_", " "): role
    for role, headings in reversed(_HEADINGS.items())
    for heading in headings.split()
}

# What spreadsheets, in their several languages, call a row that adds up a table.
_TOTAL = re.compile(
    r"(grand |sub)?tota(l|ls|lt|le|al)|count|sum|summ[ae]|suma|gesamt|ergebnis|i alt|razem"
    r"|итого?|разом"
)

TRANSLATION = "translation"
"""The role of a column that is named after a language other than that of the words."""


def normalise_heading(cell: str) -> str:
    """Return a heading without its capitals and the marks around it."""
    return " ".join(cell.lower().replace("i̇", "i").replace("_", " ").strip("#*:?. ").split())


def is_total(cell: str) -> bool:
    """Tell whether a cell is a label such as "Total:"."""
    return bool(_TOTAL.fullmatch(normalise_heading(cell)))


def role_of(cell: str, language: str, neighbours: tuple[str, ...] = ()) -> str | None:
    """Return the role of a heading such as "Word", "clue:", "Date (optional)" or "Spanish".

    A column that is named after the words' `language` has the words. A language's name is
    recognised in English, in the words' language, in the named language itself, and in any language
    that a neighbouring heading names, as with "Deutsch" beside "Französisch".
    """
    if not cell or len(cell) > 40:
        return None
    heading, base = normalise_heading(re.sub(r"\(.*\)", "", cell)), base_language(language)
    # "Word 1" is a column of words, but "Term 1" is a school term.
    if numbered := re.fullmatch(r"(\D+?) ?\d+", heading):
        return "other" if numbered[1] == "term" else _ROLES.get(numbered[1])
    if heading in _ROLES:
        return _ROLES[heading]
    name = re.sub(r"^in | (words?|translation|meaning)$", "", heading)
    known = _language_names(base)
    neighbour_languages = (known.get(normalise_heading(each)) for each in neighbours)
    for names in (known, *map(_names_in, filter(None, neighbour_languages))):
        if name in names:
            return (
                "word" if _merge_norwegian(names[name]) == _merge_norwegian(base) else TRANSLATION
            )
    return None


def _merge_norwegian(code: str) -> str:
    return "no" if code in ("nb", "nn") else code


@cache
def _language_names(language: str) -> dict[str, str]:
    """Return language codes by their names: native, in English, and in the given language."""
    codes = "ar cs cy da de el en es fa fi fr ga he hi hu it nb nl no pl pt ro ru sv tr uk vi"
    native = {name: code for code in codes.split() for name in _native_names(code)}
    return {"castellano": "es", "bokmål": "nb"} | native | _names_in(language) | _names_in("en")


def _native_names(code: str) -> list[str]:
    return [name for name, named in _names_in(code).items() if named == code]


@cache
def _names_in(language: str) -> dict[str, str]:
    """Return language codes by their names in one language, or none if Babel lacks it."""
    with suppress(ValueError, UnknownLocaleError):
        names = Locale.parse(language).languages.items()
        return {name.lower(): code.partition("_")[0] for code, name in names}
    return {}
