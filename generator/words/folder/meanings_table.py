"""`meanings/LANG.tsv` as a table: its name, its columns, and writing it."""

import re
from collections.abc import Container, Mapping
from functools import partial

from generator.engine.folding import Alphabet
from generator.engine.phrases import fold_phrase
from generator.files.table_writer import table_text
from generator.files.tables import Columns, Sheet, empty_table

MEANINGS_FOLDER = "meanings"
MEANING_COLUMNS = Columns(("word", "meaning"), ("by",))

LONGEST_MEANING = 100
"""In characters: what the result has room for on the smallest phone."""
SPELLING = re.compile(r"[^\s,/']+")
"""One of the spellings in a cell such as "pêche, péché"."""


def meanings_file(language: str) -> str:
    """Return the path of a language's meanings, within a list's folder."""
    return f"{MEANINGS_FOLDER}/{language}.tsv"


def meanings_text(
    language: str, meanings: Mapping[str, str], alphabet: Alphabet, old: Sheet | None = None
) -> str:
    """Return the file with the owner's meanings, by folded word, and the rest of the `old` table.

    An empty meaning removes the one that the word had.
    """
    rows = {
        word: [alphabet.written(word), *([meaning, "maintainer"] if meaning else [])]
        for word, meaning in meanings.items()
    }
    word_of = partial(word_in_cell, words=meanings, alphabet=alphabet)
    return table_text(meanings_file(language), old or empty_table(MEANING_COLUMNS), rows, word_of)


def word_in_cell(cell: str, words: Container[str], alphabet: Alphabet) -> str:
    """Return the folded word of a cell that has a phrase of `words`, or a word's spellings."""
    phrase = fold_phrase(cell, alphabet) or cell
    if phrase in words:
        return phrase
    folded = set(map(alphabet.fold, SPELLING.findall(cell)))
    return (folded.pop() or phrase) if len(folded) == 1 else phrase
