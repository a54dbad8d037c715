"""How many of each language's most frequent real five-letter words a list accepts as guesses.

A frequent word counts as real unless it is banned, or `not_words/ID.txt` has it. So a refused
word that nobody has judged is a miss. Needs the `derive` extra; exits with 1 below the target.
"""

import sys
from collections.abc import Iterable, Set
from pathlib import Path

from generator.derive.packages import read_frequencies
from generator.derive.regenerate import RECIPES, site_cache
from generator.derive.selection import fold_all
from generator.engine.folding import Alphabet
from generator.engine.tiles import WORD_LENGTH
from generator.locations import BUNDLED
from generator.problems import Problems
from generator.words.folder.curation import CURATION_FILE, read_curation
from generator.words.folder.read import read_list_files

SIZES = (1000, 2000)
TARGET = 0.995


def real_words(by_frequency: Iterable[str], alphabet: Alphabet, not_real: Set[str]) -> list[str]:
    """Return the folded words that fit the tiles, each once, commonest first."""
    folded = dict.fromkeys(map(alphabet.fold, by_frequency))
    return [word for word in folded if word and len(word) == WORD_LENGTH and word not in not_real]


def read_not_words(list_id: str) -> set[str]:
    """Return the frequent words that were judged to be no words of the language."""
    text = (Path(__file__).parent / "not_words" / f"{list_id}.txt").read_text("utf-8")
    return {word for line in text.splitlines() for word in line.partition("#")[0].split()}


def measure(list_id: str) -> bool:
    """Print a list's figures, and return whether they reach the target."""
    folder, problems, cache = BUNDLED / "wordlists" / list_id, Problems(), site_cache(BUNDLED)
    files = read_list_files(folder, problems)
    if files is None:
        sys.exit(f"{folder} cannot be read. `ordspill check` says why.")
    alphabet, accepted = files.settings.alphabet, files.accepted()
    decisions = read_curation(folder / CURATION_FILE, alphabet, problems).decisions
    banned = {word for word, row in decisions.items() if row.decision == "ban"}
    frequent = read_frequencies(cache, files.settings.language)
    real = real_words(frequent, alphabet, banned | read_not_words(list_id))
    by_rules = fold_all(RECIPES[list_id].select(cache).guesses, alphabet)
    shares = []
    for size in SIZES:
        misses = [word for word in real[:size] if word not in accepted]
        shares.append(1 - len(misses) / size)
        uncurated = sum(word in by_rules for word in real[:size]) / size
        print(f"{list_id} top {size}: {shares[-1]:.1%} (rules alone {uncurated:.1%})", *misses)
    return min(shares) >= TARGET


if __name__ == "__main__":
    reached = [measure(list_id) for list_id in RECIPES]
    sys.exit(0 if all(reached) else 1)
