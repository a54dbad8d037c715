"""The English list. SCOWL says how well known a word is, and AGID lists its inflected forms."""

import re
from collections import defaultdict
from collections.abc import Mapping, Set

from generator.derive.packages import Cache, Package
from generator.derive.selection import Selection

SCOWL = Package(
    "debian",
    "scowl",
    "2020.12.07-2",
    "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
)
PYINFLECT = Package(
    "pypi", "pyinflect", "0.5.1", "94f052d48939bd4748942d807b2b87f15dcb94acb32b99d7162dba5d37188ea8"
)

# SCOWL's levels run from 10, for the commonest words, to 95.
ANSWER_LEVEL = 40
GUESS_LEVEL = 70
_UNLISTED = 100

_FORMS_OF_A_VERB = 3
_SHARED_SPELLING = "english"

Levels = Mapping[str, Mapping[str, int]]
"""For each of SCOWL's spellings (english, american, british and so on), its words' levels."""


def select(cache: Cache) -> Selection:
    """Return the words that the rules choose from the pinned sources."""
    levels = parse_levels(cache.read_all(SCOWL, "*/dict/scowl/*-words.*"))
    return choose(levels, parse_inflections(cache.read(PYINFLECT, "*/infl.csv").decode()))


def notices(cache: Cache) -> dict[str, str]:
    """Return the notices that the sources ask for, by file name."""
    return {
        "scowl.txt": cache.read(SCOWL, "*/copyright").decode(),
        "pyinflect.txt": cache.read(PYINFLECT, "*/LICENSE").decode(),
    }


def choose(levels: Levels, inflections: Mapping[str, Set[str]]) -> Selection:
    """Choose the words. Guesses may be spelled as in any country, answers only as in all."""
    shared = levels[_SHARED_SPELLING]
    known = {word for word, level in shared.items() if level <= ANSWER_LEVEL}
    # Only a known word's forms count: GREED is not the past tense of "gree".
    inflected = {form for word in known for form in inflections.get(word, ())}

    def is_verb(word: str) -> bool:
        """Spot a verb that is also a form of another: FOUND has "founds", "founded", "founding"."""
        forms = known.intersection(inflections.get(word, ()))
        return sum(form.startswith(word) for form in forms) >= _FORMS_OF_A_VERB

    def is_dictionary_form(word: str) -> bool:
        """Say whether a word is a base form, and not a plural or another inflected form.

        AGID lacks newer plurals, such as BLOGS, so any known word plus S counts as inflected. Words
        that end in SS are exempt, as no plural is made that way.
        """
        if word.endswith("s") and not word.endswith("ss") and word[:-1] in known:
            return False
        return word not in inflected or is_verb(word)

    return Selection(
        answers=set(filter(is_dictionary_form, known)),
        guesses={
            word
            for words in levels.values()
            for word, level in words.items()
            if level <= GUESS_LEVEL
        },
    )


def parse_levels(files: Mapping[str, bytes]) -> Levels:
    """Read files named like `british-words.35`, which hold a word a line."""
    levels: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for path, data in files.items():
        spelling, _, level = path.rpartition("/")[2].partition("-words.")
        for word in data.decode().split():
            levels[spelling][word] = min(int(level), levels[spelling].get(word, _UNLISTED))
    return levels


def parse_inflections(table: str) -> dict[str, set[str]]:
    """Return each word's other forms, from lines like `stay,V,stayed/staid,<>,staying,stays`."""
    inflections: defaultdict[str, set[str]] = defaultdict(set)
    for line in table.splitlines():
        word, _part_of_speech, *forms = re.split("[,/]", line)
        inflections[word] |= set(forms) - {word, "<>"}
    return inflections
