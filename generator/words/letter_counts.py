"""How often letters occur in a list's answers, for the figures and charts of its pages."""

from collections import Counter
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from generator.engine.tiles import repeats_a_letter, tiles_of


class Doubles(NamedTuple):
    """How many answers repeat a letter anywhere, and how many of them side by side."""

    anywhere: int
    together: int


@lru_cache
def letters_anywhere(answers: tuple[str, ...]) -> Counter[str]:
    """Return in how many answers each letter occurs."""
    return Counter(chain.from_iterable(map(set, map(tiles_of, answers))))


@lru_cache
def letters_by_position(answers: tuple[str, ...]) -> list[Counter[str]]:
    """Return for each position in a word how many answers have each letter there."""
    rows = list(map(tiles_of, answers))
    indexes = range(max(map(len, rows)))
    return [Counter(row[index] for row in rows if index < len(row)) for index in indexes]


@lru_cache
def last_letters(answers: tuple[str, ...]) -> Counter[str]:
    """Return how many answers end in each letter."""
    return Counter(tiles_of(answer)[-1] for answer in answers)


def commonest(counts: Counter[str]) -> list[str]:
    """Return the letters from the commonest down, with ties in the order of their code points."""
    return sorted(counts, key=lambda letter: (-counts[letter], letter))


@lru_cache
def count_doubles(answers: tuple[str, ...]) -> Doubles:
    """Count the answers that repeat a letter."""
    doubles = list(filter(repeats_a_letter, answers))
    together = sum(any(a == b for a, b in pairwise(tiles_of(answer))) for answer in doubles)
    return Doubles(len(doubles), together)
