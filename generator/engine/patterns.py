"""The colours of every guess against every answer, as one table.

A pattern is the colours of one row of tiles, written as a number.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from generator.engine.scoring import ABSENT, CORRECT, PRESENT, WORD_LENGTH

Bytes = NDArray[np.uint8]

_DIGITS = (ABSENT, PRESENT, CORRECT)
PATTERNS: int = len(_DIGITS) ** WORD_LENGTH
WIN = PATTERNS - 1

_PLACES = range(1 << WORD_LENGTH)

# To count the groups of this many answers or fewer, it is quickest to compare them in pairs.
# With more, it is quicker to mark each pattern that comes up in a table.
_FEW_ANSWERS = 64


class Lexicon:
    """Numbers the words, answers first, and holds `patterns[answer, guess]`.

    `barred` words can be scored, but the solver never suggests them: `suggestible` has a flag for
    each word. `places[letter][word]` has a bit set for each place where the word has the letter.
    """

    def __init__(
        self, answers: Sequence[str], guesses: Iterable[str], barred: Collection[str] = ()
    ) -> None:
        self.words = (*answers, *sorted({*guesses, *barred}.difference(answers)))
        self.answers = tuple(range(len(answers)))
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.suggestible = np.array([word not in barred for word in self.words])
        self.places = _letter_places(self.words)
        self.patterns = _pattern_table(self.places.values(), len(answers), len(self.words))


@cache
def colours(pattern: int) -> str:
    """Return a pattern as `score` writes it. The first tile is its lowest digit in base 3."""
    return "".join(_DIGITS[pattern // 3**index % 3] for index in range(WORD_LENGTH))


def count_groups(patterns: Bytes) -> NDArray[np.int16]:
    """Return for each guess, which is a column, how many different patterns it gives."""
    answers, guesses = patterns.shape
    if answers <= _FEW_ANSWERS:
        groups = np.ones(guesses, np.uint8)
        for index in range(1, answers):
            groups += (patterns[:index] != patterns[index]).all(axis=0)
        return groups.astype(np.int16)
    seen = np.zeros(PATTERNS * guesses, np.uint8)
    starts = np.arange(guesses) * PATTERNS
    for row in patterns:
        seen[starts + row] = 1
    return np.asarray(seen.reshape(guesses, PATTERNS).sum(axis=1, dtype=np.int16))


def answers_left(lexicon: Lexicon) -> dict[str, int]:
    """Return for each opener how many answers it leaves, summed over every answer."""
    sizes = (np.bincount(column)[:WIN] for column in lexicon.patterns.T)
    return {word: int(size @ size) for word, size in zip(lexicon.words, sizes, strict=True)}


def _letter_places(words: Sequence[str]) -> dict[str, Bytes]:
    letters = np.array([[ord(letter) for letter in word] for word in words])
    return {
        chr(letter): np.packbits(letters == letter, axis=1, bitorder="little")[:, 0]
        for letter in np.unique(letters)
    }


def _pattern_table(letters: Iterable[Bytes], answers: int, words: int) -> Bytes:
    """Build the table one letter of the alphabet at a time.

    The colours that a letter gets depend only on its own places in the guess and in the answer,
    so a pattern is the sum of what each letter adds to it.
    """
    shares = np.array([[_share(g, a) for g in _PLACES] for a in _PLACES], np.uint8)
    table = np.zeros((words, answers), np.uint8)
    for places in letters:
        holders = np.flatnonzero(places)
        table[holders] += shares[places[:answers]].T.copy()[places[holders]]
    return table.T.copy()


def _share(in_guess: int, in_answer: int) -> int:
    """Return what one letter adds to a pattern, from its places as bit masks."""
    unused = (in_answer & ~in_guess).bit_count()
    share = 0
    for index in range(WORD_LENGTH):
        if (in_guess & in_answer) >> index & 1:
            share += 2 * 3**index
        elif in_guess >> index & 1 and unused:
            unused -= 1
            share += 3**index
    return share
