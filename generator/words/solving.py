"""Letting the solver play every answer in a file of words, which need not be a list's."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.engine.scoring import pattern_bytes
from generator.engine.tiles import LENGTHS, by_length, is_word, length_of
from generator.files.text import read_text
from generator.problems import Problems, RefusalError
from generator.words.folder.word_files import read_word_file
from generator.words.word_list import ListSettings

# This limits memory: the solver keeps several copies of a table with a pattern for each pair of a
# guess and an answer. A pattern takes one byte for up to five letters, and more for longer words.
_MOST_PAIRS = 200_000_000


@dataclass(frozen=True)
class WordsOfOneLength:
    """The answers of one length, and every word that may be played against them."""

    answers: Sequence[str]
    accepted: Sequence[str]


def read_words(
    answers_file: Path, guesses_file: Path, settings: ListSettings | None, problems: Problems
) -> tuple[set[str], set[str]]:
    """Return the answers, and the accepted words. With no settings, all must be equally long."""
    answers = _read_file(answers_file, settings, None, problems)
    length = length_of(min(answers)) if answers else None
    return answers, answers | _read_file(guesses_file, settings, length, problems)


def find_opener(
    written: str, answers: set[str], accepted: set[str], settings: ListSettings | None
) -> str:
    """Return the opener as a folded word, or refuse one that cannot open any round."""
    opener = (settings and settings.alphabet.fold(written)) or _lower(written)
    if opener not in accepted:
        raise RefusalError(f'The opener "{opener}" is in neither list. Choose a word that is.')
    if length_of(opener) not in by_length(answers):
        raise RefusalError(f'No answer is as long as the opener "{opener}". Choose another.')
    return opener


def each_length(answers: set[str], accepted: set[str]) -> list[WordsOfOneLength]:
    """Return the words of each length, or refuse if there are too many to play."""
    guesses = by_length(accepted)
    parts = [
        WordsOfOneLength(part, guesses[length])
        for length, part in by_length(sorted(answers)).items()
    ]
    for part in parts:
        _check_size(part.answers, part.accepted)
    return parts


def play_all(
    words: WordsOfOneLength, opener: str | None, *, hard: bool, tries: int
) -> Iterator[list[str]]:
    """Yield the guesses that find each answer. An opener of another length is passed over."""
    # These bring in NumPy, which is slow to import.
    from generator.engine.patterns import Lexicon
    from generator.engine.solver import Solver

    lexicon = Lexicon(words.answers, words.accepted)
    solver = Solver(lexicon, hard=hard, tries=tries)
    first = lexicon.numbers[opener] if opener in lexicon.numbers else solver.opening().guess
    for game in solver.games(solver.start, first):
        yield [lexicon.words[guess] for guess in game]


def _read_file(
    path: Path, settings: ListSettings | None, length: int | None, problems: Problems
) -> set[str]:
    """Return the first word of each line."""
    errors = problems.errors
    if settings:
        file = read_word_file(path, settings.alphabet, problems)
        words = set(file.lines if file else ())
    else:
        words = _read_any_letters(path, length, problems)
    if not words and problems.errors == errors:
        problems.error(path, 1, "no-words", "This file has no words.", "Write one on each line.")
    return words


def _read_any_letters(path: Path, length: int | None, problems: Problems) -> set[str]:
    """Read words with no alphabet to fold them by. `length` defaults to the commonest one."""
    text = read_text(path, problems, "Name a file with one word on each line.") or ""
    found = [
        (number, word)
        for number, line in enumerate(text.split("\n"), 1)
        for word in _lower(line.partition("#")[0]).split()[:1]
    ]
    lengths = Counter(length_of(word) for _, word in found if is_word(word))
    length = length or max(lengths, key=lengths.__getitem__, default=None)
    lines: dict[str, int] = {}
    for number, word in found:
        if not is_word(word) or length_of(word) != length:
            wanted = length or f"{LENGTHS[0]} to {LENGTHS[-1]}"
            cause = f"{word[:30]!r} is not a word of {wanted} letters."
            problems.error(path, number, "malformed-word", cause, "Correct it, or leave it out.")
        elif lines.setdefault(word, number) != number:
            cause = f'"{word}" is already on line {lines[word]}.'
            problems.warning(path, number, "duplicate-word", cause, "Keep one of the lines.")
    return set(lines)


def _lower(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower()


def _check_size(answers: Sequence[str], accepted: Sequence[str]) -> None:
    length = length_of(answers[0])
    most = _MOST_PAIRS // pattern_bytes(length)
    if len(answers) * len(accepted) > most:
        raise RefusalError(
            f"{len(answers):,} answers and {len(accepted):,} guesses make more than the limit of "
            f"{most:,} pairs. Use shorter lists."
        )
