"""The file of `--answers`: its words, with their clues, meanings, dates and links."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from generator.engine.folding import Alphabet
from generator.engine.phrases import breaks_in, fold_phrase, one_word_spelling, run_together
from generator.engine.tiles import LENGTHS, is_tile, length_of
from generator.files.workbooks import UnclearCell
from generator.importing.cells import Reading
from generator.importing.columns import read_word_table
from generator.importing.entries import is_cut_at_comma, played_part
from generator.importing.questions import QuestionError
from generator.importing.written_dates import possible_orders, readings
from generator.language_tags import base_language
from generator.problems import Problems, RefusalError, first_few
from generator.words.folder.clues import LONGEST_CLUE
from generator.words.folder.meanings_table import LONGEST_MEANING
from generator.words.folder.word_files import MOST_ANSWERS, WordError
from generator.words.sheet_choices import COLUMN_ROLES
from generator.words.web_address import is_web_address
from generator.words.word_list import Card

_BETWEEN_ENTRIES = " / "


@dataclass(frozen=True)
class AnswerRow:
    """A row's cells by role. Its "word" is the whole entry, of which `played` is the answer."""

    line: int
    played: str
    cells: dict[str, str]


@dataclass(frozen=True)
class AnswerSheet:
    """A sheet's rows, with all questions about its layout answered. No word is folded yet."""

    path: Path
    rows: list[AnswerRow]
    date_orders: list[str]
    language: str

    @property
    def is_all_dated(self) -> bool:
        """Whether every word has a filled date cell, even if the date in it is invalid."""
        return all(
            row.cells.get("date")
            for row in self.rows
            if row.cells["word"] and not isinstance(row.cells["word"], UnclearCell)
        )

    def has(self, role: str) -> bool:
        """Tell whether the sheet has a column for a role."""
        return any(role in row.cells for row in self.rows)

    def day_of(self, row: AnswerRow) -> date | None:
        """Return a row's date, if it has a whole one."""
        found = readings(row.cells.get("date", ""), self.language)
        return next((found[order] for order in self.date_orders if order in found), None)

    @property
    def words(self) -> list[str]:
        """What is typed of each row."""
        return [run_together(row.played) for row in self.rows]


def read_answer_sheet(
    path: Path,
    reading: Reading,
    *,
    keeps_all: bool = True,
    played_before: Mapping[str, str] | None = None,
) -> AnswerSheet:
    """Return the sheet, or raise `QuestionError`.

    Unless the import `keeps_all` rows, the sheet may have more than a list can have answers.
    `played_before` has what a list already plays of each of its entries, which stays the same even
    if an earlier version cut the entry by other rules.
    """
    most = MOST_ANSWERS if keeps_all else 5 * MOST_ANSWERS
    rows = read_word_table(path, reading, COLUMN_ROLES[1:], most + 100).rows
    if len(rows) > most:
        raise RefusalError(
            f"{path} has over {most:,} rows, and a list can have {MOST_ANSWERS:,} answers at "
            "most. To have fair answers chosen from it, give it as --dictionary."
        )
    is_mostly_lower = sum(cells["word"][:1].islower() for _, cells in rows) > len(rows) / 2
    answers, cut_rows = [], []
    for line, cells in rows:
        entry = cells["word"]
        played = (played_before or {}).get(" ".join(entry.split()))
        if not played:
            played = played_part(entry, reading.language, capitals_mark_names=is_mostly_lower)
            if is_cut_at_comma(entry):
                cut_rows.append((line, played))
        answers.append(AnswerRow(line, played, cells))
    if cut_rows:
        named = first_few([f'"{played[:30]}" in row {line}' for line, played in cut_rows])
        cause = f"Only what comes before a comma, colon or semicolon is played: {named}."
        remedy = "To play a whole phrase, write it without that mark."
        reading.problems.warning(path, cut_rows[0][0], "import-comma", cause, remedy)
    return AnswerSheet(path, answers, _date_orders(answers, path, reading), reading.language)


def _date_orders(rows: list[AnswerRow], path: Path, reading: Reading) -> list[str]:
    """Return the orders to read the dates in, or ask if a date could mean two different days."""
    if reading.choices.dates:
        return [reading.choices.dates]
    dated = [row for row in rows if row.cells.get("date")]
    orders = possible_orders((row.cells["date"] for row in dated), reading.language)
    for row in dated:
        found = readings(row.cells["date"], reading.language)
        days = {order: found[order] for order in orders if order in found}
        if len(set(days.values())) > 1:
            either = " or ".join(f"{day} ({order})" for order, day in days.items())
            cause = f'"{row.cells["date"]}" in row {row.line} can mean {either}.'
            raise QuestionError(path, (), cause, "dates")
    return orders


@dataclass
class GivenAnswers:
    """A sheet's answers by folded word, in the sheet's order. `left_out` counts unusable rows."""

    spellings: dict[str, list[str]] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    cards: dict[str, Card] = field(default_factory=dict)
    meanings: dict[str, str] = field(default_factory=dict)
    pins: dict[date, str] = field(default_factory=dict)
    left_out: int = 0
    undated: set[str] = field(default_factory=set)

    @property
    def lines_lacking_a_date(self) -> list[int]:
        """The rows with an empty date cell, if most words have a date and so these are odd."""
        lines = [line for word, line in self.lines.items() if word in self.undated]
        return lines if len(lines) < len(self.lines) / 2 else []

    def leave_out(self, word: str) -> int:
        """Drop a word with all that goes with it, and return its line."""
        self.pins = {day: other for day, other in self.pins.items() if other != word}
        self.left_out += 1
        del self.spellings[word]
        self.cards.pop(word, None)
        self.meanings.pop(word, None)
        return self.lines.pop(word)

    def require_words(self, path: Path, problems: Problems) -> None:
        """Report an error if no row of the sheet gave an answer."""
        if not self.lines:
            cause = "No row of this file has a word that can be an answer."
            problems.error(path, 1, "empty-list", cause, "Write one word in each row.")


@dataclass
class AnswerReader:
    """Reads the rows of a sheet. What it cannot use is a warning, with the row and the reason."""

    sheet: AnswerSheet
    alphabet: Alphabet
    reading: Reading
    first_day: date = date.min
    found: GivenAnswers = field(default_factory=GivenAnswers)

    def read(self) -> GivenAnswers:
        """Return the answers of the sheet."""
        by_word = defaultdict(list)
        for row in self.sheet.rows:
            try:
                word = self._word(row)
            except WordError as error:
                self.found.left_out += 1
                self._warn(row, error.kind, f"{error} The row is left out.", error.remedy)
                continue
            by_word[word].append(row)
            if row.cells.get("date"):
                self._pin(row, word)
        for word, rows in by_word.items():
            self._check_one_card(rows)
            self._add_answer(word, rows)
            if not any(row.cells.get("date") for row in rows):
                self.found.undated.add(word)
        for line in self.found.lines_lacking_a_date:
            cause = "This row has no date, though most do. So days without a date get words too."
            remedy = "For a game of only the dated days, give every row a date."
            self.reading.problems.warning(self.sheet.path, line, "import-undated", cause, remedy)
        return self.found

    def _warn(self, row: AnswerRow, kind: str, cause: str, remedy: str) -> None:
        self.reading.problems.warning(self.sheet.path, row.line, kind, cause, remedy)

    def _check_one_card(self, rows: list[AnswerRow]) -> None:
        """Report an error if an entry's dates have different texts, since a word has only one."""
        for role in ("clue", "meaning", "link"):
            firsts: dict[str, AnswerRow] = {}
            for row in (each for each in rows if each.cells.get("date") and each.cells.get(role)):
                entry = row.cells["word"]
                first = firsts.setdefault(self.alphabet.lower(entry), row)
                if first.cells[role].split() != row.cells[role].split():
                    cause = (
                        f'"{entry}" has one {role} in row {first.line} and another in row '
                        f"{row.line}, but a word has the same {role} on all its dates."
                    )
                    remedy = f"Give both rows one {role}, or change one of the words."
                    self.reading.problems.error(
                        self.sheet.path, row.line, "dated-twice", cause, remedy
                    )

    def _word(self, row: AnswerRow) -> str:
        entry, text, lengths = row.cells["word"], row.played, self.alphabet.lengths
        shown = entry if len(entry) <= 30 else f"{entry[:30]}…"
        if not entry:
            raise WordError("import-row", "There is no word here.", "Fill it in.")
        # A spreadsheet takes the word "true" for a truth value, which it shows in the user's
        # language but saves in English. So only in an English list is such a cell the word that was
        # typed.
        is_english = base_language(self.reading.language) == "en"
        if isinstance(entry, UnclearCell) and not (is_english and entry in ("TRUE", "FALSE")):
            raise WordError("import-cell", entry.cause, entry.remedy)
        if "." in text and not any(map(str.isdigit, text)):
            cause = f'"{shown}" has a full stop, which may end an abbreviation.'
            remedy = "Put a note in (brackets), or write a phrase without the full stop."
            raise WordError("full-stop", cause, remedy)
        word = fold_phrase(text, self.alphabet)
        if word is None:
            unknown = self.alphabet.foreign_in(run_together(text))
            foreign = min(unknown, key=is_tile, default=text[0])  # A digit or sign comes first.
            kind = "a letter"
            remedy = "Write the word without it. Before a clue, put a tab, a comma or a semicolon."
            if is_tile(foreign):
                kind, remedy = "in the list's alphabet", "Correct the word, or the alphabet."
            raise WordError(
                "foreign-letter", f'"{shown}" has {foreign!r}, which is not {kind}.', remedy
            )
        if (length := length_of(word)) not in lengths:
            cause = f'"{shown}" has {length} letter{"s" * (length != 1)} to play.'
            usual = f"An answer has from {LENGTHS[0]} to {LENGTHS[-1]}."
            remedy = usual if lengths == LENGTHS else f"--length asks for {lengths[0]}."
            raise WordError("word-length", cause, remedy)
        return word

    def _add_answer(self, word: str, rows: list[AnswerRow]) -> None:
        """Make one answer of the rows that are typed alike."""
        alphabet, first = self.alphabet, rows[0]
        entries = self._by_entry(rows)
        self.found.lines[word] = first.line
        self.found.spellings[word] = [one_word_spelling(row.played, alphabet) for row in rows]
        phrase = alphabet.spelling(first.played) if breaks_in(first.played, alphabet) else ""
        entry = _BETWEEN_ENTRIES.join(" ".join(same[0].cells["word"].split()) for same in entries)
        is_all_played = entry == first.played and (not phrase or entry in (phrase, entry.upper()))
        clue = self._joined_text(entries, "clue", LONGEST_CLUE)
        card = Card(clue, phrase, "" if is_all_played else entry, self._link(rows))
        if card != Card():
            self.found.cards[word] = card
        if meaning := self._joined_text(entries, "meaning", LONGEST_MEANING):
            self.found.meanings[word] = meaning

    def _by_entry(self, rows: list[AnswerRow]) -> list[list[AnswerRow]]:
        """Group a word's rows by how the entry is written, and warn of each row but the first."""
        entries: dict[str, list[AnswerRow]] = defaultdict(list)
        for row in rows:
            entry = row.cells["word"]
            same = entries[self.alphabet.lower(entry)]
            if same and not row.cells.get("date"):
                cause = f'"{entry}" is in row {same[0].line} too.'
                self._warn(row, "duplicate-word", cause, "It is imported once.")
            elif not same and row is not rows[0]:
                cause = (
                    f'"{entry}" is typed like "{rows[0].cells["word"]}" in row {rows[0].line}. '
                    "They become one answer, which shows both, with both clues."
                )
                self._warn(row, "typed-alike", cause, "To have only one, delete the other's row.")
            same.append(row)
        return list(entries.values())

    def _joined_text(self, entries: list[list[AnswerRow]], role: str, longest: int) -> str:
        """Return the first clue or meaning of each entry, joined."""
        texts: list[str] = []
        for rows in entries:
            entry_text = ""
            for row in rows:
                text = self._usable_text(row, role, longest)
                # Another entry may have given the same text. It then counts for this one too.
                if not text or text in texts:
                    entry_text = entry_text or text
                elif entry_text or len(_BETWEEN_ENTRIES.join([*texts, text])) > longest:
                    cause = f"This word has another {role} in an earlier row, which is kept."
                    self._warn(row, f"import-{role}", cause, "Keep one of them.")
                else:
                    entry_text = text
                    texts.append(text)
        return _BETWEEN_ENTRIES.join(texts)

    def _usable_text(self, row: AnswerRow, role: str, longest: int) -> str:
        cell = row.cells.get(role, "")
        if isinstance(cell, UnclearCell):
            cause, remedy = cell.cause, cell.remedy
        elif len(text := " ".join(cell.split())) > longest:
            cause = f"This {role} has {len(text)} characters, which is too long to be shown."
            remedy = f"Shorten it to {longest} or fewer."
        else:
            return text
        self._warn(row, f"import-{role}", f"{cause} The word is imported without a {role}.", remedy)
        return ""

    def _link(self, rows: list[AnswerRow]) -> str:
        """Return the first link of a word's rows."""
        for row in rows:
            if is_web_address(link := row.cells.get("link", "").strip()):
                return link
            if link:
                cause = f'"{link[:40]}" is not an http(s) address. The word is imported without it.'
                self._warn(row, "import-link", cause, "Give the whole address, from https:// on.")
        return ""

    def _pin(self, row: AnswerRow, word: str) -> None:
        text, orders = row.cells["date"], self.sheet.date_orders
        found = readings(text, self.reading.language)
        day = self.sheet.day_of(row)
        if day is None and isinstance(text, UnclearCell):
            cause, remedy = text.cause, text.remedy
        elif day is None:
            cause = f'"{text[:30]}" is not a whole date{f" ({orders[0]})" if found else ""}.'
            remedy = "Write it like 2027-03-25."
        elif day < self.first_day:
            cause = f"{day} is before the game's first day, {self.first_day}."
            remedy = "Give it a later date."
        elif self.found.pins.setdefault(day, word) != word:
            cause = f'{day} is already the date of "{self.alphabet.written(self.found.pins[day])}".'
            remedy = "Give each date one word."
        else:
            return
        self._warn(row, "import-date", f"{cause} The word is imported without a date.", remedy)
