"""Which languages have an edition of Wiktionary."""

from generator.language_tags import base_language

# The editions that are open, as Pywikibot listed them in 2025.
_EDITIONS = """
af am an ang ar ast ay az bcl be bg bjn blk bn br bs btm ca chr ckb co cs csb cy da de diq dv el en
eo es et eu fa fi fj fo fr fy ga gd gl gn gom gor gu guw gv ha he hi hif hr hsb hu hy ia id ie ig io
is it iu ja jbo jv ka kaa kbd kcg kk kl km kn ko ks ku kw ky la lb li lmo ln lo lt lv mad mg mi min
mk ml mn mni mnw mr ms mt my na nah nds ne nia nl nn no oc om or pa pl pnb ps pt qu ro roa-rup ru rw
sa sat scn sd sg sh shn shy si sk skr sl sm so sq sr ss st su sv sw ta tcy te tg th ti tk tl tn tpi
tr ts tt ug uk ur uz vec vi vo wa wo yi yue zh zh-min-nan zu
"""
_NAMED_OTHERWISE = {"nb": "no", "fil": "tl", "rup": "roa-rup", "nan": "zh-min-nan"}


def wiktionary(language: str) -> str | None:
    """Return the address of a word in the language's edition of Wiktionary, if there is one."""
    base = base_language(language)
    edition = _NAMED_OTHERWISE.get(base, base)
    is_open = edition in _EDITIONS.split()
    return f"https://{edition}.wiktionary.org/wiki/{{word}}" if is_open else None
