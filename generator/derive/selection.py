"""The words that a recipe selects, and applying the decisions in `curation.tsv` to them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

from generator.engine.folding import Alphabet
from generator.engine.tiles import length_of
from generator.words.folder.curation import Decision, apply_decision
from generator.words.folder.word_files import Words, proper_spellings


@dataclass(frozen=True)
class Selection:
    """The words that the rules choose, in their proper spelling and of any length."""

    answers: Set[str]
    guesses: Set[str]


def curate(
    selection: Selection, decisions: Mapping[str, Decision], alphabet: Alphabet
) -> tuple[Words, Words, set[str]]:
    """Return the answers, guesses and vulgar words. A decision overrides the rules."""
    answers = fold_all(selection.answers, alphabet)
    # The coach quotes a guess, so one that is never written as its tiles needs a spelling. Of
    # several, the last in order is taken, which puts French é before the rare final è.
    guesses = {
        word: () if word in answers or word in spellings else spellings[-1:]
        for word, spellings in fold_all(selection.guesses | selection.answers, alphabet).items()
    }
    vulgar: set[str] = set()
    for word, row in decisions.items():
        apply_decision(word, row, answers, guesses, vulgar)
    return answers, guesses, vulgar


def fold_all(spellings: Iterable[str], alphabet: Alphabet) -> dict[str, tuple[str, ...]]:
    """Return the words that fit the list, without names. Spellings that fold alike are one word."""
    words = defaultdict(list)
    longest = alphabet.lengths[-1] * max(map(len, alphabet.letters))
    for spelling in sorted(text for text in spellings if len(text) <= longest):
        word = alphabet.fold(spelling)
        if word and length_of(word) in alphabet.lengths and alphabet.spelling(spelling) == spelling:
            words[word].append(spelling)
    return {word: proper_spellings(word, found) for word, found in words.items()}
