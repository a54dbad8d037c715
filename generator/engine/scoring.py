"""The colours of a guess's tiles, and of the keyboard's keys."""

from collections import Counter
from collections.abc import Iterable

from generator.engine.tiles import tiles_of

CORRECT = "G"
PRESENT = "Y"
ABSENT = "-"

STATE_NAMES = {ABSENT: "absent", PRESENT: "present", CORRECT: "correct"}
"""Each colour's name in pages, from the worst colour to the best."""


def score(guess: str, answer: str) -> str:
    """Return one colour per tile, such as `YY-G-`.

    Letters in the right position are green. Then, from left to right, a letter is yellow if the
    answer has a copy of it that is not yet matched. So each letter of the answer colours at most
    one tile.
    """
    pairs = list(zip(tiles_of(guess), tiles_of(answer), strict=True))
    unused = Counter(wanted for letter, wanted in pairs if letter != wanted)
    colours = []
    for letter, wanted in pairs:
        if letter == wanted:
            colours.append(CORRECT)
        elif unused[letter]:
            unused[letter] -= 1
            colours.append(PRESENT)
        else:
            colours.append(ABSENT)
    return "".join(colours)


def keyboard_state(guesses: Iterable[str], answer: str) -> dict[str, str]:
    """Return the best colour that each guessed letter has had."""
    rank = list(STATE_NAMES).index
    keys: dict[str, str] = {}
    for guess in guesses:
        for letter, colour in zip(tiles_of(guess), score(guess, answer), strict=True):
            keys[letter] = max(colour, keys.get(letter, ABSENT), key=rank)
    return keys


def pattern_bytes(length: int) -> int:
    """Return how many bytes the solver needs for the colours of one guess of this length."""
    return 1 if length <= 5 else 2 if length <= 10 else 4
