"""A word is a row of tiles, and a tile may have several characters, as Hungarian sz does.

A word is stored as a string. Usually that is its tiles run together, as in `crane`. Where this
would be misread, the separator `|` comes between every two tiles, as in `a|sz|t|a|l`. So a word can
be split into tiles without knowing its list's alphabet, in a saved game or a link as well as here.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

SEPARATOR = "|"

LENGTHS = range(3, 13)
"""How many tiles a word can have."""

TRY_COUNTS = range(3, 11)
"""How many tries a round can have."""

WORD_LENGTH = 5
TRIES = 6
"""A list has this length and these tries unless it sets others."""

USUAL_LENGTHS = range(WORD_LENGTH, WORD_LENGTH + 1)

LONGEST_TILE = 8
"""The most characters that one tile can have."""


def tiles_of(word: str) -> Sequence[str]:
    """Return a word's tiles in reading order."""
    return word.split(SEPARATOR) if SEPARATOR in word else word


def length_of(word: str) -> int:
    """Return how many tiles a word has."""
    return len(tiles_of(word))


def repeats_a_letter(word: str) -> bool:
    """Tell whether a word has some tile more than once."""
    tiles = tiles_of(word)
    return len(set(tiles)) < len(tiles)


def without_separators(word: str) -> str:
    """Return a word's characters as they are typed, with no separators."""
    return word.replace(SEPARATOR, "")


def compact_tiles(tiles: Sequence[str]) -> Sequence[str]:
    """Return an alphabet's or a keyboard row's tiles, as one string if each is one character."""
    return "".join(tiles) if all(len(tile) == 1 for tile in tiles) else tuple(tiles)


def by_length(words: Iterable[str]) -> dict[int, tuple[str, ...]]:
    """Return the words of each length, the shortest first. They keep their order."""
    groups = defaultdict(list)
    for word in words:
        groups[length_of(word)].append(word)
    return {length: tuple(groups[length]) for length in sorted(groups)}


def is_tile(text: str) -> bool:
    """Tell whether a text is a few letters or combining marks."""
    is_letters = text.isalpha() or all(unicodedata.category(each)[0] in "LM" for each in text)
    return is_letters and 0 < len(text) <= LONGEST_TILE


def is_word(text: str) -> bool:
    """Tell whether some list could have this word."""
    return length_of(text) in LENGTHS and (text.isalpha() or all(map(is_tile, tiles_of(text))))
