"""`clues.tsv`: each answer's clue, its spaces and hyphens, its whole entry and its link."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.engine.phrases import breaks_in, fold_phrase
from generator.files.table_writer import table_text
from generator.files.tables import Columns, Sheet, empty_table, read_table
from generator.problems import Problems
from generator.words.folder.word_files import WordError, fold_word
from generator.words.web_address import is_web_address
from generator.words.word_list import Card

CLUES_FILE = "clues.tsv"

LONGEST_CLUE = 200
"""The most characters that the smallest phone has room for above the board."""

CLUE_COLUMNS = Columns(
    ("word",), ("clue", "entry", "link"), free_text="clue", any_of=("clue", "link")
)


def clues_text(cards: Mapping[str, Card], alphabet: Alphabet, old: Sheet | None = None) -> str:
    """Return the file with these cards, given by folded word, and the rest of the `old` table."""
    rows = {word: _cells(word, card, alphabet) for word, card in cards.items()}
    sheet = old or empty_table(CLUE_COLUMNS)
    return table_text(CLUES_FILE, sheet, rows, lambda cell: fold_phrase(cell, alphabet) or cell)


def _cells(word: str, card: Card, alphabet: Alphabet) -> list[str]:
    written = card.phrase or alphabet.written(word)
    texts = map(_one_line, (card.clue, card.entry, card.link))
    return [written] if card == Card() else [written, *texts]


def _one_line(text: str) -> str:
    return " ".join(text.split())


@dataclass(frozen=True)
class ClueFile:
    """The file as a table, if it could be read, and what was wrong with it."""

    path: Path
    sheet: Sheet | None
    faults: Problems

    def cards(
        self, alphabet: Alphabet, words: Collection[str], problems: Problems
    ) -> dict[str, Card]:
        """Return the cards by folded word, and report every fault. A bad row is left out."""
        path, file_problems = self.path, Problems()
        file_problems.include(self.faults)
        cards: dict[str, Card] = {}
        for line, cells in self.sheet.rows if self.sheet else ():
            written, clue, entry, link = map(_one_line, cells[: len(CLUE_COLUMNS.names)])
            try:
                word = fold_word(written, alphabet)
                _check(written, clue, is_known=word in words, earlier=cards.get(word, Card()).clue)
            except WordError as error:
                file_problems.warning(path, line, error.kind, str(error), error.remedy)
                continue
            if link and not is_web_address(link):
                cause = f'"{link[:40]}" is not an http(s) address, so no link is shown.'
                file_problems.warning(
                    path, line, "clue-link", cause, "Give the whole address, from https:// on."
                )
                link = ""
            card = Card(clue, written if breaks_in(written, alphabet) else "", entry, link)
            if clue or (card != Card() and word not in cards):
                cards[word] = card
        problems.include_first(file_problems)
        return cards


def read_clue_file(folder: Path) -> ClueFile:
    """Return a list's `clues.tsv`. A list need not have the file."""
    path, faults = folder / CLUES_FILE, Problems()
    if path.exists():
        return ClueFile(path, read_table(path, CLUE_COLUMNS, faults), faults)
    _warn_of_misnamed(folder, faults)
    return ClueFile(path, None, faults)


def _check(written: str, clue: str, *, is_known: bool, earlier: str) -> None:
    if not is_known:
        cause = f'"{written}" is not a word of this list.'
        remedy = "Correct the word and put a tab after it, or add it with `ordspill words add`."
        raise WordError("clue-word", cause, remedy)
    if len(clue) > LONGEST_CLUE:
        cause = f"This clue has {len(clue)} characters, which is too long to be shown."
        raise WordError("clue-length", cause, f"Shorten it to {LONGEST_CLUE} or fewer.")
    if clue and earlier and clue != earlier:
        raise WordError("clue-twice", f'"{written}" has a clue already.', "Keep one of the rows.")


def _warn_of_misnamed(folder: Path, problems: Problems) -> None:
    for path in sorted(folder.glob("[Cc]lues.*")):
        cause = "This file is not read, because of its name."
        remedy = f"Save it as CSV or as text with tabs, and name that file {CLUES_FILE}."
        problems.warning(path, 1, "clues-file", cause, remedy)
