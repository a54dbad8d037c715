"""The offensive words that we know of. `offensive_words/README.md` says where they come from."""

import tomllib
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.files.tables import Columns, read_table
from generator.importing.language_data import codes_of
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.words.folder.curation import CURATION_FILE

NO_BLOCK_LIST = (
    "there is no block list for this language and script, so answers may be offensive. Name one "
    "with --block FILE."
)


@dataclass(frozen=True)
class BlockList:
    """Offensive words in lower case. The `slurs` among them have no ordinary sense."""

    words: frozenset[str]
    slurs: frozenset[str]


def block_list(alphabet: Alphabet) -> BlockList:
    """Return a language's words in the alphabet's script. Hindi's list has only Latin letters."""
    scripts = set(map(_script, alphabet.letters))

    def in_script(kind: str) -> frozenset[str]:
        words = (word for code in codes_of(alphabet.language) for word in _lists()[kind][code])
        return frozenset(word for word in words if _script(word) in scripts)

    return BlockList(in_script("offensive") | in_script("slurs"), in_script("slurs"))


@cache
def in_any_language() -> BlockList:
    """Return the words of all the lists, without their accents."""

    def without_accents(kind: str) -> frozenset[str]:
        return frozenset(unaccented(word) for words in _lists()[kind].values() for word in words)

    return BlockList(
        without_accents("offensive") | without_accents("slurs"), without_accents("slurs")
    )


def unaccented(word: str) -> str:
    """Return a word without the marks on its letters."""
    parts = word if word.isascii() else unicodedata.normalize("NFD", word)
    return parts if parts.isascii() else "".join(filter(str.isalpha, parts))


def _script(word: str) -> str:
    return unicodedata.name(word[0], "?").split()[0]


@cache
def _lists() -> dict[str, dict[str, set[str]]]:
    """Return the words of each kind and language, with those that the bundled lists mark."""
    lists: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for path in Path(__file__).with_name("offensive_words").glob("*.toml"):
        for kind, words in tomllib.loads(path.read_text("utf-8")).items():
            lists[kind][path.stem].update(words.split())
    for path in BUNDLED.glob(f"wordlists/*/{CURATION_FILE}"):
        sheet = read_table(path, Columns(("word", "reason")), Problems())
        for _, (spellings, reason, *_) in sheet.rows if sheet else ():
            if reason in ("slur", "vulgar"):
                lists["offensive"][path.parent.name].update(spellings.lower().split())
    return lists
