"""The file of `--answers`: its words, with their clues, meanings and dates."""

import re
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.engine.tiles import BAR, LENGTHS, is_tile, length_of
from generator.importing.cells import Reading
from generator.importing.columns import Order, WordTable, order_of, readings
from generator.words.folder.clues import LONGEST_CLUE
from generator.words.folder.word_files import WordError

ROLES = ("clue", "meaning", "date")

_FORMULA_ERROR = re.compile(r"#[A-ZÀ-Þ/0]+[?!]|#N/A|Err:\d+")


@dataclass
class GivenAnswers:
    """Everything is by folded word. `left_out` counts the rows whose word could not be used."""

    spellings: dict[str, list[str]] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    texts: dict[str, dict[str, str]] = field(default_factory=lambda: {"clue": {}, "meaning": {}})
    pins: dict[date, str] = field(default_factory=dict)
    left_out: int = 0


@dataclass
class AnswerReader:
    """Reads the rows of one file. What it cannot use is a warning, with the row and the reason."""

    path: Path
    alphabet: Alphabet
    reading: Reading
    order: Order | None
    longest_meaning: int
    found: GivenAnswers = field(default_factory=GivenAnswers)

    def read(self, table: WordTable) -> GivenAnswers:
        """Return the answers of the table."""
        days = (cells.get("date", "") for _, cells in table.rows)
        self.order = self.order or order_of(filter(None, days), self.reading.language)
        for line, cells in table.rows:
            try:
                word = self._word(cells["word"])
            except WordError as error:
                self.found.left_out += 1
                self._warn(line, error.kind, f"{error} The row is left out.", error.remedy)
                continue
            if self.found.lines.setdefault(word, line) != line and not cells.get("date"):
                cause = f'"{cells["word"]}" is in row {self.found.lines[word]} too.'
                self._warn(line, "duplicate-word", cause, "It is imported once.")
            self.found.spellings.setdefault(word, []).append(self.alphabet.spelling(cells["word"]))
            self._text(line, word, "clue", cells.get("clue", ""), LONGEST_CLUE)
            self._text(line, word, "meaning", cells.get("meaning", ""), self.longest_meaning)
            if cells.get("date"):
                self._pin(line, word, cells["date"])
        return self.found

    def _warn(self, line: int, kind: str, cause: str, remedy: str) -> None:
        self.reading.problems.warning(self.path, line, kind, cause, remedy)

    def _word(self, text: str) -> str:
        shown, lengths = text if len(text) <= 30 else f"{text[:30]}…", self.alphabet.lengths
        if not text:
            raise WordError("import-row", "There is no word here.", "Fill it in.")
        if len(text.split()) > 1:
            remedy = "If it is meant as an answer, write it without spaces."
            raise WordError("import-row", f'"{shown}" is more than one word.', remedy)
        word = self.alphabet.fold(text)
        if word is None:
            known = BAR + "".join(self.alphabet.letters)
            odd = next((x for x in self.alphabet.characters_of(text) if x not in known), text[0])
            kind = "a letter of this language" if is_tile(odd) else "a letter"
            cause = f'"{shown}" has {odd!r}, which is not {kind}.'
            raise WordError("foreign-letter", cause, "Write the word without it.")
        if (length := length_of(word)) not in lengths:
            cause = f'"{shown}" has {length} letter{"s" * (length != 1)}.'
            usual = f"An answer has from {LENGTHS[0]} to {LENGTHS[-1]}."
            remedy = usual if lengths == LENGTHS else f"--length asks for {lengths[0]}."
            raise WordError("word-length", cause, remedy)
        return word

    def _text(self, line: int, word: str, role: str, text: str, longest: int) -> None:
        text, texts = " ".join(text.split()), self.found.texts[role]
        if _FORMULA_ERROR.fullmatch(text):
            cause = f'The spreadsheet took this {role} for a formula, and saved "{text}".'
            remedy = "Type it again, with an apostrophe before a first =, + or -."
        elif len(text) > longest:
            cause = f"This {role} has {len(text)} characters, which is too long to be shown."
            remedy = f"Shorten it to {longest} or fewer."
        elif text and texts.setdefault(word, text) != text:
            cause = f"This word has another {role} in an earlier row, which is the one imported."
            self._warn(line, f"import-{role}", cause, "Keep one of them.")
            return
        else:
            return
        self._warn(line, f"import-{role}", f"{cause} The word is imported without it.", remedy)

    def _pin(self, line: int, word: str, text: str) -> None:
        found = readings(text, self.reading.language)
        if self.order is None and len(set(found.values())) > 1:
            cause = f'"{text}" can mean {found["day-first"]} or {found["month-first"]}.'
            remedy = "Give --dates day-first or --dates month-first, or write dates as YYYY-MM-DD."
            if not self.reading.problems.errors:
                self.reading.problems.error(self.path, line, "unclear-date", cause, remedy)
            return
        day = found.get(self.order) if self.order else next(iter(found.values()), None)
        if day is None:
            cause = f'"{text[:30]}" is not a whole date{f" ({self.order})" if found else ""}.'
            remedy = "Write it like 2027-03-25."
        elif self.found.pins.setdefault(day, word) != word:
            cause = f'{day} is already the date of "{self.alphabet.written(self.found.pins[day])}".'
            remedy = "Give each date one word."
        else:
            return
        self._warn(line, "import-date", f"{cause} The word is imported without a date.", remedy)
