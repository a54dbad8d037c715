"""Phrases, whose spaces and hyphens stand on the board and are not typed."""

import re

from generator.engine.folding import Alphabet
from generator.engine.tiles import BAR, length_of

_BREAK = re.compile(r"([\s\-‐‑–]+)")


def run_together(phrase: str, joint: str = "") -> str:
    """Return a phrase without its spaces and hyphens."""
    return joint.join(filter(None, _BREAK.split(phrase)[::2]))


def fold_phrase(text: str, alphabet: Alphabet) -> str | None:
    """Return the tiles that are typed. No tile reaches across a space or a hyphen."""
    return alphabet.fold(run_together(text, BAR))


def breaks_in(text: str, alphabet: Alphabet) -> dict[int, str]:
    """Return each space or hyphen of a phrase that folds, by the number of tiles before it."""
    pieces, place, breaks = _BREAK.split(text), 0, {}
    for part, mark in zip(pieces[::2], pieces[1::2], strict=False):
        place += length_of(alphabet.fold(part) or "")
        breaks[place] = " " if mark.isspace() else "-"
    length = length_of(fold_phrase(text, alphabet) or "")
    return {place: mark for place, mark in breaks.items() if 0 < place < length}
