"""The rules that choose fair answers from a dictionary. They use data, and name no single word."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from math import log10
from statistics import median

from generator.engine.folding import Alphabet
from generator.engine.tiles import length_of
from generator.importing import language_data as data
from generator.importing.block_lists import NO_BLOCK_LIST
from generator.importing.dictionary import Dictionary
from generator.importing.offence import Offence
from generator.language_tags import base_language

# On the Zipf scale, 3 is once in a million words, and 4 is ten times as often.
_COMMON = 3.4
_RAREST = 2.8
_COST_OF_DOUBT = 0.7  # Each doubt about a word makes it count as this much rarer.

# How often a word's other forms are used, for each use of the word. A name has next to none.
_WELL_INFLECTED = 0.3
_HARDLY_INFLECTED = 0.02

# Each length gets all its common words up to `_MOST`, and rarer ones until it has `_ENOUGH`.
_ENOUGH = 520
_MOST = 1000

# A word that is about as common in most of these languages as in the list's is probably a name.
_OTHER_LANGUAGES = ("en", "de", "es", "fi", "fr", "id", "it", "pl", "tr")

# In these languages a spelling checker lists a verb by its stem. The stem is an inflected form, and
# the dictionary form adds one of these endings.
_INFINITIVE_ENDINGS = {"tr": ("mak", "mek"), "az": ("maq", "mək"), "fa": ("ن",)}

OFFENSIVE = "is on a block list"
_RARE = "is not among the commonest words"
_NAME = "is probably a name or an abbreviation"
_INFLECTED = "is not a dictionary form"


@dataclass
class Verdicts:
    """The spellings that are answers, why each other was dropped, and any doubt about an answer.

    A reason or a doubt completes the sentence "It ...".
    """

    answers: list[str] = field(default_factory=list)
    dropped: dict[str, str] = field(default_factory=dict)
    doubts: dict[str, str] = field(default_factory=dict)

    def drop(self, reason: str, applies: Callable[[str], bool]) -> None:
        """Take out the answers that a reason applies to."""
        self.dropped |= dict.fromkeys(filter(applies, self.answers), reason)
        self.answers = [word for word in self.answers if word not in self.dropped]

    def drop_unless_all(self, reason: str, applies: Callable[[str], bool]) -> None:
        """Do as `drop`, unless it would drop all: then the data does not fit this dictionary."""
        if not all(map(applies, self.answers)):
            self.drop(reason, applies)


class Rules:
    """The rules, with what is known of one dictionary and its language."""

    def __init__(self, dictionary: Dictionary, alphabet: Alphabet, blocked: Set[str]) -> None:
        self._dictionary, self._alphabet = dictionary, alphabet
        self._language = base_language(alphabet.language)
        self._names = data.names_in(alphabet.language)
        self._surnames = data.surnames_in(alphabet.language)
        self.usage, self._lemmas = data.usage_of(self._language), data.lemmas_of(self._language)
        others = (code for code in _OTHER_LANGUAGES if code != self._language)
        self._usage_elsewhere = {
            code: found for code in others if (found := data.usage_of(code, "small"))
        }
        self._families: Mapping[str, Sequence[str]] = {}
        self.has_capital_nouns = alphabet.spelling("Aa") == "Aa"
        self.knows_frequencies = any(map(self._commonness, dictionary.forms))
        self.offence = Offence(dictionary, alphabet, self._lemma, blocked)

    def judge(self, words: Iterable[str]) -> Verdicts:
        """Sort spellings into answers, the commonest first, and the others."""
        found = Verdicts(sorted(words, key=lambda word: (-self._commonness(word), word)))
        found.drop(OFFENSIVE, self.offence.is_offensive)
        found.drop("is about a sensitive subject", self.offence.is_sensitive)
        found.drop("is marked in the dictionary as rude or odd", self._is_discouraged)
        found.drop(_INFLECTED, self._is_inflected)
        found.drop("is offensive in another language", self.offence.is_offensive_elsewhere)
        if self._lemmas:
            self._families = data.families(self._lemmas, set(found.answers))
        found.drop(_NAME, self._is_name)
        found.drop_unless_all(_RARE, lambda word: self._commonness(word) < _RAREST)
        found.drop_unless_all("is probably a foreign word", self._is_english)
        if self._lemmas:
            found.drop(_INFLECTED, self._is_verb_stem)
            found.drop_unless_all(_NAME, self._has_forms_of_a_name)
            # The data of a small language lacks too many ordinary words to be trusted in this.
            known = sum(map(bool, map(self._lemma, found.answers)))
            if known > min(0.8 * len(found.answers), _ENOUGH):
                found.drop("is not a known dictionary form", lambda word: not self._lemma(word))
        doubts = {word: list(self._doubts(word)) for word in found.answers}
        if self.knows_frequencies:
            found.drop(_RARE, self._surplus_words(doubts).__contains__)
        for word in found.answers:
            if doubts[word] or (self.knows_frequencies and self._commonness(word) < _COMMON):
                found.doubts[word] = ", and it ".join(doubts[word]) or "is among the rarest answers"
        return found

    def gaps(self) -> list[str]:
        """Return a warning for each kind of data that the rules lack in this language."""
        gaps = {
            "nothing says which of this language's words are common, so the answers are "
            "UNFILTERED. Import again with --frequencies FILE.": self.knows_frequencies,
            "this language's dictionary forms are not known, so some answers may be plurals or "
            "other inflections.": self._lemmas,
            NO_BLOCK_LIST: self.offence.has_list,
        }
        return [sentence for sentence, known in gaps.items() if not known]

    def _commonness(self, word: str) -> float:
        """Return a word's Zipf value: by the owner's frequencies if there are any."""
        if self._dictionary.frequencies:
            return self._zipf_by_owner.get(self._alphabet.lower(word), 0)
        return self.usage.zipf(word) if self.usage else 0

    @cached_property
    def _zipf_by_owner(self) -> dict[str, float]:
        counts = defaultdict[str, float](float)
        for word, count in self._dictionary.frequencies.items():
            counts[self._alphabet.lower(word)] += count
        total = sum(counts.values())
        return {word: log10(count / total) + 9 for word, count in counts.items() if count > 0}

    def _surplus_words(self, doubts: Mapping[str, Sequence[str]]) -> set[str]:
        """Return the words that a list can do without. A doubtful word counts as a rarer one."""
        worth = {
            word: self._commonness(word) - _COST_OF_DOUBT * len(doubts[word]) for word in doubts
        }
        groups, rest = defaultdict[int, list[str]](list), set[str]()
        for word in sorted(worth, key=lambda word: -worth[word]):
            groups[length_of(self._alphabet.fold(word) or word)].append(word)
        for group in groups.values():
            common = sum(worth[word] >= _COMMON for word in group)
            rest.update(group[min(max(common, _ENOUGH), _MOST) :])
        return rest

    def _lemma(self, word: str) -> str | None:
        if self._lemmas and self.has_capital_nouns:  # A word list may have nouns in lower case.
            return self._lemmas.get(word) or self._lemmas.get(word.title())
        return self._lemmas.get(word) if self._lemmas else None

    def _is_discouraged(self, word: str) -> bool:
        return word in self._dictionary.discouraged

    def _is_inflected(self, word: str) -> bool:
        lemma, lower = self._lemma(word) or word, self._alphabet.lower
        return word not in self._dictionary.headwords or lower(lemma) != lower(word)

    def _is_verb_stem(self, word: str) -> bool:
        endings = _INFINITIVE_ENDINGS.get(self._language, ())
        return any(self._lemma(word + ending) for ending in endings)

    def _is_name(self, word: str) -> bool:
        capital = self._alphabet.upper(word[0]) + word[1:]
        can_tell = capital != word and not self.has_capital_nouns
        has_capitalised_entry = can_tell and capital in self._dictionary.headwords
        lower = self._alphabet.lower(word)
        is_listed = lower in self._names or (word != lower and lower in self._surnames)
        # Donna is a first name, but Italian uses "donne" too much for that to be all it is.
        if has_capitalised_entry or is_listed:
            is_ordinary = can_tell and self._use_of_forms(word) > _WELL_INFLECTED
            return not is_ordinary or word in self._dictionary.tagged
        return word in self._dictionary.tagged

    def _use_of_forms(self, word: str, *, with_apostrophe: bool = False) -> float:
        """Return how often a word's other forms are used, for each use of the word itself."""
        if self.usage is None:
            return 0
        forms = {form.lower() for form in self._families.get(word, ())} - {word.lower()}
        zipfs = (self.usage.zipf(form) for form in forms if ("'" in form) == with_apostrophe)
        return sum(10**zipf for zipf in zipfs) / 10 ** self.usage.zipf(word)

    def _has_forms_of_a_name(self, word: str) -> bool:
        """Where every noun has a capital, a name is a noun with no form but its possessive."""
        endings = {form.lower().removeprefix(word.lower()) for form in self._families.get(word, ())}
        return word[0].isupper() and endings <= {"", "s", "'"}

    def _is_english(self, word: str) -> bool:
        return (
            "en" in self._usage_elsewhere
            and self._excess_elsewhere(word, self._usage_elsewhere["en"].zipf(word)) > 0.2
        )

    def _excess_elsewhere(self, word: str, elsewhere: float) -> float:
        """Return by how much the Zipf value `elsewhere` exceeds the word's in this language.

        If either is unknown, the result is -9, which is below every threshold.
        """
        return elsewhere - self.usage.zipf(word) if self.usage and elsewhere else -9

    def _doubts(self, word: str) -> Iterator[str]:
        lower = self._alphabet.lower(word)
        if (
            self._excess_elsewhere(
                word, median(usage.zipf(word) for usage in self._usage_elsewhere.values())
            )
            > -0.6
        ):
            yield "is as common in other languages, so it may be a name or a foreign word"
        if lower in self._surnames or lower in self._names:
            yield "is also a name"
        if self.offence.begins_offensively(word):
            yield "begins like a word on a block list"
        if self.usage is None:
            return
        stem = max(self._dictionary.stems.get(word, ()), key=self.usage.zipf, default=None)
        if stem and (excess := self._excess_elsewhere(word, self.usage.zipf(stem))) > -0.5:
            yield f'is also a form of "{stem}"'
            if excess > -0.2:
                yield "probably owes its frequency to that word"
        use = self._use_of_forms(word)
        if self._lemmas and use < _HARDLY_INFLECTED:
            yield "is hardly used in any other form, so it may be a name or a fixed phrase"
            if self._alphabet.upper(word) == lower:
                yield "is in a script that gives a name no capital"
        if self._use_of_forms(word, with_apostrophe=True) > max(_HARDLY_INFLECTED, use / 2):
            yield "often has an apostrophe before its ending, as a name does"
