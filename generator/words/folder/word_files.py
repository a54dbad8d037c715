"""Word files, with `word [spelling ...]` on each line and `#` comments, and how large they may be.

A list's size is limited because its figures take a time that grows with answers times guesses.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.engine.phrases import fold_phrase
from generator.engine.scoring import pattern_bytes
from generator.engine.tiles import SEPARATOR, length_of, without_separators
from generator.files.text import MAX_DATA_BYTES, read_text
from generator.problems import MOST_PER_FILE, Problems

ANSWERS_FILE = "answers.txt"
GUESSES_FILE = "guesses.txt"
VULGAR_FILE = "vulgar.txt"
FAMILIAR_FILE = "familiar.txt"
WORD_FILES = (ANSWERS_FILE, GUESSES_FILE, VULGAR_FILE, FAMILIAR_FILE)

MOST_ANSWERS = 20_000
MOST_ACCEPTED = 150_000

# The coach's search keeps the colours of each familiar word against each answer of its length.
_MOST_TABLE_BYTES = 450_000_000

_FIRST_FEW = 3
_USE_IMPORT = (
    "This file takes one word on each line. To make a list from a dictionary or a spreadsheet, "
    "use `ordspill words import`."
)

Words = Mapping[str, tuple[str, ...]]
"""Each word as on the tiles, with its proper spellings: none if it is spelled just as the tiles."""


@dataclass(frozen=True)
class WordFile:
    """A file's text, each folded word's line, and the spellings that differ from the tiles."""

    path: Path
    text: str = ""
    lines: dict[str, int] = field(default_factory=dict)
    spellings: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def words(self) -> dict[str, tuple[str, ...]]:
        """Return the words in the form that `word_file_text` takes."""
        return {word: self.spellings.get(word, ()) for word in self.lines}


class WordError(ValueError):
    """Text that is not a word of the list. The message is a whole sentence."""

    def __init__(self, kind: str, cause: str, remedy: str) -> None:
        super().__init__(cause)
        self.kind, self.remedy = kind, remedy

    def report(self, path: Path, line: int, problems: Problems) -> None:
        """Report the mistake at a line of a file."""
        problems.error(path, line, self.kind, str(self), self.remedy)


def fold_word(text: str, alphabet: Alphabet) -> str:
    """Return a word or a phrase folded into tiles, or raise `WordError`."""
    word = fold_phrase(text, alphabet)
    if word is not None and length_of(word) in alphabet.lengths:
        return word
    shown = text if len(text) <= 30 else f"{text[:30]}…"
    if word is not None:
        raise _wrong_length(shown, word, alphabet)
    known = {SEPARATOR, " ", "-", *"".join(alphabet.letters)}
    for foreign in (each for each in alphabet.characters_of(text) if each not in known):
        cause = f'"{shown}" has {foreign!r} (U+{ord(foreign):04X}), which is not in the alphabet.'
        remedy = "Correct the word, or add the character to [folding] in list.toml."
        raise WordError("foreign-letter", cause, remedy)
    cause = f'"{shown}" has a character that the alphabet has only as part of a longer letter.'
    remedy = "Correct the word, or add the character to the alphabet in list.toml."
    raise WordError("foreign-letter", cause, remedy)


def _wrong_length(shown: str, word: str, alphabet: Alphabet) -> WordError:
    shortest, longest, length = alphabet.lengths[0], alphabet.lengths[-1], length_of(word)
    wanted = f"{shortest} to {longest}" if shortest < longest else shortest
    tiles = f" ({word.replace(SEPARATOR, ' ')[:40]})" if SEPARATOR in word else ""
    remedy = "Correct the word, or leave it out."
    if SEPARATOR in word and length < shortest:
        remedy += f" Where two letters are not one tile, write {SEPARATOR} between them."
    return WordError("word-length", f'"{shown}" has {length} letters{tiles}, not {wanted}.', remedy)


def proper_spellings(word: str, spellings: Iterable[str]) -> tuple[str, ...]:
    """Return the spellings without repeats, or none if the only one is the same as the tiles."""
    distinct = tuple(dict.fromkeys(spellings))
    return (
        () if tuple(map(without_separators, distinct)) == (without_separators(word),) else distinct
    )


def read_word_file(path: Path, alphabet: Alphabet, problems: Problems) -> WordFile | None:
    """Return a file's valid words and report the others. Return None if it is no word file."""
    if path.is_file() and path.stat().st_size > MAX_DATA_BYTES:
        cause = f"This file is larger than the limit of {MAX_DATA_BYTES // 10**6} MB."
        problems.error(path, 1, "file-too-large", cause, _USE_IMPORT)
        return None
    text = read_text(path, problems, "Create it, with one word on each line.")
    return None if text is None else parse_word_file(text, path, alphabet, problems)


def parse_word_file(
    text: str, path: Path, alphabet: Alphabet, problems: Problems
) -> WordFile | None:
    """Do as `read_word_file` does, with a text for the file at `path`."""
    file_problems = Problems()
    file = _read_lines(path, text, alphabet, file_problems)
    found = list(file_problems)
    # With very many mistakes it is probably another kind of file, and one message says so.
    if len(found) <= max(MOST_PER_FILE, len(file.lines) // 2) or not file_problems.errors:
        problems.include_first(file_problems)
        return file
    for each in found[:_FIRST_FEW]:
        problems.error(path, each.line, each.kind, each.cause, each.remedy)
    cause = f"There are {len(found) - _FIRST_FEW:,} more mistakes from here on."
    problems.error(path, found[_FIRST_FEW].line, "not-a-word-file", cause, _USE_IMPORT)
    return None


def _read_lines(path: Path, text: str, alphabet: Alphabet, problems: Problems) -> WordFile:
    file, lengths = WordFile(path, text), alphabet.lengths
    letters = alphabet.letters if isinstance(alphabet.letters, str) else ""
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) in lengths and not line.strip(letters) and line not in file.lines:
            file.lines[line] = number  # A short cut for speed: most lines need no folding.
        elif fields := line.partition("#")[0].split():
            try:
                _read_line(file, number, fields, alphabet, problems)
            except WordError as error:
                if re.search(r"\w\"?[,;/]", fields[0]):
                    cause = f'"{line[:30]}" looks like a row of a table or of a dictionary.'
                    problems.error(path, number, error.kind, cause, _USE_IMPORT)
                else:
                    error.report(path, number, problems)
    return file


def _read_line(
    file: WordFile, number: int, fields: list[str], alphabet: Alphabet, problems: Problems
) -> None:
    word, first = fold_word(fields[0], alphabet), alphabet.spelling(fields[0])
    others = [alphabet.spelling(text, keep_capital=True) for text in fields[1:]]
    as_tiles = (without_separators(word), "".join(alphabet.drawn(word)))
    for other in others:
        if alphabet.fold(other) != word:
            remedy = "Give each word a line of its own, and begin a comment with #."
            cause = f'"{other[:30]}" is not a spelling of "{word}", and is ignored.'
            problems.warning(file.path, number, "word-spelling", cause, remedy)
    spellings = [other for other in others if alphabet.fold(other) == word]
    # The first field is a spelling too, unless it only gives the tiles for those that follow.
    if without_separators(first) not in as_tiles or not spellings:
        spellings.insert(0, first)
    if word in file.lines:
        cause = f'"{word}" is already on line {file.lines[word]}.'
        remedy = "Keep one line, with the word and then each of its spellings."
        problems.warning(file.path, number, "duplicate-word", cause, remedy)
        spellings[:0] = file.spellings.get(word, (alphabet.written(word),))
    file.lines.setdefault(word, number)
    proper = proper_spellings(word, spellings)
    if proper and tuple(map(without_separators, proper)) != as_tiles[1:]:
        file.spellings[word] = proper


@dataclass
class _Comments:
    """A file's comments: before all words, above one, beside one, and after them all."""

    head: list[str] = field(default_factory=list)
    above: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    beside: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    tail: list[str] = field(default_factory=list)


def word_file_text(words: Words, alphabet: Alphabet, old_text: str = "") -> str:
    """Return a file with the words in order, and the comments of the one that it replaces."""
    comments = _read_comments(old_text, alphabet)
    lines = comments.head
    for word in sorted({*words, *comments.above, *comments.beside}):
        lines += comments.above[word]
        written = alphabet.written(word)
        if word in words:
            spellings = () if words[word] == (written,) else proper_spellings(word, words[word])
            lines.append(" ".join((written, *spellings, *comments.beside[word])))
        elif comments.beside[word]:
            lines.append(" ".join(("#", written, *comments.beside[word])))
    return "".join(f"{line}\n" for line in lines + comments.tail)


def _read_comments(text: str, alphabet: Alphabet) -> _Comments:
    comments = _Comments()
    # `tail` collects the comments since the last word. If another word follows, they are above it.
    block = comments.head
    for line in text.split("\n"):
        entry, mark, comment = line.strip().partition("#")
        if entry:
            first = entry.split()[0]
            word = alphabet.fold(first) or first.lower()
            comments.above[word] += comments.tail
            comments.beside[word] += [mark + comment] if mark else []
            block = comments.tail = []
        elif mark:
            block.append(mark + comment)
    return comments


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
        most = _MOST_TABLE_BYTES // pattern_bytes(length)
        if count * familiar[length] > most:
            cause = (
                f"{count:,} answers of {length} letters, times {familiar[length]:,} words that "
                f"the coach may suggest, is more than the limit of {most:,}."
            )
            return ANSWERS_FILE, cause, "Use fewer answers, or fewer words in familiar.txt."
    return None
