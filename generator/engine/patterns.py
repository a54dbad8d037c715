"""The colours of every guess against every answer, as one table.

A pattern is the colours of one row of tiles, written as a number. It fits in a byte for up to
five tiles, and needs two or four bytes for more.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from generator.engine.scoring import ABSENT, CORRECT, PRESENT
from generator.engine.tiles import WORD_LENGTH, length_of, tiles_of

Numbers = NDArray[np.unsignedinteger[Any]]

_DIGITS = (ABSENT, PRESENT, CORRECT)
PATTERNS: int = len(_DIGITS) ** WORD_LENGTH

# To count the groups of this many answers or fewer, it is quickest to compare them in pairs.
# With more, it is quicker to mark each pattern that comes up in a table, or to sort long patterns.
_FEW_ANSWERS = 64

MOST_COPIED = 20_000_000
"""The most patterns to work on at once, besides those that a `Lexicon` holds."""


class Lexicon:
    """Numbers words of one length, answers first, and holds `patterns[answer, guess]`.

    `blocked` words can be scored, but the solver never suggests them: `suggestible` has a flag for
    each word. `places[letter][word]` has a bit set for each place where the word has the letter.
    """

    def __init__(
        self, answers: Sequence[str], guesses: Iterable[str], blocked: Collection[str] = ()
    ) -> None:
        self.words = (*answers, *sorted({*guesses, *blocked}.difference(answers)))
        self.answers = tuple(range(len(answers)))
        self.numbers = {word: number for number, word in enumerate(self.words)}
        self.suggestible = np.array([word not in blocked for word in self.words])
        self.length = length_of(answers[0])
        self.win: int = len(_DIGITS) ** self.length - 1
        self.places = _letter_places(self.words, self.length)
        in_answers = [each[: len(answers)] for each in self.places.values()]
        self.patterns = _pattern_table(in_answers, list(self.places.values()), self.length)


@cache
def colours(pattern: int, length: int = WORD_LENGTH) -> str:
    """Return a pattern as `score` writes it. The first tile is its lowest digit in base 3."""
    return "".join(_DIGITS[pattern // 3**index % 3] for index in range(length))


def count_groups(patterns: Numbers) -> NDArray[np.int16]:
    """Return for each guess, which is a column, how many different patterns it gives."""
    answers, guesses = patterns.shape
    if answers <= _FEW_ANSWERS:
        groups = np.ones(guesses, np.uint8)
        for index in range(1, answers):
            groups += (patterns[:index] != patterns[index]).all(axis=0)
        return groups.astype(np.int16)
    if patterns.itemsize > 1:
        ordered = np.sort(patterns.T, axis=1)
        return np.asarray(1 + (ordered[:, 1:] != ordered[:, :-1]).sum(axis=1, dtype=np.int16))
    seen = np.zeros(PATTERNS * guesses, np.uint8)
    starts = np.arange(guesses) * PATTERNS
    for row in patterns:
        seen[starts + row] = 1
    return np.asarray(seen.reshape(guesses, PATTERNS).sum(axis=1, dtype=np.int16))


def answers_left_in_batches(
    answers: Sequence[str], guesses: Sequence[str]
) -> Iterator[dict[str, int]]:
    """Yield how many answers each opener leaves, summed over every answer.

    The guesses are taken some at a time, so that memory stays small.
    """
    length, count = length_of(answers[0]), len(answers)
    places, step = _letter_places([*answers, *guesses], length), max(1, MOST_COPIED // count)
    in_answers = [each[:count] for each in places.values()]
    for start in range(0, len(guesses), step):
        in_guesses = [each[count + start : count + start + step] for each in places.values()]
        columns = _pattern_table(in_answers, in_guesses, length).T
        sizes = (_group_sizes(column, 3**length - 1) for column in columns)
        words = guesses[start : start + step]
        yield {word: int(size @ size) for word, size in zip(words, sizes, strict=True)}


def _group_sizes(patterns: Numbers, win: int) -> NDArray[np.intp]:
    """Return how often each pattern but the win comes up, perhaps with zeros among the counts."""
    if win < 10 * len(patterns):
        return np.bincount(patterns)[:win]
    return np.unique(patterns[patterns != win], return_counts=True)[1]


def _letter_places(words: Sequence[str], length: int) -> dict[str, Numbers]:
    numbers: dict[str, int] = {}
    rows = [[numbers.setdefault(tile, len(numbers)) for tile in tiles_of(word)] for word in words]
    letters = np.array(rows)
    bits = (1 << np.arange(length)).astype(np.min_scalar_type((1 << length) - 1))
    return {letter: (letters == number) @ bits for letter, number in numbers.items()}


def _pattern_table(
    in_answers: Sequence[Numbers], in_guesses: Sequence[Numbers], length: int
) -> Numbers:
    """Build the table one letter of the alphabet at a time.

    The colours that a letter gets depend only on its own places in the guess and in the answer,
    so a pattern is the sum of what each letter adds to it.
    """
    table = np.zeros((len(in_answers[0]), len(in_guesses[0])), np.min_scalar_type(3**length - 1))
    for places, guess_places in zip(in_answers, in_guesses, strict=True):
        kinds, kind_of_word = np.unique(guess_places, return_inverse=True)
        for in_answer in filter(None, np.unique(places)):
            shares = _shares(kinds, int(in_answer), length).astype(table.dtype)[kind_of_word]
            for answer in np.flatnonzero(places == in_answer):
                table[answer] += shares
    return table


def _shares(in_guesses: Numbers, in_answer: int, length: int) -> NDArray[np.int64]:
    """Return what one letter adds to the pattern of each guess, from its places as bit masks."""
    masks = in_guesses.astype(np.int64)
    unused = np.bitwise_count(in_answer & ~masks).astype(np.int64)
    shares = np.zeros_like(masks)
    for index in range(length):
        is_here = masks >> index & 1
        if in_answer >> index & 1:
            shares += 2 * 3**index * is_here
        else:
            shares += 3**index * (is_here & (unused > 0))
            unused -= is_here
    return shares
