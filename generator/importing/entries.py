"""Cutting a vocabulary entry, such as "el agua (f)", down to the part that is played."""

import re

from generator.engine.tiles import LENGTHS
from generator.language_tags import base_language
from generator.words.leading_articles import article_pattern

# Phrases that mean something else, or nothing, without their first word.
_SET_PHRASES = {
    "da": "en gang, et par",
    "de": "ein bisschen, ein paar, ein wenig, das heißt, das ist, das macht, das stimmt, das geht",
    "en": "a lot, a few, a little, a bit, a while, to and fro, to date, the hague",
    "es": "un poco, una vez, los demás, el salvador, los ángeles, las vegas, la una",
    "fr": "un peu, une fois, la plupart, les deux, le mien, la mienne, le havre",
    "it": "un po', una volta, lo stesso, lo so",
    "nb": "en gang, et par, en del",
    "nl": "een beetje, een paar, het is, het spijt, het regent",
    "pt": "um pouco, uma vez, a pé, a gente, a partir, a menos, o que, o quê",
    "sv": "en gång, ett par, en del",
}

_LONGEST_ENTRY = 200
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_GRAMMAR = re.compile(
    r"(,? (n?[mf]|n|nt|mf|[mf]?pl|sg|adj|adv|v|vb|sb|sth|qn|qc|qch|etw|jdn|jdm)\.?(/\w+\.?)?)+$"
)
_PUNCTUATION = re.compile(r"[¿?¡!…*\"«»“”„؟।]|\.{2,}")
_END_OF_FIRST_FORM = re.compile("[,;:،]")
_WRAPPING = '*"«»“”„ '


def played_part(entry: str, language: str, *, capitals_mark_names: bool = False) -> str:
    """Return an entry without its article, notes, other forms and punctuation.

    An article stays in a sentence, a set phrase or a name, and where too little would be left.
    A full stop among several words stays, so that the entry is refused: it may end a sentence, or
    an abbreviation that is no part of the word.
    """
    if entry.isalpha() or len(entry) > _LONGEST_ENTRY:
        return entry
    base = base_language(language)
    text = _GRAMMAR.sub("", " ".join(_NOTE.sub("", entry).split()).strip(_WRAPPING))
    found = article_pattern(base).match(text)
    article, rest = (found["first"], text[found.end() :]) if found else ("", text)
    rest = " ".join(_PUNCTUATION.sub(" ", _first_form(rest, base)).split()).strip("-‐‑– ")
    if " " not in rest:
        rest = rest.removesuffix(".")
    whole = (f"{article} {rest}" if article[-1:] not in "'’ʼ" else article + rest).strip()
    is_sentence = " " in rest and text.endswith(("?", "!"))
    is_name = capitals_mark_names and article.istitle() and rest.istitle()
    article_belongs = is_sentence or is_name or _is_set_phrase(whole, base)
    if _letter_count(rest) < LENGTHS[0] or (
        article_belongs and _letter_count(whole) <= LENGTHS[-1]
    ):
        return whole or entry
    return rest


def is_cut_at_comma(entry: str) -> bool:
    """Tell whether an entry has a comma or the like, after which nothing is played."""
    return bool(_END_OF_FIRST_FORM.search(_NOTE.sub("", entry).rstrip(",;: ")))


def _letter_count(text: str) -> int:
    return sum(map(str.isalpha, text))


def _is_set_phrase(text: str, language: str) -> bool:
    starts = _SET_PHRASES.get(language, "").split(", ")
    spelled = text.lower().replace("’", "'") + " "
    return any(spelled.startswith(f"{each} ") for each in starts)


def _first_form(text: str, language: str) -> str:
    """Return the first of several forms, as in "rojo/a", "Hund, -e" or "actor / la actriz"."""
    text = _END_OF_FIRST_FORM.split(text)[0]
    # A short ending after a slash is cut out, as in "buenos/as días". Anything longer is another
    # form, and the text ends before it.
    while (slash := text.find("/")) > 0:
        after = text[slash + 1 :]
        ending = re.match(r"-?\w{1,3}\b", after)
        is_ending = ending and not article_pattern(language).match(after)
        text = text[:slash] + (after[ending.end() :] if ending and is_ending else "")
    return text
