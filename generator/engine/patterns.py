"""The colours of every guess against every answer, as one table.

A pattern is the colours of one row of tiles, written as a number in base 3. It fits in a byte for
up to five tiles, and needs two or four bytes for more.

A letter's mask says where a word has that letter: bit 0 is set if it is the first tile, bit 1 if it
is the second, and so on.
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
    """Words of one length, each with a number, and the table `patterns[answer, guess]`.

    A word's number is its index in `words`, where the answers come first. `blocked` words can be
    scored, but the solver never suggests them: `suggestible` has a flag for each word.
    `letter_masks[letter][number]` is the letter's mask in that word, and `win` is the pattern in
    which every tile is green.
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
        self.letter_masks = _letter_masks(self.words, self.length)
        in_answers = [each[: len(answers)] for each in self.letter_masks.values()]
        self.patterns = _pattern_table(in_answers, list(self.letter_masks.values()), self.length)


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
    letter_masks = _letter_masks([*answers, *guesses], length)
    step = max(1, MOST_COPIED // count)
    in_answers = [each[:count] for each in letter_masks.values()]
    for start in range(0, len(guesses), step):
        in_guesses = [each[count + start : count + start + step] for each in letter_masks.values()]
        columns = _pattern_table(in_answers, in_guesses, length).T
        sizes = (_group_sizes(column, 3**length - 1) for column in columns)
        words = guesses[start : start + step]
        yield {word: int(size @ size) for word, size in zip(words, sizes, strict=True)}


def _group_sizes(patterns: Numbers, win: int) -> NDArray[np.intp]:
    """Return how often each pattern occurs, leaving out the win. Some counts may be zero."""
    # A counter for every possible pattern is quickest, unless nearly all would stay at zero.
    if win < 10 * len(patterns):
        return np.bincount(patterns)[:win]
    return np.unique(patterns[patterns != win], return_counts=True)[1]


def _letter_masks(words: Sequence[str], length: int) -> dict[str, Numbers]:
    """Return for each letter an array of its masks, one for each word."""
    numbers: dict[str, int] = {}
    rows = [[numbers.setdefault(tile, len(numbers)) for tile in tiles_of(word)] for word in words]
    letters = np.array(rows)
    bits = (1 << np.arange(length)).astype(np.min_scalar_type((1 << length) - 1))
    return {letter: (letters == number) @ bits for letter, number in numbers.items()}


def _pattern_table(
    in_answers: Sequence[Numbers], in_guesses: Sequence[Numbers], length: int
) -> Numbers:
    """Build the table from each letter's masks in the answers and in the guesses.

    The colours that a letter gets depend only on where that letter is in the guess and in the
    answer, so a pattern is the sum of what each letter contributes to it.
    """
    table = np.zeros((len(in_answers[0]), len(in_guesses[0])), np.min_scalar_type(3**length - 1))
    for answer_masks, guess_masks in zip(in_answers, in_guesses, strict=True):
        distinct_masks, mask_of_guess = np.unique(guess_masks, return_inverse=True)
        for in_answer in filter(None, np.unique(answer_masks)):
            by_mask = _letter_contributions(distinct_masks, int(in_answer), length)
            contributions = by_mask.astype(table.dtype)[mask_of_guess]
            for answer in np.flatnonzero(answer_masks == in_answer):
                table[answer] += contributions
    return table


def _letter_contributions(in_guesses: Numbers, in_answer: int, length: int) -> NDArray[np.int64]:
    """Return what one letter adds to each guess's pattern, given its masks.

    This is `scoring.score` for one letter and many guesses at once. A green tile adds the digit 2,
    and a yellow one the digit 1.
    """
    masks = in_guesses.astype(np.int64)
    unused = np.bitwise_count(in_answer & ~masks).astype(np.int64)
    contributions = np.zeros_like(masks)
    for index in range(length):
        is_here = masks >> index & 1
        if in_answer >> index & 1:
            contributions += 2 * 3**index * is_here
        else:
            contributions += 3**index * (is_here & (unused > 0))
            unused -= is_here
    return contributions
