"""Norwegian Bokmål: Norsk ordbank gives the words and their forms, wordfreq their frequency."""

import gzip
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set

from generator.derive.packages import Cache, Package, frequency_notice, read_frequencies
from generator.derive.selection import Selection

ORDBANK = Package(
    "pypi",
    "spacy-lookups-data",
    "1.0.5",
    "466f21f087e4144bc93800679437ec5a17be7d0888734b1ba880b3ecb0978bc6",
)

# Zipf values in hundredths: see `read_frequencies`.
ANSWER_FREQUENCY = 260
GENITIVE_FREQUENCY = 200
OWN_FORMS_GAP = 100
ENGLISH_GAP = 50

_NOUN_ENDINGS = ("r", "n")

Lemmas = Mapping[str, Mapping[str, Sequence[str]]]
"""For each part of speech, the dictionary forms that each form belongs to."""


def select(cache: Cache) -> Selection:
    """Return the words that the rules choose from the pinned sources."""
    lemmas = json.loads(gzip.decompress(cache.read(ORDBANK, "*/nb_lemma_exc.json.gz")))
    uninflected = json.loads(gzip.decompress(cache.read(ORDBANK, "*/nb_lemma_lookup.json.gz")))
    frequencies = read_frequencies(cache, "nb"), read_frequencies(cache, "en")
    return choose(lemmas, set(uninflected), *frequencies)


def notices(cache: Cache) -> dict[str, str]:
    """Return the notices that the sources ask for, by file name."""
    return {
        "ordbank.txt": cache.read(ORDBANK, "*/nb_license.txt").decode(),
        "wordfreq.txt": frequency_notice(cache),
    }


def choose(
    lemmas: Lemmas, uninflected: Set[str], norwegian: Mapping[str, int], english: Mapping[str, int]
) -> Selection:
    """Choose the words. Guesses are all forms and common genitives; answers are common base forms.

    A frequency counts every use of a spelling, so a word may seem common only because it is also a
    name, an English word or a form of another word. Such a word is an answer only if one of its own
    inflected forms is nearly as common: "læreren" shows that LÆRER really is common.
    """
    lemmas_of: defaultdict[str, set[str]] = defaultdict(set)
    for table in lemmas.values():
        for form, its_lemmas in table.items():
            lemmas_of[form].update(its_lemmas)
    headwords = {lemma for its_lemmas in lemmas_of.values() for lemma in its_lemmas}
    common = {word for word in headwords if norwegian.get(word, 0) >= ANSWER_FREQUENCY}
    vouched_for = {
        lemma
        for form, (lemma, *others) in lemmas_of.items()
        if lemma in common and not others and form not in headwords
        if norwegian.get(form, 0) >= norwegian[lemma] - OWN_FORMS_GAP
    }

    def looks_inflected(word: str) -> bool:
        """Say whether a word may be an inflected form of another common word.

        The source gives each noun only one base form, so it does not show that SIDER is a form of
        "side"; the endings are checked for that. Imperatives are ignored, because nearly every
        short noun is also one, as STEIN is of "steine".
        """
        stems = {word.removesuffix(ending) for ending in _NOUN_ENDINGS}
        others = lemmas_of[word] | {stem for stem in stems if stem.endswith("e")}
        return not common.isdisjoint(others - {word, f"{word}e"})

    def looks_foreign(word: str) -> bool:
        """Spot names and English words, which are about as common in English text."""
        return english.get(word, 0) >= norwegian[word] - ENGLISH_GAP

    doubtful = {word for word in common if looks_inflected(word) or looks_foreign(word)}
    genitives = {
        word
        for word, frequency in norwegian.items()
        if frequency >= GENITIVE_FREQUENCY and word.endswith("s") and word[:-1] in lemmas["noun"]
        if not looks_foreign(word)
    }
    return Selection(
        answers=common - (doubtful - vouched_for),
        guesses=headwords | lemmas_of.keys() | uninflected | genitives,
    )
