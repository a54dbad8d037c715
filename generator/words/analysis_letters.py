"""Figures about letters, cheap enough to count in every build."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.engine.scoring import WORD_LENGTH


class Doubles(NamedTuple):
    """How many answers repeat a letter side by side, only further apart, or not at all."""

    together: int
    apart: int
    none: int


def letters_anywhere(answers: Sequence[str]) -> Counter[str]:
    """Return in how many answers each letter occurs."""
    return Counter(letter for answer in answers for letter in set(answer))


def letters_by_place(answers: Sequence[str]) -> list[Counter[str]]:
    """Return for each place in how many answers each letter stands there."""
    letters = "".join(answers)
    return [Counter(letters[index::WORD_LENGTH]) for index in range(WORD_LENGTH)]


def commonest(counts: Counter[str]) -> list[str]:
    """Return the letters from the commonest down, with ties in the order of their code points."""
    return sorted(counts, key=lambda letter: (-counts[letter], letter))


def count_doubles(answers: Sequence[str]) -> Doubles:
    """Sort the answers by how they repeat a letter."""
    doubles = [answer for answer in answers if len(set(answer)) < WORD_LENGTH]
    together = sum(any(2 * letter in answer for letter in answer) for answer in doubles)
    return Doubles(together, len(doubles) - together, len(answers) - len(doubles))
