"""The apostrophe: a letter in some languages, and in others punctuation that is not played."""

import re
from collections.abc import Collection, Sequence
from functools import cache

from generator.engine.tiles import is_tile
from generator.language_tags import base_language

_LETTERS = "ʼʻꞌ"  # Unicode counts these as letters, so a tile can hold them.
APOSTROPHES = f"{_LETTERS}Ꞌ'’‘`´′׳"
"""Every character that people type for an apostrophe."""

_ANY = re.compile(f"[{APOSTROPHES}]")

# In these languages an apostrophe marks left-out letters or a foreign sound. In any other language
# it is taken for a letter.
_LANGUAGES_WHERE_NOT_A_LETTER = """
af an ar ast az bar bg bs ca co cs cy da de el en eo es et eu fa fi fil fo fr fur fy ga gd gl grc
gsw gv he hi hr ht hu ia id is it ksh kw la lb lij lmo lt lv mk ms mt nap nb nds nl nn oc pl pms pt
rm ro ru sc scn sco sk sl sq sr sv tr vec vi wa yi yo
"""
# These write the letter as a turned comma, ʻ, like the Hawaiian ʻokina.
_LANGUAGES_WITH_OKINA = ("haw", "rar", "sm", "to", "ty", "uz", "wls")


@cache
def is_letter_in(language: str) -> bool:
    """Tell whether a language's apostrophes are played."""
    return base_language(language) not in _LANGUAGES_WHERE_NOT_A_LETTER.split()


def without_apostrophes(text: str) -> str:
    """Return a text with no apostrophe of any kind."""
    return _ANY.sub("", text)


def is_one_word(text: str) -> bool:
    """Tell whether a text has letters, perhaps with apostrophes, and nothing else."""
    bare = without_apostrophes(text)
    return bare.isalpha() or (bool(bare) and all(map(is_tile, bare)))


def is_word_in(language: str, text: str) -> bool:
    """Tell whether a text has only letters, as Breton marc'h has and English cat's has not."""
    return is_one_word(text) and (is_letter_in(language) or not _ANY.search(text))


def apostrophe_tile(language: str, characters: Collection[str]) -> str:
    """Return the letter for the apostrophes among a list's characters, or "" if it needs none."""
    if not is_letter_in(language) or not any(each in characters for each in APOSTROPHES):
        return ""
    if base_language(language) in _LANGUAGES_WITH_OKINA:
        return "ʻ"
    return next((each for each in _LETTERS if each in characters), _LETTERS[0])


def apostrophe_folding(letters: Sequence[str]) -> dict[str, str]:
    """Return a folding of every apostrophe to the alphabet's, or to nothing if it has none."""
    characters = "".join(letters)
    tile = next((each for each in _LETTERS if each in characters), "")
    # The saltillo, ꞌ, is a full letter with a capital. `list.toml` lets none of those fold away.
    others = (each for each in APOSTROPHES if tile or each.lower() != "ꞌ")
    return {each: tile for each in others if each not in characters}
