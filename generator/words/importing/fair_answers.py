"""The rules that choose fair answers from a dictionary. No rule is about one word or language."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from math import log10
from statistics import median

from generator.engine.folding import Alphabet
from generator.words.importing import language_data as data
from generator.words.importing.dictionary import Dictionary

# On the Zipf scale, 3 is once in a million words, and 4 is ten times as often.
_COMMON = 3.4
_RAREST = 2.8
_ENOUGH = 700
_MOST = 1500

# A name is about as common in these languages as at home.
_ABROAD = ("en", "de", "es", "fi", "fr", "id", "it", "pl", "tr")

OFFENSIVE = "is on a block list"
RARE = "is too rare"


@dataclass
class Verdicts:
    """What the rules say of each spelling. A reason completes the sentence "It ..."."""

    answers: list[str] = field(default_factory=list)
    dropped: dict[str, str] = field(default_factory=dict)
    doubts: dict[str, str] = field(default_factory=dict)


class Rules:
    """The rules, with what is known of one dictionary and its language."""

    def __init__(self, dictionary: Dictionary, alphabet: Alphabet, blocked: Set[str]) -> None:
        self._dictionary, self._alphabet = dictionary, alphabet
        language = alphabet.language
        self._lists = data.block_lists(language)
        self._blocked = self._lists.own | blocked
        self._names = data.names_in(language)
        self.usage, self.lemmas = data.usage_of(language), data.lemmas_of(language)
        others = (code for code in _ABROAD if code != language.partition("-")[0])
        self._abroad = {code: found for code in others if (found := data.usage_of(code, "small"))}
        self._families: Mapping[str, Sequence[str]] = {}
        self.has_capital_nouns = alphabet.spelling("Aa") == "Aa"

    @property
    def knows_frequencies(self) -> bool:
        return bool(self._dictionary.frequencies or self.usage)

    def commonness(self, word: str) -> float:
        """Return a word's Zipf value: by the owner's frequencies if there are any."""
        if self._dictionary.frequencies:
            return self._own_zipf.get(self._alphabet.lower(word), 0)
        return self.usage.zipf(word) if self.usage else 0

    def is_offensive(self, word: str) -> bool:
        """Tell whether a block list has a word, or the word that it is a form of."""
        stem = None if word in self._dictionary.headwords else self._dictionary.stems.get(word)
        related = (word, stem, self._lemma(word))
        return any(self._alphabet.lower(each) in self._blocked for each in related if each)

    def judge(self, words: Iterable[str]) -> Verdicts:
        """Sort spellings into answers, the commonest first, and the others."""
        verdicts, left = Verdicts(), sorted(words, key=lambda word: (-self.commonness(word), word))

        def drop(reason: str, applies: Callable[[str], bool]) -> None:
            verdicts.dropped |= dict.fromkeys(filter(applies, left), reason)
            left[:] = [word for word in left if word not in verdicts.dropped]

        drop(OFFENSIVE, self.is_offensive)
        drop(
            "is marked in the dictionary as rude or odd", self._dictionary.discouraged.__contains__
        )
        drop("is not a dictionary form", self._is_inflected)
        drop("is offensive in another language", self._is_offensive_abroad)
        drop("is probably a name or an abbreviation", self._is_name)
        if self.knows_frequencies and any(self.commonness(word) >= _RAREST for word in left):
            drop(RARE, lambda word: self.commonness(word) < _RAREST)
        drop("is probably a foreign word", self._is_foreign)
        if self.knows_frequencies:
            drop(RARE, self._beyond_enough(left).__contains__)
        verdicts.answers = left
        verdicts.doubts = {word: doubt for word in left if (doubt := self._doubt(word))}
        return verdicts

    def gaps(self) -> list[str]:
        """Return a sentence on each thing that the rules cannot tell in this language."""
        gaps = {
            "nothing says which of this language's words are common, so the answers are "
            "UNFILTERED. Import again with --frequencies FILE.": self.knows_frequencies,
            "this language's dictionary forms are not known, so some answers may be plurals or "
            "other inflections.": self.lemmas,
            "there is no block list for this language, so answers may be offensive. Name one with "
            "--block FILE.": self._blocked,
        }
        return [sentence for sentence, known in gaps.items() if not known]

    def _beyond_enough(self, words: list[str]) -> set[str]:
        """Return, of each length, the words that are rarer than a list needs."""
        rest = set()
        for length in set(map(len, words)):
            group = [word for word in words if len(word) == length]
            common = sum(self.commonness(word) >= _COMMON for word in group)
            rest.update(group[min(max(common, _ENOUGH), _MOST) :])
        return rest

    @cached_property
    def _own_zipf(self) -> dict[str, float]:
        counts = Counter[str]()
        for word, count in self._dictionary.frequencies.items():
            counts[self._alphabet.lower(word)] += count  # type: ignore[assignment]
        total = counts.total()
        return {word: log10(count / total) + 9 for word, count in counts.items() if count > 0}

    def _lemma(self, word: str) -> str | None:
        if self.lemmas and self.has_capital_nouns:  # A plain list may have its nouns in lower case.
            return self.lemmas.get(word) or self.lemmas.get(word.title())
        return self.lemmas.get(word) if self.lemmas else None

    def _is_inflected(self, word: str) -> bool:
        lemma, lower = self._lemma(word) or word, self._alphabet.lower
        return word not in self._dictionary.headwords or lower(lemma) != lower(word)

    def _is_offensive_abroad(self, word: str) -> bool:
        """Slurs travel between languages, and one list has what another lacks."""
        return data.unaccented(word.lower()) in self._lists.any_language

    def _is_name(self, word: str) -> bool:
        lower = self._alphabet.lower(word)
        capital = self._alphabet.upper(word[0]) + word[1:]
        has_twin = not self.has_capital_nouns and capital in self._dictionary.headwords
        return has_twin or word in self._dictionary.tagged or lower in self._names

    def _lead_abroad(self, word: str) -> float:
        """Return how much commoner a word is in most other languages than in its own."""
        abroad = median(usage.zipf(word) for usage in self._abroad.values())
        return abroad - self.usage.zipf(word) if self.usage and abroad else -9

    def _lead_in_english(self, word: str) -> float:
        english = self._abroad["en"].zipf(word) if "en" in self._abroad else 0
        return english - self.usage.zipf(word) if self.usage and english else -9

    def _is_foreign(self, word: str) -> bool:
        return self._lead_in_english(word) > 0.2

    def _doubt(self, word: str) -> str | None:
        if self._lead_abroad(word) > -0.5 or self._lead_in_english(word) > -0.2:
            return "is about as common in other languages, so it may be a name or a foreign word"
        if self.lemmas and not self._lemma(word):
            return "may not be a dictionary form"
        if self.knows_frequencies and self.commonness(word) < _COMMON:
            return "is among the rarest answers"
        return None
