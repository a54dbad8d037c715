"""Which of a dictionary's words offend: those on the block lists, in any of their forms."""

from collections.abc import Callable, Set

from generator.engine.folding import Alphabet
from generator.importing.block_lists import (
    block_list,
    foreign_block_list,
    spelled_block_list,
    unaccented,
)
from generator.importing.dictionary import Dictionary
from generator.importing.language_data import usage_of
from generator.language_tags import base_language

# A word with this Zipf value has an ordinary sense, even if it is related to an offensive word or
# offends in another language.
_EVERYDAY = 4.3

_SHORTEST_BEGINNING = 4


class Offence:
    """The block lists, applied to the spellings of one dictionary.

    `lemma` gives a word's dictionary form if that is known. `blocked` has the owner's own words,
    folded.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        alphabet: Alphabet,
        lemma: Callable[[str], str | None],
        blocked: Set[str],
    ) -> None:
        self._dictionary, self._fold, self._lemma = dictionary, alphabet.fold, lemma
        self._usage = usage_of(base_language(alphabet.language))
        self._listed = block_list(alphabet)
        self._foreign = foreign_block_list(alphabet.language)
        # A published list often has some forms of a word, but not its headword.
        headwords = {
            self._fold(headword)
            for word in spelled_block_list(alphabet.language).offensive
            for headword in self._headwords_of(word)
            if not self._is_everyday(headword)
        }
        self._offensive = {*self._listed.offensive, *filter(None, headwords), *blocked}

    @property
    def has_list(self) -> bool:
        """Whether any offensive word is known in this language and script."""
        return bool(self._offensive)

    def is_slur(self, word: str) -> bool:
        """Tell whether a word is a slur or a form of one, and so must not be a guess.

        A word that merely offends in this language counts if another's list calls it a slur.
        """
        folded = self._fold(word)
        if folded in self._listed.slurs:
            return True
        is_borrowed = folded in self._listed.offensive and unaccented(word) in self._foreign.slurs
        is_form = any(self._fold(each) in self._listed.slurs for each in self._headwords_of(word))
        return (is_borrowed or is_form) and not self._is_everyday(word)

    def is_offensive(self, word: str) -> bool:
        """Tell whether a block list has a word, or the word that it is a form of."""
        related = (word, *self._headwords_of(word))
        return any(self._fold(each) in self._offensive for each in related)

    def is_sensitive(self, word: str) -> bool:
        """Tell whether a word does not offend, but is no answer that a player would share."""
        return self._fold(word) in self._listed.sensitive

    def is_offensive_elsewhere(self, word: str) -> bool:
        """Tell whether a word is on another language's list, and may have been borrowed."""
        foreign = self._foreign.slurs if self._is_everyday(word) else self._foreign.offensive
        return unaccented(word.lower()) in foreign

    def begins_offensively(self, word: str) -> bool:
        """Tell whether a longer word begins with an offensive one."""
        ends = range(_SHORTEST_BEGINNING, len(word))
        return any(self._fold(word[:end]) in self._offensive for end in ends)

    def _headwords_of(self, word: str) -> list[str]:
        """Return the words that this may be a form of. An entry of the dictionary has no stem."""
        stems = () if word in self._dictionary.headwords else self._dictionary.stems.get(word, ())
        return [each for each in (*stems, self._lemma(word)) if each and each != word]

    def _is_everyday(self, word: str) -> bool:
        return self._usage is not None and self._usage.zipf(word) >= _EVERYDAY
