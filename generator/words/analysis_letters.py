"""Figures about letters, cheap enough to count in every build."""

from collections import Counter
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from generator.engine.scoring import WORD_LENGTH


class Doubles(NamedTuple):
    """How many answers repeat a letter anywhere, and how many of them side by side."""

    anywhere: int
    together: int


@lru_cache
def letters_anywhere(answers: tuple[str, ...]) -> Counter[str]:
    """Return in how many answers each letter occurs."""
    return Counter(chain.from_iterable(map(set, answers)))


@lru_cache
def letters_by_place(answers: tuple[str, ...]) -> list[Counter[str]]:
    """Return for each place in how many answers each letter stands there."""
    letters = "".join(answers)
    return [Counter(letters[index::WORD_LENGTH]) for index in range(WORD_LENGTH)]


def commonest(counts: Counter[str]) -> list[str]:
    """Return the letters from the commonest down, with ties in the order of their code points."""
    return sorted(counts, key=lambda letter: (-counts[letter], letter))


@lru_cache
def count_doubles(answers: tuple[str, ...]) -> Doubles:
    """Count the answers that repeat a letter."""
    doubles = [answer for answer in answers if len(set(answer)) < WORD_LENGTH]
    together = sum(any(2 * letter in answer for letter in answer) for answer in doubles)
    return Doubles(len(doubles), together)
