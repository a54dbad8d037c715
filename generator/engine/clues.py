"""Checking a guess against the clues so far.

Hard mode refuses a guess that leaves out a green or yellow clue. The warning is stricter: it is
given for any guess that the clues rule out as the answer.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from generator.engine.scoring import ABSENT, CORRECT, score
from generator.engine.tiles import tiles_of


@dataclass(frozen=True)
class Violation:
    """A clue that a guess ignores. `rule` says what the clue requires of the letter.

    `place`: it must be at position `number`, counted from 1.
    `at-least`, `at-most`: it must occur at least, or at most, `number` times.
    `elsewhere`: it cannot be at position `number`.
    """

    rule: Literal["place", "at-least", "at-most", "elsewhere"]
    letter: str
    number: int


def hard_mode_violation(guess: str, earlier: Sequence[str], answer: str) -> Violation | None:
    """Return why hard mode refuses the guess, or None if it is allowed."""
    return next(
        (each for each in _violations(guess, earlier, answer) if each.rule in _HARD_RULES), None
    )


def contradiction(guess: str, earlier: Sequence[str], answer: str) -> Violation | None:
    """Return why the clues rule the guess out as the answer, or None if it could be."""
    return next(_violations(guess, earlier, answer), None)


_HARD_RULES = ("place", "at-least")


def _violations(guess: str, earlier: Sequence[str], answer: str) -> Iterator[Violation]:
    """Yield every clue that the guess ignores, from the latest row back to the first."""
    letters = tiles_of(guess)
    for row in reversed(earlier):
        tiles = list(zip(tiles_of(row), score(row, answer), strict=True))
        found = Counter(letter for letter, colour in tiles if colour != ABSENT)
        for index, (letter, colour) in enumerate(tiles):
            if colour == CORRECT and letters[index] != letter:
                yield Violation("place", letter, index + 1)
        for letter, known in found.items():
            if letters.count(letter) < known:
                yield Violation("at-least", letter, known)
        for index, (letter, colour) in enumerate(tiles):
            if colour == ABSENT and letters.count(letter) > found[letter]:
                yield Violation("at-most", letter, found[letter])
            elif colour != CORRECT and letters[index] == letter:
                yield Violation("elsewhere", letter, index + 1)
