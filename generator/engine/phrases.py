"""Phrases, whose spaces and hyphens are shown on the board and are not typed."""

import re

from generator.engine.folding import Alphabet
from generator.engine.tiles import SEPARATOR, length_of

_BREAK = re.compile(r"([\s\-‐‑–]+)")


def run_together(phrase: str, separator: str = "") -> str:
    """Return a phrase with `separator`, by default nothing, for its spaces and hyphens."""
    return separator.join(filter(None, _BREAK.split(phrase)[::2]))


def fold_phrase(text: str, alphabet: Alphabet) -> str | None:
    """Return the tiles that are typed. No tile reaches across a space or a hyphen."""
    return alphabet.fold(run_together(text, SEPARATOR))


def one_word_spelling(text: str, alphabet: Alphabet) -> str:
    """Return a phrase's proper spelling as word files have it, with no spaces or hyphens."""
    return alphabet.spelling(run_together(text, SEPARATOR if alphabet.long_tiles else ""))


def breaks_in(text: str, alphabet: Alphabet) -> dict[int, str]:
    """Return a phrase's spaces and hyphens, each keyed by the number of tiles before it."""
    pieces, tiles_before, breaks = _BREAK.split(text), 0, {}
    for part, mark in zip(pieces[::2], pieces[1::2], strict=False):
        tiles_before += length_of(alphabet.fold(part) or "")
        breaks[tiles_before] = " " if mark.isspace() else "-"
    length = length_of(fold_phrase(text, alphabet) or "")
    return {
        tiles_before: mark for tiles_before, mark in breaks.items() if 0 < tiles_before < length
    }
