"""Words as typed on a command line: folding them, and refusing slurs and typing mistakes."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from generator.editing.open_list import OpenList
from generator.engine.folding import Alphabet
from generator.engine.phrases import one_word_spelling
from generator.engine.tiles import length_of, tiles_of
from generator.problems import RefusalError
from generator.words.folder.word_files import WordError, Words, fold_word, proper_spellings

# A shorter list lacks most of the runs of three letters that its language has.
_ENOUGH_WORDS = 2_000


def fold_typed(texts: Iterable[str], alphabet: Alphabet) -> Words:
    """Return the words folded and with their spellings, or refuse one that cannot be played."""
    typed = defaultdict(list)
    for text in texts:
        spelling = alphabet.spelling(text.strip())
        try:
            word = fold_word(spelling, alphabet)
        except WordError as error:
            raise RefusalError(f"{error} {error.remedy}") from error
        # A hyphen is part of a spelling only in a list whose folding drops it.
        is_phrase = len(spelling.split()) > 1 or alphabet.fold(spelling) != word
        typed[word].append(one_word_spelling(spelling, alphabet) if is_phrase else spelling)
    return {word: proper_spellings(word, spellings) for word, spellings in typed.items()}


def refuse_slurs(opened: OpenList, words: Iterable[str]) -> None:
    """Refuse to let in a word that was banned as a slur."""
    for word in words:
        if opened.block_rules.why_blocked(word) == "slur":
            raise RefusalError(
                f'"{opened.written(word)}" is banned as a slur. '
                "If that is a mistake, give `--not-a-slur`."
            )


def unknown_words(opened: OpenList, words: Iterable[str]) -> list[str]:
    """Return the words that the list has never heard of."""
    known = {*opened.answers, *opened.guesses, *opened.vulgar, *opened.decisions}
    return [word for word in words if word not in known]


def refuse_nonsense(opened: OpenList, words: Iterable[str]) -> None:
    """Refuse an unknown word that is spelled like no word of the list."""
    for word in unknown_words(opened, words):
        takes_any_letters = length_of(word) in opened.settings.any_letters
        if not takes_any_letters and is_oddly_spelled(word, {*opened.guesses, *opened.answers}):
            raise RefusalError(
                f'The list does not know "{opened.written(word)}", and has no word that is '
                "spelled like it. Check the spelling. If it is a real word, give `--new-word`."
            )


def is_oddly_spelled(word: str, known: Collection[str]) -> bool:
    """Tell whether a word is unlike all the known ones.

    It is if two of its runs of three letters are in none of them. The start and the end of a word
    count as letters. Against a short list, all of its pairs of letters must be new.
    """
    size = 3 if len(known) >= _ENOUGH_WORDS else 2
    seen = {run for each in known for run in _runs(each, size)}
    new = [run not in seen for run in _runs(word, size)]
    return sum(new) >= 2 if size == 3 else all(new[1:-1])


def _runs(word: str, size: int) -> list[tuple[str, ...]]:
    tiles = ("", *tiles_of(word), "")
    return [tiles[start : start + size] for start in range(len(tiles) - size + 1)]
