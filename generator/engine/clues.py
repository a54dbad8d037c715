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
class Breach:
    """A clue that a guess ignores.

    `place`: the letter must stand at position `number`, counted from 1.
    `at-least`, `at-most`: it must occur at least, or at most, `number` times.
    `elsewhere`: it cannot stand at position `number`.
    """

    rule: Literal["place", "at-least", "at-most", "elsewhere"]
    letter: str
    number: int


def hard_mode_breach(guess: str, earlier: Sequence[str], answer: str) -> Breach | None:
    """Return why hard mode refuses the guess, or None if it is allowed."""
    return next((b for b in _breaches(guess, earlier, answer) if b.rule in _HARD_RULES), None)


def contradiction(guess: str, earlier: Sequence[str], answer: str) -> Breach | None:
    """Return why the clues rule the guess out as the answer, or None if it could be."""
    return next(_breaches(guess, earlier, answer), None)


_HARD_RULES = ("place", "at-least")


def _breaches(guess: str, earlier: Sequence[str], answer: str) -> Iterator[Breach]:
    """Yield every clue that the guess ignores, starting with the latest row, which tells most."""
    letters = tiles_of(guess)
    for row in reversed(earlier):
        tiles = list(zip(tiles_of(row), score(row, answer), strict=True))
        lit = Counter(letter for letter, colour in tiles if colour != ABSENT)
        for index, (letter, colour) in enumerate(tiles):
            if colour == CORRECT and letters[index] != letter:
                yield Breach("place", letter, index + 1)
        for letter, known in lit.items():
            if letters.count(letter) < known:
                yield Breach("at-least", letter, known)
        for index, (letter, colour) in enumerate(tiles):
            if colour == ABSENT and letters.count(letter) > lit[letter]:
                yield Breach("at-most", letter, lit[letter])
            elif colour != CORRECT and letters[index] == letter:
                yield Breach("elsewhere", letter, index + 1)
