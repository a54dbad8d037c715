"""How large a word list may be. Its figures take a time that grows with answers times guesses."""

from generator.words.word_files import ANSWERS_FILE, GUESSES_FILE

MOST_ANSWERS = 20_000
MOST_ACCEPTED = 150_000


def size_fault(answers: int, accepted: int) -> tuple[str, str, str] | None:
    """Return the file, the cause and the remedy if a list of this size is too large."""
    if answers > MOST_ANSWERS:
        cause = f"A list can have {MOST_ANSWERS:,} answers at most, not {answers:,}."
        remedy = "Keep the common words, or let `ordspill words import --dictionary` choose them."
        return ANSWERS_FILE, cause, remedy
    if accepted > MOST_ACCEPTED:
        cause = f"A list can accept {MOST_ACCEPTED:,} words at most, not {accepted:,}."
        return GUESSES_FILE, cause, "Leave out the rarest words, or use fewer word lengths."
    return None
