"""How large a word list may be. Its figures take a time that grows with answers times guesses."""

from collections import Counter
from collections.abc import Iterable

from generator.engine.tiles import length_of
from generator.words.folder.word_files import ANSWERS_FILE, GUESSES_FILE

MOST_ANSWERS = 20_000
MOST_ACCEPTED = 150_000

# The coach's search keeps the colours of each familiar word against each answer of its length.
_MOST_TABLE_BYTES = 450_000_000

Fault = tuple[str, str, str]
"""A file's name, a cause and a remedy."""


def size_fault(answers: int, accepted: int) -> Fault | None:
    """Return what is wrong if a list with these numbers of words is too large."""
    if answers > MOST_ANSWERS:
        cause = f"A list can have {MOST_ANSWERS:,} answers at most, not {answers:,}."
        remedy = "Keep the common words, or let `ordspill words import --dictionary` choose them."
        return ANSWERS_FILE, cause, remedy
    if accepted > MOST_ACCEPTED:
        cause = f"A list can accept {MOST_ACCEPTED:,} words at most, not {accepted:,}."
        return GUESSES_FILE, cause, "Leave out the rarest words, or use fewer word lengths."
    return None


def search_fault(answers: Iterable[str], everyday_guesses: Iterable[str]) -> Fault | None:
    """Return what is wrong if the coach's search of these words would need too much memory."""
    known = set(answers)
    familiar = Counter(map(length_of, known.union(everyday_guesses)))
    for length, count in Counter(map(length_of, known)).items():
        most = _MOST_TABLE_BYTES // (1 if length <= 5 else 2 if length <= 10 else 4)
        if count * familiar[length] > most:
            cause = (
                f"{count:,} answers of {length} letters, times {familiar[length]:,} words that "
                f"the coach may suggest, is more than the limit of {most:,}."
            )
            return ANSWERS_FILE, cause, "Use fewer answers, or fewer words in familiar.txt."
    return None
