"""Telling a typing mistake from a word that a list merely lacks."""

from collections.abc import Collection

from generator.engine.tiles import tiles_of

# A shorter list lacks most of the runs of three letters that its language has.
_ENOUGH_WORDS = 2_000


def is_oddly_spelled(word: str, known: Collection[str]) -> bool:
    """Tell whether a word is unlike all the known ones.

    It is if two of its runs of three letters are in none of them. The start and the end of a word
    count as letters. Against a short list, all of its pairs of letters must be new.
    """
    size = 3 if len(known) >= _ENOUGH_WORDS else 2
    seen = {run for each in known for run in _runs(each, size)}
    new = [run not in seen for run in _runs(word, size)]
    return sum(new) >= 2 if size == 3 else all(new[1:-1])


def _runs(word: str, size: int) -> list[tuple[str, ...]]:
    tiles = ("", *tiles_of(word), "")
    return [tiles[start : start + size] for start in range(len(tiles) - size + 1)]
